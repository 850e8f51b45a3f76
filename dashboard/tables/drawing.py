"""Own points as a drawing pad holds them."""

from math import ceil, log10

from pydantic import Field, ValidationError

from dashboard.playback.messages import Message, RefusedError
from dashboard.settings.own import IN_A_LINK, Measurement, Name, Own
from engine.data.splitting import ranges


class DrawnPoint(Message):
    x: tuple[Measurement, Measurement]
    label: int = Field(ge=0)


class Drawing(Message):
    """The pad changes only `points`. With no arguments, it is a blank one."""

    names: tuple[Name, Name] = ("across", "up")
    label: Name = ""
    classes: tuple[Name, ...] = ("", "")
    window: tuple[float, float, float, float] = (-1, 1, -1, 1)
    decimals: tuple[int, int] = (3, 3)  # that a new point keeps: enough to tell pixels apart
    points: list[DrawnPoint] = Field(default=[], max_length=IN_A_LINK)


def _decimals(span: float) -> int:
    return min(max(ceil(3 - log10(span)), 0), 100)


def drawing_of(own: Own) -> Drawing:
    """Points that are too many for a link cannot be edited, and give a blank drawing."""
    if len(own.y) > IN_A_LINK:
        return Drawing()
    left, right, bottom, top = own.window or ranges(own.points.x).flat
    rows = zip(own.x1, own.x2, own.y, strict=True)
    return Drawing(
        names=own.names,
        label=own.label,
        classes=own.classes,
        window=(left, right, bottom, top),
        decimals=(_decimals(right - left), _decimals(top - bottom)),
        points=[DrawnPoint(x=(x1, x2), label=label) for x1, x2, label in rows],
    )


def own_points(drawing: Drawing) -> Own:
    labels = [point.label for point in drawing.points]
    if len(set(labels)) < len(drawing.classes):
        raise RefusedError("Draw some points of each class.")
    x1, x2 = ([point.x[axis] for point in drawing.points] for axis in (0, 1))
    frame = drawing.model_dump(include={"names", "label", "classes", "window"})
    try:
        return Own.model_validate(frame | {"x1": x1, "x2": x2, "y": labels})
    except ValidationError:
        raise RefusedError("These numbers are too large, or too close together.") from None
