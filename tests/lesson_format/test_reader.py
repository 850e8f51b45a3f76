"""A lesson that uses existing parts is one Markdown file."""

import json

import pytest
from plotly.io.json import to_json_plotly

from dashboard.app import app
from dashboard.catalog import course, form_for, forms
from dashboard.lesson_format.lesson import read_lesson
from dashboard.scenes.lesson import page as lesson_page
from dashboard.settings.presets import open_link

LESSON = """---
order: 99
menu: Noise
title: Learning from noise
summary: What noise does.
defaults: data=moons&noise=0.3
controls: [noise, batch, optimizer]
---

![Paper](files/0/folded-paper.svg) and <script>alert(1)</script>

    indented code

3. third

```step
title: One
set: noise=0
```

[Go on](playground?epoch=3)
"""


@pytest.fixture
def added(monkeypatch):
    lesson = read_lesson("/noise", LESSON)
    monkeypatch.setitem(course(), lesson.path, lesson)
    monkeypatch.setitem(forms(), lesson.path, form_for(lesson))
    return forms()[lesson.path]


def test_its_front_matter_gives_its_defaults_controls_and_steps(added):
    values = open_link(added, "/noise?epoch=1")
    assert (values.texts["data"], values.texts["noise"]) == ("moons", "0.3")
    assert {open_link(added, link).texts["noise"] for link in ("/noise", "/noise?step=1")} == {"0"}
    assert open_link(added, "/noise?step=2").notices
    with app.server.app_context():
        page = json.dumps(json.loads(to_json_plotly(lesson_page.layout(values))))
    assert all(f'"key": "{key}"' in page for key in ("noise", "batch", "optimizer"))
    for html in (
        '<img src=\\"/files/0/folded-paper.svg\\"',
        "&lt;script&gt;",
        "<pre><code>indented code",
        '<ol start=\\"3\\">',
        'href=\\"/playground?epoch=3\\"',
    ):
        assert html in page
