"""A table's defaults must neither flatter the network nor starve it."""

import json

import numpy as np
import pytest

from dashboard.cli import main
from dashboard.dense.data_summary import describe_table
from dashboard.dense.experiments import data_of
from dashboard.dense.planes import axes_of
from dashboard.errors import RefusedError
from dashboard.replay import run_to, values_of
from dashboard.tables.picking import Choice
from dashboard.tables.points import with_file
from dashboard.tables.preview import preview_table
from tests.tables.examples import file_of, measurements, passengers, picked, repeated, words

SIZES, IS_LARGE = measurements()
ROW = np.arange(200)
LABEL = words(IS_LARGE)
PRICE = (900 * SIZES["length"] + ROW * 7919 % 9000).round()
MARK = np.where(IS_LARGE, 50 + ROW * 7 % 50, ROW * 7 % 50)


def notices_of(content, **choice):
    return " ".join(picked(content, **choice).notices)


@pytest.mark.parametrize(
    ("leak", "label"),
    [
        (IS_LARGE * 1, LABEL),
        (2 - IS_LARGE, LABEL),
        (words(IS_LARGE, "small", "large"), IS_LARGE * 1),
        (IS_LARGE ^ (ROW == 7), LABEL),
        (np.where(ROW % 9 == 0, "", LABEL), LABEL),
        (MARK, LABEL),
        (np.array(list("EDCBA"))[np.digitize(MARK, [30, 50, 70, 90])], LABEL),
        ((PRICE / 1130).round(1), PRICE),
        (np.log(PRICE).round(4), PRICE),
        (PRICE**2, PRICE),
    ],
    ids=["number", "swapped", "words", "one slip", "gaps", "mark", "grade", "unit", "log", "x²"],
)  # fmt: skip
def test_a_column_that_gives_the_label_away_is_left_out_and_can_be_ticked(leak, label):
    content = file_of(**SIZES, other=leak, label=label)
    found = picked(content)
    assert (found.own.names, len(found.own.y)) == (("length", "width"), 200)
    assert "“other” is left out" in found.notices[0]
    assert "away" in found.notices[0]
    assert "“other” alone gives every label" in notices_of(content, inputs=(0, 1, 2), label=3)


def test_a_column_that_marks_one_class_by_name_is_left_out():
    kind = np.array(["cat", "dog", "hen"])[ROW * ROW % 7 % 3]
    content = file_of(**SIZES, is_cat=(kind == "cat") * 1, flies=(kind == "hen") * 1, kind=kind)
    assert picked(content).own.names == ("length", "width", "flies")


@pytest.mark.parametrize(
    "columns",
    [
        {**SIZES, "member": IS_LARGE ^ (ROW % 15 == 0), "label": LABEL},
        {**SIZES, "mass": SIZES["width"][::-1] + 90 * IS_LARGE, "label": LABEL},
        {**SIZES, "label": words(SIZES["length"] > 50)},
        {"celsius": SIZES["width"], "fahrenheit": 32 + 1.8 * SIZES["width"]},
    ],
    ids=["a good clue", "classes far apart", "a rule to find", "a line to find"],
)
def test_a_fair_input_is_kept_however_good_it_is(columns):
    assert len(picked(file_of(**columns)).own.names) == len(columns) - 1


def rows_of(points):
    return set(map(tuple, points.x.T.tolist()))


@pytest.mark.parametrize("times", [[8] * 40, [1] * 60 + [2] * 20 + [*range(3, 12)]])
def test_copies_of_a_row_stay_on_one_side_and_the_page_says_so(times):
    values = with_file(values_of("/playground?validation=0.3"), repeated(times))
    data = data_of(values)
    train, validation, test = map(rows_of, data.sets.values())
    assert (len(train) + len(validation) + len(test), data.size) == (len(times), sum(times))
    assert 0.2 <= len(test) / len(times) <= 0.25
    words = f"{sum(times) - len(times)} rows are copies of others. Copies stay together"
    assert words in describe_table(values, data)
    assert words in run_to(values)["notices"][0]


def test_many_seeds_at_once_split_copies_as_each_does_alone():
    values = with_file(values_of("/playground"), repeated([1] * 30 + [2, 3, 4] * 9))
    together = data_of(values, (1, 2)).test.x
    assert [np.array_equal(together[at], data_of(values, 1).test.x) for at in (0, 1)] == [
        True,
        False,
    ]


