import io
import json
import zipfile

import pytest

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.tables.cells import MAX_BYTES
from dashboard.tables.picking import Choice, pick
from dashboard.tables.points import patch_for, with_file
from dashboard.tables.table import read_table
from tests.support.tables import as_text, as_workbook, measured

ROWS = measured(40)
CLEAN = as_text(ROWS)
GERMAN = as_text(ROWS, ";").replace(".", ",")
NUMBERS_ROWS = "“column 1” is left out: it numbers the rows."
HOLDS_TEXT = "“note” is left out: it holds many different texts."


def labelled(zero, one):
    return as_text([[*row[:2], (zero, one)[row[2]]] for row in ROWS])


def picked(content, columns=(None,), positive=""):
    choice = Choice(inputs=columns[:-1], label=columns[-1], positive=positive)
    return pick(read_table(content.encode() if isinstance(content, str) else content), choice)


MESSY = {
    "semicolons": as_text(ROWS, ";"),
    "tabs": as_text(ROWS, "\t"),
    "spaces": as_text(ROWS, "   "),
    "padded": as_text(ROWS, " , "),
    "decimal commas": GERMAN,
    "quoted decimal commas": as_text([[f'"{c}"'.replace(".", ",") for c in row] for row in ROWS]),
    "thousands": as_text([[a, f'"{b:,}"', c] for a, b, c in ROWS]),
    "windows": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": as_text(ROWS, "\t").encode("utf-16"),
    "title": "Fruit, as measured, by class 4\n\n" + CLEAN,
    "padded title": "sep=;\nObst 2024;;\n;;\n" + GERMAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,\n"),
    "trailing separators": as_text(ROWS, end=",,\n"),
    "row numbers": as_text(
        [[n, *row] for n, row in enumerate(ROWS)], header=("", "größe", "mass", "kind")
    ),
    "yes and no": labelled("no", "Yes").replace("no", " NO", 3),
    "none and some": labelled("None", "some"),
    "ripe and unripe": labelled("unripe", "ripe"),
    "title with numbers": "Experiment,3,2026\n" + CLEAN,
    "wide title": "Fruit survey, March 3, 2026, 14\n" + CLEAN,
    "r": as_text([[f'"{n}"', *row] for n, row in enumerate(ROWS, 1)], " "),
    "stray quotes": as_text(
        [['"big' if n in {5, 25} else f"a{n}", *row] for n, row in enumerate(ROWS)],
        header=("note", "größe", "mass", "kind"),
    ),
    "cover sheet": as_workbook(
        [["Title", "Fruit"], ["By", "class 4"]], [["größe", "mass", "kind"], *ROWS]
    ),
    "signs": labelled(-1, "1.0"),
    "workbook": as_workbook(
        [["Fruit"], [], [None, "größe", "mass", "kind"], *([None, *r] for r in ROWS)]
    ),
}


@pytest.mark.parametrize("name", MESSY)
def test_a_messy_file_gives_the_clean_files_points(name):
    found = picked(MESSY[name])
    assert [list(row) for row in zip(found.own.x1, found.own.x2, found.own.y, strict=True)] == ROWS
    assert (found.own.names, found.own.label) == (("größe", "mass"), "kind")
    notices = {"r": [NUMBERS_ROWS], "row numbers": [NUMBERS_ROWS], "stray quotes": [HOLDS_TEXT]}
    assert found.notices == notices.get(name, [])


@pytest.mark.parametrize("header", [(), (2020, 2021, "kind")])
def test_no_row_is_lost_or_gained_when_the_header_is_missing_or_numeric(header):
    assert picked(as_text(ROWS, header=header)).own.fingerprint == picked(CLEAN).own.fingerprint


def test_rows_left_out_are_counted_with_the_reason():
    found = picked(CLEAN + ",1,0\n,2,1\n3,n/a,1\n4,inf,0\n5,6,\n7,8,NA\n9,9,Total\n")
    assert found.own.fingerprint == picked(CLEAN).own.fingerprint
    assert found.notices == [
        "2 rows left out: “größe” is empty.",
        "2 rows left out: “mass” is not a usable number.",
        "2 rows left out: “kind” has no label.",
        "1 row left out: “kind” has a label that no other row has.",
    ]


def test_one_of_several_labels_can_be_class_one():
    found = picked("a,b,c\n1,2,x\n3,4,y\n5,6,z\n", (1, 0, 2), "Y")
    assert (found.own.x1, found.own.y, found.own.classes) == ([2, 4, 6], [0, 1, 0], ("other", "y"))


def bomb():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", bytes(40 * 2**20))
    return stream.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: "a,b,c\n", "No table was found"),
        (lambda: 'a,b,c\n"1,234",5,0\n"2,500",6,1\n', "decimals or thousands"),
        (lambda: "a;b;c\n950;5;0\n12.550;6;1\n", "decimals or thousands"),
        (lambda: "a,b,c\n1,2,x\n3,4,x\n", "1 different label"),
        (lambda: "1,2,0\n3,4,1\n" * 25_001, "50,000"),
        (lambda: bytes(MAX_BYTES + 1), "5 MB"),
        (lambda: as_workbook(ROWS)[:900], "not a table"),
        (bomb, "unpacks"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_cause(content, cause):
    with pytest.raises(RefusedError, match=cause):
        picked(content())


def test_five_hundred_points_travel_in_the_link():
    content = as_text(measured(500)).encode()
    link = links.write(with_file(values_of("/playground?epoch=60"), content))
    assert "file=" not in link
    assert replay(link)["test_accuracy"] > 0.8
    with pytest.raises(RefusedError, match="cut short"):
        replay(link[:-20])


def test_a_link_to_a_long_table_needs_that_very_table(tmp_path, capsys):
    rows = measured(2500)
    found = picked(as_text(rows), (1, 0, 2), "0")
    assert (len(found.own.y), found.own.rows) == (2000, 2500)
    patch = {key: text for key, text in patch_for(found.own, found.choice).items() if key != "own"}
    link = links.write(values_of("/playground?epoch=5").with_changes(**patch))
    same, other = tmp_path / "same.xlsx", tmp_path / "other.csv"
    same.write_bytes(as_workbook(rows))
    other.write_text(as_text(measured(2501)), encoding="utf-8")
    with pytest.raises(SystemExit, match="--data FILE"):
        main(["replay", link])
    with pytest.raises(SystemExit, match="not the table"):
        main(["replay", link, "--data", str(other)])
    main(["replay", link, "--data", str(same), "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert told["test_loss"] == replay(f"{link}#own={found.own.text}")["test_loss"]
    assert "sampled" in told["notices"][0]


def test_the_command_takes_columns_by_name_or_number(tmp_path, capsys):
    file = tmp_path / "fruit.csv"
    file.write_text(CLEAN, encoding="utf-8")

    def loss(*more):
        main(["replay", "/playground?epoch=3", "--json", "--data", str(file), *more])
        return json.loads(capsys.readouterr().out)[0]["test_loss"]

    assert loss("--columns", "Mass,größe,kind") == loss("--columns", "2,1,3") != loss()
    with pytest.raises(SystemExit, match="no column “colour”"):
        loss("--columns", "colour,mass,kind")
