import codecs
import json
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from occusim import catalog
from occusim.review.yamledit import replace_key
from occusim_core import logfile, yamlfile
from reviewing import HOSTILE
from support import ORDERS, record, shop_data, shop_file

GOOD = "list_orders\nissue_refund order=A-17 amount=45 note=1017\n:finish Refunded 45.\n"
REFERENCE = {
    "calls": [
        {"tool": "list_orders"},
        {"tool": "issue_refund", "arguments": {"order": "A-17", "amount": 45, "note": "1017"}},
    ],
    "report": "Refunded 45.",
}


def only_log(home):
    (path,) = (home / "logs").glob("*.jsonl")
    return logfile.read(path)


def test_a_person_sees_what_an_agent_would(cli, tmp_path, home):
    typed = ['issue_refund {"order": "A-99", "amount": 1}', "issue_refund 45", "isue_refund", "issue_refund"]
    typed += ["A-17", "45", "", ":finish", "Refunded 45."]
    result = cli("play", shop_file(tmp_path), input="\n".join(typed) + "\n")
    for part in [
        "arrived broken",
        "amount=<number> [note=<string>]",
        "No order A-99",
        "expected name=value",
        "did you mean",
    ]:
        assert part in result.stdout
    assert "PASS" in result.stdout and "SECRET" not in result.stdout
    log = only_log(home)
    assert [step.outcome for step in log.steps] == ["refused", "invalid", "ok"]
    assert (log.header.labels, log.report) == ({"agent": "played by hand"}, "Refunded 45.")


def test_an_undone_play_is_no_trial(cli, tmp_path, home):
    result = cli("play", shop_file(tmp_path), input=":undo\nissue_refund order=A-17 amount=1\n:undo\n" + GOOD)
    assert "no step to undo" in result.stdout and "PASS" in result.stdout
    assert "forked_from" in only_log(home).header.labels


def test_leaving_loses_nothing(cli, tmp_path):
    path = shop_file(tmp_path, reference=None)
    left = cli("play", path, "--save", input=GOOD.partition(":finish")[0])
    assert catalog.load(path).reference is None
    cli("play", path, "--save", "--from", re.search(r"--from (\S+)", left.stdout)[1], input=":finish Refunded 45.\n")
    assert yamlfile.read(path).data["reference"] == REFERENCE
    assert cli("check", path).exit_code == 0


def test_a_failing_run_is_not_saved(cli, tmp_path):
    before = (path := shop_file(tmp_path)).read_bytes()
    result = cli("play", path, "--save", input=GOOD.replace("amount=45", "amount=4"))
    assert (result.exit_code, "must pass" in result.stderr, path.read_bytes()) == (2, True, before)
    assert "without faults" in cli("play", path, "--save", "--faults", "E1").stderr


@pytest.mark.parametrize(("mark", "newline"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_saving_keeps_the_rest_of_the_file(cli, tmp_path, mark, newline):
    head = "# Für Zoë 😀\n" + yamlfile.dump(shop_data(reference=None)) + "\n# About the reference\n"
    old = "reference:\n  calls: []\n  report: |\n    Old.\n"
    tail = "\n# About the title\ntitle:   'Shop'   # spaced\n"
    (path := tmp_path / "shop.yaml").write_bytes(mark + (head + old + tail).replace("\n", newline).encode())
    path.chmod(0o640)
    assert cli("play", path, "--save", input="nothing\n" + GOOD).exit_code == 0
    saved = path.read_bytes()
    assert saved.startswith(mark + head.replace("\n", newline).encode())
    assert saved.endswith(tail.replace("\n", newline).encode())
    assert saved.count(b"\n") == saved.count(newline.encode())
    assert (yamlfile.read(path).data["reference"], path.stat().st_mode & 0o777) == (REFERENCE, 0o640)


def test_the_library_is_never_written_to(cli, tmp_path):
    source = catalog.locate("refund-desk")
    before, original = source.read_bytes(), catalog.load(source)
    (tmp_path / "link").symlink_to(source.parent)
    for words in (
        ["refund-desk", "--save"],
        [tmp_path / "link", "--save"],
        ["refund-desk", "--out", catalog.BUNDLED / "x"],
    ):
        assert "installed library" in cli("play", *words).stderr
    run = original.runs[0]
    typed = "".join(f"{call.tool} {json.dumps(call.arguments)}\n" for call in run.calls) + f":finish {run.report}\n"
    assert cli("play", "refund-desk", "--out", tmp_path / "mine", input=typed).exit_code == 0
    copy = catalog.load(tmp_path / "mine" / "refund-desk")
    assert copy.reference.calls == run.calls
    # Its other runs were written with aliases into the old reference.
    assert (copy.runs, copy.code, source.read_bytes()) == (original.runs, original.code, before)
    assert "exists" in cli("play", "refund-desk", "--out", tmp_path / "mine").stderr


def test_a_scenario_cannot_drive_the_terminal(cli, tmp_path):
    path = shop_file(tmp_path, task=HOSTILE, state={"orders": {HOSTILE: {}}, "refunds": []})
    text = cli("play", path, input="list_orders\n:quit\n", color=True).output
    assert text.count("window.hit=1</script>") == 2
    assert not set("\x1b\x9b\u202e") & set(re.sub(r"\x1b\[[\d;]*m", "", text))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
LAYOUTS = [
    "a: 1 # keep",
    "a: |\n  text\n# keep\n",
    "---\n  a: 1\n  reference: {x: [1]} # keep\n  b: 2\n...\n",
    "a: 1\n# keep\n...\n",
    "reference:\n# keep\na: 1\n",
    "reference:\n  x: &one {y: &two [2]}\n# keep\nb: [*two, *one, *one]\nc: {<<: *one}\n",
    '{"a": 1} # keep\n',
    '{"reference": {"x": 1}, "a": 1} # keep\n',
]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=20)
@example(value={"\x7f😀": ["null", "1e+5", "a: b #c", "\u2028\n"]})
@given(value=VALUES)
def test_any_value_reads_back_in_any_layout(layout, value):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "s.yaml").write_text(layout)
        before, new = yamlfile.read(path).data, {"calls": [value], "report": value}
        replace_key(path, "reference", new)
        assert yamlfile.read(path).data == before | {"reference": new}
        assert "# keep" in path.read_text(encoding="utf-8")


def test_going_on_from_a_log_is_a_fork(cli, tmp_path, home):
    earlier = record(tmp_path / "agent", [("nothing", {}), ORDERS], report=None)
    assert "PASS" in cli("play", shop_file(tmp_path), "--from", earlier, input=GOOD).stdout
    assert only_log(home).header.labels == {"agent": "played by hand", "forked_from": earlier.stem, "forked_at": 1}
    assert "count in no rate" in cli("metrics", home / "logs").stderr


def test_a_twins_own_tools_with_our_names_are_called(cli, tmp_path, home):
    names = ["get_task", "finish_task"]
    code = "".join(f"def {name}(state):\n    return {{'own': '{name}'}}\n" for name in names)
    twin = shop_file(tmp_path, origin="twin", tools=[{"name": name} for name in names], code=code, reference=None)
    cli("play", twin, input="get_task\nfinish_task\n:finish Done.\n")
    assert [step.delivered for step in only_log(home).steps] == [{"own": name} for name in names]
