"""One file a page: its `layout(values)`, and then its callbacks."""
