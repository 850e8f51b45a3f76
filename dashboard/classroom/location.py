"""Where classes are kept: in DATABASE_URL's database, or else in a file on this computer."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path

from dashboard.classroom.errors import NoAccessError

ON_PAAS = "FOLDLAB_TEMPORARY_DISK"  # the Procfile sets it
# Heroku, Render, Railway, Dokku, Fly and Cloud Run set these, whatever the start command is.
HOSTS = ("DYNO", "RENDER", "RAILWAY_PROJECT_ID", "DOKKU_APP_TYPE", "FLY_APP_NAME", "K_SERVICE")
POSTGRESQL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
SQLITE = "sqlite:///"
NO_DATABASE = (
    "This server's disk is wiped when it restarts, so it cannot keep a class. Add a PostgreSQL "
    "database to it, set DATABASE_URL to that database's address, and restart it. On Heroku, that "
    "is: heroku addons:create heroku-postgresql:essential-0"
)
BAD_ADDRESS = (
    "DATABASE_URL is not an address that Foldlab can use. It should be like "
    "postgresql://USER:PASSWORD@HOST/NAME, or like sqlite:////FOLDER/classes.db for a file."
)


def data_folder() -> Path:
    return user_data_path("foldlab", appauthor=False)


def has_temporary_disk() -> bool:
    return any(os.environ.get(name) for name in (ON_PAAS, *HOSTS))


def database_location() -> str | Path:
    """PostgreSQL's address as SQLAlchemy spells it, or SQLite's file. Raises NoAccessError."""
    given = os.environ.get("DATABASE_URL", "").strip()
    if scheme := POSTGRESQL.match(given):
        return "postgresql+psycopg://" + given[scheme.end() :]
    # Other hosts can mount a lasting disk, and DATABASE_URL can name a file on it.
    if "DYNO" in os.environ or (not given and has_temporary_disk()):
        raise NoAccessError(NO_DATABASE)
    if not given:
        return data_folder() / "classes.db"
    if not given.startswith(SQLITE) or given.removeprefix(SQLITE) in {"", ":memory:"}:
        raise NoAccessError(BAD_ADDRESS)
    return Path(given.removeprefix(SQLITE)).absolute()


def has_database() -> bool:
    """SQLite's file is made with the first class."""
    location = database_location()
    return not isinstance(location, Path) or location.exists()
