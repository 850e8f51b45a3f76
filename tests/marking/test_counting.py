"""Who is the same student, and which of their submissions counts."""

from datetime import UTC, datetime

import pytest
from babel import Locale, localedata
from babel.dates import format_datetime

from dashboard.marking.grades.counting import standings
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.times import read_time
from tests.marking.submitting import ALSO_MET, MET, MISSED, A, B, C, read_entries
from tests.support.documents import zipped

MOMENT = datetime(2026, 10, 13, 14, 5, tzinfo=UTC)


def counting(files, answer=None, **columns):
    """The links that earn points, and the kinds of question asked. `answer` goes to each."""
    entries = read_entries({"a.csv": files} if isinstance(files, str) else files, **columns)
    usable, first = [bool(entry.link) for entry in entries], Questions()
    standings(entries, usable, first)
    questions = Questions(dict.fromkeys(first.asked, answer) if answer else {})
    found = zip(entries, standings(entries, usable, questions), strict=True)
    links = [entry.link for entry, place in found if place.counts and not place.is_waiting]
    still_open = [key for key, question in questions.asked.items() if not question.answer]
    return links, [key.partition("-")[0] for key in still_open]


@pytest.mark.parametrize(
    "text",
    [
        "2026-10-13 14:05:00 UTC",
        "2026-10-13T16:05:00+02:00",
        "2026-10-13T14:05:00.000Z",
        "2026/10/13 9:05:00 AM GMT-5",
        "2026/10/13 2:05:00 PM EST",
        "10/13/26 2:05 PM",
        "13/10/2026 14:05:00",
        "14:05 13-10-2026",
        "13.10.2026, 14:05",
        "13.10.2026 14.05.00",
        "Tuesday, 13 October 2026, 2:05 PM",
        "October 13th, 2026 at 2:05pm",
        "mardi 13 octobre 2026, 14:05",
        "martes, 13 de octubre de 2026, 14:05",
        "terça-feira, 13 out. 2026, 14:05",
        "Dienstag, 13. Oktober 2026, 14:05",
        "вторник, 13 октября 2026, 14:05",
        "2026年 10月 13日(火曜日) 14:05",
        "2026/10/13 下午 2:05:00",
        "2026. 10. 13 오후 2:05:00",
        "2026/10/13 2:05:00 ÖS GMT",
        "2026/10/13 2:05:00 μ.μ.",
        "2026/10/13 2:05:00 p. m.",
        "٢٠٢٦/١٠/١٣ ٢:٠٥ م",
    ],
)
def test_times_as_course_sites_and_forms_write_them(text):
    assert set(read_time(text).readings.values()) == {MOMENT.timestamp()}


@pytest.mark.parametrize("pattern", ["y/MM/dd h:mm:ss a", "EEEE, d MMMM y, HH:mm"])
def test_a_time_in_any_language_is_read_rightly_or_not_at_all(pattern):
    languages = [name for name in localedata.locale_identifiers() if len(name) == 2]
    texts = [format_datetime(MOMENT, pattern, locale=Locale(name)) for name in languages]
    found = [set(read_time(text).readings.values()) for text in texts]
    assert [
        text for text, seconds in zip(texts, found, strict=True) if seconds - {MOMENT.timestamp()}
    ] == []
    assert sum(map(bool, found)) > 0.8 * len(languages)


@pytest.mark.parametrize(
    "text", ["2026/10/13 2:05 xq", "2026/10/13 14:05 PM", "13 2026 14:05", "13 listopada 2026"]
)
def test_a_time_that_is_not_wholly_understood_is_not_read(text):
    assert read_time(text).readings == {}


def resubmitted(first, second, other):
    return f"Name;When;Link\n{A};{first};{MET}\n{B};{other};{ALSO_MET}\n{A};{second};{MISSED}"


