"""Networks that were trained beforehand, shown one stage at a time."""
