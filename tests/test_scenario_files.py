import json
import re
from pathlib import Path

import jsonschema_rs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import occusim
from occusim import catalog
from occusim_core import yamlfile
from support import lines, record, shop_file, steps

MINIMAL = """\
id: tiny
task: Look.
tools:
  - name: look
code: |
  def look(state):
      return state
"""
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
    | st.sampled_from(["007", "no", "1e-05", "12:30", "2026-03-01", "null", "1.5", "<<", "a\nb ", "-0", "1_000"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.just("<<"), inner),
    max_leaves=12,
)  # fmt: skip


def write(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "scenario.yaml"
    path.write_bytes(text.encode(encoding))
    return path


def test_values_reach_the_agent_as_written(tmp_path):
    state = "state: {day: 2026-03-01, answer: no, code: 007, at: 12:30, 1: on, big: 1_000, lot: 12e45, n: 7, x: 1.5}\n"
    log = record(tmp_path, [("look", {})], occusim.load(write(tmp_path, MINIMAL + state)))
    texts = {"day": "2026-03-01", "answer": "no", "code": "007", "at": "12:30", "1": "on", "big": "1_000"}
    assert steps(log)[0].delivered == texts | {"lot": "12e45", "n": 7, "x": 1.5}


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\n"), ("utf-8", "\r\n"), ("utf-16", "\r\n")])
def test_a_file_as_windows_saves_it_is_the_same_scenario(tmp_path, encoding, newline):
    text = MINIMAL + "world: |\n  Größe\n  zwei\n"
    clean = occusim.load(write(tmp_path, text))
    assert occusim.load(write(tmp_path, text.replace("\n", newline), encoding)) == clean


BOMB = "state:\n  a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)
LONG_BOMB = f"state:\n  a: &a {'x' * 100_000}\n  b: [{', '.join(['*a'] * 1000)}]\n"


@pytest.mark.parametrize(
    ("extra", "line", "cause"),
    [
        ("task: Again.\n", 8, "duplicate key 'task', first on line 2"),
        ("state: {a: 1, a: 2}\n", 8, "duplicate key 'a'"),
        ("rubrik: [x]\n", 8, "unknown key 'rubrik' (did you mean 'rubric'?)"),
        ("checks:\n  - name: a\n    expects: '1'\n", 10, "did you mean 'expect'?"),
        ("checks:\n  - name: a\n    expect: 1 +\n", 10, "invalid Python"),
        ("checks:\n  - name: a\n    expect: False, True\n", 10, "one Python expression"),
        ("checks:\n  - name: a\n    expect: never('lok')\n", 10, "no tool 'lok' (did you mean 'look'?)"),
        (BOMB, 14, "aliases expand to more than"),
        (LONG_BOMB, 10, "aliases expand to more than"),
        ("state: {a: " + "[" * 50_000 + "}\n", 8, "nest"),
        ("state: &me {me: *me}\n", 8, "no finished anchor"),
        ("state: {a: " + "[" * 100 + "]" * 100 + "}\n", 8, "nested more than 64"),
        ("state: !!python/object/apply:os.getcwd []\n", 8, "is not allowed"),
        ("state: [1]\n", 8, "expected keys and values"),
        ("state:\n\ta: 1\n", 9, "not tabs"),
        ("---\nid: other\n", 8, "a second YAML document"),
        ("state_schema: {required: [x]}\nstate: {}\n", 9, "breaks state_schema"),
        ("state_schema: {$ref: 'file:///nowhere.json'}\n", 8, "not a valid JSON Schema"),
        ("reference:\n  calls:\n    - tool: lok\n", 10, "no tool 'lok' (did you mean 'look'?)"),
        ("events: [{name: x, do: pass}]\n", 8, "events need a `clock`"),
        ("clock: {start: Monday}\n", 8, "not a time such as"),
        ("format: 2\n", 8, "format"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_scenario_gets_its_file_line_and_cause(cli, tmp_path, extra, line, cause):
    path = write(tmp_path, MINIMAL + extra)
    result = cli("serve", path)
    assert result.exit_code == 2
    assert f"{path}:{line}: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("script", "place", "cause"),
    [
        ("def look(state):\n    return (\n", "world.py:2", "invalid Python"),
        ("def see(state):\n    return 1\n", "scenario.yaml:4", "no function look"),
        ("\ndef look(state, depth):\n    return 1\n", "world.py:2", "look needs 'depth'"),
        ("n = 0\ndef look(state):\n    global n\n", "world.py:3", "not in a global"),
    ],
)
def test_a_script_that_cannot_work_is_refused_at_its_line(cli, tmp_path, script, place, cause):
    (tmp_path / "world.py").write_text(script)
    result = cli("serve", write(tmp_path, MINIMAL.partition("code:")[0] + "script: world.py\n"))
    assert (result.exit_code, place in result.stderr, cause in result.stderr) == (2, True, True)


def test_a_script_cannot_be_a_file_outside_the_folder(tmp_path):
    (tmp_path / "secret.py").write_text("def look(state): pass")
    (folder := tmp_path / "inner").mkdir()
    (folder / "link.py").symlink_to(tmp_path / "secret.py")
    for name in ("../secret.py", "link.py", tmp_path / "secret.py"):
        with pytest.raises(occusim.OccusimError, match="inside the scenario's folder"):
            occusim.load(write(folder, MINIMAL.partition("code:")[0] + f"script: {name}\n"))


@given(st.dictionaries(st.text(), JSON, min_size=1))
def test_what_is_written_as_yaml_reads_back_the_same(tmp_path_factory, value):
    path = write(tmp_path_factory.getbasetemp(), yamlfile.dump(value))
    assert json.dumps(yamlfile.read(path).data) == json.dumps(value)


def test_the_schema_for_editors_accepts_the_library_and_rejects_a_misspelt_key(cli):
    schema = jsonschema_rs.validator_for(json.loads(cli("schema").stdout))
    documents = [yamlfile.read(path).data for path in catalog.bundled()]
    assert [error.message for document in documents for error in schema.iter_errors(document)] == []
    assert not schema.is_valid(documents[0] | {"rubrik": []})


def test_list_names_tools_and_goes_on_past_a_broken_file(cli, tmp_path):
    shop_file(tmp_path / "mine")
    (tmp_path / "mine" / "broken.yaml").write_text("id: [")
    result = cli("list", tmp_path / "mine", "--json")
    [row] = lines(result)
    assert (row["id"], row["tools"], row["script"]) == ("shop", ["list_orders", "issue_refund"], True)
    assert (result.exit_code, "broken.yaml:" in result.stderr) == (2, True)


def test_an_unknown_id_suggests_a_known_one(cli):
    assert "did you mean 'refund-desk'" in cli("serve", "refund-dsk").stderr


def test_the_example_in_the_docs_is_a_fair_test(cli, tmp_path):
    text = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[1] / "docs/scenarios.md").read_text(), re.S)[1]
    assert "small-refund: fair" in cli("check", write(tmp_path, text)).stdout
