"""The apples of the first lessons: their numbers, plots and diagram."""
