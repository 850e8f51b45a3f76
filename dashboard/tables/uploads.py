"""Tables that a browser sends. The server keeps none: each request carries its file."""

from typing import Annotated

from pydantic import Base64Bytes, Field

from dashboard.playback.messages import Json, LinkRequest, Message, RefusedError
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND
from dashboard.settings.kinds import shorten
from dashboard.settings.own import IN_A_LINK, Own
from dashboard.tables.points import guess_columns, patch_for, pick, with_table
from dashboard.tables.table import table_of

PREVIEW_ROWS = 5

Column = Annotated[int, Field(ge=0)]


class Upload(Message):
    content: Base64Bytes


class Choosing(Upload):
    columns: tuple[Column, Column, Column] | None = None
    positive: str = Field(default="", max_length=200)


class Supplying(Upload, LinkRequest):
    pass


class Drawing(Message):
    points: Own


def preview(request: Choosing) -> Json:
    """The top of the table, and what these columns give. A bad choice can still be mended."""
    table = table_of(request.content)
    shown: Json = {
        "names": [shorten(name) for name in table.names],
        "rows": [[*map(shorten, row)] for row in table.cells.head(PREVIEW_ROWS).to_numpy()],
        "count": len(table.cells),
        "columns": request.columns or (0, 1, len(table.names) - 1),
        "heavy": True,
    }
    try:
        shown["columns"] = request.columns or guess_columns(table)
        picked = pick(table, shown["columns"], request.positive)
    except RefusedError as error:
        return shown | {"problem": str(error), "labels": []}
    count = len(picked.own.y)
    notices = [f"{count:,} points will be used.", *picked.notices]
    if count > IN_A_LINK:
        notices.append(f"A link holds {IN_A_LINK} points, so this file must go with your links.")
    chosen = {"labels": picked.labels, "positive": picked.positive}
    return shown | chosen | {"notices": notices, "patch": picked.patch}


def supply(request: Supplying) -> Json:
    """The link that asked for this file, with the points in it."""
    values = links.read(FORMS.get(links.path_of(request.link), PLAYGROUND), request.link)
    if "own" not in values.texts:
        raise RefusedError("This page takes no table.")
    whole = with_table(values, table_of(request.content))
    return {"link": links.write(whole, keep_points=True).lstrip("/"), "heavy": True}


def drawn(request: Drawing) -> Json:
    if len(request.points.y) > IN_A_LINK:
        raise RefusedError(f"A drawing can have {IN_A_LINK} points.")
    return {"patch": patch_for(request.points)}
