"""The command line. Each command is imported only when it is run, so that a server starts quickly."""

import gc
import importlib
import logging
import sys
from typing import Any

import click

from occusim_core import __version__
from occusim_core.errors import OccusimError

# Command: its module here, in the order that --help lists them.
COMMANDS = {
    "demo": "demo",
    "list": "library",
    "serve": "serve",
    "install": "install",
    "uninstall": "install",
    "abandon": "install",
    "score": "score",
    "run": "run",
    "metrics": "metrics",
    "compare": "metrics",
    "report": "report",
    "view": "report",
    "show": "inspect",
    "play": "inspect",
    "replay": "inspect",
    "export": "export",
    "new": "new",
    "compile": "compile",
    "exam": "exam",
    "openenv": "openenv",
    "check": "check",
    "coverage": "coverage",
    "import": "library",
    "schema": "library",
    "cache": "cache",
}
BAD_INPUT = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        # At its default, the collector takes a quarter of the time that imports and reading logs take.
        gc.set_threshold(20_000, 20, 20)
        module = importlib.import_module(f"occusim.cli.{COMMANDS[name]}")
        return next(c for c in vars(module).values() if isinstance(c, click.Command) and c.name == name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (OccusimError, OSError, ExceptionGroup) as e:
            error: BaseException = e
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            if not isinstance(error, (OccusimError, OSError)) or isinstance(error, BrokenPipeError):
                raise
            about_file = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
            logging.getLogger("occusim").error("%s", about_file or error)
            ctx.exit(BAD_INPUT)


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from occusim.terminal import say

        say(f"occusim: {record.getMessage()}", err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="occusim")
def main() -> None:
    """Simulated workplaces as MCP servers, with injected faults and a separate verifier.

    Start with `occusim demo`, which needs no key.
    """
    logger = logging.getLogger("occusim")
    logger.handlers, logger.propagate = [_Stderr()], False
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
