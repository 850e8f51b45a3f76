"""What goes in and out of a classroom: tables, marks, saved models and shared links."""
