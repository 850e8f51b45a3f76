"""Alembic runs this, on the connection and in the transaction that database.py has opened."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="foldlab_version")
context.run_migrations()
