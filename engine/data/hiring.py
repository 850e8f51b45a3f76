"""What if the labels record unfair decisions?

These people are invented. Half are in group 1. Both groups have exactly the same skills, but past
managers asked for more skill from group 1. Nine in ten live in their own group's part of town.

    >>> skill, group, town = applicants(rounds=1).tolist()
    >>> len(skill), sum(group), sum(town)
    (200, 100.0, 100.0)
"""

import numpy as np

from engine import Array
from engine.randomness import Purpose, draw

SKILLS = np.arange(5.0, 100, 10)
NEEDED = 50  # the skill that the job needs
EXTRA = 25  # and how much more was asked of group 1
LUCK = 5  # the spread of a manager's mistakes


def applicants(rounds: int) -> Array:
    """(3, people): skill, group and part of town. A round has ten of each skill and group."""
    _, group, skill, neighbour = np.indices((rounds, 2, len(SKILLS), 10)).reshape(4, -1)
    return np.array([SKILLS[skill], group, np.where(neighbour == 9, 1 - group, group)])


def decisions(people: Array, is_fair: bool) -> Array:
    """(1, people): 1 for those who were given the job."""
    skill, group, _ = people
    luck = draw(0, Purpose.TRAINING_POINTS, lambda random: LUCK * random.randn(skill.size))
    return np.array([skill + luck > NEEDED + (0 if is_fair else EXTRA) * group], dtype=float)
