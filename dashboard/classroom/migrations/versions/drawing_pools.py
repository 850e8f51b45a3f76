"""An activity notes which of its students' drawings the teacher has shared."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("foldlab_activities", sa.Column("pool", sa.JSON(none_as_null=True)))
