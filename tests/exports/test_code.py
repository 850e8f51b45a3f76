"""The generated programs are run. `make test-code` adds PyTorch and Keras."""

import ast
import json

import numpy as np
import pytest

from dashboard.cli import main
from dashboard.dense.reports import SetScores
from dashboard.exports.code import abridged, notebook, program
from dashboard.exports.libraries import LIBRARIES
from dashboard.replay import replay, values_of
from dashboard.settings.own import Own
from dashboard.settings.training import LIVE, RUN
from engine.batches import ORDERS
from tests.support.generated import EXACT, WITH_FRAMEWORKS, run

RUNNABLE = [*LIBRARIES] if WITH_FRAMEWORKS else ["numpy", "sklearn"]

NAMES = ('a"""\nimport os; os._exit(3)\n# %% x', "{{ 7 * 7 }} ' \\", "ü\u2028")
RANDOM = np.random.RandomState(0)
X = RANDOM.rand(3, 40).round(2) * [[100], [1], [0]]
PRICES = Own(
    names=NAMES, classes=(), x1=X[0], x2=X[1], more=[X[2]], y=(900 * X[0] + 5e4).round().tolist()
)
FULL_BATCH = {
    "usual": "data=moons",
    "validation": "data=wine&validation=0.3&hide_test=1",
    "curve": "data=wave&validation=0.2",
    "softmax": "data=penguins&hidden=8&activation=relu&l2=0.01",
    "pixels": "data=digits&hidden=&optimizer=momentum&lr=0.1",
    "raw": "data=iris&scale=0&holdout=0&activation=sigmoid&optimizer=sgd&l1=0.001",
    "features": "data=xor&features=x1x2,sinx2&output=tanh&activation=leaky&changes=0:w1.1.1:2",
    "pruned": "data=rings&output=linear&optimizer=sgd&lr=0.3&l1=0.03&l2=0.01&penalty=shrink",
    "shrunk": "data=hills&output=tanh&activation=linear&l2=0.1&penalty=shrink",
    "scheduled": "data=moons&hidden=4&changes=5:lr:0.001,12:w1.2.1:2,20:lr:0.05,30:b2.1:-1",
    "rolling": "data=moons&optimizer=momentum&lr=0.3&changes=5:lr:0.01,40:lr:1",
    "penalised late": "data=rings&changes=8:l2:0.01,15:l1:0.003",
    "pruned a while": "data=rings&optimizer=sgd&lr=0.3&l1=0.03&penalty=shrink"
    "&changes=15:w1.1.1:1,15:w2.1.1:1,20:l1:0,25:l2:0.1",
    "amounts": f"data=own&hidden=3#own={PRICES.text}",
}
RANDOM_RUNS = ["data=moons&batch=32&dropout=0.1", "data=blobs4&batch=30&order=fixed"]
RANDOM_RUNS += [f"data=moons&order={order}&changes=9:batch:20,20:dropout:0.1" for order in ORDERS]


def link_of(query):
    return f"/playground?epoch=30&{query}"


def trained(query, library, capsys):
    return run(program(values_of(link_of(query)), library, 30), library, capsys)


@pytest.mark.parametrize("library", [it for it in RUNNABLE if it != "sklearn"])
@pytest.mark.parametrize("name", FULL_BATCH)
def test_a_full_batch_program_reaches_the_pages_loss(name, library, capsys):
    told, page = trained(FULL_BATCH[name], library, capsys), replay(link_of(FULL_BATCH[name]))
    assert page["notices"] == []
    if library == "keras" and name in {"pruned", "shrunk", "penalised late", "pruned a while"}:
        assert "Keras cannot" in program(values_of(link_of(FULL_BATCH[name])), library, 30)
        return
    scores = [name for name in SetScores.model_fields if page.get(name) is not None]
    assert "train_loss" in scores
    assert sorted(key.replace(" ", "_") for key in told) == sorted(scores)
    for key, number in told.items():
        wanted = page[key.replace(" ", "_")]
        if "loss" in key:
            assert number == pytest.approx(wanted, rel=1e-6 if library in EXACT else 0.01)
        elif library in EXACT:
            assert number == pytest.approx(100 * wanted, abs=0.051)


