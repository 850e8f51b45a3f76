"""Own tables with any number of inputs, with text, with many classes, or with an amount."""

import ast
import json
import random

import numpy as np
import pytest

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.marking.marks import mark_whole
from dashboard.pages.playground.opening import link_to_open
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.own import Own
from dashboard.settings.training import OWN
from dashboard.tables.drawing import DrawnPoint, can_be_edited, drawing_of, own_points
from dashboard.tables.picking import Choice, pick
from dashboard.tables.points import patch_for, with_file
from dashboard.tables.table import read_table
from tests.support.handing import handed_in, taken_away
from tests.support.tables import as_text, measured, mixed, wide


def picked(text, **choice):
    return pick(read_table(text.encode()), Choice(**choice))


def table(count=40, **columns):
    return as_text([[cell(n) for cell in columns.values()] for n in range(count)], header=columns)


def size(n):
    return n * 37 % 101 / 8


def parity(n):
    return "ab"[n % 2]


@pytest.mark.parametrize("seed", range(40))
def test_any_table_within_the_limits_is_read_exactly(seed):
    luck = random.Random(seed)
    inputs, classes = luck.choice([1, 1, 2, 3, 7, 64]), luck.choice([0, 0, 2, 3, 10])
    x = [[round(luck.gauss(0, 50), 4) for _ in range(inputs)] for _ in range(30)]
    y = [n % classes if classes else round(luck.gauss(0, 9), 4) for n in range(30)]
    rows = [[*row, f"k{it}" if classes else it] for row, it in zip(x, y, strict=True)]
    names = tuple(f"m{n}" for n in range(inputs))
    text = as_text(rows, separator := luck.choice(",;\t"), (*names, "last"))
    own = picked(text.replace(".", ",") if separator == ";" else text).own
    assert (own.names, len(own.classes), own.y) == (names, classes, y)
    assert own.points.x.T.tolist() == x


def test_text_becomes_inputs_of_0_and_1():
    found = picked(mixed(4) + "5,1,?,no,1,1\n6,1,red,,1,1\n", inputs=(2, 3), label=5)
    assert found.own.names == ("colour = blue", "colour = green", "colour = red", "ripe = yes")
    assert found.own.columns == [[0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 1], [0, 1, 0, 1]]
    assert found.notices == [
        "1 row left out: “colour” is empty.",
        "1 row left out: “ripe” is empty.",
    ]


def test_a_table_of_text_alone_uses_its_text():
    own = picked("Days\n" + table(sky=lambda n: ("sun", "rain")[n % 3 == 0], kind=parity)).own
    assert (own.names, own.x1[:4], own.y[:4]) == (("sky = sun",), [0, 1, 1, 0], [0, 1, 0, 1])


@pytest.mark.parametrize(
    ("columns", "inputs", "label", "classes"),
    [
        ({"id": int, "size": size, "kind": parity}, ("size",), "kind", 2),
        (
            {"size": size, "ill": parity, "price": lambda n: n * 1.37},
            ("size", "ill = b"),
            "price",
            0,
        ),
        ({"shop": parity, "size": size, "mass": lambda n: n * 1.37}, ("size", "mass"), "shop", 2),
        ({"size": size, "stars": lambda n: n * n % 7}, ("size",), "stars", 4),
        ({"size": size, "dose": lambda n: n % 4 / 2}, ("size",), "dose", 0),
        ({"size": size, "age": lambda n: n * 3 % 11}, ("size",), "age", 0),
        ({"size": size, "kind": lambda n: "abc"[n % 3] if n else "Total"}, ("size",), "kind", 3),
    ],
)
def test_the_defaults(columns, inputs, label, classes):
    own = picked(table(**columns)).own
    assert (own.names, own.label, len(own.classes)) == (inputs, label, classes)


def test_saved_data_is_read_again_without_the_networks_answers():
    link = links.write(with_file(values_of("/playground"), wide(30, 3, 3).encode()))
    assert picked(taken_away(link)["foldlab-data.csv"]).own.names == ("m0", "m1", "m2")


def test_a_row_of_totals_is_no_amount():
    found = picked(table(size=size, price=lambda n: n * 1.5) + "250,1170\n")
    assert (len(found.own.y), max(found.own.y)) == (40, 58.5)
    assert found.notices == ["1 row left out: “price” is the total of the rows above."]


def test_gaps_in_several_columns_do_not_throw_most_rows_away():
    def gappy(rows):
        return lambda n: "" if n in rows else size(n)

    found = picked(table(a=size, b=gappy(range(18)), c=gappy(range(30, 40)), kind=parity))
    assert (found.own.names, len(found.own.y)) == (("a", "c"), 30)
    assert found.notices == [
        "“b” is left out: too few rows would be complete with it.",
        "10 rows left out: “c” is empty.",
    ]


