"""Seeded damage for requests and files."""

import copy

JUNK = [
    None, True, -1, 0, 1.5, 10**30, 1e308, float("nan"), "", " ", "own", "1e999", "0", "20000", "-",
    "%", "\ud800", "\0", "<b>", "9" * 5000, "=1+1", ",,", "٣", [], [[]], [None] * 3, {}, {"a": {}},
]  # fmt: skip


def spoiled(tree, luck):
    """A copy with one part, at any depth, replaced by junk or taken out."""
    if not (isinstance(tree, dict | list) and tree) or luck.random() < 0.15:
        return luck.choice(JUNK)
    tree = copy.copy(tree)
    key = luck.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    tree[key] = spoiled(tree[key], luck)
    if luck.random() < 0.1:
        del tree[key]
    return tree


def scrambled(content, luck):
    content = bytearray(content)
    for _ in range(luck.randint(1, 4)):
        at = luck.randrange(len(content) + 1)
        content[at : at + luck.choice([0, 1, 1, 9, 10**6])] = luck.choices(
            b',;"\n\0\xff.-9e&=#{', k=luck.randint(0, 2)
        )
    return bytes(content)
