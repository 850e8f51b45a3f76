"""Alembic's migrations. docs/architecture.md says how to add one."""
