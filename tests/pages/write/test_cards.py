"""What each edit does to a worksheet's text, and what the cards then show."""

import json
import random
from html.parser import HTMLParser
from pathlib import Path

import pytest

from dashboard.catalog import syllabus
from dashboard.course.starting_texts import starting_points, starting_text
from dashboard.course.worksheets import form_of_link, scenes, text_in, worksheet_form
from dashboard.lesson_format.answer_key import has_key
from dashboard.lesson_format.blocks import Asked, Challenge, Number, Question, Try, Written
from dashboard.pages.write.cards import cards_of, text_of
from dashboard.pages.write.editor import Asked as Request
from dashboard.pages.write.editor import edited
from dashboard.pages.write.edits import lesson_questions
from dashboard.settings import links
from tests.support.worksheets import SHEET_TEXT

AWKWARD = [
    'No: "it" #1 *is* ```\nso',
    "---",
    "```question\nask: Not one",
    "$$ x",
    "- [a]: {b}, 'c' &d *e !f | > % @ \\",
    "null",
    "لماذا؟ <b>\N{LINE SEPARATOR}\N{NEXT LINE}x",
]


class Boxes(HTMLParser):
    """What a browser would send for the form of the card in hand."""

    def __init__(self, html):
        super().__init__()
        self.form, self.area, self.menu = {}, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.form.setdefault(given["name"], []).append(given.get("value", "on"))
        if tag == "textarea":
            self.area = self.form[given["name"]] = [""]
        if tag == "select":
            self.menu = given["name"]
        if tag == "option" and ("selected" in given or self.menu not in self.form):
            self.form[self.menu] = [given["value"]]

    def handle_data(self, data):
        if self.area:
            self.area[0] += data

    def handle_endtag(self, tag):
        self.area = None


class Teacher:
    def __init__(self, text=None):
        self.text, self.card = text or starting_text("blank"), 0
        self.ask()

    def ask(self, *edits):
        request = Request(number=1, text=self.text, card=self.card, edits=list(edits))
        self.answer, self.links, self.preview, self.state = edited(request, with_key=False)
        self.text, self.card, self.html = (self.answer[name] for name in ("text", "card", "html"))
        return self

    def does(self, do, **more):
        return self.ask({"do": do, **more})

    def fills(self, typed=None, **more):
        given = {k: v if isinstance(v, list) else [v] for k, v in ((typed or {}) | more).items()}
        return self.does("fill", form=Boxes(self.html).form | given)

    def every(self, kind):
        return worksheet_form(self.text).lesson.every(kind)

    @property
    def front(self):
        return worksheet_form(self.text).lesson.front


def stored_worksheets():
    stored = json.loads((Path(__file__).parents[2] / "stored/worksheets.json").read_text("utf-8"))
    found = [word for word in json.dumps(stored).split('"') if "/sheet?" in word]
    return [text_in(dict(links.pairs_of(link))) for link in found]


@pytest.mark.parametrize(
    "text", [*map(starting_text, starting_points()), *stored_worksheets()], ids=len
)
def test_cards_give_back_the_text_that_they_came_from(text):
    assert text_of(cards_of(text)).strip() == text.strip()


@pytest.mark.parametrize(
    "text", [*map(starting_text, ["week1", "week2", "week4", "xor"]), *stored_worksheets()], ids=len
)
def test_opening_each_card_and_typing_nothing_changes_nothing(text):
    teacher = Teacher(text)
    for card in range(min(len(cards_of(text)), 14)):
        assert teacher.does("select", card=card).fills().text == text


def test_an_edit_keeps_the_comments_and_the_other_fields_as_they_were_typed():
    block = "```number\n# mine\nask:   >\n  Long\n  one\nanswer: 2\n"
    block += "# why\nagain: [{ask: A, answer: 1, why: B}]\n```"
    teacher = Teacher(f"---\ntitle: T\n---\n{block}\n").does("select", card=1).fills(answer="3/4")
    assert teacher.text == f"---\ntitle: T\n---\n{block.replace('answer: 2', 'answer: 0.75')}\n"


@pytest.mark.parametrize("words", AWKWARD)
def test_a_teachers_text_stays_text_in_every_kind_of_box(words):
    teacher = Teacher().fills(title=words)
    teacher.does("add", kind="question").fills(
        {"answers.0.say": words, "answers.1.right": "on"}, ask=words
    )
    teacher.does("add", kind="written").fills(ask="Why?", key=words)
    teacher.does("select", card=0).does("add", kind="text").fills(text=words)
    assert [card.kind for card in cards_of(teacher.text)] == [
        "front",
        "text",
        "question",
        "written",
    ]
    assert "<b>" not in teacher.html
    teacher.does("remove")
    (choice,), (written,) = teacher.every(Question), teacher.every(Written)
    assert {teacher.front.title, choice.ask, choice.answers[0].say, written.key} == {words}
    assert [answer.right for answer in choice.answers] == [False, True]


def test_two_texts_side_by_side_stay_two_cards():
    teacher = Teacher().does("add", kind="text").fills(text="- One\n\n\n\n- Two")
    teacher.does("copy").fills(text="- Three").does("add", kind="text")
    assert [card.fields["text"] for card in cards_of(teacher.text)[1:]] == [
        "- One\n\n- Two",
        "- Three",
        "",
    ]


