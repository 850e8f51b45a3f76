"""Many seeds of an experiment: trained, summed up and put into words. Start with `cells.py`."""
