"""The parts of a page of marks that /mark and a class share."""
