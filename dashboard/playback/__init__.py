"""Settings become a run, which is trained and described in pieces of bounded cost."""
