"""`install`, `uninstall` and `abandon`."""

import codecs
import os
import shutil
import stat
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import anyio.to_thread
import pytest
from mcp import Client, StdioServerParameters

from occusim_clients.hosts import jsonedit
from occusim_core import logfile
from support import ORDERS, REFUND, body, lines, record, shop_file

KEY = "sk-kept-out-of-the-project"
NAME = "occusim-refund-desk"
FILES = {
    "claude-code": ("project/.mcp.json", "user/.claude.json"),
    "cursor": ("project/.cursor/mcp.json", "user/.cursor/mcp.json"),
    "vscode": ("project/.vscode/mcp.json", "user/.config/Code/User/mcp.json"),
    "gemini-cli": ("project/.gemini/settings.json", "user/.gemini/settings.json"),
    "codex": ("user/.codex/config.toml",) * 2,
    "claude-desktop": ("user/.config/Claude/claude_desktop_config.json",) * 2,
}
COMMENTED = (
    '// mine\r\n{\r\n\t"mcpServers": {\r\n\t\t"é": {"url": "http://x//y"}, // kept\r\n\t},\r\n\t"n": 1.50,\r\n}\r\n'
)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


@pytest.fixture
def install(cli):
    def run(*words, status=0):
        result = cli("install", *words, "--no-check")
        assert result.exit_code == status, result.output
        return result

    return run


def servers(path=Path(".mcp.json")):
    text = path.read_text(encoding="utf-8-sig")
    data = tomllib.loads(text) if path.suffix == ".toml" else jsonedit.parse(text)
    return data.get("servers" if "code/" in path.as_posix().lower() else "mcpServers") or data.get("mcp_servers", {})


def spawn(entry):
    """From /, with nothing in the environment but what the entry names."""
    words = ["-i", *(f"{name}={value}" for name, value in entry["env"].items()), entry["command"], *entry["args"]]
    return Client(StdioServerParameters(command=shutil.which("env"), args=words, cwd="/"))


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are Linux's")
@pytest.mark.parametrize("host", FILES)
def test_each_host_gets_its_file_in_both_scopes(host, install, cli, tmp_path):
    usual, users = (tmp_path / file for file in FILES[host])
    printed = install(host, "refund-desk", "--print").stdout
    assert not usual.exists()
    install(host, "refund-desk")
    install(host, "refund-desk", "--scope", "user")
    assert usual.read_text() == printed
    assert list(servers(usual)) == list(servers(users)) == [NAME]
    assert cli("uninstall", host, "refund-desk").exit_code == 0
    assert servers(usual) == servers(users) == {}
    assert "no entry for refund-desk" in cli("uninstall", host, "refund-desk").output


def test_bytes_mode_and_link_survive(install, cli, tmp_path, home):
    real, original = tmp_path / "dotfiles.json", codecs.BOM_UTF8 + COMMENTED.encode()
    real.write_bytes(original)
    real.chmod(0o664)
    Path(".mcp.json").symlink_to(real)
    said = install("claude-code", "refund-desk").stdout
    installed = real.read_bytes()
    assert list(servers()) == ["é", NAME]
    assert installed.count(b"\n") == installed.count(b"\r\n")
    install("claude-code", "refund-desk")
    (backup,) = home.glob("backups/*.json")
    assert (real.read_bytes(), backup.read_bytes(), stat.S_IMODE(backup.stat().st_mode)) == (installed, original, 0o600)
    assert str(backup) in said
    cli("uninstall", "claude-code")
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (original, 0o664)
    assert Path(".mcp.json").is_symlink()
    assert list(Path().iterdir()) == [Path(".mcp.json")]


@pytest.mark.parametrize(
    ("host", "text"),
    [
        ("cursor", ""),
        ("cursor", "// nothing yet"),
        ("cursor", '{"mcpServers": null}'),
        ("cursor", '{"mcpServers": {}, "mcpServers": {"a": {}}}'),
        ("codex", "model = 'm'"),
        ("codex", 'mcp_servers = {a = {command = "a"}}\n'),
        ("codex", 'mcp_servers.a.command = "a"\n[tui]\nx = 1\n'),
        ("codex", '[mcp_servers]\na = {command = "a"}\n'),
    ],
)
def test_unusual_files(host, text, install, cli):
    path = Path("config.toml" if host == "codex" else "config.json")
    path.write_text(text)
    before = servers(path)
    install(host, "refund-desk", "--config", path)
    install(host, "refund-desk", "--config", path, "--seed", 7)
    assert "7" in servers(path)[NAME]["args"]
    assert cli("uninstall", host, "--config", path).exit_code == 0
    assert servers(path) == before


