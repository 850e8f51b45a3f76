"""Arrays in, Plotly figures out. Colours are named `var(--token)`; the browser fills them in."""
