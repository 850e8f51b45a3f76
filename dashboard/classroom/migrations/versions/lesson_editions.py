"""A lesson that has answers already goes on being marked by the edition that they were given to."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column(
        "foldlab_activities", sa.Column("edition", sa.Integer(), nullable=False, server_default="1")
    )
    op.execute(
        """
        UPDATE foldlab_activities SET edition = 2 WHERE NOT EXISTS (
            SELECT 1 FROM foldlab_answers
            JOIN foldlab_students ON foldlab_students.id = foldlab_answers.student_id
            WHERE foldlab_students.class_id = foldlab_activities.class_id
            AND foldlab_answers.lesson = foldlab_activities.name
        )
        """
    )
