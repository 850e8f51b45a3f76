"""How does any drawing become a small picture?

It is moved to the middle of the frame, and made as large as fits. So neither its place nor its
size matters. Its lines are drawn soft, so that two which nearly meet have pixels in common.

    >>> sketch_of([np.array([[0.2, 0.1], [0.2, 0.3]])])[6].tolist()
    [0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0]
"""

from collections.abc import Sequence

import numpy as np

from engine import Array, Integers
from engine.data.frames import FRAME
from engine.data.handwriting import evenly_spaced

DARKEST = 3  # a pixel's ink is a whole number up to this, which keeps a link short
SIZE = 9  # pixels between the outermost lines
SOFTNESS = 1.3  # pixels from a line, at which its ink ends


def sketch_of(strokes: Sequence[Array]) -> Integers:
    """Each stroke has a row for each point on it: across, then down, in any units."""
    points = evenly_spaced(strokes)
    low, high = points.min(axis=1, keepdims=True), points.max(axis=1, keepdims=True)
    across, down = FRAME / 2 + SIZE * (points - (low + high) / 2) / max((high - low).max(), 1e-9)
    rows, columns = np.mgrid[:FRAME, :FRAME, :1][:2] + 0.5
    distance = np.hypot(columns - across, rows - down).min(axis=-1)
    return np.asarray(np.round(DARKEST * np.maximum(0, 1 - distance / SOFTNESS)), dtype=int)
