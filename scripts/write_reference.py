"""Write the link reference from the settings themselves."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dashboard.catalog import forms
from dashboard.settings.assignment import PART_GROUPS
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.links import MAX_CHARACTERS
from dashboard.settings.setting import Form, Setting

FILE = Path(__file__).parents[1] / "docs" / "links.md"
OPENING = f"""# Link reference

<!-- `make reference` writes this file from dashboard/settings. -->

A link is a page and its settings, as in `/playground?data=moons&hidden=4,4&epoch=300`.

- Defaults are left out. Keys and named choices ignore letter case.
- A number between a slider's stops is kept exactly.
- A value that cannot be used gets the default or the nearest limit, and a notice. Tracking keys
  such as `utm_source` are dropped.
- Bulk (own points, weights, long lists of changes) goes after the `#`, which no server limits.
  A whole link may have {MAX_CHARACTERS:,} characters.
- A link whose points or weights are incomplete is refused, and never opens as something else.
- So is one that has `assigned=1` and lacks `end=1`. Share writes the first at the start of an
  assignment's link, and the second at its end.
"""
REPLAY = """
## Without a browser

`foldlab replay LINK... [--epoch N] [--group COLUMN] [--json] [--csv [FILE]]` runs links to
training pages, to /trials and to TensorFlow Playground.
`--json` prints a list with an object for each link:

| Name | Value, or null where it does not apply |
|---|---|
| `link`, `epoch`, `parameters` | As given; reached; the count of weights and biases |
| `train_loss`, `test_loss` | Mean loss, without dropout or penalty |
| `train_accuracy`, `test_accuracy` | From 0 to 1 |
| `validation_loss`, `validation_accuracy` | The same, on the points that `validation` sets aside |
| `curvature` | The score's largest gap from its best-fitting plane, as a share of its range |
| `boundary` | `line`, `curve` or `none` |
| `status` | `ok`, `overfitting`, `dead` or `diverged` |
| `notices` | What was wrong with the link or the table |
| `inputs`, `label`, `classes` | The names of the inputs, the label's column and the classes |
| `rows` | How many points were used, in all three sets together |
| `baseline_accuracy` | Of always naming the commonest training class, on the test points |
| `groups` | By group: `rows`, `train_rows`, `test_rows`, `test_accuracy` and `test_loss` |
| `panes` | For a comparison: all of the above for each pane. The others are then pane A's. |
| `judge`, `summary`, `runs` | For a trial: its measure, a row for each value, and every run |

On a page, an element with `data-readout` set to one of these names shows the same number. A trial
may have 1,000 runs and about a minute of computing.
"""


def _row(setting: Setting[Any]) -> str:
    allowed = (
        "a list of [parts](#parts)" if setting.key in {"hide", "lock"} else setting.kind.allowed()
    )
    cells = [
        f"`{setting.key}`",
        allowed,
        f"`{setting.default}`" * bool(setting.default),
        setting.help,
    ]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _section(form: Form, earlier: list[Form]) -> Iterator[str]:
    """A setting is described on the first page that has it."""
    shared: dict[str, list[str]] = {}
    rows = []
    for declared, setting in zip(form.settings, form, strict=True):
        first = next((other for other in earlier if declared in other.settings), None)
        if first is None:
            rows.append(_row(setting))
            continue
        same = first.setting(setting.key).default == setting.default
        note = "" if same else f" (default `{setting.default}`)"
        shared.setdefault(first.path, []).append(f"`{setting.key}`{note}")
    yield f"## {form.path}"
    yield from (f"As on {path}: {', '.join(keys)}." for path, keys in shared.items())
    if rows:
        yield "\n".join(["| Key | Values | Default | Meaning |", "|---|---|---|---|", *rows])


def reference() -> str:
    ordered = [PLAYGROUND, *(form for form in forms().values() if form is not PLAYGROUND)]
    sections = [text for at, form in enumerate(ordered) for text in _section(form, ordered[:at])]
    parts = [
        f"- {group}: " + ", ".join(f"`{name}` ({label})" for name, label in members.items())
        for group, members in PART_GROUPS.items()
    ]
    hiding = "## Parts\n\nWhat `hide` and `lock` take:\n\n" + "\n".join(parts)
    return OPENING + "\n" + "\n\n".join([*sections, hiding]) + "\n" + REPLAY


if __name__ == "__main__":
    FILE.write_text(reference(), encoding="utf-8")
