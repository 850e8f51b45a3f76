"""What a student saves and opens: models, scripts and data."""
