"""Own points as a drawing pad holds them."""

from math import ceil, log10

from pydantic import Field, ValidationError

from dashboard.errors import RefusedError
from dashboard.messages import Message
from dashboard.settings.own import IN_A_LINK, Measurement, Name, Own
from engine.data.splitting import ranges
from engine.data.tables import MAX_CLASSES


class DrawnPoint(Message):
    x: tuple[Measurement, Measurement]
    label: int = Field(ge=0, lt=MAX_CLASSES)


class Drawing(Message):
    """The pad changes only `points`. With no arguments, it is a blank one."""

    names: tuple[Name, Name] = ("across", "up")
    label: Name = ""
    classes: tuple[Name, ...] = Field(default=(), max_length=MAX_CLASSES)  # those that have names
    window: tuple[float, float, float, float] = (-1, 1, -1, 1)
    decimals: tuple[int, int] = (3, 3)  # that a new point keeps: enough to tell pixels apart
    copies_together: bool = False
    points: list[DrawnPoint] = Field(default=[], max_length=IN_A_LINK)


def _decimals(span: float) -> int:
    return min(max(ceil(3 - log10(span)), 0), 100)


def can_be_edited(own: Own) -> bool:
    return len(own.names) == 2 and bool(own.classes) and len(own.y) <= IN_A_LINK


def drawing_of(own: Own) -> Drawing:
    """For points that can be edited."""
    left, right, bottom, top = own.window or ranges(own.points.x).flat
    rows = zip(own.x1, own.x2, own.y, strict=True)
    return Drawing(
        names=(own.names[0], own.names[1]),
        label=own.label,
        classes=own.classes,
        window=(left, right, bottom, top),
        decimals=(_decimals(right - left), _decimals(top - bottom)),
        copies_together=own.copies_together,
        points=[DrawnPoint(x=(x1, x2), label=int(label)) for x1, x2, label in rows],
    )


def own_points(drawing: Drawing) -> Own:
    """A class with no points is left out, and the later ones move down."""
    used = sorted({point.label for point in drawing.points})
    if len(used) < 2:
        raise RefusedError("Draw points of at least two classes.")
    names = dict(enumerate(drawing.classes))
    labels = [used.index(point.label) for point in drawing.points]
    x1, x2 = ([point.x[axis] for point in drawing.points] for axis in (0, 1))
    frame = drawing.model_dump(include={"names", "label", "window", "copies_together"})
    frame["classes"] = [names.get(label, "") for label in used]
    try:
        return Own.model_validate(frame | {"x1": x1, "x2": x2, "y": labels})
    except ValidationError:
        raise RefusedError("These numbers are too large, or too close together.") from None
