"""A network that trains on the page: its controls, player, panels and inspector."""
