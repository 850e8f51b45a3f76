"""/matrix, as a student uses it."""

import re


def test_the_matrix_plays_without_the_server_and_a_new_apple_rewinds(student):
    student.open("/matrix?pace=4").sees("rank", "1")
    student.goes_offline()
    student.press("Play")
    student.sees("sum", re.compile(r"= \(0, 0\)"))
    student.comes_online()
    student.waits_until(lambda: "stage=1" in student.page.url)
    student.choose("C")
    student.sees("sum", re.compile(r"^C = "))
    assert student.link().endswith("/matrix?apple=c&pace=4")
