import csv
import io

import pytest

from dashboard.cli import main
from tests.marking.submitting import SET


@pytest.fixture
def command(tmp_path, capsys):
    """Gives the filled gradebook's rows, and what the command said."""

    def run(book, listed=None, *options):
        (tmp_path / "book.csv").write_text(book, encoding="utf-8", newline="")
        files = ["--gradebook", str(tmp_path / "book.csv")]
        if listed:
            path = tmp_path / ("all.zip" if isinstance(listed, bytes) else "class.csv")
            path.write_bytes(listed if isinstance(listed, bytes) else listed.encode())
            files += ["--links", str(path)]
        main(["replay", "--assignment", SET, *files, *options, "--csv"])
        said = capsys.readouterr()
        return list(csv.reader(io.StringIO(said.out))), said.err

    return run
