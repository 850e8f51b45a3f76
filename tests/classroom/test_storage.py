"""Where classes are kept, for how long, and what happens when that fails."""

import json
import subprocess
import sys
import time

import pytest
import yaml
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from dashboard.app import server
from dashboard.classroom import classes, location
from dashboard.classroom.access import new_secret, teaching
from dashboard.classroom.commands.running import DeleteClass, KeepLonger
from dashboard.classroom.commands.students import RemoveStudent
from dashboard.classroom.database import _migrated, connected, reading, writing
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.exporting import export_class, export_student
from dashboard.classroom.schema import Base, Student
from dashboard.classroom.teacher_key import make_teacher_key, teacher_key
from dashboard.classroom.versions import versions_of
from dashboard.cli import main
from dashboard.errors import BusyError, RefusedError
from dashboard.live_class.teacher import Queued, carry_out_commands
from tests.support.class_requests import PRIVATE, FullClass
from tests.support.classes import KEY, Class, Member, change_class, entry
from tests.support.dash_client import page_request
from tests.support.good_requests import post
from tests.support.serving import ROOT

DAY = classes.DAY


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    """Nothing is configured."""
    for name in ("DATABASE_URL", "FOLDLAB_TEACHER_KEY"):
        monkeypatch.delenv(name)
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: tmp_path / "foldlab")
    return tmp_path / "foldlab"


def test_the_migrations_make_the_tables_that_the_code_declares(empty_database):
    Class()
    with connected() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "foldlab_version"})
        assert compare_metadata(context, Base.metadata) == []


def test_workers_that_start_together_migrate_once(empty_database):
    script = (
        "import sys; from dashboard.classroom.database import open_engine; import alembic.command;"
        "print(flush=True); sys.stdin.read(); open_engine(may_create=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    workers = [
        subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) for _ in range(3)
    ]
    for worker in workers:
        with worker.stdout:
            worker.stdout.readline()
    for worker in workers:
        worker.stdin.close()
    assert [worker.wait() for worker in workers] == [0, 0, 0]
    assert Class().join("Student One").id


def test_a_database_from_a_later_release_is_left_alone(empty_database):
    Class()
    with writing() as session:
        session.execute(text("UPDATE foldlab_version SET version_num = 'later'"))
    with pytest.raises(NoAccessError, match="Upgrade Foldlab"):
        _migrated(location.database_location())


def test_a_laptop_keeps_nothing_but_its_key_until_a_class_is_started(laptop):
    assert teacher_key() == ""
    key = make_teacher_key()
    assert len(key) == 32
    assert make_teacher_key() == key
    assert Member(new_secret()).poll()["status"] == "unknown"
    assert [path.name for path in laptop.iterdir()] == ["teacher-key"]
    classes.start_class(key, "9B", new_secret())
    assert (laptop / "classes.db").exists()
    assert {path.stat().st_mode & 0o077 for path in (laptop, *laptop.iterdir())} == {0}


@pytest.mark.parametrize("host", [location.ON_PAAS, *location.HOSTS])
def test_no_class_is_started_on_a_disk_that_will_be_wiped(laptop, monkeypatch, host):
    monkeypatch.setenv(host, "1")
    monkeypatch.setenv("FOLDLAB_TEACHER_KEY", KEY)
    with pytest.raises(RefusedError, match="set DATABASE_URL"):
        Class()
    assert "set DATABASE_URL" in json.dumps(post(server.test_client(), page_request("/class")))
    assert not laptop.exists()


def test_the_hosts_files_ask_for_a_database_and_a_key():
    assert f"{location.ON_PAAS}=1" in (ROOT / "Procfile").read_text()
    heroku = json.loads((ROOT / "app.json").read_text())
    assert heroku["addons"][0].startswith("heroku-postgresql")
    assert heroku["env"]["FOLDLAB_TEACHER_KEY"]["generator"] == "secret"
    render = yaml.safe_load((ROOT / "render.yaml").read_text())
    variables = {each["key"]: each for each in render["services"][0]["envVars"]}
    assert variables["DATABASE_URL"]["fromDatabase"]["name"] == render["databases"][0]["name"]
    assert variables["FOLDLAB_TEACHER_KEY"]["generateValue"]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_each_hosts_spelling_of_postgresql_works(postgres, monkeypatch, scheme):
    monkeypatch.setenv(
        "DATABASE_URL", postgres.shared.replace("postgres", scheme, 1) + "?sslmode=prefer"
    )
    assert Class().join("Student One").id


