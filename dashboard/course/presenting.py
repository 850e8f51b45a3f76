"""What a clicker does to a step in Present. js/clicker.js reads these attributes.

Present shows one of a step's tasks at a time. PageDown deals with each part of that task which has
one of these, and then goes on to the next task.
"""

from dashboard.ui.markup import data

PRESSED = data(clicker="press")  # its button is pressed
REVEALED = data(clicker="reveal")  # its answer is shown, and nothing is recorded
