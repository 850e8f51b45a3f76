"""`python -m dashboard` is the `foldlab` command."""

from dashboard.cli import main

main()
