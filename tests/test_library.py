from collections import Counter

import pytest

import occusim
from occusim import catalog
from support import lines

IDS = [path.parent.name for path in catalog.bundled()]


def test_there_are_three_scenarios_in_each_of_ten_industries(cli):
    industries = Counter(row["industry"] for row in lines(cli("list", "--json")))
    assert (len(industries), min(industries.values()) >= 3) == (10, True)


@pytest.mark.parametrize("id", IDS)
def test_a_bundled_scenario_has_depth_and_needs_no_key(id):
    scenario = occusim.load(id)
    assert (scenario.id, scenario.rubric) == (id, [])
    assert len(scenario.tools) >= 5 and len(scenario.reference.calls) >= 8 and scenario.code and scenario.world
    assert {run.verdict for run in scenario.runs} == {"pass", "fail"}


@pytest.mark.slow
@pytest.mark.parametrize("id", IDS)
def test_a_bundled_scenario_is_proven_fair_and_leaves_cues(cli, id):
    [proof] = lines(cli("check", id, "--json"))
    assert [
        p["message"] for p in proof["points"] if p["level"] != "proven" and p["test"] not in ("changed", "reordered")
    ] == []