def test_rows_that_are_equal_by_chance_are_no_copies():
    content = file_of(sex=words(ROW % 3 == 0), deck=ROW * ROW % 5, label=LABEL)
    assert not picked(content).own.copies_together


def test_text_with_few_values_is_an_input_beside_numbers():
    status = words(IS_LARGE ^ (ROW % 20 == 0), "Guest", "Member")
    content = file_of(age=18 + ROW * 37 % 61, status=status, bought=LABEL)
    told = run_to(with_file(values_of("/playground?epoch=60"), content))
    assert (told["inputs"], told["test_accuracy"] > 0.85) == (["age", "status = Member"], True)


@pytest.mark.parametrize(("gap", "name"), [("", "(empty)"), ("NA", "NA"), ("?", "?")])
def test_a_common_gap_in_a_text_costs_no_rows(gap, name):
    own = picked(file_of(**SIZES, area=np.array(["EU", gap, "AS"])[ROW % 3], label=LABEL)).own
    assert (len(own.y), f"area = {name}" in own.names) == (200, True)


def test_text_never_makes_too_many_inputs():
    texts = {f"t{n}": [f"v{value}" for value in (ROW * (n + 1) + n) % 11] for n in range(7)}
    found = picked(file_of(**SIZES, **texts, label=LABEL))
    assert len(found.own.names) == 2 + 5 * 11
    assert "more than 64 inputs" in found.notices[0]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("booking", [f"{'' if row % 4 else 'PC '}{1000 + row * 7919 % 90_000}" for row in ROW]),
        ("area", [f"{row * 7919 % 30_000:05}" for row in ROW]),
        ("ZipCode", 10_000 + ROW * 7919 % 30_000),
        ("account__number", 10_000 + ROW * 7919 % 30_000),
    ],
)
def test_a_code_is_no_amount_and_costs_no_rows(name, cells):
    found = picked(file_of(**SIZES, **{name: cells}, label=LABEL))
    assert (found.own.names, len(found.own.y)) == (("length", "width"), 200)
    assert "seem to be codes" in found.notices[0]


@pytest.mark.parametrize(
    ("name", "values"), [("shop_id", [7, 12, 90]), ("children", [0, 1, 2, "3+"])]
)
def test_a_few_codes_are_read_as_text(name, values):
    cells = [values[row % len(values)] for row in ROW]
    own = picked(file_of(**SIZES, **{name: cells}, label=LABEL)).own
    assert ({*own.names[2:]}, len(own.y)) == ({f"{name} = {value}" for value in values}, 200)


@pytest.mark.parametrize("number", [-999, 9999, -99.9, -1])
def test_a_placeholder_is_missing_unless_the_user_says_otherwise(number, tmp_path, capsys):
    length = np.where(ROW % 10 == 0, number, SIZES["length"])
    (file := tmp_path / "a.csv").write_bytes(
        file_of(length=length, width=SIZES["width"], label=LABEL)
    )

    def told(*more):
        main(["replay", "/playground", "--json", "--data", str(file), *more])
        return json.loads(capsys.readouterr().out)[0]

    usual = told()
    assert (usual["rows"], told("--placeholders", "number")["rows"]) == (180, 200)
    assert usual["notices"] == [
        f"20 rows left out: “length” is {number}, which likely means “missing”.",
        f"If {number} is a real measurement, add --placeholders number.",
    ]


@pytest.mark.parametrize("cells", [ROW * 7 % 100, ROW * 7 % 12 - 1, 999 - ROW * 37 % 800])
def test_nines_or_minus_one_among_their_neighbours_are_numbers(cells):
    assert len(picked(file_of(**SIZES, mark=cells, label=LABEL)).own.y) == 200


def test_a_price_in_the_middle_is_offered_first():
    content = file_of(id=ROW, SalePrice=PRICE, **SIZES)
    with pytest.raises(RefusedError, match="“SalePrice” or “width”"):
        picked(content)
    assert preview_table(content).choice.label == 1


