"""Sessions with the classes' database, whether SQLite or PostgreSQL.

    with writing() as session:  # all of it is committed, or none
        session.add(...)

Never open one inside the work queue: a slow database would hold up every lesson. Records can still
be read after their session has ended, so do long work outside it.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.orm import Session

from dashboard.classroom.errors import DatabaseDownError, NoAccessError
from dashboard.classroom.location import BAD_ADDRESS, database_location, has_database

CONNECTIONS = 4  # for each worker. Heroku's smallest database allows 20.
WAIT = 5  # seconds, for a connection or for SQLite's lock
MOST_WAITING, STALL = 32, 1  # threads, and seconds with no answer. The rest stay free for lessons.
MIGRATION_LOCK = 0x666F6C64  # PostgreSQL's advisory locks are named by number
DOWN = "The class's database is not answering just now."
NO_CLASSES = "No class has been started on this server."
TOO_NEW = "A later release of Foldlab made this database. Upgrade Foldlab to open it."
# Requests that race can deadlock, or delete a row that the other needs. Trying again settles that.
FAILURES = (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError, exc.NoResultFound, OSError)
BUGS = (exc.DataError, exc.ProgrammingError)

_engines: dict[str | Path, Engine] = {}
_opening = threading.Lock()
_sqlite_writer = threading.Lock()  # SQLite's own waiting is by sleeping, which is slow in a crowd


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _new_engine(location: str | Path) -> Engine:
    """It begins no transaction by itself, so that a poll is a single round trip."""
    options = {
        "isolation_level": "AUTOCOMMIT",
        "skip_autocommit_rollback": True,
        "pool_size": CONNECTIONS,
        "max_overflow": 0,
        "pool_timeout": WAIT,
        "hide_parameters": True,  # or an error would put names in the log
    }
    if isinstance(location, Path):
        location.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not location.exists():  # closing a file drops every lock that SQLite has on it
            location.touch(mode=0o600)
        address = URL.create("sqlite", database=str(location))
        engine = create_engine(address, connect_args={"timeout": WAIT}, **options)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    # PgBouncer, which hosts put in front, may not keep prepared statements.
    arguments = {"connect_timeout": WAIT, "tcp_user_timeout": 15_000, "prepare_threshold": None}
    try:
        return create_engine(location, connect_args=arguments, **options)
    except (exc.ArgumentError, ValueError):
        raise NoAccessError(BAD_ADDRESS) from None


@contextmanager
def _transaction(connection: Connection) -> Iterator[None]:
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "BEGIN")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        with suppress(exc.SQLAlchemyError):  # a failure may have ended it already
            connection.exec_driver_sql("ROLLBACK")
        raise


def _migrate(connection: Connection) -> None:
    """In one transaction, under a lock: a second worker waits, and then has nothing to do."""
    from alembic import command, config, util  # noqa: PLC0415 - a server with no class needs none

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "dashboard.classroom:migrations")
    with _transaction(connection):
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        try:
            command.upgrade(settings, "head")
        except util.CommandError:
            raise NoAccessError(TOO_NEW) from None
    if connection.dialect.name == "sqlite":
        with suppress(exc.OperationalError):  # another worker is making the same change
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _migrated(location: str | Path) -> Engine:
    engine = _new_engine(location)
    try:
        with engine.connect() as connection:
            _migrate(connection)
    except BaseException:
        engine.dispose()
        raise
    return engine


def open_engine(may_create: bool = False) -> Engine:
    location = database_location()
    if location not in _engines:
        if not (may_create or has_database()):
            raise NoAccessError(NO_CLASSES)
        with _holding(_opening):
            _engines[location] = _engines.get(location) or _migrated(location)
    return _engines[location]


class _Usage:
    """The threads that are using the database. While it is stalled, no more of them may wait."""

    def __init__(self) -> None:
        self.threads: set[int] = set()
        self.answered_at = 0.0
        self.last_cause = ""  # of a failure, so that an outage is logged once and not at each poll

    @property
    def is_stuck(self) -> bool:
        return len(self.threads) >= MOST_WAITING and time.monotonic() > self.answered_at + STALL


_usage = _Usage()


@contextmanager
def _engine(may_create: bool = False) -> Iterator[Engine]:
    if _usage.is_stuck:
        raise DatabaseDownError(DOWN)
    _usage.threads.add(threading.get_ident())
    try:
        yield open_engine(may_create)
        _usage.answered_at, _usage.last_cause = time.monotonic(), ""
    except BUGS:
        raise
    except FAILURES as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]  # later lines quote rows
        if cause != _usage.last_cause:
            logging.getLogger(__name__).warning("%s %s", DOWN, cause)
        _usage.last_cause = cause
        raise DatabaseDownError(DOWN) from None
    finally:
        _usage.threads.discard(threading.get_ident())


@contextmanager
def _holding(lock: "threading.Lock") -> Iterator[None]:
    if not lock.acquire(timeout=WAIT):
        raise DatabaseDownError(DOWN)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def connected() -> Iterator[Connection]:
    """For a single query that is asked very often. A session would double its cost."""
    with _engine() as engine, engine.connect() as connection:
        yield connection


@contextmanager
def reading() -> Iterator[Session]:
    """Each query sees all that has been committed. So read a revision before what it counts."""
    with connected() as connection, Session(connection, autoflush=False) as session:
        yield session


@contextmanager
def writing(may_create: bool = False) -> Iterator[Session]:
    """On PostgreSQL several run at once, so first lock the class or the student: see access.py."""
    with (
        _engine(may_create) as engine,
        _holding(_sqlite_writer) if engine.dialect.name == "sqlite" else nullcontext(),
        engine.connect() as connection,
        _transaction(connection),
        Session(connection) as session,
    ):
        yield session
        session.flush()


def erase_deleted() -> None:
    """SQLite's log still holds rows that were deleted, until it is emptied."""
    with connected() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
