"""Moodle's grading worksheet, and what the command says of a gradebook."""

import re

from tests.marking.submitting import A, B, C, as_csv

WHEN = "Thursday, 1 October 2026, 10:00 AM"
LANGUAGES = {
    "en": (
        "Participant ",
        "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,"
        "Last modified (submission),Online text,Last modified (grade),Feedback comments",
    ),
    "de": (
        "Teilnehmer/in",
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Änderbar,"
        "Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Feedback",
    ),
    "zh": ("参与者", "标识符,全名,邮箱,状态,小组,分数,最高分,可修改,提交时间,文本,评分时间,评语"),
}


def worksheet(language, *students, maximum="10.00"):
    """Each student is a dictionary of the cells that differ from the usual ones."""
    word, header = LANGUAGES[language]
    rows = [header.split(",")]
    for number, cells in enumerate(students, 1):
        usual = {
            "id": f"{word}{number}", "name": [A, B, C, "Student Four"][number - 1],
            "mail": f"s{number}@class.example", "status": "Submitted", "group": "Default group",
            "grade": "", "maximum": maximum, "can_change": "Yes", "submitted": WHEN, "text": "",
            "graded": "-", "feedback": "",
        }  # fmt: skip
        rows.append([*(usual | cells).values()])
    return as_csv(rows)


def moodle_grades(result):
    return [row[5] for row in result[0][1:]]


def option_for(words, said):
    """The option that the command offers beside these words."""
    return re.search(rf"(--answer \S+)  {re.escape(words)}", said)[1].split()
