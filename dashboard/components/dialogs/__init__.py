"""The dialogs of the playground and of /write, each with the button that opens it."""
