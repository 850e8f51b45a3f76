"""A link is recovered from what mail programs and word processors do to it."""

import html
import io
import quopri
import textwrap
from urllib.parse import quote

import openpyxl
import pytest

from tests.marking.listing import ONE, PLAIN, SET, THREE, TWO, pairs, wrapped
from tests.marking.submitting import A, B, C, as_csv
from tests.support.tables import as_workbook


def proofpoint_2(link):
    escaped = quote(link, safe="/").replace("-", "%2D").replace("_", "%5F")
    inner = escaped.replace("%", "-").replace("/", "_")
    return f"https://urldefense.proofpoint.com/v2/url?u={inner}&d=DwMFaQ&e="


def safe_link(link):
    return f"https://eur.safelinks.protection.outlook.com/?url={quote(link, safe='')}&reserved=0"


@pytest.mark.parametrize(
    "damage",
    [
        wrapped,
        lambda link: wrapped(link, 72, "> "),
        lambda link: wrapped(link, 23),
        lambda link: wrapped(link, len(link) - 2),
        lambda link: "\n".join(textwrap.wrap(link, 70)),
        lambda link: wrapped(safe_link(link)),
        lambda link: quopri.encodestring(link.encode()).decode(),
        lambda link: link.replace("#", "%23"),
        lambda link: f'<a href="{html.escape(link)}">{html.escape(link[:70])}…</a>',
        lambda link: f"<p>{html.escape(link).replace('&amp;', '&amp;<wbr>')}&nbsp;</p>",
        safe_link,
        proofpoint_2,
        lambda link: safe_link(proofpoint_2(link)),
        lambda link: f"https://www.google.com/url?q={quote(link, safe=':/,')}&sa=D&usg=AOv",
        lambda link: (
            f"https://urldefense.com/v3/__{link.replace('%', '*').replace('#', '*')}__;JSUj!!a!b$"
        ),
    ],
    ids=range(15),
)
def test_a_link_is_recovered_when_all_of_it_is_there(damage):
    text = f"{A}\n{damage(ONE)}\n\n{B}\n{damage(TWO)}\n"
    assert pairs(text) == [(A, ONE), (B, TWO)]


def test_a_wrapped_link_with_no_weights_or_inside_a_cell():
    plain = f"{SET}&hidden=8,8&epoch=400"
    assert pairs(f"{A}\n{wrapped(plain)}\n{B}\n{wrapped(ONE)}") == [(A, plain), (B, ONE)]
    rows = [["Name", "Answer", "Id"], [A, f"Hello,\n{wrapped(ONE)}\nThanks", "1"], [B, TWO, "2"]]
    assert pairs(as_csv(rows)) == pairs(as_workbook(rows)) == [(A, ONE), (B, TWO)]


def test_links_behind_a_cells_text():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    formula = f'=HYPERLINK("{TWO[:200]}"&"{TWO[200:]}","open")'
    for row in (["Name", "Result"], [A, "mine"], [], [B, formula], [C, "here"]):
        sheet.append(row)
    sheet["A2"].hyperlink, sheet["B2"].hyperlink = "https://lms.example/user?id=1", ONE
    sheet["B5"].hyperlink, sheet["B5"].hyperlink.location = THREE.split("#")  # as Excel keeps it
    book.save(saved)
    assert pairs(saved.getvalue()) == [(A, ONE), (B, TWO), (C, THREE)]


def test_a_goal_that_a_word_processor_half_decoded_stays_in_the_link():
    link = ONE.replace("%3E", ">")
    assert pairs(f"{A} {link}") == [(A, link)]


def test_links_that_were_run_together_are_both_found():
    assert pairs(f"Name,Link\n{A},{ONE}{TWO}\n{B},{PLAIN}{SET}&epoch=2") == [
        (A, ONE), (A, TWO), (B, PLAIN), (B, f"{SET}&epoch=2"),
    ]  # fmt: skip
