"""The pictures of /filters."""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from dashboard.description import Description
from dashboard.formats import counted, figure, percent, weighted_sum
from dashboard.messages import Json
from dashboard.pages.filters import settings as s
from dashboard.pages.filters.model import (
    bordered_digit,
    example,
    filter_place,
    learned_maps,
    map_of,
    moved_accuracy,
    own_filter,
    probabilities,
    run_of,
)
from dashboard.playback.classifier import ClassifierModel
from dashboard.scenes.drawn.pictures import (
    PARTS,
    TRAINING,
    Picture,
    as_list,
    as_table,
    inked,
    signed,
)
from dashboard.settings.setting import Values
from dashboard.ui.templates import macros
from engine import Array
from engine.data.frames import PHOTO_CREDIT, framed, framed_where_drawn, sample_photo
from engine.data.tables import FULL_INK

DRAW = macros("pages/filters/pictures.jinja")
WATCHED_DIGIT = 3  # whose maps are shown while the filters learn


def _weight_buttons(values: Values) -> list[tuple[int, str]]:
    """Each weight, and the action of its button."""
    return [
        (int(weight), json.dumps({"name": "NextWeight", "place": place}))
        for place, weight in enumerate(own_filter(values).flat)
    ]


def by_hand(values: Values) -> Picture:
    weights, digit, (row, column) = own_filter(values), bordered_digit(values), filter_place(values)
    sums, under = map_of(weights, digit), digit[row : row + 3, column : column + 3]
    working = weighted_sum(weights[weights != 0], under[weights != 0], None)
    has_map, total = values[s.PICTURE] == "map", figure(sums[row, column])
    html = DRAW.by_hand(
        digit, inked(0.6 * digit / FULL_INK), _weight_buttons(values), row, column, working, total,
        sums if has_map else None, signed(sums),
    )  # fmt: skip
    words = (
        f"A handwritten {values[s.DIGIT]}. The filter's middle is at row {row + 1}, column "
        f"{column + 1}. Its sum there is {total}."
    )
    if has_map:
        return Picture(html, as_table(f"{words} The table is the map of all its sums.", sums))
    return Picture(html, as_table(f"{words} The table has the ink under the filter.", under))


def photo(values: Values, own: Array | None = None) -> Picture:
    picture = sample_photo() if own is None else own
    sums = map_of(own_filter(values), picture)
    limit = np.quantile(np.abs(sums), 0.98)  # or one bright spot would make all the rest pale
    caption = "Your photo" if own is not None else f"Photo: {PHOTO_CREDIT}"
    drawn = inked(picture), signed(np.clip(sums, -limit, limit))
    html = DRAW.photo(caption, picture.shape, *drawn, _weight_buttons(values))
    words = (
        "A photo, and the map of the filter's sums. The map has strong colours where the photo "
        "fits the filter's weights. The table has those weights."
    )
    return Picture(html, as_table(words, own_filter(values)))


def two_layers(values: Values) -> Picture:
    digit, (row, column) = np.pad(bordered_digit(values), 1), filter_place(values)
    first = np.maximum(map_of(own_filter(values), digit), 0)
    second = np.maximum(map_of(own_filter(values).T, first), 0)
    maps = (inked(each / (each.max() or 1), "found") for each in (first, second))
    words = (
        f"A digit and two maps. The number at row {row + 1}, column {column + 1} of the second map "
        "comes from 3 by 3 numbers of the first. Those come from 5 by 5 pixels. The table is the "
        "second map."
    )
    html = DRAW.two_layers(inked(digit / FULL_INK), *maps, row, column)
    return Picture(html, as_table(words, second))


def learning(values: Values, parameters: Array) -> Picture:
    w, digit = run_of(values).network.weights(parameters), framed(example(WATCHED_DIGIT))
    maps = learned_maps(values, parameters, digit)
    cells = [
        (signed(weights), inked(found / (maps.max() or 1), "found"))
        for weights, found in zip(w["filters"], maps, strict=True)
    ]
    html = DRAW.learning(inked(digit[..., 0]), cells, w["filters"].shape[-1], maps.shape[-1])
    words = (
        f"A handwritten {WATCHED_DIGIT}, and {counted(len(maps), 'filter')}. Beside each filter is "
        "its map, which shows where it finds its pattern in the digit."
    )
    rows = [
        [str(n), figure(weights.min(), 2), figure(weights.max(), 2), figure(found.max(), 2)]
        for n, (weights, found) in enumerate(zip(w["filters"], maps, strict=True), 1)
    ]
    head = ["Filter", "Lowest weight", "Highest weight", "Largest value in its map"]
    return Picture(html, Description(words, head, rows))


def _read(values: Values, parameters: Array, picture: Array) -> list[tuple[str, float]]:
    return [(str(n), share) for n, share in enumerate(probabilities(values, parameters, picture))]


def _pooled_map(maps: Array) -> Json:
    """The map that has the largest number of all, and where that is."""
    which, row, column = np.unravel_index(maps.argmax(), maps.shape)
    colours = inked(maps[which] / (maps.max() or 1), "found")
    return {"colours": colours, "row": row, "column": column, "largest": maps.max()}


def moved(values: Values, parameters: Array | None) -> Picture:
    digit = framed(example(values[s.DIGIT]), across=int(values[s.MOVE]))
    if parameters is None:
        return TRAINING
    shares, right = _read(values, parameters, digit), percent(moved_accuracy(values, parameters))
    words = (
        f"Every test digit is moved {counted(values[s.MOVE], 'pixel')} to the right. The network "
        f"gets {right} of them right. The table has its answer for one {values[s.DIGIT]}."
    )
    maps = learned_maps(values, parameters, digit)
    pooled = _pooled_map(maps) if maps[0].size > 1 else None
    network = counted(len(maps), "filter" if pooled else "ordinary neuron")
    html = DRAW.moved(inked(digit[..., 0]), pooled, shares, right, network)
    return Picture(html, as_list(words, "Digit", shares))


def written(values: Values, parameters: Array | None, strokes: Sequence[ArrayLike] = ()) -> Picture:
    words = (
        "A pad to write on. Its arrow keys move the pen, and Enter lowers or lifts it. Beside it, "
        "a list says how sure the network is of each digit."
    )
    if not strokes:
        return Picture(PARTS.note("Its answer will appear here."), as_list(words, "Digit", []))
    if parameters is None:
        return TRAINING
    digit = framed_where_drawn([np.asarray(stroke) for stroke in strokes])
    shares = _read(values, parameters, digit)
    answer = max(shares, key=lambda pair: pair[1])[0]
    html = DRAW.written(inked(digit[..., 0]), shares, answer)
    return Picture(html, as_list(words, "Digit", shares))


def picture_of(
    values: Values,
    parameters: Array | None,
    strokes: Sequence[ArrayLike] = (),
    own_photo: Array | None = None,
) -> Picture:
    """Any but the one that comes with each frame."""
    match values[s.PICTURE]:
        case "photo":
            return photo(values, own_photo)
        case "layers":
            return two_layers(values)
        case "moved":
            return moved(values, parameters)
        case "pad":
            return written(values, parameters, strokes)
    return by_hand(values)


def any_picture(values: Values, parameters: Array) -> Picture:
    return (learning if values[s.PICTURE] == "learning" else picture_of)(values, parameters)


def describe_filters(values: Values, parameters: Array) -> list[Description]:
    return [any_picture(values, parameters).description]


def played(values: Values) -> ClassifierModel:
    return ClassifierModel(run_of(values), lambda parameters: learning(values, parameters).html)
