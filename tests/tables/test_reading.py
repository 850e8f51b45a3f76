"""Tables as people save them: the right numbers, the right columns, or a question."""

import io
import json
import math
import runpy
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.cli import main
from dashboard.dense.data_summary import describe_table
from dashboard.dense.experiments import data_of, own_of
from dashboard.errors import RefusedError
from dashboard.replay import run_to, values_of
from dashboard.settings import links
from dashboard.tables.cells import text_of
from dashboard.tables.numerals import read_numeral
from dashboard.tables.picking import Choice, pick
from dashboard.tables.points import with_file
from dashboard.tables.preview import preview_table
from dashboard.tables.table import read_table
from tests.support.handing import taken_away
from tests.support.tables import as_text, measured, mixed, wide

STORED = Path(__file__).parents[1] / "stored"
ROWS = [[a, b, ("no", "yes")[c]] for a, b, c in measured(40)]
NAMES = ("height", "mass", "ill")
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=120)


def text(row=lambda n, a, b, c: (a, b, c), header=NAMES, separator=","):
    return as_text([row(n, *cells) for n, cells in enumerate(ROWS)], separator, header).encode()


def before(name, cell):
    return text(lambda n, *row: (cell(n), *row), (name, *NAMES))


def after(name, cell):
    return text(lambda n, *row: (*row, cell(n)), (*NAMES, name))


def open_document():
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p>'
        return f'<table:table-cell office:value-type="float" office:value="{value}">'

    rows = ("".join(f"{cell(it)}</table:table-cell>" for it in row) for row in [NAMES, *ROWS])
    sheet = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<table:table table:name="a">{sheet}</table:table>')
    return stream.getvalue()


AS_CLEAN = {
    "ods": open_document(),
    "full-width letters": text().replace(b"yes", "ｙｅｓ".encode(), 1),
    "R's gapped row names": text(lambda n, *row: (f'"{n * n + 3}"', *row), separator=" "),
    "R's worded row names": text(lambda n, *row: (f'"car {n}"', *row), separator="\t"),
    "doubled tabs": text(lambda n, a, b, c: (f"{a}\t" if n % 7 else a, b, c), separator="\t"),
    "tabs and spaces": text(
        lambda n, a, b, c: (("{} {}", "{}\t {}")[n % 2].format(a, b), c), separator="\t"
    ),
    "money and percent": text(lambda n, a, b, c: (f"{a}%", f'"${b:,}"', c)),
    "euros": text(lambda n, a, b, c: (f"{a} cm", f"{b} €", c), separator=";").replace(b".", b","),
    "running number": before("part", lambda n: 1001 + n),
    "shuffled running number": before("part", lambda n: n * 7 % 40),
    "gapped id": before("Student ID", lambda n: n * 37 % 101),
    "constant": before("year", lambda n: 2024),
    "sparse numbers": before("repeat", lambda n: n / 3 if n % 9 == 0 else ""),
    "remarks": after("remarks", lambda n: ("wet", "bent")[n % 2] if n % 5 == 0 else ""),
    "an essay in each row": after("remarks", lambda n: f"essay {n}" + " word" * 1500),
    "essays and semicolons": after("remarks", lambda n: n * "a " + "word " * 900).replace(
        b",", b";"
    ),
    "running number last": after("order", lambda n: n),
    "label first": text(lambda n, a, b, c: (c, a, b), ("ill", "height", "mass")),
}


@pytest.mark.parametrize("name", AS_CLEAN)
def test_the_defaults_find_the_clean_tables_points(name):
    own = pick(read_table(AS_CLEAN[name])).own
    assert (*own.names, own.label) == NAMES
    assert [[a, b, own.classes[y]] for a, b, y in zip(own.x1, own.x2, own.y, strict=True)] == ROWS


