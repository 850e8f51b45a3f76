"""The numbers behind each lesson's own pictures and exercises."""
