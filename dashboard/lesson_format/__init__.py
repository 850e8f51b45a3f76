"""The Markdown in which lessons and worksheets are written: reading it, and rendering it."""
