import hashlib
import json
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from mcp import Client

import occusim
from occusim_server.runtime import Runtime
from occusim_server.wire import Wire
from support import OCCUSIM, lines

PROSE = """### Role
You run a café.

#### State
```json
{{initial_state}}
```

#### Rules
- Grind before brewing, or return `{{"error": "No grounds"}}`.
{{initial_state}}: {{"answer": "HIDDEN"}}"""
CONFIG = {
    "environment_name": "env_1",
    "world_model_system_prompt": PROSE,
    "action_set_definitions": [
        {
            "name": "brew",
            "description": "Brew.",
            "parameters": {"type": "object", "properties": {"ml": {"type": "float"}}, "example_output": {"cup": 1}},
        },
        {"name": "get_task", "description": "The next order.", "example_output": None},
    ],
    "state_description": {"open": "Whether it is."},
    "task_initial_state": {"open": "no", "since": "2026-03-01", "till": "007"},
}
TASK = {
    "task_id": 5,
    "difficulty_level": 2,
    "task_scenario_name": "Barista",
    "agent_instruction": "Brew.",
    "env_name": "env_1",
    "verification_plan": "1. Ground.\n2. Brewed.",
}
FILES = {
    "eval_benchmark_solvable.jsonl": TASK,
    "task_scenario_all_pool.jsonl": {
        "category": "Commerce & Consumer",
        "domain": "Food",
        "task_scenario_name": "Barista",
    },
    "world_model_configs.jsonl": CONFIG,
}


@pytest.fixture
def clone(tmp_path):
    (data := tmp_path / "clone" / "data").mkdir(parents=True)
    for name, row in FILES.items():
        (data / name).write_text(json.dumps(row) + "\n", encoding="utf-8-sig", newline="\r\n")
    return data.parent


@pytest.mark.parametrize("layout", ["lines", "files"])
def test_a_task_becomes_a_scenario_known_by_its_id(cli, clone, tmp_path, layout):
    if layout == "files":
        (clone / "data/world_model_configs").mkdir()
        (clone / "data/world_model_configs.jsonl").rename(clone / "data/world_model_configs/env_1.json")
    source = clone if layout == "lines" else clone / "data"
    assert cli("import", "occubench", source, "--out", tmp_path / "out").exit_code == 0
    scenario = occusim.load("occubench-5")
    assert (scenario.industry, scenario.difficulty, scenario.rubric) == (
        "Commerce & Consumer",
        2,
        ["1. Ground.\n2. Brewed."],
    )
    assert scenario.state == CONFIG["task_initial_state"]
    assert (
        scenario.world
        == '### Role\nYou run a café.\n#### Rules\n- Grind before brewing, or return `{"error": "No grounds"}`.\n'
    )
    assert scenario.tools[0].parameters == {"type": "object", "properties": {"ml": {"type": "number"}}}
    assert (scenario.tools[0].example, scenario.tools[1].name) == ({"cup": 1}, "get_task_in_system")
    assert [row["script"] for row in lines(cli("list", "--json")) if row["id"] == "occubench-5"] == [False]


def test_a_bad_row_is_named_and_the_rest_import(cli, clone, tmp_path):
    rows = ["{broken", json.dumps(TASK | {"task_id": 6, "env_name": "gone"}), json.dumps(TASK | {"task_id": "../x"})]
    (clone / "data/eval_benchmark_solvable.jsonl").write_text("\n".join([*rows, json.dumps(TASK)]))
    result = cli("import", "occubench", clone, "--out", tmp_path / "out")
    assert (result.exit_code, [f".jsonl:{n}: " in result.stderr for n in (1, 2, 3)]) == (2, [True] * 3)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["occubench-5"]


def test_importing_again_keeps_edits(cli, clone, home):
    cli("import", "occubench", clone)
    path = home / "scenarios/occubench-5/scenario.yaml"
    path.write_text(path.read_text().replace("Barista", "Mine"))
    assert "--overwrite" in cli("import", "occubench", clone).stderr
    assert occusim.load("occubench-5").title == "Mine"


def test_with_no_folder_it_downloads_the_dataset(tmp_path):
    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            name = self.path.partition("?")[0].rpartition("/data/")[2]
            found = self.path.startswith("/datasets/gregH/OccuBench/resolve/") and name in FILES
            self.data = json.dumps(FILES.get(name)).encode()
            self.send_response(200 if found else 404)
            self.send_header("x-repo-commit", "a" * 40)
            self.send_header("etag", hashlib.sha1(self.data).hexdigest())
            self.send_header("content-length", str(len(self.data)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(self.data)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path / "hf")}
        done = subprocess.run([*OCCUSIM, "import", "occubench"], env=os.environ | env, capture_output=True, text=True)
        hub.shutdown()
    assert done.returncode == 0, done.stderr
    assert occusim.load("occubench-5").task == "Brew."


@pytest.mark.slow
@pytest.mark.anyio
async def test_every_task_of_the_real_data_imports_and_is_served(cli, occubench_data, standin, home):
    from occusim_core.settings import Settings

    assert cli("import", "occubench", occubench_data).exit_code == 0
    tasks = (occubench_data / "eval_benchmark_solvable.jsonl").read_text().strip().split("\n")
    standin.replies({"observation": {"ok": True}})
    async with Runtime() as runtime:
        for task in map(json.loads, tasks):
            scenario = occusim.load(f"occubench-{task['task_id']}")
            session = await runtime.start(scenario, Settings(world=standin.model))
            async with Client(Wire(lambda ctx, session=session: session).server) as client:
                tools = (await client.list_tools()).tools
                for tool in tools[:-2]:
                    await client.call_tool(tool.name, {})
            assert "example_output" not in str(tools) and "{{" not in scenario.world
            assert {step.outcome for step in session.log.steps} <= {"ok", "invalid"}
