"""Looking at a page's pictures: their pixels, and the room that the styles give them."""

import io
import time

import numpy as np
from PIL import Image

SMALLEST = 60  # pixels each way
SLACK = 2  # pixels, for rounding and for borders that touch
PATIENCE = 20  # seconds for a picture to be drawn at its new size
NO_WORDS = ".canvas-words { visibility: hidden }"  # or a blank canvas would pass for its labels

# Each drawing on show: its box, the frames that must hold it, and what it must keep clear of.
DRAWINGS = """() => {
  const box = (part) => ["left", "top", "right", "bottom"].map(
    (edge) => part.getBoundingClientRect()[edge]);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (part) => part.getClientRects().length);
  const found = shown(":is(.picture, .network, .curves, .overlaid) :is(canvas, svg, .plot, .drawn)")
    .filter((part) => !part.parentElement.closest(".plot, svg"))
    .map((part) => (part.matches("canvas") ? part.parentElement : part));
  const drawings = [...new Set(found)];
  const parts = [...drawings, ...shown(".panel, .picture, .guide, .lesson-head, .step-head")]
    .filter((part) => getComputedStyle(part).position !== "fixed");  // it is meant to lie on top
  const isFrame = (part) => part.matches(".panel, .picture")
    || ["hidden", "clip"].includes(getComputedStyle(part).overflowY);
  return drawings.map((drawing) => ({
    name: `${drawing.getAttribute("class") ?? "svg"} in ${drawing.parentElement.className}`,
    box: box(drawing),
    frames: shown("main *").filter((part) => part.contains(drawing) && isFrame(part)).map(box),
    others: parts.filter((part) => !part.contains(drawing) && !drawing.contains(part)).map(box),
  }));
}"""


def shared_size(box, other):
    """The width and height of what two boxes have in common."""
    return np.minimum(box[2:], other[2:]) - np.maximum(box[:2], other[:2])


def faults_of(drawing, screen):
    box = drawing["box"]
    size = shared_size(box, box)
    across_screen = [0, -np.inf, screen.width, np.inf]
    if size.min() < SMALLEST:
        yield "has no room"
    for frame in [*drawing["frames"], across_screen]:
        if (size - shared_size(box, frame)).max() > SLACK:
            yield "is clipped"
    for other in drawing["others"]:
        if shared_size(box, other).min() > SLACK:
            yield "overlaps something"
    if is_in_view(drawing, screen):
        left, top, right, bottom = (max(0, round(edge)) for edge in box)
        inside = np.asarray(screen)[top + SLACK : bottom - SLACK, left + SLACK : right - SLACK]
        if inside.min() == inside.max():
            yield "is blank"


def is_in_view(drawing, screen):
    return shared_size(drawing["box"], [0, 0, *screen.size]).min() >= SMALLEST


def faults_on(page):
    if not page.locator(".picture").count():
        return []
    drawings = page.evaluate(DRAWINGS)
    screen = Image.open(io.BytesIO(page.screenshot(style=NO_WORDS))).convert("L")
    if not any(is_in_view(drawing, screen) for drawing in drawings):
        return ["no picture is in view"]
    return [
        f"{drawing['name']} {fault}" for drawing in drawings for fault in faults_of(drawing, screen)
    ]


def lasting_faults_on(page):
    deadline = time.monotonic() + PATIENCE
    while (faults := faults_on(page)) and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    return faults
