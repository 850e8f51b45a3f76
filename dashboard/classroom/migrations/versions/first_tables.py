"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "foldlab_classes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("secret_hash", sa.Text(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("teacher_seen", sa.Double(), nullable=False),
        sa.Column("kept_until", sa.Double(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("activity_id", sa.Integer(), nullable=True),
        sa.Column("pace", sa.Text(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("is_paused", sa.Boolean(), nullable=False),
        sa.Column("paced", sa.Double(), nullable=False),
        sa.Column("projector", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
        sa.UniqueConstraint("secret_hash"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "foldlab_activities",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.Column("student_link", sa.Text(), nullable=False),
        sa.Column("due", sa.Double(), nullable=True),
        sa.Column("attempt", sa.Text(), nullable=False),
        sa.Column("full_points", sa.Double(), nullable=True),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["foldlab_classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("class_id", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "foldlab_students",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("listed_name", sa.Text(), nullable=False),
        sa.Column("ids", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("joined", sa.Double(), nullable=True),
        sa.Column("active", sa.Double(), nullable=True),
        sa.Column("activity_id", sa.Integer(), nullable=True),
        sa.Column("is_hand_raised", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("network_revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["foldlab_classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_foldlab_students_class_id"), "foldlab_students", ["class_id"], unique=False
    )
    op.create_table(
        "foldlab_votes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("block", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("symbols", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created", sa.Double(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("shown", sa.Text(), nullable=False),
        sa.Column("is_closed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["foldlab_classes.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_foldlab_votes_class_id"), "foldlab_votes", ["class_id"], unique=False)
    op.create_table(
        "foldlab_answers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.Column("lesson", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("question", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("is_draft", sa.Boolean(), nullable=False),
        sa.Column("claims_met", sa.Boolean(), nullable=True),
        sa.Column("is_met", sa.Boolean(), nullable=True),
        sa.Column("made", sa.BigInteger(), nullable=False),
        sa.Column("received", sa.Double(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["student_id"], ["foldlab_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("student_id", "lesson", "key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "foldlab_progress",
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.Column("activity_id", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("furthest", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=True),
        sa.Column("network", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(["activity_id"], ["foldlab_activities.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student_id"], ["foldlab_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("student_id", "activity_id"),
    )
    op.create_index(
        op.f("ix_foldlab_progress_activity_id"), "foldlab_progress", ["activity_id"], unique=False
    )
    op.create_table(
        "foldlab_student_secrets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.Column("secret_hash", sa.Text(), nullable=False),
        sa.Column("is_admitted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["student_id"], ["foldlab_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("secret_hash"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_foldlab_student_secrets_student_id"),
        "foldlab_student_secrets",
        ["student_id"],
        unique=False,
    )
    op.create_table(
        "foldlab_submissions",
        sa.Column("student_id", sa.Integer(), nullable=False),
        sa.Column("activity_id", sa.Integer(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.Column("answers", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("received", sa.Double(), nullable=True),
        sa.Column("mark", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("is_checked", sa.Boolean(), nullable=False),
        sa.Column("points", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("comment", sa.Text(), nullable=False),
        sa.Column("is_comment_sent", sa.Boolean(), nullable=False),
        sa.Column("later", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("is_returned", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["activity_id"], ["foldlab_activities.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["student_id"], ["foldlab_students.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("student_id", "activity_id"),
    )
    op.create_index(
        op.f("ix_foldlab_submissions_activity_id"),
        "foldlab_submissions",
        ["activity_id"],
        unique=False,
    )
