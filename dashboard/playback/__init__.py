"""A run, cut into reels that a browser can play. It works for any model. No Dash."""
