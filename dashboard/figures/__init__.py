"""Arrays in, Plotly figures out. Colours are named `var(--token)`, which `themed` fills in."""
