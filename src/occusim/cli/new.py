"""`new`."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from occusim import terminal
from occusim.cli import options, writing

if TYPE_CHECKING:
    from occusim.twins.toolset import Toolset


@click.command()
@click.option("--out", required=True, type=options.FOLDER, help="Where to write. The same command resumes.")
@click.option("--from-doc", "document", type=options.PATH, metavar="FILE", help="A text that describes the work.")
@click.option(
    "--topic", default="", metavar="TEXT", help="A line of work, or the part of the document or tools to use."
)
@click.option("--from-mcp", "server", metavar="URL-OR-COMMAND", help="Make a twin of this MCP server's tools.")
@click.option("--from-openapi", "spec", type=options.PATH, metavar="FILE", help="Make a twin of this API.")
@click.option(
    "--header", "headers", multiple=True, metavar="'NAME: VALUE'", help="Sent to --from-mcp's URL. Repeatable."
)
@click.option("--tools", "patterns", multiple=True, metavar="GLOB", help="Only the real tools so named. Repeatable.")
@click.option("--draft", is_flag=True, help="Write a twin's draft, even if a model is set.")
@writing.model
@writing.world
@writing.judge
@click.option("--agent", metavar="MODEL", help="Measures difficulty. Default: the writer.")
@click.option("--count", type=click.IntRange(1, 50), help="Scenarios to make. Default: 3 for a topic alone, or else 1.")
@click.option("--level", default=3, type=click.IntRange(1, 3), help="The hardest level to try. Default: 3.")
@click.option(
    "--trials", default=3, type=click.IntRange(0, 50), help="Attempts without the plan: 0, or 2 up. Default: 3."
)
@click.option("--repairs", default=3, type=click.IntRange(0, 20), help="How often a task may go back. Default: 3.")
@click.option("--keep-easy", is_flag=True, help="Keep a task that the agent always solves.")
@writing.spending
@options.as_json
@click.pass_context
def new(
    ctx: click.Context,
    /,
    out: Path,
    document: Path | None,
    topic: str,
    draft: bool,
    count: int | None,
    as_json: bool,
    **rest: Any,
) -> None:
    """Make a scenario: a small one to edit, one that a model writes, or a twin of real tools.

    Exits 1 if a model's candidates were all dropped.

    \b
    occusim new --out mine/
    occusim new --from-doc returns-policy.md --model openai/gpt-5 --out mine/
    occusim new --topic "hospital pharmacy" --count 5 --model openai/gpt-5 --out mine/
    occusim new --from-mcp "uvx mcp-server-git" --out git-twin/
    occusim new --from-openapi api.yaml --tools "*Invoice*" --model openai/gpt-5 --out api-twin/
    """
    from occusim.authoring.workshop import Cast
    from occusim.synthesis import brief, starter

    real = {key: rest.pop(key) for key in ("server", "spec", "headers", "patterns")}
    wanted = {key: rest.pop(key) for key in ("level", "trials", "repairs", "keep_easy")}
    cast, topic = None if draft else Cast.of(**rest), topic.strip()
    if wanted["trials"] == 1:
        raise click.UsageError("one attempt is always solved or never: give --trials 0, or 2 or more")
    if (document or topic) and not cast:
        raise click.UsageError("a model must write from a document or a topic: pass --model MODEL (a litellm name)")
    text = brief.read_document(document) if document else ""
    twin = _twin(**real)
    if cast and (text or topic or twin):
        from occusim.synthesis.pipeline import Wanted, synthesise

        material = brief.Brief.of(topic, document, text, twin)
        asked = Wanted(count or (1 if text or twin else 3), **wanted)
        record = asyncio.run(synthesise(material, out, cast, asked, writing.progress))
        writing.show(record, record.lines(), as_json)
        ctx.exit(0 if record.kept else 1)
    path = twin.write_draft(out) if twin else starter.write(out)
    if as_json:
        terminal.say_json({"path": str(path)})
    elif twin:
        terminal.say(f"Wrote {path}, with {len(twin.tools)} tool(s).")
        terminal.say("Left to write, each marked TODO: task, world, state, checks, reference, and the tools' examples.")
        terminal.say("With --model MODEL, a model writes them.")
    else:
        terminal.say(f"Wrote {path} and its script. Edit them, then run: occusim check {out}")


def _twin(
    server: str | None, spec: Path | None, headers: tuple[str, ...], patterns: tuple[str, ...]
) -> "Toolset | None":
    if server is not None and (spec or not server.strip()):
        raise click.UsageError("--from-mcp takes a URL or a command, and cannot be given with --from-openapi")
    if (headers and not server) or (patterns and not (server or spec)):
        raise click.UsageError("--header goes with --from-mcp, and --tools with that or --from-openapi")
    if server:
        from occusim.twins import mcpserver

        twin = asyncio.run(mcpserver.read(server, headers, patterns))
    elif spec:
        from occusim.twins import openapi

        twin = openapi.read(spec, patterns)
    else:
        return None
    for reason in twin.left_out:
        terminal.say(f"Left out {terminal.plain(reason)}", err=True, fg="yellow")
    return twin
