"""The course: one Markdown file a page, and the code that reads them."""
