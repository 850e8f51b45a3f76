"""Small files in the shapes that students, Moodle and Canvas give."""

import csv
import io

from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.entries import entries_of
from dashboard.marking.submissions.files import read_files
from dashboard.marking.submissions.roster import read_roster
from tests.support.documents import zipped
from tests.support.handing import handed_in

SET = "https://class.example/playground?data=rings&hidden=4&goal=test_accuracy%3E%3D0.9&lock=data"
MET, ALSO_MET, MISSED = (handed_in(f"{SET}&epoch={epoch}") for epoch in (200, 210, 1))
A, B, C = "Student One", "Student Two", "Student Three"


OFFICE = "http://schemas.openxmlformats.org"
RELATIONS, EXTERNAL = f"{OFFICE}/officeDocument/2006/relationships", 'TargetMode="External"'


def word(body, address=""):
    """A Word file. `address` is the target of the relationship `r1`."""
    names = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{RELATIONS}"'
    link = f'<Relationship Id="r1" Type="{RELATIONS}/hyperlink" Target="{address}" {EXTERNAL}/>'
    relations = f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{link}</Relationships>'
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": f"<w:document {names}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": relations,
        }
    )


def open_document(body):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    names = f'xmlns:office="{urn}:office:1.0" xmlns:text="{urn}:text:1.0"'
    names += ' xmlns:xlink="http://www.w3.org/1999/xlink"'
    text = f"<office:body><office:text>{body}</office:text></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {names}>{text}</office:document-content>",
        }
    )


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def read_entries(files, **columns):
    given = [
        File(name, content.encode() if isinstance(content, str) else content)
        for name, content in files.items()
    ]
    return entries_of(read_files(given, read_roster).with_columns(**columns))


CANVAS_BOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Rings (71)\r\n"
    "    Points Possible,,,,,10.00\r\n"
    '"One, Student",101,S1,s1,=A1,{}\r\n'
    '"Two, Student",102,S2,s2,"A",{}\r\n'
    '"Three, Student",103,S3,s3,A,{}\r\n'
)
CANVAS_ZIP = zipped({"onestudent_101_501_a.txt": MET, "threestudent_LATE_103_503_a.txt": MISSED})
