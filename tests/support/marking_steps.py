"""Moving between /mark's three steps."""

GIVE, CHECK, MARKS = "1. Give the work", "2. Check who is who", "3. Give the marks"


def goes_on_to_the_marks(teacher):
    """From the second step, to which Mark or a file leads."""
    teacher.press("Go on to the marks")
    teacher.state_is("finished")
    return teacher.page.get_by_role("group", name="Marks")


def opens_written_answers(teacher):
    teacher.page.locator("label", has_text="Written answers").click()