@pytest.mark.parametrize(
    "times",
    [
        ("2026/10/01 1:00:00 PM", "2026/10/01 12:30:00 PM", "2026/10/01 9:00"),
        ("2026/10/01 2:00:00 ÖS", "2026/10/01 11:00:00 ÖÖ", "2026/10/01 9:00:00 ÖÖ"),
        ("2026/10/01 2:00 O\u0308S", "2026/10/01 11:00 O\u0308O\u0308", "-"),
        ("46296.75", "46296.5", "46295.1"),
        ("1 février 2026, 9:00", "30 janvier 2026, 9:00", "-"),
        ("01/02/2026 9:00", "02/01/2026 9:00", "13/01/2026 9:00"),
        ("02/01/2026 9:00", "01/02/2026 9:00", "01/13/2026 9:00"),
    ],
)
def test_the_later_submission_counts_even_in_a_higher_row(times):
    assert counting(resubmitted(*times)) == ([MET, ALSO_MET], [])


@pytest.mark.parametrize(
    ("times", "question", "for_first", "for_second"),
    [
        (("01/02/2026", "02/01/2026", "03/01/2026"), "dates", "day-first", "month-first"),
        (("2026-10-01", "2026-10-01", "2026-10-01"), "order", "higher", "lower"),
        (("2026-10-01", "", "2026-10-01"), "order", "higher", "lower"),
        (("2026-10-01 2:00 xq", "2026-10-01 11:00", "2026-10-01 9:00"), "order", "higher", "lower"),
        (("2026-11-01 1:30 EDT", "2026-11-01 1:10 EST", "2026-11-01"), "order", "higher", "lower"),
        (("", "", ""), "order", "higher", "lower"),
    ],
)  # fmt: skip
def test_without_times_that_decide_the_teacher_is_asked(times, question, for_first, for_second):
    text = resubmitted(*times)
    assert counting(text) == ([ALSO_MET], [question])
    assert counting(text, for_first) == ([MET, ALSO_MET], [])
    assert counting(text, for_second) == ([ALSO_MET, MISSED], [])


def test_nothing_is_asked_about_the_same_link_twice_or_two_links_in_one_row():
    assert counting(f"Name,Link\n{A},{MET}\n{A},{MET}") == ([MET], [])
    assert counting(f"Name,Link\n{A},{MISSED} {MET}") == ([MET], [])


def receipt(name, user):
    return f"Name: {name} ({user})\nAssignment: Week_3\nDate Submitted: Thursday"


@pytest.mark.parametrize(
    "files",
    [
        {"a_1_1000_r-1.txt": MET, "a_1_999_r.txt": MISSED},
        {
            "Week_3_s_1_attempt_2026-10-02-09-00-00.txt": receipt(A, "s_1"),
            "Week_3_s_1_attempt_2026-10-02-09-00-00_a.txt": MET,
            "Week_3_s_1_attempt_2026-10-01-14-00-00.txt": receipt(A, "s_1"),
            "Week_3_s_1_attempt_2026-10-01-14-00-00_z.txt": MISSED,
        },
        {
            f"71-900 - {A} - Oct 1, 2026 205 PM - a.txt": MET,
            f"71-900 - {A} - Oct 1, 2026 1130 AM - z.txt": MISSED,
            "index.html": f"<html><p>{A}</p></html>",
        },
    ],
    ids=["Canvas", "Blackboard", "Brightspace"],
)
def test_a_sites_later_attempt_counts_whatever_the_zips_order(files):
    assert counting({"all.zip": zipped(files)}) == ([MET], [])


def test_blackboards_receipts_give_names_and_user_names():
    files = {
        "Week_3_one_a_attempt_2026-10-02-09-00-00.txt": f"{receipt(A, 'one_a')}\n<p>{MET}</p>",
        "Week_3_two_a_attempt_2026-10-01-14-00-00.txt": receipt(B, "two_a"),
        "Week_3_two_a_attempt_2026-10-01-14-00-00_z.txt": MISSED,
    }
    found = [
        (entry.name, entry.ids, entry.link) for entry in read_entries({"a.zip": zipped(files)})
    ]
    assert found == [(A, {"Username": "one_a"}, MET), (B, {"Username": "two_a"}, MISSED)]


def test_of_two_files_in_one_moodle_submission_the_teacher_chooses():
    folder = f"{A}_7_assignsubmission_file"
    files = {"all.zip": zipped({f"{folder}/final.txt": MET, f"{folder}/old.txt": MISSED})}
    assert (counting(files), counting(files, "1")) == (([], ["file"]), ([MET], []))


