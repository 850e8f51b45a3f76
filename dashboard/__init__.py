"""The Foldlab web app and command."""

import os

# The matrices are tiny, so extra BLAS threads only fight each other. numpy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
