"""What several lessons share, such as the apples."""
