"""The libraries that generated code can use. The command reads this without loading the engine."""

from typing import Literal

Library = Literal["numpy", "torch", "keras", "sklearn"]
LIBRARIES = {"numpy": "numpy", "torch": "PyTorch", "keras": "Keras", "sklearn": "scikit-learn"}
CLASSIFIER_LIBRARIES = ("numpy", "torch")  # for the networks of engine/models
