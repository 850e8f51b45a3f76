"""A teacher's worksheet: its text, its two links, and what a stranger's text cannot do."""

import pytest

from dashboard.cli import main
from dashboard.course.facts import facts
from dashboard.course.worksheets import form_of_link, sheet_links, text_in, worksheet_form
from dashboard.errors import RefusedError
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import Asked
from dashboard.lesson_format.lesson import direction_of
from dashboard.lesson_format.source import SourceError
from dashboard.settings import links
from dashboard.settings.presets import link_to, open_link
from dashboard.settings.worksheets import sheet_link
from tests.support.worksheets import SHEET_TEXT, page_of


def test_only_the_teachers_link_holds_the_key_and_both_have_the_same_questions():
    student, teacher = sheet_links(SHEET_TEXT)
    unpacked = text_in(dict(links.pairs_of(student)))
    assert not any(it in unpacked for it in ("SECRET", "41.5", "right", "hidden=7"))
    assert text_in(dict(links.pairs_of(teacher))) == SHEET_TEXT
    theirs, ours = form_of_link(student).lesson, form_of_link(teacher).lesson
    assert [it.ask for it in theirs.every(Asked)] == [it.ask for it in ours.every(Asked)]
    assert name_of(theirs) == name_of(ours)
    assert "Not quite" not in page_of(student)
    assert "not one of Foldlab's lessons" in page_of(student)
    assert "do not give it to students" in page_of(teacher)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("ask: Which?", "ask: Which: this?", 10, "double quotes"),
        ("ask: Which?", "ask: *bold", 10, "double quotes"),
        ("answer: 41.5", "answer: many", 18, "valid number"),
        ("answer: 41.5", "anwser: 4", 18, "no field called “anwser”"),
        ("ask: How many?\n", "", 16, "begins “ask:”"),
        ("```number", "```numbr", 16, "looks like a block"),
        ("Try it,", "![a](https://example.org/a.png)", 7, "cannot show images"),
        ("w_1", r"\nonsense", 7, "unknown command"),
        ("hidden=1", "hidden=many", 3, "hidden"),
        ("hidden=1", "points=2000&batch=1&epoch=20000", 3, "the limit is 5 s"),
        ("[hidden, lr]\n---", "[hidden, own]\n---", 4, "no control “own”"),
        ("title: Rings", "scene: ../app", 2, "No scene"),
        ("test_accuracy: 0.9..", "luck: 0.9..", 28, "no measure “luck”"),
        ("title: Rings", "scene: overfit", 28, "judged on one run"),
        ("0.9..", "a..b", 28, "two numbers"),
        ("Try it,", "```code\nfunction: forward.np\n```\n", 7, "no function"),
        ("Try it,", "```exhibit\nname: pad\n```\n", 7, "no exhibit"),
        ("Try it,", "x" * 40_000, 7, "40,000 characters"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_mistake_names_its_line(old, new, line, words):
    with pytest.raises(SourceError, match=f"^Line {line}: .*{words}"):
        worksheet_form(SHEET_TEXT.replace(old, new))


def test_a_strangers_text_stays_text():
    text = (
        "<script>a</script> [b](javascript:alert(1)) <img src=x> [c](https://example.org) {a.1.b}"
    )
    page = page_of(sheet_link(text))
    assert not any(it in page for it in ("<script", "<img", 'href=\\"javascript'))
    assert all(it in page for it in ("&lt;script&gt;", "noopener", "{a.1.b}"))


def test_a_link_that_is_cut_anywhere_says_so():
    link = sheet_links(SHEET_TEXT).student
    for end in range(len("/sheet"), len(link), 7):
        with pytest.raises(RefusedError, match="cut short"):
            form_of_link(link[:end])
    assert form_of_link(link + ").").lesson.front.title == "Rings"
    assert "Upgrade Foldlab" in page_of(link.replace("worksheet=1", "worksheet=2"))


def test_a_worksheet_opens_on_its_first_step_and_its_copied_link_keeps_changes():
    link = sheet_link("```step\ntitle: One\nset: lr=0.5\n```")
    form = form_of_link(link)
    values = open_link(form, link)
    assert values.texts["lr"] == "0.5"
    assert open_link(form, link_to(values.with_changes(lr="0.03"))).texts["lr"] == "0.03"


@pytest.mark.parametrize(
    ("top", "data", "hidden"),
    [("", "digits", "16"), ("hidden=4", "digits", "4"), ("data=iris", "iris", "8,8")],
)
def test_a_scene_starts_with_its_own_data_unless_the_worksheet_names_other(top, data, hidden):
    text = f"---\nscene: digits\ndefaults: '{top}'\n---\nText."
    texts = links.read(worksheet_form(text), "").texts
    assert (texts["data"], texts["hidden"]) == (data, hidden)


def test_the_direction_follows_the_text():
    assert direction_of(worksheet_form("ما هي الشبكة العصبية؟ ReLU $w$").lesson) == "rtl"
    assert direction_of(worksheet_form(SHEET_TEXT).lesson) == "ltr"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_command_prints_both_links_however_the_file_was_saved(tmp_path, capsys, encoding):
    text, file = SHEET_TEXT.replace("Try it", "Essayez, déjà, là"), tmp_path / "sheet.md"
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    main(["sheet", str(file), "--site", "https://school.example/lab/"])
    expected = [f"https://school.example/lab{link}" for link in sheet_links(text)]
    assert capsys.readouterr().out.splitlines() == expected


def test_the_command_names_the_line_of_a_mistake(tmp_path):
    (file := tmp_path / "sheet.md").write_text(SHEET_TEXT.replace("41.5", "x"))
    with pytest.raises(SystemExit, match="Line 18"):
        main(["sheet", str(file)])


def test_a_challenge_can_be_set_on_some_of_the_digits_pixels():
    text = SHEET_TEXT.replace("data=rings", "data=digits&inputs=pixel_3_3,pixel_4_4")
    assert "moved_accuracy" not in facts(links.read(worksheet_form(text), ""))
