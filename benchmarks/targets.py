"""Figures, printed beside their targets."""

import math
import sys


class Targets:
    def __init__(self) -> None:
        self.missed = 0

    def report(
        self,
        name: str,
        value: float,
        unit: str = "",
        least: float = -math.inf,
        most: float = math.inf,
    ) -> None:
        bounds = [f"at least {least:g}"] * (least > -math.inf) + [f"at most {most:g}"] * (
            most < math.inf
        )
        met = least <= value <= most
        self.missed += not met
        verdict = f"{bounds[0]}: {'met' if met else 'MISSED'}" if bounds else ""
        print(f"{name:<58}{round(value, 2):>9g} {unit:<9}{verdict}", flush=True)

    def finish(self) -> None:
        sys.exit(f"{self.missed} missed" if self.missed else None)
