"""What /mlp's text claims."""

from dashboard.course.stored import stored


def test_no_width_of_two_is_perfect_on_the_true_circles_and_none_of_two_fences_the_disc():
    tables = stored()["trials"]
    assert [row["perfect"] for row in tables["widths"]["rows"][:4]] == [0] * 4
    assert [row["perfect"] for row in tables["finding"]["rows"][2:]] == [0] * 2
