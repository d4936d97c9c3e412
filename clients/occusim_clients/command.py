"""Any program as an agent: run in an empty folder, told only its URL and task, and ended with all it started."""

import asyncio
import os
import secrets
import shlex
import shutil
import signal
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from occusim_clients.agent import Assignment, Ending
from occusim_core import limits
from occusim_core.errors import OccusimError
from occusim_core.jsontext import dumps
from occusim_core.log import Exit
from occusim_core.provider import without_secrets

URL_VARIABLE = "OCCUSIM_MCP_URL"
TASK_VARIABLE = "OCCUSIM_TASK"
_MARK_VARIABLE = "AGENT_PROCESS_MARK"
_STDERR_SHOWN = 2000
_GRACE_SECONDS = 2


def split(command: str) -> list[str]:
    """The command's words, with the files that it names made absolute, since it runs somewhere else."""
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as e:
        raise OccusimError(f"--agent-cmd cannot be split into words: {e}") from None
    if not words:
        raise OccusimError("--agent-cmd is empty")
    if not (program := shutil.which(words[0])):
        hint = "; it runs without a shell, so set variables with `env NAME=VALUE ...`" if "=" in words[0] else ""
        raise OccusimError(f"--agent-cmd: there is no program {words[0]!r}{hint}")
    return [str(Path(program).absolute()), *map(_anchored, words[1:])]


def _anchored(word: str) -> str:
    option, equals, value = word.partition("=") if word.startswith("--") else ("", "", word)
    # A plain word is a subcommand or a value, even if a file happens to have that name.
    with suppress(OSError):
        if ("." in value or "/" in value) and Path(value).exists():
            return f"{option}{equals}{Path(value).absolute()}"
    return word


class _Output(asyncio.SubprocessProtocol):
    """Keeps the end of each stream. Of standard output, only what came after the last tool call that any followed.

    An agent that logs its calls would otherwise have every figure that it met counted as reported.
    """

    def __init__(self, calls: Callable[[], int]) -> None:
        self._calls, self._calls_before = calls, 0
        self.streams = {1: bytearray(), 2: bytearray()}
        self.exited, self.closed = asyncio.Event(), asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        if fd == 1 and data.strip() and self._calls() != self._calls_before:
            self._calls_before = self._calls()
            self.streams[1].clear()
        self.streams[fd] += data
        del self.streams[fd][: -limits.REPORT_BYTES]

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def text(self, fd: int) -> str:
        return self.streams[fd].decode(errors="replace").strip()


class CommandAgent:
    """`mark` is how `end_marked` will know the program's processes, should this one be killed first.

    `withheld` names variables, beyond occusim's own, that the program must not see.
    """

    def __init__(self, command: str, mark: str, withheld: Iterable[str] = ()) -> None:
        self._words, self._mark = split(command), mark
        self._withheld = {"OLDPWD", *withheld}

    async def work(self, assignment: Assignment) -> Ending:
        with tempfile.TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True) as temporary:
            folder, config = Path(temporary, "work"), Path(temporary, "mcp.json")
            folder.mkdir()
            config.write_text(dumps({"mcpServers": {"occusim": {"type": "http", "url": assignment.url}}}))
            task = assignment.task.replace("\0", "")
            # The space keeps a task that starts with a dash from being read as an option.
            slots = {
                "{url}": assignment.url,
                "{task}": f" {task}" if task[:1] == "-" else task,
                "{config}": str(config),
            }
            env = {k: v for k, v in os.environ.items() if not k.startswith("OCCUSIM_") and k not in self._withheld}
            env |= {URL_VARIABLE: assignment.url, TASK_VARIABLE: task, "PWD": str(folder), "PYTHONUNBUFFERED": "1"}
            mark = f"{self._mark}-{secrets.token_hex(8)}"
            env[_MARK_VARIABLE] = f"{mark}-"
            try:
                transport, output = await asyncio.get_running_loop().subprocess_exec(
                    lambda: _Output(assignment.calls),
                    *(slots.get(word, word) for word in self._words),
                    stdin=asyncio.subprocess.DEVNULL,
                    cwd=folder,
                    env=env,
                    start_new_session=True,
                )
            except OSError as e:
                raise OccusimError(f"--agent-cmd: {self._words[0]} cannot be started: {e.strerror}") from None
            in_time = False
            try:
                in_time = await _exits_in_time(output, assignment)
            finally:
                assignment.revoke()
                stdout = None if in_time else output.text(1)
                await _end_tree(transport.get_pid(), mark, output.exited)
                with suppress(TimeoutError):
                    await asyncio.wait_for(output.closed.wait(), 2)
                transport.close()
        status = transport.get_returncode()
        texts = output.text(1) if stdout is None else stdout, output.text(2)
        stdout, stderr = (without_secrets(text, assignment.url.rpartition("=")[2]) for text in texts)
        stderr = stderr[-_STDERR_SHOWN:]
        how = f"exit status {status}" if in_time else f"ended after {assignment.timeout:g} s"
        exit = Exit(reason="timeout" if not in_time else "crashed" if status else "done")
        exit.detail = f"{how}; stderr: {stderr}" if stderr else how
        return Ending(exit, stdout)


async def _exits_in_time(output: _Output, assignment: Assignment) -> bool:
    started = time.monotonic()
    while (left := assignment.timeout + assignment.waited() - (time.monotonic() - started)) > 0:
        with suppress(TimeoutError):
            return await asyncio.wait_for(output.exited.wait(), max(left, 0.05))
    return False


async def _end_tree(pid: int, mark: str, exited: asyncio.Event) -> None:
    """End the program's process group, and whatever left the group but still carries its mark.

    It is asked first, since only the program can pass that on to what it runs elsewhere, such as a container.
    """
    doomed = []
    try:
        with suppress(psutil.Error):
            doomed = [root := psutil.Process(pid), *root.children(recursive=True)]
        for process in doomed:
            with suppress(psutil.Error):
                process.terminate()
        with suppress(TimeoutError):
            await asyncio.wait_for(exited.wait(), _GRACE_SECONDS)
    finally:
        with suppress(ProcessLookupError, PermissionError, AttributeError):
            os.killpg(pid, signal.SIGKILL)
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()
        end_marked(mark)


def end_marked(mark: str) -> None:
    """End every process that descends from an agent whose mark starts so."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_MARK_VARIABLE, "").startswith(f"{mark}-"):
                process.kill()
