"""Small files in the shapes that students, Moodle and Canvas give."""

from benchmarks.documents import zipped
from tests.dashboard.handing import handed_in

SET = "https://class.example/playground?data=rings&hidden=4&goal=test_accuracy%3E%3D0.9&lock=data"
MET, ALSO_MET, MISSED = (handed_in(f"{SET}&epoch={epoch}") for epoch in (200, 210, 1))
A, B, C = "Student One", "Student Two", "Student Three"


def office(parts):
    return zipped({"[Content_Types].xml": "<Types/>", **parts})


CANVAS_BOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Rings (71),Current Score\r\n"
    "    Points Possible,,,,,10.00,(read only)\r\n"
    '"One, Student",101,S1,s1,=A1,{},\r\n'
    '"Two, Student",102,S2,s2,"A",{},\r\n'
    '"Three, Student",103,S3,s3,A,{},\r\n'
)
CANVAS_ZIP = zipped({"onestudent_101_501_a.txt": MET, "threestudent_LATE_103_503_a.txt": MISSED})
