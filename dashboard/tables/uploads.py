"""The gate's messages for own data."""

from pydantic import Base64Bytes, Field

from dashboard.playback.messages import Json, LinkRequest, Message, RefusedError
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND
from dashboard.settings.own import IN_A_LINK, Own
from dashboard.tables.points import Choice, Position, patch_for, with_file
from dashboard.tables.preview import preview_table


class Upload(Message):
    content: Base64Bytes


class Choosing(Upload):
    columns: tuple[Position, Position, Position] | None = None
    positive: str = Field(default="", max_length=200)


class Supplying(Upload, LinkRequest):
    pass


class Drawing(Message):
    points: Own


def preview(request: Choosing) -> Json:
    """The top of the table, and what these columns give. A bad choice can still be mended."""
    *inputs, label = request.columns or [None]
    choice = Choice.model_validate({"inputs": inputs, "label": label, "positive": request.positive})
    shown = preview_table(request.content, choice)
    return {
        "names": shown.names,
        "rows": shown.first_rows,
        "count": shown.row_count,
        "columns": [*(*shown.choice.inputs, 0, 1)[:2], shown.choice.label],
        "labels": shown.labels,
        "positive": shown.choice.positive,
        "notices": [*filter(None, [shown.question]), *shown.notices],
        "problem": shown.problem,
        "patch": shown.patch,
    }


def supply(request: Supplying) -> Json:
    """The link that asked for this file, with the points in it."""
    values = links.read(FORMS.get(links.path_of(request.link), PLAYGROUND), request.link)
    if "own" not in values.texts:
        raise RefusedError("This page takes no table.")
    whole = with_file(values, request.content)
    return {"link": links.write(whole, keep_points=True).lstrip("/"), "heavy": True}


def drawn(request: Drawing) -> Json:
    if len(request.points.y) > IN_A_LINK:
        raise RefusedError(f"A drawing can have {IN_A_LINK} points.")
    return {"patch": patch_for(request.points)}
