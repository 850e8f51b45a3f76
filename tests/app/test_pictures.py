"""Tests that look at the pictures: their pixels, and the room that the styles give them."""

import io
import time

import numpy as np
from PIL import Image

from dashboard.catalog import forms

SCREENS = {"laptop": {"width": 1366, "height": 768}, "phone": {"width": 390, "height": 844}}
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
  const found = shown(":is(.picture, .network, .curves, .overlaid) :is(canvas, svg, .plot)")
    .filter((part) => !part.parentElement.closest(".plot, svg"))
    .map((part) => (part.matches("canvas") ? part.parentElement : part));
  const drawings = [...new Set(found)];
  const parts = [...drawings, ...shown(".panel, .picture, .guide, .lesson-head, .step-head")];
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


def test_no_page_has_a_picture_that_is_clipped_empty_or_overlapping(student):
    """One visitor sees them all, since a browser that has the scripts loads a page far sooner."""
    faults = []
    for path in forms():
        student.page.set_viewport_size(SCREENS["laptop"])
        page = student.open(path).settled().page
        for name, size in SCREENS.items():
            page.set_viewport_size(size)
            faults += [f"{path} on a {name}: {fault}" for fault in lasting_faults_on(page)]
    assert faults == []


def test_each_kind_of_broken_style_is_noticed(student):
    page = student.open("/playground").settled().page
    assert lasting_faults_on(page) == []
    for style, fault in {
        ".picture, .middle { display: none }": "no picture is in view",
        ".diagram { flex: 0 0 1rem }": "has no room",
        ".field { margin-left: -4rem }": "is clipped",
        ".workbench { width: 110vw }": "is clipped",
        ".middle { margin-right: -6rem }": "overlaps something",
        ".field canvas { opacity: 0 }": "is blank",
    }.items():
        sheet = page.add_style_tag(content=style)
        assert fault in " ".join(faults_on(page)), style
        sheet.evaluate("sheet => sheet.remove()")


def test_a_trained_ring_is_drawn_with_one_class_inside_and_the_other_at_every_corner(student):
    student.open("/playground?data=rings&hidden=8&epoch=300").sees("epoch", "300")
    canvas = student.settled().page.locator(".field canvas").first
    pixels = np.asarray(Image.open(io.BytesIO(canvas.screenshot())).convert("RGB"), float)
    height, width, _ = pixels.shape

    def is_bluish(down, across):
        row, column = int(down * height), int(across * width)
        red, _, blue = np.median(pixels[row - 12 : row + 12, column - 12 : column + 12], (0, 1))
        assert abs(red - blue) > 15
        return blue > red

    corners = {is_bluish(down, across) for down in (0.1, 0.82) for across in (0.2, 0.9)}
    assert corners == {not is_bluish(0.46, 0.55)}
