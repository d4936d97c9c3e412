"""Real frameworks and coding agents, on a scripted model, through `occusim run` and `occusim install`."""

import re
import shlex
import shutil
import subprocess
from collections import Counter

import pytest

from occusim_core import logfile
from realclients import EXAMPLES, ROOT, environment, installed, program
from retrier import REFERENCE, Retrier
from support import OCCUSIM, lines

pytestmark = pytest.mark.slow


@pytest.fixture
def model():
    retrier = Retrier()
    yield retrier
    retrier.close()


def settles_the_refund_through_faults(command, model, tmp_path, **variables):
    env = environment(tmp_path) | model.proxy | variables
    env |= {"OPENAI_MODEL": "scripted", "OPENAI_API_KEY": "no-key-needed", "OPENAI_BASE_URL": f"{model.url}/v1"}
    words = ["run", "refund-desk", "--agent-cmd", command, "--faults", "E1", "--timeout", "240", "--json"]
    run = subprocess.run([*OCCUSIM, *words, "--out", tmp_path / "run"], env=env, capture_output=True, text=True)

    (result,) = (line for line in lines(run) if "verdict" in line)
    assert model.lost is None
    assert result["verdict"] == "pass", result["reason"]
    (log,) = map(logfile.read, logfile.find([tmp_path / "run"]))
    assert log.exit.reason == "done", log.exit.detail
    assert log.report == REFERENCE.report
    faulted = [step for step in log.steps if step.fault]
    assert {step.fault.event for step in faulted} == {0, 1}
    assert model.retries == len(faulted) == 4, "each error is the model's to see, and to retry"
    writes = Counter(step.tool for step in log.steps if step.wrote)
    assert writes == {"issue_refund": 1, "message_customer": 1, "close_ticket": 1}
    assert len(log.steps) == len(REFERENCE.calls) + len(faulted)
    assert model.outside == []


@pytest.mark.parametrize("example", sorted(path.stem for path in EXAMPLES.glob("*.py")))
def test_python_example(example, model, tmp_path):
    command = shlex.join([str(installed(example, "bin/python")), str(EXAMPLES / f"{example}.py")])
    settles_the_refund_through_faults(command, model, tmp_path)


def test_typescript_example(model, tmp_path):
    (tmp_path / "node_modules").symlink_to(installed("typescript", "node_modules"))
    for name in ("agent.ts", "package.json"):
        shutil.copy(EXAMPLES / "typescript" / name, tmp_path)
    settles_the_refund_through_faults(shlex.join(["node", str(tmp_path / "agent.ts")]), model, tmp_path)


def documented(name, command):
    """The one-line command as the manual gives it."""
    (line,) = re.findall(rf"(?m)^occusim run .*--agent-cmd '.*\b{command} .*$", (ROOT / "docs/clients.md").read_text())
    words = shlex.split(line)
    return words[words.index("--agent-cmd") + 1].replace(f"{command} ", f"{program(name, command)} ", 1)


def claude_code(model, tmp_path):
    quiet = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    return quiet | {"ANTHROPIC_BASE_URL": model.url, "ANTHROPIC_API_KEY": "no-key-needed"}


def codex(model, tmp_path):
    (tmp_path / "config.toml").write_text(
        'model = "scripted"\nmodel_provider = "scripted"\ncheck_for_update_on_startup = false\n'
        "analytics.enabled = false\nfeatures.plugins = false\n"
        f'[model_providers.scripted]\nname = "scripted"\nbase_url = "{model.url}/v1"\n'
    )
    return {"CODEX_HOME": str(tmp_path)}


CODING_AGENTS = {"claude-code": ("claude", claude_code), "codex": ("codex", codex)}


@pytest.mark.parametrize("host", CODING_AGENTS)
def test_one_line_command(host, model, tmp_path):
    command, variables = CODING_AGENTS[host]
    settles_the_refund_through_faults(documented(host, command), model, tmp_path, **variables(model, tmp_path))


def in_a_project(tmp_path, env, *words):
    (folder := tmp_path / "project").mkdir(exist_ok=True)
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 240}
    done = subprocess.run(words, env=environment(tmp_path) | env, cwd=folder, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.mark.parametrize("host", CODING_AGENTS)
def test_installed_in_a_real_host(host, model, tmp_path):
    command, variables = CODING_AGENTS[host]
    env = model.proxy | variables(model, tmp_path)
    model.calls = [("get_task", {}, "T-2041"), *model.calls, ("finish_task", {"report": REFERENCE.report}, "recorded")]
    # Both go ahead without a server that is still starting, unless it is asked for.
    server = "mcp_servers.occusim-refund-desk"
    words = {
        "claude": "-p Go --mcp-config .mcp.json --tools '' --allowedTools mcp__occusim-refund-desk",
        "codex": f"exec Go --skip-git-repo-check -c {server}.required=true "
        f"-c {server}.default_tools_approval_mode=approve",
    }
    in_a_project(tmp_path, env, *OCCUSIM, "install", host, "refund-desk", "--faults", "E1")
    in_a_project(tmp_path, env, program(host, command), *shlex.split(words[command]))
    assert (model.lost, model.retries, model.outside) == (None, 4, [])
    assert lines(in_a_project(tmp_path, env, *OCCUSIM, "score", "--json"))[0]["verdict"] == "pass"


def test_gemini_cli_connects_to_its_entry(model, tmp_path):
    env = model.proxy | {"GEMINI_CLI_TRUST_WORKSPACE": "true"}
    in_a_project(tmp_path, env, *OCCUSIM, "install", "gemini-cli", "refund-desk")
    listed = in_a_project(tmp_path, env, program("gemini-cli", "gemini"), "mcp", "list")
    assert re.search(r"occusim-refund-desk: .* - Connected", listed.stdout + listed.stderr)
    assert model.outside == []
