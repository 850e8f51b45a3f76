"""A folder for each page. dashboard/catalog.py finds them."""