@pytest.mark.parametrize("cell", [lambda n: 2024 + n % 3, lambda n: "AB"[n // 20]])
def test_two_reasonable_labels_are_a_question(cell):
    content = after("batch", cell)
    with pytest.raises(RefusedError, match=r"“ill” or “batch”\? Say which with --columns"):
        pick(read_table(content))
    assert "“ill” or “batch”" in preview_table(content).questions[0]
    settled = preview_table(content, Choice(label=2), lambda usual: usual[:2])
    assert (settled.questions, settled.choice) == (
        [],
        Choice(inputs=(0, 1), label=2, kind="classes", na="missing"),
    )


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (lambda n: f"5'{n % 12}", "“height”, the mark ' in “5'0”"),
        (lambda n: f"5′ {n % 12}″", "“height”, the mark ′"),
        (lambda n: f"1:{n + 10}", "“height”, the mark :"),
        (lambda n: f"{n * n} {'cm' if n else 'm'}", "“height”, “1 cm” and “0 m” differ"),
    ],
)
def test_a_column_that_is_no_measurement_is_named(cell, cause):
    with pytest.raises(RefusedError, match=cause):
        pick(read_table(text(lambda n, a, b, c: (cell(n), b, c))))


@pytest.mark.parametrize(
    ("cell", "value"),
    [("1'234.5", 1234.5), ("1 234.5", 1234.5), ("-$5", -5), ("($5.50)", -5.5), ("USD 7", 7),
     ("−3 °C", -3), ("3.5-", -3.5),
     ("1e3", 1000), ("5'10", math.nan), ("5 9", math.nan), ("2nd", math.nan)],
)  # fmt: skip
def test_numerals(cell, value):
    assert read_numeral(cell).value(".") == pytest.approx(value, nan_ok=True)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Zoë Chloé", "cp1252"), ("Søren Núñez", "cp1252"), ("Łukasz Wałęsa", "cp1250"),
     ("Иван Ольга", "cp1251"), ("山田太郎 たなか", "cp932"), ("Zoë 山田", "utf-16-le")],
)  # fmt: skip
def test_a_few_names_among_links_are_decoded(names, encoding):
    listed = "".join(f"{name},https://class.example/?{'a=1&' * 50}\r\n" for name in names.split())
    assert text_of(listed.encode(encoding)) == listed


def test_an_empty_column_and_a_point_that_may_mark_thousands_are_named():
    rows = [[n * n % 11, "", f"{100 + n * 37 % 90}.{n * 25:03}"] for n in range(40)]
    assert pick(read_table(as_text(rows, ";", ("rooms", "area", "price")).encode())).notices == [
        "“area” is left out: it has no values.",
        "The point in “100.000” is read as a decimal point. If it marks thousands, save the "
        "numbers without it.",
    ]


def test_class_one_is_kept_through_a_choice_that_has_a_problem():
    halfway = preview_table(text(), Choice(inputs=(1, 1), label=2, positive="no"))
    assert (halfway.patch, [*halfway.labels], halfway.choice.positive) == (
        None,
        ["no", "yes"],
        "no",
    )
    swapped = preview_table(text(), halfway.choice.model_copy(update={"inputs": (1, 0)}))
    own = own_of(values_of("/playground").with_changes(**swapped.patch))
    assert (own.names, own.classes) == (("mass", "height"), ("yes", "no"))


