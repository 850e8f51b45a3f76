"""/: what Foldlab is, and the way to each page."""

from dashboard.catalog import Page
from dashboard.lesson_format.blocks import Trained
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form

BENDING = Trained(name="home", set="data=moons&points=160&hidden=2,2&l2=0.0002&seed=2&epoch=1000")
PAGE = Page(__name__, Form("/", (EMBED,)), trained=(BENDING,))
