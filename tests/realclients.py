"""Where .ci/clients puts the real clients, and the bare environment that they are run in."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "clients/examples"
WORK = ROOT / ".ci/work/clients"


def installed(name, inside):
    if not (WORK / name / ".built").exists():
        # In CI a client that is missing must not pass for one that works.
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"run .ci/clients to install {name}")
    return WORK / name / inside


def program(name, command):
    return installed(name, f"node_modules/.bin/{command}")


def environment(tmp_path):
    """None of the user's settings, logins or keys."""
    (tmp_path / "user").mkdir(exist_ok=True)
    path = os.pathsep.join([str(installed("runtimes", "bin")), os.defpath])
    return {"PATH": path, "HOME": str(tmp_path / "user"), "OCCUSIM_HOME": os.environ["OCCUSIM_HOME"]}