def test_a_last_column_that_goes_with_nothing_is_a_question():
    with pytest.raises(RefusedError, match="“Preis” or “Länge” or “Breite”"):
        picked(file_of(Preis=PRICE, Länge=SIZES["length"], Breite=SIZES["width"]))


def test_na_is_a_class_beside_others_like_it_and_names_keep_their_capitals():
    own = picked(file_of(**SIZES, label=np.array(["EU", "NA", "AS"])[ROW % 3])).own
    assert (own.classes, len(own.y)) == (("AS", "EU", "NA"), 200)


def test_one_slip_among_the_labels_leaves_na_a_class():
    content = file_of(**SIZES, label=np.array(["EU", "NA", "AS"])[ROW % 3]) + b"1,2,EU.\n"
    assert picked(content).own.classes == ("AS", "EU", "NA")


def test_a_common_na_beside_other_words_is_a_question():
    content = file_of(**SIZES, label=np.where(ROW % 4 == 0, "N/A", LABEL))
    with pytest.raises(RefusedError, match=r"is “N/A” a class.* --na class or --na missing"):
        picked(content)
    assert picked(content, na="class").own.classes == ("N/A", "no", "yes")
    assert len(picked(content, na="missing").own.y) == 150
    assert "is “N/A” a class" in preview_table(content).questions[0]
    assert preview_table(content, Choice(na="class")).questions == []


@pytest.mark.parametrize("types", ["d\tc\tc\tc", "no yes\tcontinuous\tcontinuous\tcontinuous"])
def test_oranges_rows_give_the_label_and_are_no_header(types):
    plain = file_of(large=LABEL, **SIZES, weight=PRICE).replace(b",", b"\t")
    own = picked(plain.replace(b"\n", f"\n{types}\nclass\t\t\tmeta\n".encode(), 1)).own
    assert (own.names, own.label, len(own.y)) == (("length", "width"), "large", 200)


def test_a_row_of_units_is_no_header():
    content = file_of(**SIZES, label=LABEL).replace(b"\n", b"\ncm,cm,text\n", 1)
    assert picked(content).own.names == ("length", "width")


def test_a_column_of_huge_numbers_names_the_limit():
    content = file_of(**SIZES, mass=SIZES["width"] * 1.5e23, label=LABEL)
    assert "“mass” is left out: it is larger than the limit of 1,000,000,000,000,000" in notices_of(
        content
    )


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b'[\n {"a": 1, "b": 2, "c": "x"},\n {"a": 3, "b": 4, "c": "y"}\n]', "JSON"),
        (b'{"a": 1, "b": 2}\n{"a": 3, "b": 4}\n', "JSON"),
        (b"% iris\n@RELATION r\n@ATTRIBUTE a REAL\n@DATA\n1,2,x\n3,4,y\n", "ARFF"),
    ],
)
def test_another_format_is_named(content, kind):
    with pytest.raises(RefusedError, match=f"{kind} file.* CSV"):
        picked(content)


@pytest.mark.parametrize("shape", ["kaggle", "seaborn"])
def test_the_titanic_table_gets_an_honest_score_and_is_explained(shape):
    values = with_file(values_of("/playground?epoch=500"), passengers()[shape])
    told = run_to(values)
    inputs = {name.casefold().partition(" = ")[0] for name in told["inputs"]}
    assert (told["label"].casefold(), told["rows"]) == ("survived", 712)
    assert {"sex", "age", "pclass"} <= inputs
    assert not {"alive", "ticket", "passengerid"} & inputs
    assert (told["status"], told["test_accuracy"] < 0.85) == ("overfitting", True)
    cured = run_to(values.with_changes(l2="0.03"))
    assert (cured["status"], cured["test_accuracy"] > told["test_accuracy"]) == ("ok", True)
    assert [told["inputs"][at].casefold() for at in axes_of(values)] == ["age", "fare"]
    leak = "“alive” is left out, because it gives the label away."
    assert (leak in describe_table(values, data_of(values))) == (shape == "seaborn")


def test_a_value_with_a_stray_full_stop_is_named():
    status = np.where(ROW % 3, "member", "guest").astype(object)
    status[1] = "member."
    notices = notices_of(file_of(**SIZES, status=status, label=LABEL))
    assert "“member” and “member.” count as two values" in notices
