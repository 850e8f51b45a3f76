"""A lesson's frame, text and questions, and the pictures that only lessons have."""
