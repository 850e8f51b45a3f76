"""A class's life: it is started, it is used, and some time after its last use it is deleted."""

import hmac
import secrets
import threading
import time
from contextlib import suppress

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from dashboard.classroom.access import as_teacher, hashed
from dashboard.classroom.database import erase_deleted, reading, writing
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.guesses import KEYS
from dashboard.classroom.location import database_location
from dashboard.classroom.schema import Classroom
from dashboard.classroom.teacher_key import NO_KEY, teacher_key
from dashboard.classroom.texts import tidy_name
from dashboard.errors import RefusedError

# None looks like another. What could be taken for one of them is read as that one.
CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPRSTUWXYZ3479", 6
LOOK_ALIKES = str.maketrans("8652V", "BGSZU")
HOUR, DAY = 3600, 86_400
IDLE_DAYS, EXTENDED_DAYS = 180, 365
UNGUESSABLE = 20  # characters. A right key of this length is never held up by wrong ones.
WRONG_KEY = "That is not this server's teacher key."


def why_no_classes() -> str:
    """What the server needs before a class can be started, if anything."""
    try:
        database_location()
    except NoAccessError as error:
        return str(error)
    return "" if teacher_key() else NO_KEY


def new_code(session: Session) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not session.scalar(select(Classroom.id).where(Classroom.code == code)):
            return code


def start_class(key: str, name: str, secret: str) -> Classroom:
    """The same `secret` gives the same class, so a request whose reply was lost can be repeated."""
    if why := why_no_classes():
        raise RefusedError(why)
    right = teacher_key()
    is_right = hmac.compare_digest(hashed(key.strip()), hashed(right))
    if not (is_right and len(right) >= UNGUESSABLE):
        KEYS.judge(is_right, WRONG_KEY)
    name, now = tidy_name(name, "The class's name"), time.time()
    with writing(may_create=True) as session:
        with suppress(NoAccessError):
            return as_teacher(session, secret).classroom
        classroom = Classroom(
            name=name,
            code=new_code(session),
            secret_hash=hashed(secret),
            created=now,
            teacher_seen=now,
            kept_until=now + IDLE_DAYS * DAY,
        )
        session.add(classroom)
    return classroom


def replace_secret(old: str, new: str) -> Classroom:
    with writing() as session:
        with suppress(NoAccessError):  # it was done, and the reply was lost
            return as_teacher(session, new).classroom
        classroom = as_teacher(session, old, lock=True).classroom
        classroom.secret_hash = hashed(new)
    return classroom


def note_use(class_id: int, kept_until: float) -> None:
    """Put off the class's deletion. It writes once a day at most."""
    until = time.time() + IDLE_DAYS * DAY
    if kept_until < until - DAY:
        with writing() as session:
            is_sooner = (Classroom.id == class_id) & (Classroom.kept_until < until)
            session.execute(update(Classroom).where(is_sooner).values(kept_until=until))


def note_teacher(classroom: Classroom) -> None:
    """It writes four times an hour at most."""
    note_use(classroom.id, classroom.kept_until)
    if classroom.teacher_seen < (now := time.time()) - HOUR / 4:
        with writing() as session:
            is_this = Classroom.id == classroom.id
            session.execute(update(Classroom).where(is_this).values(teacher_seen=now))


def delete_idle_classes() -> None:
    is_idle = Classroom.kept_until < time.time()
    with reading() as session:
        if not session.scalar(select(Classroom.id).where(is_idle).limit(1)):
            return
    with writing() as session:
        session.execute(delete(Classroom).where(is_idle))
    erase_deleted()


def start_upkeep() -> None:
    """Migrate the database now, if there is one, and delete idle classes every hour.

    It runs beside the server, so that lessons start whether or not the database answers.
    """

    def keep_up() -> None:
        while True:
            with suppress(RefusedError):
                delete_idle_classes()
            time.sleep(HOUR)

    threading.Thread(target=keep_up, daemon=True).start()
