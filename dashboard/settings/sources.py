"""What the `data` setting names: a generated set, one of the real tables, or a user's own."""

from dashboard.settings import training as s
from dashboard.settings.setting import Values
from engine.data.datasets import DATASETS
from engine.data.features import measurement_names
from engine.data.tables import TABLES, Table, load

FAMILIES = {
    "shapes": "Shapes",
    "classes": "More classes",
    "tables": "Real data",
    "wide": "Shapes, ±6",
    "regression": "Regression",
}
FAMILY_OF = {name: each.family for name, each in DATASETS.items()} | dict.fromkeys(TABLES, "tables")


def family_of(values: Values) -> str:
    return FAMILY_OF.get(values[s.DATA], "shapes")


def table_in(values: Values) -> Table | None:
    """None for generated data, and for own points that are missing."""
    name = values[s.DATA]
    if name in TABLES:
        chosen = values[s.TABLE_INPUTS]
        return load(name).with_inputs(chosen) if chosen else load(name)
    own = values[s.OWN] if name == "own" else None
    return own.table if own else None


def data_credit(values: Values) -> str:
    """Whose a real table is, with its licence. Nothing for other data."""
    source = TABLES.get(values[s.DATA])
    return source.credit if source else ""


def input_names(values: Values) -> tuple[str, ...]:
    table = table_in(values)
    dataset = DATASETS.get(values[s.DATA])
    return table.inputs if table else measurement_names(dataset.inputs if dataset else 2)


def class_names(values: Values) -> tuple[str, ...]:
    """A regression has none. A class with no name of its own goes by its number."""
    if table := table_in(values):
        return tuple(name or str(label) for label, name in enumerate(table.classes))
    dataset = DATASETS.get(values[s.DATA])
    count = 2 if not dataset else 0 if dataset.family == "regression" else dataset.classes
    return tuple(map(str, range(count)))


def is_regression(values: Values) -> bool:
    return not class_names(values)


def name_on_page(values: Values, column: str) -> str:
    """A real table's `bill_length_mm` is "bill length (mm)". A user's names stay as they are."""
    if values[s.DATA] not in TABLES:
        return column
    *words, last = column.split("_")
    if words[:1] == ["pixel"]:
        return f"row {int(words[1]) + 1}, column {int(last) + 1}"
    return " ".join([*words, f"({last})" if last in {"mm", "cm", "g"} else last])


def inputs_fit_table(values: Values) -> Values:
    """The start of a column's name will do, if no other starts the same."""
    if not values[s.TABLE_INPUTS]:
        return values
    if values[s.DATA] not in TABLES:
        return values.with_changes("inputs: only the real tables have columns to pick.", inputs="")
    columns, kept = load(values[s.DATA]).inputs, []
    for name in values[s.TABLE_INPUTS]:
        found = (
            [name] if name in columns else [column for column in columns if column.startswith(name)]
        )
        if len(found) == 1:
            kept += found
        else:
            known = ", ".join(columns) if len(columns) < 20 else f"{columns[0]} to {columns[-1]}"
            values = values.with_changes(f"inputs: “{name}” is not one of {known}. It is left out.")
    chosen = tuple(dict.fromkeys(kept))
    return values.with_changes(inputs="" if chosen == columns else ",".join(chosen))


def features_fit_inputs(values: Values) -> Values:
    if values.texts[s.FEATURES.key] == s.FEATURES.default or len(input_names(values)) == 2:
        return values
    notice = "features: they are worked out from two inputs. Using the inputs as they are."
    return values.with_changes(notice, features=s.FEATURES.default)
