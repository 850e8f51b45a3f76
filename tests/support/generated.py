"""Running a generated program. `make test-code` adds PyTorch and Keras."""

import os
import subprocess

WITH_FRAMEWORKS = os.environ.get("FRAMEWORKS_PYTHON")  # a Python that has torch and keras
EXACT = ["numpy", "torch"] if WITH_FRAMEWORKS else ["numpy"]


def run(text, library, capsys):
    """What the program prints, as {"train loss": 0.1, ...}."""
    if library in {"torch", "keras"}:
        settings = os.environ | {"KERAS_BACKEND": "torch"}
        said = subprocess.check_output([WITH_FRAMEWORKS, "-"], input=text, text=True, env=settings)
    else:
        exec(text, {})
        said = capsys.readouterr().out
    pairs = (line.rsplit(" ", 1) for line in said.splitlines())
    return {name: float(number.rstrip("%")) for name, number in pairs}
