"""Each setting, declared once. Links, controls and validation all follow from here."""
