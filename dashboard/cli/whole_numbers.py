"""An option that takes a whole number."""

import argparse
from collections.abc import Callable

from dashboard.settings.kinds import Integer, UnusableError


def whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return int(Integer(low, high).normalise(text))
        except UnusableError as error:
            raise argparse.ArgumentTypeError(f"{text} {error}") from None

    return read
