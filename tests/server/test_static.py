"""Static files are compressed once, and kept by browsers."""

import gzip
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import request
from flask_compress import flask_compress

from dashboard.app import server
from dashboard.server.bundles import MAIN, joined_scripts
from dashboard.server.icons import icon_styles
from tests.support.dash_client import CALLBACK, PLOTLY, Page, page_request

GZIP = {"Accept-Encoding": "gzip, deflate"}


def test_every_script_and_style_sheet_is_compressed_once_and_kept(monkeypatch):
    client = server.test_client()
    names = [*re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', client.get("/").text), PLOTLY]
    assert any("dash_renderer" in name for name in names)
    for name in names:
        client.get(name, headers=GZIP)
    monkeypatch.delattr(flask_compress, "_compress_data")
    for name in names:
        plain, packed = client.get(name), client.get(name, headers=GZIP)
        assert packed.cache_control.max_age >= (86_400 if name == PLOTLY else 31_536_000), name
        assert len(plain.data) < 500 or gzip.decompress(packed.data) == plain.data
    assert (
        client.get(PLOTLY, headers=GZIP | {"If-None-Match": packed.headers["ETag"]}).status_code
        == 304
    )


def test_the_sliders_do_not_wait_for_plotly(monkeypatch):
    compressing, slider_came = threading.Event(), threading.Event()
    compress = flask_compress.Compress.after_request

    def slow_for_plotly(self, response):
        if request.path == PLOTLY:
            compressing.set()
            assert slider_came.wait(20)
        return compress(self, response)

    monkeypatch.setattr(flask_compress.Compress, "after_request", slow_for_plotly)
    with ThreadPoolExecutor(1) as pool:
        plotly = pool.submit(server.test_client().get, PLOTLY, headers=GZIP)
        assert compressing.wait(20)
        slider = server.test_client().get("/_dash-component-suites/dash/dcc/async-slider.js")
        slider_came.set()
        assert (slider.status_code, plotly.result().status_code) == (200, 200)


def test_a_file_asked_for_by_an_old_version_is_sent_but_not_kept():
    client = server.test_client()
    assert client.get("/files/old/ui/icon.svg").headers["Cache-Control"] == "no-cache"
    assert client.get("/files/old/../../app.py").status_code == 404


def test_pages_are_compressed_for_those_who_accept_it():
    client = server.test_client()
    assert b"Foldlab" in gzip.decompress(client.get("/", headers=GZIP).data)
    assert b"Foldlab" in client.get("/").data


def test_a_reel_unpacks_to_what_it_was():
    client = server.test_client()
    page = Page(client.post(CALLBACK, json=page_request("/playground")).json)
    tag = {"purpose": "extend", "future": 1, "steps": 0}
    page.of_type("Player")[0]["wanted"] = {"tag": tag, "request": {"link": "", "until": 30}}
    body = page.request("player-next_reel")
    plain, packed = (client.post(CALLBACK, json=body, headers=it) for it in ({}, GZIP))
    assert len(packed.data) < 0.8 * len(plain.data)
    reels = [gzip.decompress(packed.data), plain.data]
    assert len({re.sub(rb'"waited":[\d.]+', b"", reel) for reel in reels}) == 1


def test_joined_modules_run_as_the_modules_would():
    sources = {
        MAIN: 'import * as b from "./components/b.js";\n'
        'import {\n  one as uno,\n} from "../../a.js";\nconst own = 5;\n'
        "console.log(uno, own, b.two(), Object.keys(window.foldlab).join());\n",
        "ui/js/components/b.js": 'import { one } from "../../../a.js";\nconst own = one + 1;\n'
        "export function two() { return own; }\nexport class Three {}\n",
        "pages/new/components.js": "export const Four = 4;\n",
        "a.js": "export const one = 1;\n",
    }
    script = "const [window, dash_clientside] = [{}, {}];\n" + joined_scripts(sources)
    assert subprocess.check_output(["node"], input=script, text=True) == "1 5 2 two,Three,Four\n"
    with pytest.raises(ValueError, match="export let"):
        joined_scripts(sources | {"a.js": "export let one = 1;\n"})
    with pytest.raises(ValueError, match="one name a statement"):
        joined_scripts(sources | {"a.js": "export const one = f(1, 2), b = 2;\n"})
    with pytest.raises(ValueError, match="Two components are called Four"):
        joined_scripts(sources | {"pages/old/components.js": "export const Four = 4;\n"})


def test_a_first_visit_has_no_script_that_no_page_uses_and_no_comments():
    assert re.findall("polyfill|/dash_table/", server.test_client().get("/").text) == []
    assert "Says what" not in joined_scripts({MAIN: "/** Says what it is. */\nstart();\n"})


def test_only_the_icons_that_a_source_names_are_sent():
    names = "copy", "play", "play-fill", "stop-fill", "x-lg", "bug"
    sprite = "".join(f'<symbol class="bi" id="{it}"><path d="M0 1"/></symbol>' for it in names)
    sources = ['icon("copy")  # a bug', '<i class="bi bi-x-lg wide">', "var(--bi-stop-fill)"]
    sheet = icon_styles(sprite, [*sources, "['other','play-fill']"])
    assert re.findall(r"\.bi-([\w-]+)", sheet) == ["copy", "play-fill", "stop-fill", "x-lg"]
    assert sheet.count("<path d='M0 1'/></svg>") == 4


def test_the_first_html_has_the_steps_words_and_nothing_from_the_link():
    client = server.test_client()
    assert "Moved digits are no problem" not in client.get("/filters").text
    assert "Moved digits are no problem" in client.get("/filters?step=5").text
    assert "unusual" not in client.get("/filters?step=unusual").text
    assert "Loading the rest" in client.get("/nowhere").text
