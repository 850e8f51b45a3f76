import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dashboard.cli import main

ROOT = Path(__file__).parents[2]
NAMES = "link epoch parameters train_loss test_loss train_accuracy test_accuracy"
NAMES += " validation_loss validation_accuracy curvature"
DATA = "inputs label classes rows baseline_accuracy"


def replayed(capsys, *arguments):
    main(["replay", *arguments, "--json"])
    return json.loads(capsys.readouterr().out)


def test_replay_prints_the_public_names_for_each_link(capsys):
    first, second = replayed(
        capsys, "https://class.example/lab/playground?epoch=500", "/playground?test_points=0&lr=x"
    )
    assert list(first) == [*NAMES.split(), "boundary", "status", "notices", *DATA.split()]
    assert (first["epoch"], first["parameters"], first["status"]) == (500, 105, "ok")
    assert first["test_accuracy"] > 0.95
    assert (second["epoch"], second["test_loss"], len(second["notices"])) == (0, None, 1)


def test_epoch_overrides_the_link_but_not_its_stop(capsys):
    free, stopped = replayed(capsys, "/playground?epoch=3", "/playground?stop=7", "--epoch", "20")
    assert (free["epoch"], stopped["epoch"]) == (20, 7)


def test_replay_speaks_plainly_without_json(capsys):
    main(["replay", "/playground?init=zeros"])
    words = " ".join(capsys.readouterr().out.split())
    assert "test accuracy 50.0%" in words
    assert "status dead" in words


def test_one_wrong_point_is_never_printed_as_perfect(capsys):
    main(["replay", "/playground?data=blobs&hidden=&test_points=2000&epoch=100&data_seed=3"])
    assert "test accuracy 99.9%" in " ".join(capsys.readouterr().out.split())


def test_a_link_to_nothing_that_trains_is_refused():
    with pytest.raises(SystemExit, match="not a link to a page that trains"):
        main(["replay", "/nowhere?x=1"])


def test_piped_output_is_utf_8_whatever_the_system_prefers(tmp_path):
    (file := tmp_path / "a.csv").write_text("长,b,kind\n1,2,x\n3,4,y\n", encoding="utf-8")
    command = [sys.executable, "-m", "dashboard", "replay", "/playground", "--data", str(file)]
    as_on_windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "长, b" in subprocess.check_output(command, cwd=ROOT, env=as_on_windows).decode()


@pytest.mark.parametrize(("data", "credits"), [("iris", 1), ("moons", 0)])
def test_code_with_a_real_table_inside_credits_it(capsys, data, credits):
    main(["code", f"/playground?data={data}"])
    assert capsys.readouterr().out.count("# From Fisher 1936, UCI (CC BY 4.0).\n") == credits


def test_every_requirement_is_credited():
    required = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    credited = (ROOT / "docs" / "credits.md").read_text(encoding="utf-8")
    names = [line.partition("==")[0] for line in required]
    assert [name for name in names if f"`{name}`" not in credited] == []


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for package in ("dashboard", "engine"):
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pyc*"))
    wanted = {p.relative_to(source).as_posix() for p in source.rglob("*.*") if p.suffix != ".ts"}
    for name in ("pyproject.toml", "requirements.txt", "README.md"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert wanted <= set(wheel.namelist())
        wheel.extractall(site)
    check = "from dashboard import app; print(app.__file__, app.server.test_client().get('/'))"
    said = subprocess.check_output([sys.executable, "-c", check], cwd=site, text=True)
    assert str(site) in said
    assert "200 OK" in said
