"""Going to an epoch takes few round trips, and no request can choose its own budget."""

import pytest

from dashboard.catalog import forms, syllabus
from dashboard.course.facts import trains
from dashboard.playback.reels import ReelRequest
from dashboard.settings.presets import open_link
from dashboard.trainer.models import reel, step_requests

FORMS = [forms()[lesson.path] for lesson in syllabus()]


@pytest.mark.parametrize(
    "form", [form for form in FORMS if trains(open_link(form, ""))], ids=lambda form: form.path
)
def test_every_step_of_the_course_arrives_in_its_first_reel(form):
    requests = step_requests(form)
    assert [reel(each)["arrival"]["epoch"] for each in requests] == [it.until for it in requests]


def test_a_run_of_ones_own_has_a_short_first_reel_and_longer_ones_after_it():
    span = {"link": "/words?seed=41", "first": 20, "until": 20}
    first = reel(ReelRequest(**span))
    second = reel(ReelRequest(**span, resume=first["resume"]))
    assert second["arrival"] is None
    assert second["resume"]["steps"] > 5 * first["resume"]["steps"] > 0


def test_a_steps_link_has_a_budget_at_any_other_epoch():
    assert reel(ReelRequest(link="/words", first=21, until=21))["arrival"] is None


def test_a_lesson_has_its_later_steps_trained_ahead(student):
    asked = student.watch_requests()
    student.open("/words").settled()
    assert asked.count("steps_ahead-prepare_steps") == 1
