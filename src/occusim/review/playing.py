"""What `occusim play` runs: a person does a scenario by hand, and sees only what an agent would."""

import asyncio
import json
import textwrap
from contextlib import suppress
from pathlib import Path

import click

from occusim.explain import explain
from occusim.review import typed
from occusim.terminal import plain, say
from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, brief
from occusim_core.log import Finish, Log, Step
from occusim_core.scenario import HOUSEKEEPING, Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.runtime import Runtime
from occusim_server.session import Session
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scored, Scorer

AGENT = "played by hand"
_HELP = """\
Type a tool with name=value words or a JSON object, or its name alone to be asked for each value.
:tools  :task  :undo  :finish [final answer]  :quit"""


def play(scenario: Scenario, settings: Settings, folder: Path, judge: str | None, earlier: Log | None) -> Scored | None:
    """None if the person left without finishing."""
    if earlier and earlier.scenario.id != scenario.id:
        raise OccusimError(f"--from: that log is of {earlier.scenario.id}, not {scenario.id}")
    # The loop runs only between prompts, so that Ctrl-C at a prompt is an ordinary interrupt.
    with asyncio.Runner() as loop:
        runtime = Runtime()
        try:
            for model in {settings.world, judge or SCRIPT} - {SCRIPT}:
                loop.run(runtime.gateway.model(model).ready())
            log = loop.run(runtime.begin(scenario, settings, labels=_labels(earlier)))
            game = _Game(loop, runtime.session(log), files.private_folder(folder) / f"{log.header.id}{logfile.SUFFIX}")
            if not game.run(earlier):
                return None
            grader = Grader(runtime.sandbox, runtime.gateway.model(judge) if judge else None)
            scored = loop.run(Scorer(grader).score(game.path))
        finally:
            loop.run(runtime.__aexit__())
    explain(scored.verdict, scored.log)
    say(f"Log: {scored.path}")
    return scored


def _repeated(earlier: Log) -> list[Step]:
    return [step for step in earlier.steps if step.outcome in ("ok", "refused")]


def _labels(earlier: Log | None) -> dict[str, Json]:
    """Whoever goes on from a log knows how it went, so the new session is a fork and no trial."""
    lineage = {"forked_from": earlier.header.id, "forked_at": len(_repeated(earlier))} if earlier else {}
    return {"agent": AGENT, **lineage}


def _ask(prompt: str) -> str:
    return str(click.prompt(plain(prompt), default="", show_default=False, prompt_suffix=" ")).strip()


class _Game:
    def __init__(self, loop: asyncio.Runner, session: Session, path: Path) -> None:
        self.path, self._loop, self._session = path, loop, session
        self._scenario = session.log.scenario

    def run(self, earlier: Log | None) -> bool:
        for command in (":task", ":tools"):
            self._do(command, "")
        for step in _repeated(earlier) if earlier else ():
            say(plain(f"{len(self._session.log.steps) + 1}> {step.tool} {brief(step.arguments)}"))
            self._call(step.tool, step.arguments)
        if earlier and earlier.report:
            say(plain(f"Its final answer was: {earlier.report}"))
        with suppress(click.Abort):
            while not self._session.log.finish:
                word, _, rest = _ask(f"{len(self._session.log.steps) + 1}>").partition(" ")
                if word == ":quit":
                    break
                try:
                    self._do(word, rest.strip())
                except OccusimError as e:
                    say(plain(e), fg="yellow")
        if not self._session.log.finish and self.path.exists():
            say(f"\nNot finished. To go on from here, add --from {self.path}")
        return self._session.log.finish is not None

    def _do(self, word: str, rest: str) -> None:
        if word in self._scenario.served:
            self._call(word, self._arguments(word, rest))
        elif word in (":task", "get_task"):
            say(f"{self._scenario.task.strip()}\n", bold=True)
        elif word == ":tools":
            for tool in self._scenario.served.values():
                say(plain(typed.signature(tool)), fg="cyan")
                say(textwrap.indent(tool.description.strip(), "    "))
            say(f"\n{_HELP}")
        elif word == ":undo":
            self._undo()
        elif word == ":finish":
            self._loop.run(self._session.finish(Finish(by="agent", report=rest or _ask("Final answer:"))))
            self._keep()
        elif word.startswith(":") or word in HOUSEKEEPING:
            say(_HELP)
        elif word:
            self._call(word, self._arguments(word, rest))

    def _arguments(self, name: str, text: str) -> dict[str, Json]:
        tool = self._scenario.served.get(name)
        if text:
            return typed.arguments(text, tool)
        given = {}
        for parameter, schema in typed.parameters(tool).items():
            about = f" {schema['description']}" if schema.get("description") else ""
            if answer := _ask(f"  {parameter} <{typed.kind(schema)}>{about}:"):
                given[parameter] = typed.value(answer, schema)
        return given

    def _call(self, tool: str, arguments: Json) -> None:
        reply = self._loop.run(self._session.call(tool, arguments))
        self._keep()
        text = reply.body if isinstance(reply.body, str) else json.dumps(reply.body, ensure_ascii=False, indent=2)
        say(text, fg="yellow" if reply.failed else None)

    def _undo(self) -> None:
        """What is left is a fork, which no rate counts: an agent gets no second try."""
        if not (steps := self._session.log.steps):
            raise OccusimError("there is no step to undo")
        self._session = self._session.fork(len(steps) - 1)
        self._keep()
        say(plain(f"Undid step {steps[-1].n}, {steps[-1].tool}."))

    def _keep(self) -> None:
        files.write_atomically(self.path, logfile.serialise(self._session.log))
