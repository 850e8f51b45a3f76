"""A form: its controls, and what keeps them in step with its link. Start with `form.py`."""
