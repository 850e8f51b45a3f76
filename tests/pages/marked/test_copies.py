"""A marked copy opens as it was given back."""

import pytest

from dashboard.course.marked_copies import marked_copy_of
from tests.support.samples import MARKED_COPIES
from tests.support.worksheets import page_of


@pytest.mark.parametrize("kept", MARKED_COPIES, ids=lambda kept: kept["copy"]["title"])
def test_a_stored_link_has_the_same_marks_and_one_that_is_cut_says_so(kept):
    assert marked_copy_of(kept["link"]).model_dump(include=set(kept["copy"])) == kept["copy"]
    assert kept["shows"] in page_of(kept["link"])
    assert "the end of the marks is missing" in page_of(kept["link"][:-9])
