"""One file a page. Each has a `layout(link)`, and only wires widgets together."""