@pytest.mark.parametrize(
    ("host", "data", "cause"),
    [
        ("cursor", b'// one\n{"a": 1\n"b": 2}', "line 3"),
        ("cursor", b"{,}", "cannot be parsed"),
        ("cursor", b"{} /* open", "cannot be parsed"),
        ("cursor", b"[" * 100_000, "cannot be parsed"),
        ("cursor", b"[]", "expected an object"),
        ("cursor", b'{"mcpServers": [1]}', "expected an object"),
        ("cursor", "{}".encode("utf-16"), "not UTF-8"),
        ("codex", b"[mcp_servers\n", "line 1"),
        ("cursor", b'{"mcpServers": {"occusim-refund-desk": {"command": "mine"}}}', "choose another --name"),
    ],
    ids=range(9),
)
def test_a_file_that_is_not_understood_is_left_alone(host, data, cause, install, cli):
    Path("config").write_bytes(data)
    assert cause in install(host, "refund-desk", "--config", "config", status=2).output
    assert cli("uninstall", host, "--config", "config").exit_code == 2
    assert Path("config").read_bytes() == data


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["cursr", "refund-desk"], "did you mean 'cursor'"),
        (["cursor", "refund-dsk"], "did you mean 'refund-desk'"),
        (["cursor", "refund-desk", "--faults", "E9"], "unknown fault mode"),
        (["cursor", "refund-desk", "--world", "openai/gpt-5"], "set OPENAI_API_KEY"),
        (["cursor", "refund-desk", "--name", "a b"], "--name is"),
        (["cursor", "refund-desk", "--label", "${env:X}"], "as a variable"),
        (["claude-desktop", "refund-desk", "--scope", "project"], "no file for a project"),
    ],
)
def test_what_would_stop_the_server_stops_the_install(words, cause, install, project):
    assert cause in install(*words, status=2).output
    assert not list(project.iterdir())


def test_installing_again_keeps_what_the_user_added_to_the_entry(install):
    install("claude-code", "refund-desk")
    path = Path(".mcp.json")
    path.write_text(path.read_text().replace('"env": {', '"timeout": 9, // mine\n"env": {"MINE": "1",'))
    assert "Updated" in install("claude-code", "refund-desk", "--faults", "e1").stdout
    entry = servers()[NAME]
    assert (entry["timeout"], entry["env"]["MINE"], "E1" in entry["args"]) == (9, "1", True)
    assert "// mine" in path.read_text()


def test_uninstall_by_name_by_id_and_by_a_path_that_is_gone(install, cli, project):
    shop = shop_file(project)
    for which in ("second", "shop", "shop/", shop):
        shop_file(project)
        install("claude-code", "refund-desk")
        install("claude-code", "shop", "--name", "second")
        shutil.rmtree(shop.parent)
        assert cli("uninstall", "claude-code", which).exit_code == 0
        assert list(servers()) == [NAME]


@pytest.mark.anyio
async def test_from_install_to_verdict_with_a_fresh_start_between(cli, project, monkeypatch):
    def run(*words):
        return anyio.to_thread.run_sync(cli, *words)

    shop_file(project / "my scenarios")
    Path("outage.yaml").write_text("faults: [{kind: http-500, at: 1, duration: 1}]")
    monkeypatch.setenv("OCCUSIM_HOME", "relative")
    assert (await run("install", "claude-code", "my scenarios/shop", "--faults", "outage.yaml")).exit_code == 0
    assert "there is no session" in (await run("abandon")).output

    async with spawn(servers()["occusim-shop"]) as client:
        assert (await client.call_tool(*ORDERS)).is_error
        await client.call_tool("issue_refund", {"order": "A-18", "amount": 20})
        assert "after 2 call(s)" in (await run("abandon")).stdout
        assert "already ended" in (await run("abandon", "shop")).stdout
        assert (await client.call_tool(*REFUND)).is_error
        assert "already" not in (await client.call_tool("get_task", {})).content[0].text
        await client.call_tool(*ORDERS)
        assert body(await client.call_tool(*REFUND)) == {"refund_id": "R-1"}
        await client.call_tool("finish_task", {"report": "Refunded 45."})

    assert lines(await run("score", "--json"))[0]["verdict"] == "pass"
    logs = [logfile.read(path) for path in logfile.find([project / "relative/logs"])]
    assert [(log.finish.by, log.header.labels["agent"]) for log in logs] == [
        ("operator", "claude-code"),
        ("agent", "claude-code"),
    ]


def test_abandon_ends_only_the_named_session(cli, home):
    first, second, third = (record(home / "logs", [ORDERS], report=None) for _ in range(3))
    assert cli("abandon", first.stem).exit_code == cli("abandon", second).exit_code == 0
    assert [bool(logfile.read(path).finish) for path in (first, second, third)] == [True, True, False]
    assert "no session or scenario 'nothing'" in cli("abandon", "nothing").output


