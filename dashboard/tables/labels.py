"""Which column is the label. Where two would do, both are given, and the user is asked."""

from dashboard.tables.columns import Column
from dashboard.tables.leaks import correlation, restates
from dashboard.tables.rows import usual_kind

MAX_LABELS = 20  # in a column that is taken for classes, or offered as class 1
MOST_COMPARED = 12  # columns
LABEL_NAMES = {"label", "target"}
OUTCOME_NAMES = {"churn", "diagnosis", "outcome", "survival", "survived"}
CLASS_NAMES = {"category", "class", "kind", "outcome", "result", "species", "type", "y"}
AMOUNT_WORDS = {"amount", "cost", "price", "salary", "sales", "score", "value"}
NOT_DATA_NAMES = {"fold", "prediction", "set", "split"}
YES_OR_NO = ({"0", "1"}, {"-1", "1"}, {"no", "yes"}, {"n", "y"}, {"false", "true"})


def _name(column: Column) -> str:
    return column.name.casefold()


def _could_be_classes(column: Column, is_last: bool) -> bool:
    count, half = len(column.classes), column.codes.size // 2
    if is_last and not column.is_numeric:
        return 2 <= count <= max(MAX_LABELS, half)
    return 2 <= count <= min(MAX_LABELS, max(2, half))


def _related_without(last: Column, amounts: list[Column]) -> list[Column]:
    """Amounts that go with each other, if none goes with the last: then it may be no label."""
    rows, others = last.codes.size, amounts[:-1][:MOST_COMPARED]
    if rows < 50 or any(correlation(other, last) > 3 / rows**0.5 for other in amounts[:-1]):
        return []
    return [a for a in others if any(a is not b and correlation(a, b) > 0.7 for b in others)]


def _candidates(columns: list[Column]) -> list[Column]:
    first, last = columns[0], columns[-1]
    numeric = [column for column in columns if column.is_numeric]
    possible = [
        column
        for column in reversed(columns)
        if _could_be_classes(column, column is last)
        and (len(numeric) > 2 or not column.is_numeric or column is last)
    ]
    possible = [column for column in possible if _name(column) not in NOT_DATA_NAMES] or possible
    amounts = [column for column in numeric if usual_kind(column) == "amount"]

    def named(names: set[str]) -> list[Column]:
        return [column for column in possible + amounts if _name(column) in names]

    if declared := [column for column in columns if column.role == "label"] or named(LABEL_NAMES):
        return declared
    if last in possible and _name(last) in CLASS_NAMES:
        return [*named(OUTCOME_NAMES), last]
    if named(OUTCOME_NAMES):
        return named(OUTCOME_NAMES)
    words = [column for column in possible if not column.is_numeric]
    binary = [column for column in possible if column.classes in YES_OR_NO]
    prices = [column for column in amounts if AMOUNT_WORDS.intersection(column.words)]
    classes = [column for column in possible if _name(column) in CLASS_NAMES]
    if last in prices or (last in amounts and _name(last) in CLASS_NAMES):
        return [last, *classes]
    if last in amounts:
        rivals = [column for column in possible if column in words or column is first]
        is_label_first = rivals == [first] and first in words + binary and not prices
        usual = [*prices, last, *(rivals or prices or _related_without(last, amounts))]
        return classes or ([first] if is_label_first else usual)
    # Among many measurements, 0 and 1 make an ordinary input, unless they come first.
    leading = [first] if first in prices + words or (first in binary and len(numeric) > 3) else []
    if last in binary:
        return [last, *leading, *(column for column in words if column in binary + classes)]
    if last in words:
        return [last, *words, *leading, *prices]
    # Other numbers may be classes, but also years or ratings. At either end, they are considered.
    if words + binary + prices:
        return [*leading, *prices, *words, *binary, *({last} & {*possible})]
    ends = [column for column in possible if column in (first, last)]
    return ends or [column for column in possible if len(column.classes) == 2]


def reasonable_labels(columns: list[Column]) -> list[Column]:
    """The likeliest first. One alone needs no question, and nor does one that says it again."""
    likeliest, *others = dict.fromkeys(_candidates(columns) or columns[-1:])
    return [
        likeliest,
        *(other for other in others[:MOST_COMPARED] if not restates(other, likeliest)),
    ]