@pytest.mark.parametrize(
    "address", ["mysql://a:hunter2@b/c", "sqlite:///:memory:", "postgres://a:hunter2@b:c/d"]
)
def test_an_unusable_address_is_named_without_its_password(monkeypatch, address):
    monkeypatch.setenv("DATABASE_URL", address)
    with pytest.raises(RefusedError, match="DATABASE_URL is not") as refusal:
        Class()
    assert "hunter2" not in str(refusal.value)


def test_while_the_database_is_down_nothing_is_called_saved_and_lessons_go_on(
    postgres, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", postgres.new_database())
    room = Class()
    member, tried = room.join("Student One"), entry("/xor", 1, "1")
    postgres.stop()
    try:
        assert member.poll(answers=[tried])["status"] == "down"
        with pytest.raises(BusyError):
            carry_out_commands([Queued(number=1, secret=room.secret, command={"do": "ChangeCode"})])
        assert "Teach it a shape" in json.dumps(post(server.test_client(), page_request("/shapes")))
    finally:
        postgres.start()
        postgres.shared = postgres.new_database()  # other tests' connections have been cut
    assert member.poll(answers=[tried])["work"]["entries"] == [tried]


def test_an_idle_class_goes_unless_it_is_used_or_kept(database):
    idle, used, taught, kept = (Class() for _ in range(4))
    member = used.join("Student One")
    for room in (idle, used, taught, kept):
        change_class(room, kept_until=time.time() - 1)
    member.answers("/xor", 1, "1")
    versions_of(taught.secret)
    kept.do(KeepLonger())
    classes.delete_idle_classes()
    days = [round((room.record.kept_until - time.time()) / DAY) for room in (used, taught, kept)]
    assert days == [180, 180, 365]
    with pytest.raises(NoAccessError):
        versions_of(idle.secret)


def test_no_secret_is_stored_and_what_is_deleted_is_gone(empty_database, database, tmp_path):
    def stored():
        if database == "sqlite":
            return b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
        with reading() as session:
            return str(
                [session.execute(select(table)).all() for table in Base.metadata.sorted_tables]
            )

    room = FullClass()
    assert f"{PRIVATE} answer" in stored()
    assert not any(secret in stored() for secret in (room.secret, room.owner.secret, KEY))
    room.do(RemoveStudent(student=room.owner.id))
    assert not any(f"{PRIVATE} {part}" in stored() for part in ("Name", "answer", "comment"))
    room.do(DeleteClass())
    assert "Another Student" not in stored()
    with reading() as session:
        counts = [
            session.scalar(select(func.count()).select_from(each))
            for each in Base.metadata.sorted_tables
        ]
    assert not any(counts)


def test_a_students_export_has_their_work_and_no_key_or_classmate(database):
    room = FullClass()
    with teaching(room.secret) as teacher:
        own, whole = (
            export_student(teacher, teacher.own(Student, room.owner.id)),
            export_class(teacher),
        )
    assert all(f"{PRIVATE} {part}" in own for part in ("Name", "answer", "comment"))
    assert not any(other in own for other in ("Another Student", room.sheet.link, "hash"))
    assert "Another Student" in whole
    assert "hash" not in whole


def test_the_command_lists_exports_relinks_and_deletes(empty_database, capsys):
    def run(*words):
        main(["classes", *words])
        return capsys.readouterr().out

    assert run() == "There are no classes.\n"
    room = Class("Year nine")
    room.join("Student One")
    assert run("list").splitlines()[1].split()[:2] == [room.code, "1"]
    assert json.loads(run("export", room.code.lower()))["students"][0]["name"] == "Student One"
    assert run("key") == f"{KEY}\n"
    old, (site, _, room.secret) = room.secret, run("link", room.code).strip().partition("#teacher=")
    assert (site, room.record.name) == ("http://127.0.0.1:8050/class", "Year nine")
    with pytest.raises(NoAccessError):
        versions_of(old)
    with pytest.raises(SystemExit, match="Nothing was deleted"):
        run("delete", room.code)
    run("delete", room.code, "--yes")
    with pytest.raises(SystemExit, match="No class has the code"):
        run("export", room.code)


@pytest.mark.parametrize("path", ["/class", "/class/", "/projector"])
def test_a_teachers_page_cannot_be_framed(path):
    headers = server.test_client().get(path).headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
