"""Whatever a file holds, it gives usable points or a refusal, and never an exception."""

from contextlib import suppress

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dashboard.errors import RefusedError
from dashboard.settings.own import Own
from dashboard.tables.picking import Choice, pick
from dashboard.tables.table import read_table
from engine.data.splitting import prepare
from tests.support.tables import as_text

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)
CELLS = [
    *("", "0", "1", "2", "7", "-1", "-999", "99", "0.5", "1.234", "007", "3+", "5-", "$3", "5'9"),
    *("3e24", "1e-300", "2e-300", "1e15", "NA", "?", "yes", "No", "EU", "PC 1", "c", "d", "class"),
]
NAMES = ["", "a", "id", "label", "price", "zip", "is_yes", "set", "prediction", "survived", "7"]
columns = st.tuples(
    st.sampled_from(NAMES), st.lists(st.sampled_from(CELLS), min_size=1, max_size=6)
)


def drawn_table(described, rows, seed):
    """Each column has a few kinds of cell. Some follow one hidden column, as a leak would."""
    random = np.random.RandomState(seed)
    hidden = random.randint(60, size=rows)
    cells = [
        np.array(kinds)[
            random.choice([0, 1]) * random.randint(60, size=rows) % len(kinds) - hidden % len(kinds)
        ]
        for _, kinds in described
    ]
    return as_text(zip(*cells, strict=True), "\t", [name for name, _ in described]).encode()


@SEEDED
@given(st.lists(columns, min_size=2, max_size=6), st.integers(2, 80), st.integers(0, 99))
@example([("", ["0", "1", "", "1e-300"]), ("", ["1", "", "0", "", "", "0"])], 14, 1)
def test_any_columns_give_points_that_can_be_split_or_a_refusal(described, rows, seed):
    choices = [Choice(), Choice(label=0, na="class"), Choice(inputs=(0,), label=1, na="missing")]
    for choice in choices:
        try:
            own = pick(read_table(drawn_table(described, rows, seed)), choice).own
        except RefusedError:
            continue
        data = prepare(own.table, 0.25, seed, validation=0.25)
        assert data.size == len(own.y)
        assert all(np.isfinite(points.x).all() for points in data.sets.values())


@SEEDED
@given(st.lists(st.integers(1, 9), min_size=2, max_size=30), st.floats(0, 0.9), st.integers(0, 99))
def test_any_copies_stay_together_and_every_class_trains(times, share, seed):
    groups = np.repeat(np.arange(len(times)), times)
    own = Own(names=("a",), x1=groups.tolist(), y=(groups % 2).tolist(), copies_together=True)
    data = prepare(own.table, share, seed, scaled=False, validation=share)
    sides = [set(points.x.flat) for points in data.sets.values()]
    assert (sum(map(len, sides)), set(data.train.y.flat)) == (len(times), {0, 1})


@SEEDED
@given(st.lists(st.sampled_from([*'",;|\t \r\n\0', "\ufeff", "é", "1", "2.5", "a"]), max_size=60))
def test_any_marks_give_columns_of_one_length_or_a_refusal(pieces):
    with suppress(RefusedError):
        table = read_table("".join(pieces).encode())
        assert {column.codes.size for column in table.columns} == {len(table)}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"1," * 2000, "too wide"),
        (b'"a\n' * 60_000, "more rows than"),
        (b"1" * 200_000, "a cell of over"),
        (b"1," * 999 + b"\n1" * 20_000, "No table|mostly empty"),
        (b",\n" * 50_000, "empty"),
    ],
    ids=["one long row", "stray quotes", "one long cell", "one wide row", "only separators"],
)
def test_a_costly_shape_meets_a_limit(content, cause):
    with pytest.raises(RefusedError, match=cause):
        read_table(content)