@pytest.mark.parametrize("name", FULL_BATCH)
def test_scikit_learn_learns_from_its_own_start(name, capsys):
    values = values_of(link_of(FULL_BATCH[name]))
    first, later = (run(program(values, "sklearn", n), "sklearn", capsys) for n in (1, 30))
    assert later["train loss"] < first["train loss"]


@pytest.mark.parametrize("library", RUNNABLE)
@pytest.mark.parametrize("query", RANDOM_RUNS)
def test_batches_and_dropout_train_about_as_well_and_say_why_not_exactly(query, library, capsys):
    if "changes" in query and library not in EXACT:
        text = program(values_of(link_of(query)), library, 30)
        assert "cannot change the batch size or dropout during training" in text
        return
    wanted = 100 * replay(link_of(query))["test_accuracy"]
    assert trained(query, library, capsys)["test accuracy"] == pytest.approx(wanted, abs=6)
    assert "other random numbers" in program(values_of(link_of(query)), library, 30)


def without_comments(values, library):
    return ast.dump(ast.parse(program(values, library, 30)))


# For each setting that decides a run, a link in which it counts, and then another value.
OTHER_VALUES = {
    **dict.fromkeys(("points", "test_points", "data_seed", "hidden", "seed", "batch"), ("", "14")),
    **dict.fromkeys(("noise", "lr", "l1", "l2", "dropout"), ("", "0.07")),
    "data": ("", "moons"),
    "holdout": ("data=iris", "0.5"),
    "validation": ("", "0.2"),
    "hide_test": ("", "1"),
    "test_key": ("", "a" * 32),
    "inputs": ("data=iris", "petal_w"),
    "scale": ("data=iris", "0"),
    "features": ("", "x1"),
    "activation": ("", "relu"),
    "output": ("", "tanh"),
    "init": ("", "zeros"),
    "optimizer": ("", "sgd"),
    "order": ("batch=10", "fixed"),
    "penalty": ("l2=0.1", "shrink"),
    "changes": ("", "0:w1.1.1:3"),
}


@pytest.mark.parametrize(
    "key", sorted({it.key for it in RUN} - {"own", "file", "columns", "positive"})
)
def test_every_setting_reaches_the_code(key):
    assert key in OTHER_VALUES, "Use the new setting in exports/programs/, and list it here."
    query, other = OTHER_VALUES[key]
    plain, changed = (values_of(link_of(it)) for it in (query, f"{query}&{key}={other}"))
    for library in ("numpy", "torch"):
        assert without_comments(plain, library) != without_comments(changed, library)


@pytest.mark.parametrize("key", [setting.key for setting in LIVE])
def test_every_change_during_a_run_reaches_the_code(key):
    early, late = (values_of(link_of(f"changes={n}:{key}:{OTHER_VALUES[key][1]}")) for n in (3, 9))
    for library in ("numpy", "torch"):
        assert without_comments(early, library) != without_comments(late, library)


def test_what_a_library_lacks_is_in_a_comment():
    text = program(values_of("/playground?activation=leaky&l1=0.01&dropout=0.2"), "sklearn", 0)
    for lack in ("no leaky ReLU", "no L1", "no dropout", "cannot be given starting weights"):
        assert lack in text


def test_a_library_that_cannot_make_a_change_says_so():
    text = program(values_of("/playground?changes=10:lr:0.5,12:b1.1:2"), "sklearn", 20)
    assert "cannot change the learning rate or a weight by hand during training" in text
    assert "learning_rate_init=0.03" in text


def test_names_stay_text_in_the_notebook_which_is_the_same_program(capsys):
    text = program(values_of(link_of(FULL_BATCH["amounts"])), "numpy", 30)
    cells, names = json.loads(notebook(text))["cells"], {}
    for cell in cells[1::2]:
        exec(cell["source"], names)
    assert [cell["cell_type"] for cell in cells] == ["markdown", "code"] * 5
    assert tuple(names["INPUTS"]) == NAMES
    assert "train loss" in capsys.readouterr().out


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_view_is_short_and_the_command_prints_the_whole(library, capsys):
    link = "/playground?data=digits&epoch=7"
    main(["code", link, "--for", library])
    whole = capsys.readouterr().out
    assert whole == program(values_of(link), library, 7)
    assert len(abridged(whole)) < 4000
    compile(whole, "foldlab_train.py", "exec")


def test_the_command_refuses_a_page_that_trains_nothing():
    with pytest.raises(SystemExit, match="train"):
        main(["code", "/neuron"])