def test_each_mistake_is_on_its_own_card_and_what_was_typed_is_still_there():
    teacher = Teacher().does("add", kind="number").fills(ask="One", answer="many")
    teacher.does("add", kind="written").fills(ask="Sound")
    teacher.does("add", kind="challenge").fills({"goal.0.number": "lots"}, ask="Two")
    cards = teacher.html.split("<li ")[1:]
    assert ["has-mistake" in card for card in cards] == [False, True, False, True]
    assert "Answer: “many” is not a number." in cards[1]
    assert Boxes(teacher.html).form["goal.0.number"] == ["lots"]
    assert teacher.links is None
    assert [it.ask for it in form_of_link(teacher.preview["link"]).lesson.every(Asked)] == ["Sound"]
    teacher.fills({"goal.0.number": "90"}).does("select", card=1).fills(answer="1,5")
    assert teacher.every(Challenge)[0].goal == {"test_accuracy": "0.9.."}
    assert teacher.every(Number)[0].answer == 1.5
    assert not has_key(form_of_link(teacher.links.student).lesson)


@pytest.mark.parametrize(
    ("measure", "sign", "number", "goal"),
    [("recall", "at least", "90", "0.9.."), ("epoch", "at least", "90", "90.."),
     ("parameters", "at most", "20", "..20"),
     ("test_accuracy", "between", "80% and 90", "0.8..0.9")],
)  # fmt: skip
def test_a_share_above_1_is_a_percentage_whatever_it_measures(measure, sign, number, goal):
    row = {"goal.0.measure": measure, "goal.0.sign": sign, "goal.0.number": number}
    teacher = Teacher().does("add", kind="challenge").fills(row)
    assert cards_of(teacher.text)[1].fields["goal"] == {measure: goal}


def test_a_goal_with_no_number_cannot_be_set():
    teacher = Teacher().does("add", kind="challenge").fills({"goal.0.number": ""})
    assert teacher.links is None


def test_settings_come_from_the_preview_and_are_shown_in_words():
    teacher = Teacher().does("add", kind="try", on_show="?hidden=3,3&epoch=20&speed=2&embed=1")
    assert teacher.every(Try)[0].set == "hidden=3,3&epoch=20"
    assert "Hidden layers: 3 + 3 neurons" in teacher.html
    assert teacher.fills(epochs="50").every(Try)[0].set == "hidden=3,3&epoch=50"
    teacher.does("add", kind="challenge", on_show="?hidden=2&epoch=9")
    assert (teacher.every(Challenge)[0].set, teacher.every(Challenge)[0].change) == (
        "hidden=2",
        ["hidden", "activation", "lr"],
    )
    teacher.does("select", card=0).does("capture", on_show="?data=moons")
    assert teacher.front.defaults == "data=moons&hidden=4"
    assert teacher.fills(controls=["lr", "data", "l2"]).front.controls == ["data", "lr", "l2"]


@pytest.mark.parametrize("scene", [name for name in scenes() if name != "bend"])
def test_every_picture_can_be_chosen(scene):
    teacher = (
        Teacher(SHEET_TEXT.partition("```")[0]).does("add", kind="written").does("select", card=0)
    )
    assert f'value="{scene}"' in teacher.html
    assert teacher.fills(scene=scene).links
    assert teacher.front.scene == scene


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)
def test_any_lessons_questions_can_be_taken(lesson):
    asked = lesson_questions(lesson.path)
    teacher = Teacher().does("take", lesson=lesson.path, questions=[block.id for block in asked])
    assert teacher.links
    assert [(it.ask, it.points) for it in teacher.every(Asked)] == [(it.ask, 1) for it in asked]


def test_moving_copying_and_removing_a_lessons_cards_leaves_it_fit_to_set():
    luck, teacher = random.Random(0), Teacher(starting_text("neuron"))
    for _ in range(20):
        before = [card.source for card in cards_of(teacher.text)]
        do = luck.choice(["move", "copy", "remove"])
        more = {"by": luck.choice([-1, 1])} if do == "move" else {}
        teacher.ask({"do": "select", "card": luck.randrange(1, len(before))}, {"do": do, **more})
        assert teacher.answer["mistake"] == ""
        assert len(cards_of(teacher.text)) - len(before) == {"copy": 1, "remove": -1}.get(do, 0)


def test_the_preview_is_at_the_step_and_the_part_of_the_card_in_hand():
    text = starting_text("neuron")
    at = [at for at, card in enumerate(cards_of(text)) if card.kind == "number"][1]
    preview = Teacher(text).does("select", card=at).preview
    assert "&step=2#" in preview["link"]
    assert (
        worksheet_form(text).lesson.parts[preview["part"]].ask == cards_of(text)[at].fields["ask"]
    )


def test_a_text_that_is_too_large_to_read_is_kept():
    teacher = Teacher().does("add", kind="text").fills(text="- $a$\n" * 1300)
    assert "Mend it under Source" in teacher.answer["problem"]
    assert teacher.text.count("- $a$") == 1300
