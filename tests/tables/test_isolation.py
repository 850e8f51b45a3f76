"""No file can take the server's time or memory."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from dashboard.errors import BusyError, RefusedError
from dashboard.tables import isolation
from dashboard.tables.isolation import read_isolated
from dashboard.tables.preview import preview_table, upload_bytes
from tests.support import workbooks
from tests.support.tables import as_text, measured


def process_and_moment(_):
    return os.getpid(), time.perf_counter_ns()


def wait_for_ever(_):
    time.sleep(3600)


def test_a_file_that_many_send_is_read_once_and_in_another_process():
    with ThreadPoolExecutor(30) as pool:
        (only,) = set(pool.map(read_isolated, [process_and_moment] * 30, [b"same"] * 30))
    assert only[0] != os.getpid()
    assert read_isolated(process_and_moment, b"same") == only
    assert read_isolated(process_and_moment, b"other") != only


def test_a_slow_file_makes_large_ones_come_back_and_is_then_stopped(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(isolation, "LONGEST_WAIT", 0)
        patch.setattr(isolation, "TIME_LIMIT", 3)
        with pytest.raises(BusyError):
            read_isolated(wait_for_ever, b"slow")
    with pytest.raises(BusyError):
        read_isolated(len, bytes(isolation.QUEUE_BYTES))
    with pytest.raises(RefusedError, match="too much time"):
        read_isolated(wait_for_ever, b"slow")
    assert read_isolated(len, b"next") == 4


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_a_workbook_that_needs_a_gigabyte_is_refused_and_the_next_file_is_read():
    with pytest.raises(RefusedError, match="time or memory"):
        preview_table(workbooks.far_corners())
    assert preview_table(as_text(measured(13)).encode()).row_count == 13


def test_empty_cells_are_passed_over():
    assert preview_table(workbooks.formatted_last_cell(measured(20))).row_count == 20
    with pytest.raises(RefusedError, match=r"empty|not a table"):
        preview_table(workbooks.endless_row())


def test_an_upload_is_a_data_uri():
    assert upload_bytes("data:text/csv;base64,YSxi") == b"a,b"
    for contents in (None, "YSxi", "data:;base64,Y", "data:;base64,é"):
        with pytest.raises(RefusedError):
            upload_bytes(contents)


def test_files_are_still_read_after_the_reader_dies_between_two():
    reader, _ = read_isolated(process_and_moment, b"before")
    os.kill(reader, signal.SIGTERM)
    assert read_isolated(process_and_moment, b"after")[0] not in {reader, os.getpid()}


def killed_while_files_remain(folder):
    for file in Path(folder.decode()).iterdir():
        file.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    return "read"


def test_a_file_is_read_again_if_its_reader_is_killed(tmp_path):
    (tmp_path / "once").touch()
    assert read_isolated(killed_while_files_remain, bytes(tmp_path)) == "read"


def test_a_reader_that_is_killed_twice_blames_no_file_and_is_not_remembered(tmp_path):
    (tmp_path / "once").touch()
    (tmp_path / "twice").touch()
    with pytest.raises(BusyError):
        read_isolated(killed_while_files_remain, bytes(tmp_path))
    assert read_isolated(killed_while_files_remain, bytes(tmp_path)) == "read"


def test_a_bug_in_a_reader_is_an_error_with_its_traceback():
    with pytest.raises(RuntimeError, match="invalid literal for int"):
        read_isolated(int, b"no number")


WITHOUT_A_TEMPORARY_FOLDER = """
import tempfile
tempfile.tempdir = "no such folder"
from dashboard.tables.table import table_of
print(table_of(b"a,b,c\\n1,2,x\\n3,4,y\\n").names)
"""


def test_reading_needs_no_temporary_folder():
    command = [sys.executable, "-c", WITHOUT_A_TEMPORARY_FOLDER]
    assert subprocess.check_output(command, text=True).strip() == "['a', 'b', 'c']"
