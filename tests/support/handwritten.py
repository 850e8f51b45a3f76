"""Strokes for the ten digits, in a box 1 high. A model wrote these, in a few common styles."""

import numpy as np


def arc(x, y, across, down, start, end):
    """Part of an ellipse, between angles in degrees that turn anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, 14))
    return np.column_stack([x + across * np.cos(angles), y - down * np.sin(angles)]).tolist()


DIGITS = {
    0: [[arc(0.3, 0.5, 0.3, 0.5, 90, 450)], [arc(0.4, 0.5, 0.42, 0.5, 70, 440)]],
    1: [[[(0.3, 0), (0.3, 1)]], [[(0.1, 0.25), (0.35, 0), (0.35, 1)]]],
    2: [
        [[*arc(0.3, 0.27, 0.28, 0.27, 165, -30), (0, 1), (0.65, 1)]],
        [[(0, 0.1), (0.3, 0), (0.55, 0.15), (0.45, 0.5), (0, 0.97), (0.7, 0.95)]],
    ],
    3: [
        [arc(0.27, 0.24, 0.28, 0.24, 150, -90) + arc(0.27, 0.74, 0.32, 0.26, 90, -150)],
        [[(0, 0), (0.55, 0), *arc(0.25, 0.7, 0.35, 0.3, 95, -140)]],
    ],
    4: [
        [[(0.15, 0), (0, 0.6), (0.7, 0.6)], [(0.5, 0.15), (0.5, 1)]],
        [[(0.5, 0), (0, 0.68), (0.72, 0.68)], [(0.5, 0), (0.5, 1)]],
    ],
    5: [
        [[(0.58, 0), (0.1, 0), *arc(0.26, 0.68, 0.33, 0.32, 125, -145)]],
        [[(0.08, 0), (0.04, 0.42), *arc(0.25, 0.7, 0.3, 0.3, 100, -130)], [(0.08, 0), (0.7, 0)]],
    ],
    6: [
        [arc(0.5, 0.68, 0.5, 0.68, 90, 180) + arc(0.3, 0.73, 0.3, 0.27, 180, 530)],
        [[(0.35, 0), (0.1, 0.35), *arc(0.28, 0.75, 0.28, 0.25, 170, 520)]],
    ],
    7: [
        [[(0, 0), (0.62, 0), (0.22, 1)]],
        [[(0, 0), (0.6, 0), (0.25, 1)], [(0.15, 0.52), (0.7, 0.52)]],
    ],
    8: [
        [arc(0.3, 0.23, 0.24, 0.23, -90, 270), arc(0.3, 0.73, 0.3, 0.27, 90, 450)],
        [arc(0.3, 0.2, 0.26, 0.2, -10, 210) + arc(0.3, 0.79, 0.27, 0.21, 40, -220) + [(0.55, 0.2)]],
    ],
    9: [
        [[*arc(0.3, 0.26, 0.28, 0.26, 10, 370), (0.55, 1)]],
        [arc(0.3, 0.27, 0.3, 0.27, 0, 360) + arc(0.27, 0.7, 0.33, 0.3, 0, -140)],
    ],
}
PLACES = {  # height, and the top left corner, as shares of the pad
    "large": (0.85, (0.15, 0.07)),
    "small": (0.2, (0.45, 0.4)),
    "off-centre": (0.4, (0.6, 0.03)),
}


def written(strokes, place, random):
    """With a slant, a width and a wobble of its own."""
    height, corner = PLACES[place]
    shape = [[random.uniform(0.8, 1.15), 0], [random.uniform(-0.25, 0.05), 1]]
    wobbly = (np.add(stroke, random.normal(0, 0.012, (len(stroke), 2))) for stroke in strokes)
    return [np.clip(corner + height * (stroke @ shape + [0.1, 0]), 0, 1) for stroke in wobbly]
