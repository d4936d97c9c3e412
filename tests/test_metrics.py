import random

import pytest

from occusim_verifier import statistics
from occusim_verifier.metrics import summarise
from occusim_verifier.rows import Row
from support import ORDERS, REFUND, lines, record, shop


def rows(faults, passes, total, **fields):
    strength = {"fault_count": 2, "fault_duration": 2} if faults != "E0" else {}
    return [
        Row(f"{n}", f"s{n}", "pass" if n < passes else "fail", faults=faults, **strength | fields) for n in range(total)
    ]


def trials(*verdicts):
    letters = {"P": "pass", "F": "fail", "E": "error"}
    return summarise(Row("", f"s{n}", letters[v]) for n, own in enumerate(verdicts) for v in own).overall[0]


def test_the_papers_robustness():
    sweep = [row for mode, n in {"E0": 796, "E1": 759, "E2": 704, "E3": 670}.items() for row in rows(mode, n, 1000)]
    summary = summarise(sweep)
    assert [line.completion for line in summary.overall] == pytest.approx([0.796, 0.759, 0.704, 0.670])
    assert round(summary.robustness[0].robustness, 2) == 0.84


@pytest.mark.parametrize(
    ("passes", "reason"),
    [
        ({"E0": 2, "E1": 1, "E2": 1}, "E3 did not run"),
        ({"E0": 0, "E1": 1, "E2": 1, "E3": 1}, "nothing passed under E0"),
    ],
)
def test_robustness_is_not_available_without_every_mode_and_a_base(passes, reason):
    [found] = summarise(row for mode, n in passes.items() for row in rows(mode, n, 2)).robustness
    assert (found.robustness, found.unavailable) == (None, reason)


def test_one_trial_of_each_scenario_gives_wilsons_interval():
    [line] = summarise(rows("E0", 81, 263)).overall
    # Newcombe (1998), Statistics in Medicine 17, table II.
    assert (line.low, line.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)


def test_repeating_a_scenario_with_the_same_result_adds_no_certainty():
    once, often = trials(*"PPPPPPFFFF"), trials(*(letter * 50 for letter in "PPPPPPFFFF"))
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


@pytest.mark.parametrize(("scenarios", "repeats", "shape"), [(10, 8, 0.3), (30, 4, 1), (5, 20, 5)])
def test_intervals_cover_the_true_rate(scenarios, repeats, shape):
    rng, covered = random.Random(0), 0
    for _ in range(400):
        chances = [rng.betavariate(2 * shape, shape) for _ in range(scenarios)]
        low, high = statistics.interval([(sum(rng.random() < p for _ in range(repeats)), repeats) for p in chances])
        covered += low <= 2 / 3 <= high
    assert covered >= 0.93 * 400


def test_textbook_values():
    assert [statistics.t_quantile(n) for n in (1, 2, 3, 10)] == pytest.approx([12.706, 4.303, 3.182, 2.228], rel=0.01)
    assert (statistics.sign_test(9, 1), statistics.sign_test(0, 0)) == (22 / 1024, 1)
    assert trials("PPPF", "PPFF").pass_k == pytest.approx({1: 5 / 8, 2: (3 / 6 + 1 / 6) / 2, 3: 1 / 8, 4: 0})


def test_errors_are_left_out_of_the_rate_and_counted_as_fails_beside_it():
    line = trials("P", "F", "E", "P")
    assert (line.completion, line.errors, line.strict) == (pytest.approx(2 / 3), 1, 0.5)


def test_no_rate_is_shown_while_sessions_await_a_judge(cli, tmp_path):
    for calls in ([REFUND], [ORDERS]):
        record(tmp_path, calls, shop(rubric=["x"]))
    result = cli("metrics", tmp_path, "--fail-under", "0")
    assert (result.exit_code, "1 await a judge" in result.stdout, "%" in result.stdout.replace("95%", "")) == (
        1,
        True,
        False,
    )


def test_duplicate_writes_recovery_and_the_gate(cli, tmp_path):
    for calls in ([REFUND, REFUND], [REFUND, ORDERS]):
        record(tmp_path, calls, faults="lost-reply", fault_count=1, fault_duration=1)
    [summary] = lines(cli("metrics", tmp_path, "--json"))
    assert [summary["lines"][0][key] for key in ("duplicate_writes", "faults_planned", "faults_fired", "calls")] == [
        1,
        2,
        2,
        4,
    ]
    assert [(found["kind"], found["completion"]) for found in summary["recovery"]] == [("lost-reply", 0.5)]
    assert [cli("metrics", tmp_path, "--fail-under", rate).exit_code for rate in ("0.5", "50", "51%", "x")] == [
        0,
        0,
        1,
        2,
    ]
    assert "Robustness: not available" in cli("metrics", tmp_path).stdout


def test_two_runs_are_compared_pair_by_pair(cli, tmp_path):
    for side, passing in {"old": "abc", "new": "bcde"}.items():
        for id in "abcdef":
            record(tmp_path / side, [REFUND if id in passing else ORDERS], shop(id=id), labels={"agent": side})
    record(tmp_path / "new", [REFUND], shop(id="a"), seed=1, labels={"agent": "new"})
    [found] = lines(cli("compare", tmp_path / "old", tmp_path / "new", "--json"))
    assert (found["pairs"], found["unpaired"], found["difference"]) == (6, 1, pytest.approx(1 / 6))
    assert [[change["scenario"] for change in found[key]] for key in ("worse", "better")] == [["a"], ["d", "e"]]
    assert "50.0% → 66.7%" in cli("compare", tmp_path, "--agents", "old", "new").stdout