def test_the_page_and_the_command_say_what_was_used_and_what_guessing_scores(tmp_path, capsys):
    file = tmp_path / "rare.csv"
    file.write_bytes(text(lambda n, a, b, c: (a, b, "yes" if n < 2 else "no")))
    command = ["replay", "/playground", "--data", str(file)]
    main([*command, "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert (*told["inputs"], told["label"], told["rows"], told["baseline_accuracy"]) == (
        *NAMES,
        40,
        1,
    )
    assert "No test point is of class “yes”" in told["notices"][0]
    main(command)
    plain = " ".join(capsys.readouterr().out.split())
    assert "inputs height, mass label ill classes no, yes rows 40 baseline accuracy 100.0%" in plain
    main([*command, "--csv"])
    assert capsys.readouterr().out.strip().endswith("height; mass,ill,no; yes,40,1.0")
    values = with_file(values_of("/playground"), file.read_bytes())
    words = describe_table(values, data_of(values))
    assert words.startswith("40 rows: learning “ill” from “height” and “mass”, standardised.")
    assert words.endswith("about it. Always answering “no” scores 100.0% on the test points.")


def test_saved_data_and_scripts_keep_the_names_as_text(tmp_path):
    content = text(header=("height", "$x\\", "=ill'''")).replace(b"yes", b"@yes")
    files = taken_away(links.write(with_file(values_of("/playground"), content)))
    again = pick(read_table(files["foldlab-data.csv"].encode())).own
    assert (again.names, again.label) == (("height", "$x\\"), "'=ill'''")
    assert set(again.classes) == {"no", "'@yes"}
    (tmp_path / "model.py").write_text(files["foldlab_model.py"], encoding="utf-8")
    script = runpy.run_path(str(tmp_path / "model.py"))
    assert (script["LABEL"], script["CLASSES"]) == ("=ill'''", ["@yes", "no"])


WIDER_TABLES = {
    "mixed": lambda: mixed(2100).encode(),
    "largest": lambda: wide(2000, 64).encode(),
}


def long_table(kind):
    """What tests/stored/tables.json was made from."""
    if kind in WIDER_TABLES:
        return WIDER_TABLES[kind]()
    rows = [[a, b, c] for a, b, c in measured(700)]
    for n, row in enumerate(rows):
        if kind == "feet":
            row[0] = f"{5 + row[2]}'{n % 12}"
        elif kind == "money" and n % 50 == 9:
            row[1] = f"${row[1]}"
        elif kind == "tabs" and n % 50 == 9:
            row[0] = f"{row[0]}\t"
        elif kind == "three labels":
            row[2] = "Total" if n == 9 else "abc"[n % 3]
    return as_text(rows, "\t").encode()


@pytest.mark.parametrize("kept", json.loads((STORED / "tables.json").read_text(encoding="utf-8")))
def test_stored_links_to_tables_find_the_same_points(kept):
    values = values_of(kept["link"])
    values = with_file(values, long_table(kept["table"])) if "table" in kept else values
    told = run_to(values)
    assert (told["test_loss"], told["label"]) == (pytest.approx(kept["test_loss"]), kept["label"])


amounts = st.integers(-(10**7), 10**7).map(lambda n: (2 * n + 1) / 20)


@SEEDED
@given(
    st.lists(st.tuples(amounts, amounts), min_size=4, max_size=25),
    st.sampled_from([",", ";", "\t", " ", "|"]),
    st.sampled_from(["{}", "${}", "{}%", '"{}"']),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.booleans(),
)
def test_how_a_table_is_saved_changes_no_point(pairs, separator, form, end, encoding, numbered):
    def written(number):
        return form.format(number).replace(".", "," if separator == ";" else ".")

    rows = [[*[n] * numbered, *map(written, pair), "ab"[n % 2]] for n, pair in enumerate(pairs)]
    content = as_text(rows, separator, ("id", "größe", "mass", "kind")[not numbered :], end)
    own = pick(read_table(content.encode(encoding))).own
    assert (own.names, list(zip(own.x1, own.x2, strict=True))) == (("größe", "mass"), pairs)


cells = st.sampled_from(
    ["", "0", "1", "2", "1,5", "1.234", "5'9", "$3", "4%", "NA", "a", "id", '"', "9e999"]
)


@settings(SEEDED, max_examples=400)
@given(st.lists(st.lists(cells, min_size=2, max_size=5), max_size=10), st.binary(max_size=3))
def test_any_cells_give_usable_points_or_a_refusal(rows, tail):
    try:
        own = pick(read_table(as_text(rows, ";", ()).encode() + tail)).own
    except RefusedError:
        return
    assert len(set(own.y)) >= 2
    assert not own.classes or set(own.y) == set(range(len(own.classes)))
    assert all(math.isfinite(it) for column in (*own.columns, own.y) for it in column)
