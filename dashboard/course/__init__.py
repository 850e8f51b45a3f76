"""A lesson on the page: its text, questions and challenges. Worksheets are lessons too."""
