"""The limit on wrong class codes and teacher keys.

Addresses say nothing, as a whole school has one. So each worker has one allowance for everybody.
While it is spent, a right guess is refused like a wrong one, or guessing would be no slower. To
keep one student from locking the rest out, the callers let some right guesses pass regardless.
"""

import threading
import time

from dashboard.classroom.errors import NoAccessError

AT_ONCE = 60  # wrong guesses
A_SECOND = 1  # after those


class Allowance:
    def __init__(self, noun: str) -> None:
        self.noun = noun
        self._left, self._counted_at = float(AT_ONCE), time.monotonic()
        self._lock = threading.Lock()

    def judge(self, is_right: bool, if_wrong: str) -> None:
        """Raises NoAccessError, unless the guess is right and there is some allowance left."""
        with self._lock:
            now = time.monotonic()
            self._left = min(AT_ONCE, self._left + A_SECOND * (now - self._counted_at))
            self._counted_at = now
            if self._left < 1:
                raise NoAccessError(
                    f"Too many wrong {self.noun}s have been tried on this server. "
                    "Check yours, wait a few seconds, and try again."
                )
            if not is_right:
                self._left -= 1
                raise NoAccessError(if_wrong)


CODES, KEYS = Allowance("code"), Allowance("key")
