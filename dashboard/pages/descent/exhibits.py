"""The drawing in this lesson's text."""

from dashboard.ui.components import Html
from dashboard.ui.templates import render

EXHIBITS = {"spring": lambda: Html(html=render("pages/descent/spring.jinja"), className="spring")}
