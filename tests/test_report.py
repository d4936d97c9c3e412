import itertools
import re
import shutil

import pytest

from reviewing import CUT, HOSTILE, WRONG, hostile, record_many, rewrite, unpacked
from support import ORDERS, REFUND, record, shop


@pytest.fixture
def logs(tmp_path):
    return tmp_path / "logs"


@pytest.fixture
def report(cli, logs, tmp_path):
    def make():
        result = cli("report", logs, "--out", tmp_path / "out" / "report.html")
        assert result.exit_code == 0, result.output
        return tmp_path / "out" / "report.html"

    return make


def detail(report, entry):
    part, place = entry["at"]
    return unpacked(report, f"part-{part}")[place]


def test_rates_leave_errors_out_and_show_them_as_fails(report, logs):
    cases = [{"passes": True}, {"passes": True}, {"passes": False}, {"passes": True, "exit": "provider"}]
    record_many(logs, [{"agent": "a", "id": f"shop-{n}", **case} for n, case in enumerate(cases)])
    overview = unpacked(report())["overview"]
    line = overview["lines"][0]
    assert (line["completion"], line["strict"], line["errors"]) == (pytest.approx(2 / 3), 0.5, 1)
    assert overview["failures"] == [{"scenario": "shop-2", "name": "refunded once", "count": 1, "of": 1}]
    assert (overview["charts"], overview["simulators"], overview["uneven"]) == ([], None, [])


def test_forks_attempts_and_unreadable_logs_are_listed_and_never_counted(cli, logs, tmp_path):
    failed = record(logs, [WRONG])
    record(logs, [REFUND], labels={"forked_from": failed.stem, "forked_at": 0})
    attempt = record(tmp_path, [REFUND]).rename(tmp_path / "old.attempt")
    (logs / "torn.jsonl").write_text("{}\n")
    rewrite(record(logs, [REFUND]), 0, lambda header: header["settings"].update(world="x,effort=unheard-of"))
    result = cli("report", logs, attempt, "--out", tmp_path / "r.html")
    assert "5 session(s), 4 of them in no rate" in result.stdout
    assert "torn.jsonl" in result.stderr
    index = unpacked(tmp_path / "r.html")
    assert {entry["uncounted"] for entry in index["sessions"]} == {None, "fork", "superseded", "unreadable"}
    assert {(line["sessions"], line["completion"]) for line in index["overview"]["lines"]} == {(1, 0)}


def test_no_rate_while_a_judge_is_awaited(report, logs):
    record(logs, [WRONG], shop(rubric=["It is polite."]))
    record(logs, [REFUND], shop(rubric=["It is polite."]))
    line = unpacked(report())["overview"]["lines"][0]
    assert (line["awaiting_judge"], line["completion"], line["strict"]) == (1, None, None)


def test_charts_compare_like_with_like(report, logs):
    cases = [
        {"agent": f"m ({effort})", "effort": effort, "cost": cost, "id": name, "industry": name, "passes": name != lost}
        for effort, cost, lost in [("high", 0.3, None), ("low", 0.1, "a")]
        for name in "abc"
    ]
    cases.append({"agent": "m (high)", "effort": "high", "cost": 0.3, "id": "extra", "passes": False})
    cases.append({"agent": "unpriced", "passes": True})
    for count, duration in [(1, 1), (2, 1), (2, 3)]:
        cases.append(
            {"agent": "f", "faults": "E1", "fault_count": count, "fault_duration": duration, "passes": count < 2}
        )
    record_many(logs, cases)
    overview = unpacked(report())["overview"]
    charts = {
        chart["kind"]: {s["name"]: [(p["x"], p["completion"]) for p in s["points"]] for s in chart["series"]}
        for chart in overview["charts"]
    }
    assert charts["effort"] == {"m": [("low", pytest.approx(2 / 3)), ("high", 1)]}
    assert charts["radar"]["m (low)"] == [("a", 0), ("b", 1), ("c", 1)]
    assert charts["cost"]["m (high)"] == [(pytest.approx(0.3), 0.75)]
    assert "unpriced" not in charts["cost"]
    assert (charts["count"], charts["duration"]) == ({"f": [(1, 1), (2, 0)]}, {"f": [(1, 0), (3, 0)]})
    assert overview["uneven"] == ["script"]


def test_simulators_are_ranked_on_what_they_share(report, logs):
    passed = {("x/one", "a"): 2, ("x/one", "b"): 1, ("x/one", "c"): 0, ("x/two", "a"): 1, ("x/two", "b"): 2}
    cases = [
        {"world": world, "agent": agent, "id": f"s{n}", "passes": n < passed.get((world, agent), 0)}
        for world, agent, n in itertools.product(["x/one", "x/two"], "abc", range(2))
    ]
    record_many(logs, [*cases, {"world": "x/one", "agent": "a", "id": "unshared", "passes": False}])
    found = unpacked(report())["overview"]["simulators"]
    assert found["pairs"] == [{"worlds": ["x/one", "x/two"], "orders": [2, 3], "verdicts": [4, 6]}]
    assert [[agent["rank"] for agent in ranking["agents"]] for ranking in found["rankings"]] == [[1, 2, 3], [2, 1, 3]]


@pytest.mark.parametrize(
    ("calls", "settings", "said"),
    [
        ([ORDERS, REFUND], CUT, "It went on to issue_refund, and did not make this call again."),
        ([ORDERS, ORDERS], CUT, "It made the same call again at step 2, and got the true reply."),
        ([ORDERS], CUT, "It made no further call."),
        ([REFUND, REFUND], {"faults": "lost-reply", "fault_count": 1}, "so the write happened twice."),
    ],
)
def test_a_fault_comes_with_both_replies_and_what_followed(report, logs, calls, settings, said):
    record(logs, calls, **settings)
    made = report()
    step = detail(made, unpacked(made)["sessions"][0])["steps"][0]
    assert step["observation"] != step["delivered"]
    assert step["next"][0].endswith(said)


def test_links_differ_for_one_id_and_survive_a_move(report, logs):
    path = record(logs / "a", [REFUND])
    key = unpacked(report())["sessions"][0]["key"]
    shutil.copytree(path.parent.rename(logs / "b"), logs / "c")
    first, second = (entry["key"] for entry in unpacked(report())["sessions"])
    assert first == key != second


def test_the_file_holds_no_markup_of_others_and_nothing_of_the_machine(cli, logs, tmp_path):
    rewrite(hostile(logs), 0, lambda header: header["settings"].update(world="x/sim,base=http://localhost:1/private"))
    made = tmp_path / "r.html"
    cli("report", logs, "--out", made, "--title", HOSTILE)
    text = made.read_text(encoding="utf-8")
    assert "<script>window.hit" not in text and "<img" not in text
    assert "default-src &#39;none&#39;" in text and "unsafe-" not in text and "connect-src" not in text
    assert not re.search(r'(src|href)="(?!#|data:)', text)
    held = str([unpacked(made), unpacked(made, "part-0")])
    assert "window.hit" in held and str(tmp_path) not in held and "/private" not in held


def test_bad_input_loses_nothing(cli, logs, tmp_path):
    path = record(logs, [REFUND])
    before = path.read_bytes()
    result = cli("report", logs, "--out", path)
    assert (result.exit_code, path.read_bytes()) == (2, before)
    assert "name an HTML file" in result.stderr
    path.write_text("not a log\n")
    assert cli("report", logs, "--out", tmp_path / "r.html").exit_code == 2
    assert not (tmp_path / "r.html").exists()
