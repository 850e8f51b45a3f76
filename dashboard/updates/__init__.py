"""What a changed control or a pressed button does to a form's settings, and to its run."""
