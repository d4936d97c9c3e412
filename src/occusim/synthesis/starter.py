"""The small scenario that `occusim new` writes with no model."""

from pathlib import Path

from occusim.authoring import output
from occusim_core.prompts import render
from occusim_core.scenariofile import FILE_NAME


def write(out: Path) -> Path:
    texts = {
        output.SCRIPT_NAME: render("occusim.synthesis", "starter.monty"),
        FILE_NAME: render("occusim.synthesis", "starter.yaml", id=output.slug(out.resolve().name)),
    }
    output.publish(out, {name: f"{text}\n" for name, text in texts.items()})
    return out / FILE_NAME