@pytest.mark.parametrize(
    ("text", "choice", "cause"),
    [
        (wide(30, 65), {}, "65 inputs, and the limit is 64"),
        (wide(44, 2, 11), {}, "limit of 10 classes"),
        (wide(90, 2, 30), {}, "limit of 10 classes"),
        (wide(30, 63), {"inputs": (*range(1, 64),), "label": 0}, "72 inputs, with one for each"),
        (wide(30, 2, 13), {"inputs": (2,), "label": 0}, "limit of 12 for an input"),
        (mixed(30), {"kind": "classes"}, "limit of 10 classes. Learn it as an amount"),
        (mixed(30), {"label": 2, "kind": "amount"}, "does not hold numbers"),
        (mixed(30), {"label": 4, "kind": "amount", "positive": "1"}, "no class 1"),
        (mixed(30), {"inputs": (1, 4), "label": 4}, "only once"),
        (table(id=int, kind=parity), {}, "No column.*“id” is left out: it numbers the rows"),
        (table(size=size, ill=parity, mass=lambda n: n * 1.37), {}, "“ill” or “mass”"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_refusal_names_the_limit_or_the_cause(text, choice, cause):
    with pytest.raises(RefusedError, match=cause):
        picked(text, **choice)


def test_the_command_can_read_whole_numbers_in_three_ways(tmp_path, capsys):
    (file := tmp_path / "fruit.csv").write_text(mixed(40), encoding="utf-8")

    def told(*more):
        main(["replay", "/playground", "--json", "--data", str(file), "--columns", *more])
        return json.loads(capsys.readouterr().out)[0]

    usual = told("stars")
    colours = ["colour = blue", "colour = green", "colour = red"]
    assert usual["inputs"] == ["size", *colours, "ripe = yes", "price"]
    assert usual["classes"] == ["1", "2", "3", "5"]
    assert "which are read as classes" in " ".join(usual["notices"])
    amount = told("ripe,stars", "--learn", "amount")
    assert (amount["inputs"], amount["classes"], amount["rows"]) == (["ripe = yes"], None, 40)
    assert told("size,price,stars", "--positive", "2")["classes"] == ["other", "2"]


@pytest.mark.parametrize(("kind", "classes"), [("classes", ("0", "1")), ("amount", ())])
def test_a_link_to_a_file_tells_classes_from_the_same_numbers_as_amounts(kind, classes):
    content = as_text(measured(600)).encode()
    link = links.write(with_file(values_of("/playground"), content, Choice(kind=kind)))
    assert with_file(values_of(link), content)[OWN].classes == classes


def test_a_link_is_bounded_by_size_as_well_as_by_rows():
    assert patch_for(*picked(wide(500, 2))[:2])["file"] == ""
    found = picked(wide(100, 64))
    assert patch_for(found.own, found.choice)["file"] == found.own.fingerprint


def test_the_largest_table_can_be_saved_opened_handed_in_and_marked():
    content = wide(2000, 64).encode()
    values = with_file(values_of("/playground?hidden=4&epoch=3"), content)
    exact = np.loadtxt(content.splitlines()[1:], delimiter=",", usecols=range(64)).T
    assert np.abs(values[OWN].points.x - exact).max() < np.ptp(exact, axis=1).min() / 10_000
    assert "rounded" in values.notices[0]

    link = links.write(values, keep_points=True)
    told = replay(link)
    opened = link_to_open(taken_away(link)["foldlab-model.json"], values_of("/playground"))
    assert replay(opened)["test_loss"] == told["test_loss"]
    result = handed_in(link)
    assert len(result) < 10_000
    mark = mark_whole(result, with_file(values_of(links.write(values)), content))
    assert (mark.error, mark.weights, mark.test_loss) == (None, "verified", told["test_loss"])


def test_settings_are_checked_against_a_links_file_once_it_is_read():
    content = wide(600, 3).encode()
    link = links.write(with_file(values_of("/playground?hidden=2"), content))
    values = with_file(values_of(f"{link}&output=tanh&changes=0:w1.1.3:5"), content)
    assert (values.texts["changes"], values.texts["output"]) == ("0:w1.1.3:5", "auto")


@pytest.mark.parametrize("library", ["numpy", "torch", "keras", "sklearn"])
@pytest.mark.parametrize("label", ["3", "1"])
def test_no_script_takes_a_name_as_code(tmp_path, capsys, library, label):
    odd = "'''\"\"\"\\\n);boom()#"
    quoted = '"' + odd.replace('"', '""') + '{}"'
    rows = [[size(n), quoted.format(n % 2), quoted.format(n % 3)] for n in range(30)]
    (file := tmp_path / "odd.csv").write_text(
        as_text(rows, header=[quoted.format(it) for it in "abc"]), encoding="utf-8"
    )
    columns = f"2,{4 - int(label)},{label}"
    main(["code", "/playground", "--for", library, "--data", str(file), "--columns", columns])
    nodes = list(ast.walk(ast.parse(capsys.readouterr().out)))
    names = {it.id for it in nodes if isinstance(it, ast.Name)}
    assert ("print" in names, "boom" in names) == (True, False)


def test_a_drawing_leaves_out_unused_classes_and_keeps_the_others_names():
    own = Own(classes=("a", "b", "c"), x1=[1, 2, 3], x2=[4, 5, 6], y=[0, 1, 2])
    drawing = drawing_of(own)
    points = [*drawing.points[1:], DrawnPoint(x=(2, 4), label=9)]
    edited = own_points(drawing.model_copy(update={"points": points}))
    assert (edited.classes, edited.y, edited.x1) == (("b", "c", ""), [0, 1, 2], [2, 3, 2])


def test_only_two_inputs_with_classes_can_be_edited():
    shapes = [wide(20, 2), wide(20, 1), wide(20, 3), wide(501, 2), mixed(20)]
    assert [can_be_edited(picked(it).own) for it in shapes] == [True, False, False, False, False]
