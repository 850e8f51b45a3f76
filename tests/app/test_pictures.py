"""A picture shows what it should, and a broken one is noticed."""

import io

import numpy as np
from PIL import Image

from tests.support.pictures import faults_on, lasting_faults_on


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
