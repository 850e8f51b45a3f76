"""How does a drawing become 64 numbers?

The table's digits were each fitted to a box of 32 by 32 dots, and the inked dots were counted in
blocks of 4 by 4. They stand upright, and all have about as much ink. A network knows only digits
like those, so a drawing is straightened, centred, stretched and thickened to match.

    >>> pixels_of([np.array([[0.9, 0.1], [0.8, 0.2]])]).reshape(8, 8)[3].tolist()
    [0.0, 0.0, 4.0, 16.0, 16.0, 4.0, 0.0, 0.0]
"""

from collections.abc import Sequence

import numpy as np

from engine import Array

DOTS, BLOCK = 32, 4
INK = 312  # dots, the table's mean
HEIGHT, WIDEST = 26, 16  # dots between a digit's outermost strokes
WIDENING = 1.2  # the most that a narrow digit is stretched across, beyond its stretch down
ALONG = 200  # points at which a drawing is sampled


def evenly_spaced(strokes: Sequence[Array]) -> Array:
    """So that it does not matter how fast the pen moved. A lone point counts as a short stroke."""
    steps = [np.r_[0, np.linalg.norm(np.diff(stroke, axis=0), axis=1)] for stroke in strokes]
    gap = sum(step.sum() for step in steps) / ALONG or 1
    spaced = []
    for stroke, step in zip(strokes, steps, strict=True):
        places = np.linspace(0, step.sum(), 1 + round(step.sum() / gap))
        spaced.append([np.interp(places, step.cumsum(), row) for row in stroke.T])
    return np.hstack(spaced)


def _fitted(points: Array) -> Array:
    across, down = points - points.mean(axis=1, keepdims=True)
    slant = np.clip((across @ down) / max(down @ down, 1e-18), -1, 1)
    across = across - slant * down
    across -= (across.min() + across.max()) / 4  # halfway from the ink's middle to its box's
    width, height = max(np.ptp(across), 1e-9), max(np.ptp(down), 1e-9)
    stretch = HEIGHT / max(height, width / 2)
    down = stretch * (down - (down.min() + down.max()) / 2)
    return np.add(DOTS / 2, [min(WIDENING * stretch, WIDEST / width) * across, down], dtype=float)


def pixels_of(strokes: Sequence[Array]) -> Array:
    """Each stroke has a row for each point on it: across, then down, in any units."""
    across, down = _fitted(evenly_spaced(strokes))
    rows, columns = np.mgrid[:DOTS, :DOTS, :1][:2] + 0.5
    distance = np.hypot(columns - across, rows - down).min(axis=-1)
    is_inked = distance <= np.sort(distance, axis=None)[INK]
    side = DOTS // BLOCK
    return np.ravel(is_inked.reshape(side, BLOCK, side, BLOCK).sum(axis=(1, 3), dtype=float))


def moved_right(pixels: Array, side: int) -> Array:
    """Pictures, a column each, with all their ink one pixel further right."""
    rows = pixels.reshape(side, side, -1)
    return np.pad(rows, ((0, 0), (1, 0), (0, 0)))[:, :-1].reshape(pixels.shape)
