"""Strokes for three things, each time a little different. A model wrote these."""

import numpy as np

from dashboard.settings.drawings import drawing_of, drawings_text
from tests.support.handwritten import arc


def _sun(random):
    radius, rays = random.uniform(0.18, 0.3), random.randint(6, 10)
    angles = random.uniform(0, 1) + np.arange(rays) * 2 * np.pi / rays
    lines = [np.outer([radius + 0.04, 0.5], [np.cos(a), np.sin(a)]) + 0.5 for a in angles]
    return [arc(0.5, 0.5, radius, radius, 0, 360), *lines]


def _house(random):
    left, roof = random.uniform(0, 0.2), random.uniform(0.35, 0.55)
    right, door = 1 - left, [(0.42, 1), (0.42, 0.75), (0.58, 0.75), (0.58, 1)]
    walls = [(left, roof), (left, 1), (right, 1), (right, roof), (0.5, 0), (left, roof)]
    return [[*walls, (right, roof)], door][: random.randint(1, 3)]


def _fish(random):
    height = random.uniform(0.18, 0.3)
    tail = [(0.76, 0.5), (1, 0.5 - height), (1, 0.5 + height), (0.76, 0.5)]
    return [arc(0.38, 0.5, 0.38, height, 0, 360), tail]


THINGS = {"sun": _sun, "house": _house, "fish": _fish}


def sketched(thing, random):
    """With a size, a place, a slant and a wobble of its own, on a pad whose side is 1."""
    shape = random.uniform(0.45, 0.7) * (np.eye(2) + random.normal(0, 0.1, (2, 2)))
    middle = random.uniform(0.42, 0.58, 2)
    wobbly = (
        np.add(line, random.normal(-0.5, 0.02, (len(line), 2))) for line in THINGS[thing](random)
    )
    return [np.clip(middle + line @ shape, 0.01, 0.99) for line in wobbly]


def drawings(count, seed):
    """So many of each thing."""
    random = np.random.RandomState(seed)
    return [drawing_of(name, sketched(name, random)) for _ in range(count) for name in THINGS]


def project(examples=4, tests=2, seed=0):
    """Its settings."""
    return {
        "drawings": drawings_text(drawings(examples, seed)),
        "tests": drawings_text(drawings(tests, seed + 1000)),
    }
