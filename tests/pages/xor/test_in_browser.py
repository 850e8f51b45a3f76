"""/xor, as a student uses it."""


def test_xor_gets_one_three_and_four_and_reset_goes_back(student):
    student.open("/xor?view=top&lift=0.5").sees("correct", "1 of 4")
    student.type("Type Weight w₂", "-1")
    student.sees("correct", "3 of 4")
    student.choose("Hidden-layer network")
    student.sees("correct", "4 of 4")
    student.open(student.link()).sees("correct", "4 of 4")
    student.press("Reset")
    student.sees("correct", "1 of 4")
    assert student.link().endswith("/xor?display=regions&view=top")
