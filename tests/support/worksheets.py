"""A worksheet with each kind of question."""

import json

from plotly.io.json import to_json_plotly

from dashboard.app import app, open_page
from dashboard.catalog import forms
from dashboard.settings.links import path_of

SHEET_TEXT = """---
title: Rings
defaults: data=rings&hidden=1
controls: [hidden, lr]
---

Try it, with $w_1$.

```question
ask: Which?
answers:
  - {say: This, right: true, why: SECRET}  # SECRET
  - {say: That}
```

```number
ask: How many?
answer: 41.5
why: SECRET
```

```written
ask: "Why?\\n```\\nreally"
key: SECRET
points: 2
```

```challenge
ask: Get there.
change: [hidden, lr]
goal: {test_accuracy: 0.9..}
solution: hidden=7&epoch=100
```
"""


def page_of(link):
    with app.server.app_context():
        page = json.loads(to_json_plotly(open_page(forms()[path_of(link)], link)))
    return json.dumps(page, ensure_ascii=False)