def test_the_key_is_in_one_private_file_that_git_passes_over(install, cli, project, monkeypatch):
    subprocess.run(["git", "init", "-q"], check=True)
    monkeypatch.setenv("OCCUSIM_HOME", str(project / "inside"))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for remove in (["install", "claude-code", "refund-desk", "--no-check"], ["uninstall", "claude-code"]):
        assert KEY not in install("claude-code", "refund-desk", "--world", "openai/gpt-5").output
        (holder,) = (path for path in project.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes())
        assert stat.S_IMODE(holder.stat().st_mode) == 0o600
        assert subprocess.run(["git", "check-ignore", "-q", holder]).returncode == 0
        cli(*remove)
        assert not holder.exists()


@pytest.mark.slow
@pytest.mark.anyio
async def test_the_key_reaches_the_model(install, project, standin, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", standin.url)
    await anyio.to_thread.run_sync(install, "claude-code", shop_file(project), "--world", "openai/standin")
    standin.replies("no use")
    async with spawn(servers()["occusim-shop"]) as client:
        await client.call_tool(*ORDERS)
    assert {request.headers["authorization"] for request in standin.requests} == {f"Bearer {KEY}"}


@pytest.mark.slow
@pytest.mark.anyio
async def test_the_entry_outlasts_the_cache_that_occusim_ran_from(tmp_path):
    cache = tmp_path / "cache"
    venv.create(cache / "archive", symlinks=True)
    (cache / "CACHEDIR.TAG").touch()
    (packages,) = cache.glob("archive/lib/*/site-packages")
    ours = sysconfig.get_path("purelib")
    words = [cache / "archive/bin/python", "-m", "occusim", "install", "claude-code", "refund-desk"]
    (tmp_path / "sitecustomize.py").write_text(f"import site; site.addsitedir({ours!r})")
    borrowed = subprocess.run(words, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert "does not start without this shell's environment" in borrowed.stderr
    assert not Path(".mcp.json").exists()

    (tmp_path / "sitecustomize.py").rename(packages / "ours.pth")
    shutil.copy(Path(sysconfig.get_path("scripts"), "monty"), cache / "archive/bin")
    os.utime(cache / "archive/pyvenv.cfg")
    subprocess.run(words, check=True)
    shutil.rmtree(cache)
    async with spawn(servers()[NAME]) as client:
        assert body(await client.call_tool("get_order", {"order": "A-1017"}))["paid"] == 162


def test_abandon_takes_the_hosts_unfinished_session_before_any_newer_log(install, cli, home):
    install("claude-code", "refund-desk")
    args = servers()[NAME]["args"]
    series = args[args.index("--session") + 1].replace("refund-desk", "shop")
    made = [record(home / "logs", [ORDERS], report=report) for report in (None, None, None, "Done.")]
    made[:2] = (path.rename(path.with_stem(f"{series}-{n}")) for n, path in zip((2, 1), made, strict=False))
    (home / "logs" / "broken-shop.jsonl").write_text("nonsense")
    for age, path in enumerate(made):
        os.utime(path, (age, age))
    current, superseded, played, _ = made
    for words, path in ((["shop"], current), ([], played), ([], superseded)):
        assert not logfile.read(path).finish
        assert ("starts afresh" in cli("abandon", *words).stdout) == (path == current)
        assert logfile.read(path).finish.by == "operator"


def test_uninstall_deletes_a_printed_key_and_not_another_projects(install, cli, home, project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    words = ("claude-code", "refund-desk", "--world", "openai/gpt-5", "--print", "--name", "mine")
    install(*words)
    others = set((home / "keys").iterdir())
    (project / "second").mkdir()
    monkeypatch.chdir(project / "second")
    for which in ([], ["refund-desk"], ["mine"]):
        install(*words)
        assert cli("uninstall", "claude-code", "other").exit_code == cli("uninstall", "cursor").exit_code == 2
        assert len(list((home / "keys").glob("*.json"))) == 2
        assert cli("uninstall", "claude-code", *which).exit_code == 0
        assert set((home / "keys").iterdir()) == others


def test_a_broken_file_does_not_block_uninstalling_from_the_other(install, cli, tmp_path):
    install("claude-code", "refund-desk", "--scope", "user")
    Path(".mcp.json").write_text("{broken")
    result = cli("uninstall", "claude-code")
    assert (result.exit_code, "Uninstalled" in result.stdout, "cannot be parsed" in result.stderr) == (2, True, True)
    assert (servers(tmp_path / "user/.claude.json"), Path(".mcp.json").read_text()) == ({}, "{broken")


def test_a_twin_with_its_own_get_task_is_installed_without_ours(install, project):
    twin = shop_file(
        project, origin="twin", tools=[{"name": "get_task"}], code="def get_task(state): ...", reference=None
    )
    said = install("claude-code", twin).stdout
    assert "arrived broken" in said and "Call get_task" not in said
    assert "--desktop" not in servers()["occusim-shop"]["args"]
