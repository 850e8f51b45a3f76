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
        outcome, verdict = "met", ""
        if not least <= value <= most:
            outcome = "MISSED"
            self.missed += 1
        if least > -math.inf:
            verdict = f"at least {least:g}: {outcome}"
        elif most < math.inf:
            verdict = f"at most {most:g}: {outcome}"
        print(f"{name:<58}{round(value, 2):>9g} {unit:<9}{verdict}", flush=True)

    def finish(self) -> None:
        sys.exit(f"{self.missed} missed" if self.missed else None)
