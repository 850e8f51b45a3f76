"""What lies between Dash and the network: static files, limits and headers."""
