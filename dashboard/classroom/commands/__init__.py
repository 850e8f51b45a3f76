"""All that a teacher can change. Each change is a small record, with an `apply`.

A browser sends them in order, and again if it gets no reply, so doing one twice must do no harm.
`carry_out` is the only way in. It checks the secret, and gives the command that class alone.
"""

from typing import Annotated, Any

from pydantic import BeforeValidator

from dashboard.classroom.access import as_teacher
from dashboard.classroom.commands import asking, marking, pooling, running, setting, students
from dashboard.classroom.commands.base import Command
from dashboard.classroom.database import erase_deleted, writing

COMMANDS: dict[str, type[Command]] = {
    name: member
    for module in (asking, marking, pooling, running, setting, students)
    for name, member in vars(module).items()
    if isinstance(member, type) and issubclass(member, Command) and member is not Command
}


def _named(sent: Any) -> Command:
    if not (isinstance(sent, dict) and str(sent.get("do")) in COMMANDS):
        raise ValueError("There is no such command.")
    return COMMANDS[sent["do"]].model_validate({key: sent[key] for key in sent if key != "do"})


SentCommand = Annotated[Command, BeforeValidator(_named)]


def carry_out(secret: str, command: Command) -> str:
    """Returns anything that there is to tell the teacher."""
    with writing() as session:
        notice = command.apply(as_teacher(session, secret, lock=True))
    if command.deletes:
        erase_deleted()
    return notice or ""
