"""What every command has."""

import json
from typing import ClassVar

from dashboard.classroom.access import Teacher
from dashboard.messages import Message


class Command(Message):
    """A field with a default can be filled in by a form's box of that name."""

    deletes: ClassVar[bool] = False  # whether it deletes what students did

    def as_json(self) -> str:
        """For a `data-command` attribute: see live_class/js/command-events.js."""
        return json.dumps({"do": type(self).__name__, **self.model_dump(exclude_defaults=True)})

    def apply(self, teacher: Teacher) -> str | None:
        """May return a notice, or raise RefusedError, which undoes all that it did."""
        raise NotImplementedError
