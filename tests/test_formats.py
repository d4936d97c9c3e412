"""What a release stored must open in every later one. Never edit the files under formats/: add a folder."""

import shutil
from pathlib import Path

import pytest

import occusim
from support import lines

FORMATS = sorted(Path(__file__).with_name("formats").iterdir())


@pytest.fixture(params=FORMATS, ids=lambda path: path.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_a_stored_scenario_is_still_a_fair_test(cli, stored):
    assert "kiln: fair" in cli("check", stored / "scenario.yaml").stdout


def test_stored_logs_open_whole_and_keep_their_verdicts(cli, stored):
    verdicts = lines(cli("score", stored / "logs", "--json"))
    assert [verdict["verdict"] for verdict in verdicts] == [Path(v["log"]).stem.split("-")[0] for v in verdicts]
    for verdict in verdicts:
        assert len(occusim.read_log(verdict["log"]).records) == len(Path(verdict["log"]).read_text().splitlines()) - 2


def test_a_stored_run_is_still_known_as_done(cli, stored, monkeypatch):
    monkeypatch.chdir(stored)
    before = {path: path.read_bytes() for path in stored.rglob("*.jsonl")}
    rows = lines(cli("run", "--config", "run.yaml", "--out", "run", "--json"))
    assert [row["verdict"] for row in rows] == ["pass", "pass"]
    assert {path: path.read_bytes() for path in stored.rglob("*.jsonl")} == before
