"""Links to put in class lists, and what is read back from one."""

from dashboard.marking.submissions.entries import entries_of
from dashboard.marking.submissions.roster import read_roster
from tests.support.handing import handed_in

SET = "https://class.example/playground?data=rings&goal=test_accuracy%3E%3D0.9&lock=data,lr"
ONE, TWO, THREE = (handed_in(f"{SET}&hidden=2,2&epoch={epoch}") for epoch in (1, 2, 3))
PLAIN = "https://class.example/playground?epoch=5&hidden=8,8"


def pairs(content, names=(), links=(), **choices):
    content = content.encode() if isinstance(content, str) else content
    roster = read_roster(content, wanted=[*names, *links], **choices).with_columns(names, links)
    assert roster.doubts == {}
    return [(entry.name, entry.link) for entry in entries_of(roster)]


def wrapped(text, width=76, start=""):
    return "\n".join(start + text[at : at + width] for at in range(0, len(text), width))
