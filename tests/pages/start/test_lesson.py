"""What /start works out, and what its text claims."""

from itertools import product

from dashboard.course.facts import facts
from dashboard.pages.start.model import digit_reader
from tests.support.opening import opened


def test_the_machine_sorts_the_crate_from_any_line_with_either_labels():
    for angle, shift, swap in product(range(-180, 180, 30), (-1, 0, 1), (0, 1)):
        link = f"/start?angle={angle}&shift={shift}&swap={swap}&rounds=30"
        assert facts(opened(link))["correct"] == "14 of 14", link


def test_the_digit_reader_is_the_one_that_the_first_lesson_describes():
    network = digit_reader()[0].unpacked()[0].network
    assert (network.widths, network.size) == ((64, 16, 10), 1210)
