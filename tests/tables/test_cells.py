"""The one reader that turns a file into rows."""

import pytest

from dashboard.tables.cells import split_text, text_of

EVERY_SEPARATOR = "\t;|, "


@pytest.mark.parametrize(
    ("text", "last_row"),
    [
        ("a;b\n1,5;2,5\n3,5;4,5\n", ["3,5", "4,5"]),
        ("1,5;2,5\n3,5;4,5\n", ["3,5", "4,5"]),
        ("a b\n1,5 2,5\n3,5 4,5\n", ["3,5", "4,5"]),
        ("tags,size\nred;round,1\nblue;flat,2\n", ["blue;flat", "2"]),
        ('"x;y;z",1\n"x;y;w",2\n', ["x;y;w", "2"]),
        ("My data\nfull name,a,b\nAnn Lee,1\nBo Li,3,4\n", ["Bo Li", "3", "4"]),
        ("Log\ntime,a,b\n2024-01-01 10,1,0\n2024-01-01 11,2,1\n", ["2024-01-01 11", "2", "1"]),
        ("a,\tb\n1,\t2\n", ["1", "2"]),
        ("a\tb\tc\n1\t2\t3\n4\t\t6\n", ["4", "", "6"]),
        ("name\tsize\nLee, Ann\t1\nLi, Bo\t2\n", ["Li, Bo", "2"]),
        ("| a | b |\n| 1,5 | 2 |\n", ["", "1,5", "2"]),
        ("a  b\tc\n4 5 6\n1\t 2 3\n", ["1", "2", "3"]),
        ('a,b\n1,"two\n\nlines"\n', ["1", "two\n\nlines"]),
    ],
)  # fmt: skip
def test_the_separator_is_the_one_that_lines_agree_on(text, last_row):
    assert split_text(text, EVERY_SEPARATOR)[-1] == last_row


def test_only_the_separators_that_are_asked_for_are_used():
    assert split_text("Ann Lee\nBo Li\n", ",;") == [["Ann Lee"], ["Bo Li"]]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("año,tamaño", "cp1252"), ("£,Åsa", "cp1252"), ("Dvořák,Jiří", "cp1250"),
     ("Ayşe,Çağrı,Yılmaz", "cp1254"), ("Γιώργος,Μαρία", "cp1253"), ("김민준,이서연", "cp949"),
     ("José,Müller", "mac_roman"), ("é", "utf-8"), ("Zoë,山田", "utf-16")],
)  # fmt: skip
def test_a_header_over_many_numbers_is_decoded(names, encoding):
    text = names + "\r\n" + "1.5,2,yes\r\n" * 300
    assert text_of(text.encode(encoding)) == text
