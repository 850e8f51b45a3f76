"""Small tables, each with one fault that would flatter or starve a network."""

import numpy as np

from dashboard.tables.picking import Choice, pick
from dashboard.tables.table import read_table
from tests.support.tables import as_text


def file_of(**columns):
    rows = zip(*columns.values(), strict=True)
    return as_text(rows, header=[name.replace("__", " ") for name in columns]).encode()


def picked(content, **choice):
    return pick(read_table(content), Choice(**choice))


def measurements(count=200):
    """Two sizes, and a label that follows them loosely."""
    random = np.random.RandomState(1)
    length, width = random.normal(50, 9, count).round(2), random.normal(20, 4, count).round(2)
    is_large = length + 2 * width + random.normal(0, 9, count) > 90
    return {"length": length, "width": width}, is_large


def words(flags, no="no", yes="yes"):
    return np.where(flags, yes, no)


def repeated(times):
    """Random labels, so that only a memory of the rows could score well."""
    random = np.random.RandomState(2)
    rows = random.permutation(np.repeat(np.arange(len(times)), times))
    inputs = {name: random.normal(size=len(times)).round(2)[rows] for name in "abcd"}
    return file_of(**inputs, label=words(random.rand(len(times)) < 0.5)[rows])


def passengers(count=891):
    """Made-up people, with the columns of the two usual Titanic tables."""
    random = np.random.RandomState(3)
    is_male, travel_class = random.rand(count) < 0.65, random.choice([1, 2, 3, 3], count)
    age = random.randint(1, 70, count)
    chance = 1.15 - 0.5 * is_male - 0.16 * travel_class - 0.002 * age
    survived = random.rand(count) < chance
    deck = np.where(random.rand(count) < 0.22, random.choice(list("ABCDEFG"), count), "")
    port = random.choice(list("CQSSS"), count)
    family = random.poisson(0.5, (2, count))
    shared = {
        "sex": words(is_male, "female", "male"),
        "age": np.where(np.arange(count) % 5 == 0, "", age.astype(str)),
        "sibsp": family[0],
        "parch": family[1],
    }
    fare = (random.lognormal(4, 0.5, count) / travel_class).round(2)
    tickets = np.char.add(
        words(random.rand(count) < 0.25, "", "PC "),
        (7 * np.arange(count) % 971 + 17000).astype(str),
    )
    kaggle = file_of(
        PassengerId=range(1, count + 1),
        Survived=survived * 1,
        Pclass=travel_class,
        Name=[f'"Family{number}, Mr. A"' for number in range(count)],
        **{name.capitalize(): column for name, column in shared.items()},
        Ticket=tickets,
        Fare=fare,
        Cabin=[letter and f"{letter}{number}" for number, letter in enumerate(deck)],
        Embarked=port,
    )
    seaborn = file_of(
        survived=survived * 1,
        pclass=travel_class,
        **shared,
        fare=fare,
        embarked=port,
        **{"class": np.array(["First", "Second", "Third"])[travel_class - 1]},
        adult_male=is_male & (age > 15),
        deck=deck,
        alive=words(survived),
        alone=family.sum(axis=0) == 0,
    )
    return {"kaggle": kaggle, "seaborn": seaborn}


def doubtful(count=1500):
    """Too long for a link. It has copies, -999, codes, gaps in a text, and a class named NA."""
    sizes, is_large = measurements(count)
    row = np.arange(count)
    columns = {
        "length": np.where(row % 20 == 3, -999, sizes["length"]),
        "width": sizes["width"],
        "shop_code": 100 + row * row % 7,
        "colour": np.array(["red", "blue", "", "green", "?"])[row * 7 % 11 % 5],
        "market": np.where(row % 3 == 0, "NA", words(is_large, "AS", "EU")),
    }
    return file_of(**{name: column[row % (count - 50)] for name, column in columns.items()})
