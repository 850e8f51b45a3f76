"""A teacher and students who need no browser: they call dashboard/classroom directly."""

import itertools
import os
import time

from sqlalchemy import update

from dashboard.classroom import checking
from dashboard.classroom.access import new_secret, teaching
from dashboard.classroom.classes import start_class
from dashboard.classroom.commands import carry_out
from dashboard.classroom.commands.setting import SetWork
from dashboard.classroom.database import writing
from dashboard.classroom.joining import join
from dashboard.classroom.marks import load_records, marks_of
from dashboard.classroom.polling import Poll, answer_poll
from dashboard.classroom.room import grid_of, load_room
from dashboard.classroom.roster import requests_waiting
from dashboard.classroom.schema import Activity, Classroom, Student
from dashboard.course.worksheets import sheet_links
from dashboard.dense.inspection import trained_weights
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from tests.support.worksheets import SHEET_TEXT

KEY = os.environ["FOLDLAB_TEACHER_KEY"]
SHEET = sheet_links(SHEET_TEXT)
CHOICE, NUMBER, WRITTEN, CHALLENGE = 1, 2, 3, 4  # its questions' ids
SOLUTION = "?hidden=7&epoch=100"
ASSIGNMENT = "/playground?data=xor&hidden=1&title=Fold+it&goal=test_accuracy>=0.9&lock=data"

_clock = itertools.count(1)


def checks_done():
    while checking.check_challenges.under_way or checking.check_results.under_way:
        time.sleep(0.005)


def entry(lesson, question, answer, **more):
    """A try, as the browser sends it. With id=None it is a draft."""
    number = next(_clock)
    return {"id": f"try-{number}", "time": number} | {
        "lesson": lesson,
        "question": question,
        "answer": answer,
        **more,
    }


def weights_of(link, **changes):
    return trained_weights(links.read(PLAYGROUND, link).with_changes(**changes)).model_dump()


class Member:
    def __init__(self, secret):
        self.secret, self.id = secret, None

    def poll(self, **changes):
        """As a page that has just been loaded, so the reply has everything."""
        reply = answer_poll(Poll(secret=self.secret, changes=changes or None)).for_browser
        if "work" in reply:
            self.id = int(reply["work"]["student"].split()[1])
        return reply

    def answers(self, activity, question, *texts, **more):
        name = activity if isinstance(activity, str) else activity.name
        return self.poll(answers=[entry(name, question, text, **more) for text in texts])

    def trains(self, activity, link, **changes):
        network = {
            "place": activity.name,
            "weights": weights_of(link, **changes),
            "is_result": True,
        }
        return self.poll(networks=[network])


class Class:
    def __init__(self, name="9B"):
        self.secret = new_secret()
        self.code = start_class(KEY, name, self.secret).code

    @classmethod
    def opened(cls, secret):
        room = cls.__new__(cls)
        room.secret = secret
        room.code = room.record.code
        return room

    def do(self, command):
        return carry_out(self.secret, command)

    def every(self, kind):
        with teaching(self.secret) as teacher:
            return teacher.every(kind)

    @property
    def record(self):
        with teaching(self.secret) as teacher:
            return teacher.classroom

    @property
    def names(self):
        return [student.name for student in self.every(Student)]

    def requests(self):
        with teaching(self.secret) as teacher:
            return requests_waiting(teacher)

    def set(self, link, **more):
        self.do(SetWork(link=link, **more))
        return self.every(Activity)[-1]

    def join(self, name):
        member = Member(new_secret())
        join(self.code, name, member.secret)
        member.poll()
        return member

    def marks(self, activity):
        """Once all that had to be checked has been."""
        for _ in range(3):
            checks_done()
            with teaching(self.secret) as teacher:
                fresh = teacher.own(Activity, activity.id)
                records = load_records(teacher.session, fresh, teacher.every(Student))
            if not (marks := marks_of(records)).is_checking:
                return marks
        raise AssertionError("The checks never finished.")

    def points(self, activity):
        return {paper.student.name: paper.grade.points for paper in self.marks(activity).papers}

    def grid(self, activity):
        checks_done()
        with teaching(self.secret) as teacher:
            room = load_room(teacher, activity)
        return grid_of(room)


def change_class(room, **fields):
    """For what only time would change."""
    with writing() as session:
        session.execute(update(Classroom).filter_by(code=room.code).values(**fields))
