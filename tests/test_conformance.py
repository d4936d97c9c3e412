"""MCP's own conformance suite and Inspector, against a real server."""

import json
import subprocess

import pytest

from occusim import catalog
from realclients import environment, program
from support import OCCUSIM, http_server

pytestmark = pytest.mark.slow
# The other scenarios want fixture tools of particular names, or features that occusim does not advertise.
BOTH = ["server-initialize", "ping", "tools-list", "prompts-list", "dns-rebinding-protection"]
# The checks of that kind in scenarios that otherwise apply.
INAPPLICABLE = {
    "server-stateless": {"sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400"},
    "caching": {"sep-2549-resources-list-caching-hints", "sep-2549-resources-templates-list-caching-hints"},
}
SCENARIOS = [("conformance", name) for name in BOTH]
SCENARIOS += [("conformance-next", name) for name in [*BOTH, "http-header-validation", *INAPPLICABLE]]


@pytest.fixture
def url():
    with http_server("refund-desk") as (_, base):
        yield f"{base}/mcp"


def run(words, tmp_path):
    env = environment(tmp_path) | {"MCP_INSPECTOR_SECRET_STORE": "memory"}
    return subprocess.run(words, env=env, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)


@pytest.mark.parametrize(("suite", "scenario"), SCENARIOS)
def test_conformance(suite, scenario, url, tmp_path):
    done = run([program(suite, "conformance"), "server", "--url", url, "--scenario", scenario, "-o", "out"], tmp_path)
    (results,) = tmp_path.glob("out/**/checks.json")
    checks = json.loads(results.read_text())
    unmet = {check["id"] for check in checks if check["status"] not in ("SUCCESS", "INFO", "SKIPPED")}
    assert unmet == INAPPLICABLE.get(scenario, set()), done.stdout
    assert any(check["status"] == "SUCCESS" for check in checks)


def inspect(target, tmp_path, *options):
    words = ["--cli", *target, "--method", "tools/list", "--strict", "--format", "json", *options]
    done = run([program("inspector", "mcp-inspector"), *words], tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    return {tool["name"] for tool in json.loads(done.stdout)["result"]["tools"]}


@pytest.mark.parametrize("era", ["legacy", "modern"])
def test_inspector_over_http(era, url, tmp_path):
    assert {"issue_refund", "finish_task"} <= inspect([url], tmp_path, "--protocol-era", era)


@pytest.mark.parametrize("path", catalog.bundled(), ids=lambda path: path.parent.name)
def test_inspector_passes_every_bundled_scenario(path, tmp_path):
    entry = {"command": OCCUSIM[0], "args": [*OCCUSIM[1:], "serve", str(path)]}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"occusim": entry}}))
    assert inspect(["--config", "mcp.json", "--server", "occusim"], tmp_path) >= set(catalog.load(path).served)