@pytest.mark.parametrize(
    ("header", "first", "second", "students", "asked"),
    [
        ("Name,Student ID", f"{A},7", f"{A},8", 2, []),
        ("Name,Student ID", f"{A},007", "S. One,7", 1, []),
        ("Name,Student ID", f"{A},7", f"{B},7", 2, ["same"]),
        ("Name,Id", f"{A},1", f"{A},2", 2, []),
        ("Name,E-mail", f"{A},s1@class.example", f"{A},S1@class.example", 1, []),
        ("Name,E-mail", f"{A},family@class.example", f"{B},family@class.example", 2, ["same"]),
        ("Name,Student ID,Username", f"{A},7,family", f"{B},8,family", 2, []),
        ("Name,Student ID,Username", f"{A},7,one", f"{A},8,one", 1, []),
        ("Name,Teacher", f"{A},t@class.example", f"{B},t@class.example", 2, []),
        ("Name,Username", f"{A},-", f"{B},-", 2, []),
        ("Name,Section", f"{A},A", f"{A},B", 2, []),
        ("Name,Section", f"{A},A", f"{A},a", 1, []),
        ("Name,Şube", f"{A},A", f"{A},B", 2, ["same"]),
        ("Name,Comment", f"{A},My first try", f"{A},Better now", 1, []),
        ("Name,Course", f"{A},ML 101", f"{A},ML 102", 2, ["same"]),
        ("Name,Partner's email", f"{A},p@class.example", f"{B},p@class.example", 2, []),
        ("Name,Room", f"{A},Blue", f"{A},BLUE.", 1, []),
        ("No.,Name", f"1,{A}", f"2,{A}", 1, []),
    ],
)
def test_who_is_the_same_student(header, first, second, students, asked):
    text = f"{header},Sent,Link\n{first},2026-10-02,{MET}\n{second},2026-10-01,{MISSED}"
    assert counting(text) == ([MET, MISSED][:students], asked)
    if asked:
        assert counting(text, "same") == ([MET], [])
        assert counting(text, "different") == ([MET, MISSED], [])


def test_files_that_only_look_like_canvass_lose_nobody():
    files = {"one_2026_1001_a.txt": MET, "two_2026_1001_a.txt": MISSED}
    assert counting(files)[0] == [MET, MISSED]


@pytest.mark.parametrize(
    "header",
    [
        "ID,Start time,Completion time,Email,Name,Your name,Your link",
        "Id,Startzeit,Fertigstellungszeit,E-Mail,Name,Dein Name,Link",
    ],
)
@pytest.mark.parametrize("account", ["anonymous,", "{0}@class.example,Student {0}"])
def test_microsoft_forms_numbers_responses_and_the_end_counts(header, account):
    rows = [(3, "9:00", "9:50", "One", MET), (4, "9:10", "9:11", "Two", ALSO_MET)]
    rows += [(6, "9:20", "9:21", "One", MISSED)]
    lines = [
        f"{number},10/1/26 {start},10/1/26 {end},{account.format(name)},Student {name},{link}"
        for number, start, end, name, link in rows
    ]
    text = "\n".join([header, *lines])
    if header.startswith("ID,"):  # its English headings hold in any order
        text = "\n".join(",".join(line.split(",")[::-1]) for line in [header, *lines])
    assert counting(text) == ([MET, ALSO_MET], [])
    assert [entry.name for entry in read_entries({"a.csv": text})] == [A, B, A]


def test_the_teacher_can_choose_the_id_and_the_time():
    text = f"Name,Seat,Sent,Seen,Link\n{C},x 1,2026-10-02,2026-10-03,{MET}\n"
    text += f"{C},y 1,2026-10-01,2026-10-04,{MISSED}"
    assert counting(text) == ([MET, MISSED], ["same"])  # the seats differ
    assert counting(text, "same") == ([], ["order"])
    assert counting(text, "same", time="Sent") == ([MET], [])
    assert counting(text, "same", time="Seen") == ([MISSED], [])
    assert counting(text, id="Seat") == ([MET, MISSED], [])
