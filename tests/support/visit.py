"""How the tests that go over every page should use each one.

A page that needs more than the defaults has a VISIT in tests/pages/NAME/visit.py.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Visit:
    # In Firefox and WebKit, it opens with this query and draws a picture.
    query: str = ""
    slider: str = ""  # that changes the picture
    button: str = ""  # that trains, or moves on a stage
    words: str = ""  # to look for, on a page with no picture

    # In Chromium.
    accessibility_query: str = ""
    phone_slider: tuple[str, str, str] | None = None  # a query, a slider, and its next value
    sideways_picture: tuple[str, str] | None = None  # a query, and a picture's selector

    # Without a browser.
    callback_queries: tuple[str, ...] = ()  # that between them give every callback work to do
    # By callback, what a user would have typed or uploaded, as {id: {property: value}}.
    samples: dict = field(default_factory=dict)
