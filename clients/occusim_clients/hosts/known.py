"""Each host: where it keeps its servers, and what it wants of an entry."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, digest
from occusim_core.yamlfile import suggest

SCOPES = ("project", "user")


@dataclass(frozen=True)
class Host:
    name: str
    title: str
    user_file: Callable[[], Path]
    project_file: str | None
    next_step: str
    scope: str = "project"
    section: str = "mcpServers"
    toml: bool = False
    extra: dict[str, Json] = field(default_factory=dict)
    variable: str | None = r"\$\{"
    """What the host would replace in an entry's text."""
    name_room: int = 55
    """The most characters in a server's name and a tool's together. Models take 64, with the host's prefix."""

    def file(self, scope: str | None = None) -> Path:
        if (scope or self.scope) == "user":
            return self.user_file()
        if not self.project_file:
            raise OccusimError(f"{self.title} has no file for a project; leave out --scope")
        return Path(self.project_file).absolute()

    def files(self) -> list[Path]:
        return [self.file(scope) for scope in SCOPES if self.project_file or scope == "user"]

    def entry_name(self, scenario: str, tools: list[str]) -> str:
        # Codex takes no dots, and Gemini CLI splits a tool's full name at underscores.
        name = "occusim-" + re.sub(r"[^A-Za-z0-9-]", "-", scenario)
        room = max(self.name_room - max(map(len, tools)), 8)
        if len(name) <= room and name.endswith(scenario):
            return name
        return f"{name[: room - 5].rstrip('-')}-{digest(scenario)[:4]}"

    def entry(self, command: list[str], env: dict[str, str]) -> dict[str, Json]:
        for word in (*command, *env.values()):
            if self.variable and (found := re.search(self.variable, word)):
                raise OccusimError(f"{self.title} would read {found[0]!r} in {word} as a variable; rename or move it")
        return self.extra | {"command": command[0], "args": command[1:], "env": env}


def _settings(program: str) -> Path:
    return platformdirs.user_config_path(program, appauthor=False, roaming=True)


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()


def _claude_desktop() -> Path:
    # Installed as an MSIX package, it reads a private copy of the roaming folder.
    local = os.environ.get("LOCALAPPDATA")
    packaged = sorted(Path(local).glob("Packages/Claude_*/LocalCache/Roaming/Claude")) if local else []
    return (packaged[0] if packaged else _settings("Claude")) / "claude_desktop_config.json"


_STDIO = {"type": "stdio"}
HOSTS = (
    Host(
        "claude-desktop",
        "Claude Desktop",
        _claude_desktop,
        None,
        "Quit Claude Desktop and open it again",
        scope="user",
        variable=None,
    ),
    Host(
        "claude-code",
        "Claude Code",
        lambda: _folder("CLAUDE_CONFIG_DIR", "~") / ".claude.json",
        ".mcp.json",
        "Start `claude`, and approve the server if it asks",
        extra=_STDIO,
    ),
    Host(
        "cursor",
        "Cursor",
        lambda: Path.home() / ".cursor/mcp.json",
        ".cursor/mcp.json",
        "Restart Cursor, and switch the server on in its MCP settings",
        extra=_STDIO,
    ),
    Host(
        "vscode",
        "VS Code",
        lambda: _settings("Code") / "User/mcp.json",
        ".vscode/mcp.json",
        "In VS Code, start the server from `MCP: List Servers`",
        section="servers",
        extra=_STDIO,
    ),
    Host(
        "codex",
        "Codex",
        lambda: _folder("CODEX_HOME", "~/.codex") / "config.toml",
        ".codex/config.toml",
        "Start `codex`",
        scope="user",
        section="mcp_servers",
        toml=True,
        extra={"startup_timeout_sec": 60, "tool_timeout_sec": 120},
        variable=None,
    ),
    Host(
        "gemini-cli",
        "Gemini CLI",
        lambda: _folder("GEMINI_CLI_HOME", "~") / ".gemini/settings.json",
        ".gemini/settings.json",
        "Start `gemini`, and trust the folder if it asks",
        variable=r"\$[{\w]",
    ),
)


def find(name: str) -> Host:
    hosts = {host.name: host for host in HOSTS}
    wanted = name.lower().replace(" ", "-")
    if host := hosts.get({"gemini": "gemini-cli", "vs-code": "vscode"}.get(wanted, wanted)):
        return host
    raise OccusimError(f"unknown host {name!r}{suggest(wanted, list(hosts))}: give one of {', '.join(hosts)}")
