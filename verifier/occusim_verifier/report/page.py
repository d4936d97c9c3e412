"""The one HTML page that holds the styles and scripts, for a report and for the live viewer alike."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from occusim_core import __version__

_SCRIPTS = ("dom", "json", "source", "figures", "charts", "overview", "sessions", "steps", "session", "compare", "app")


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


@cache
def _assets() -> dict[str, str]:
    return {
        "style": _static("style.css"),
        "library": _static("vendor/chart.umd.min.js").partition("//# sourceMappingURL")[0],
        "script": '"use strict";\n' + "\n".join(_static(f"{name}.js") for name in _SCRIPTS),
    }


def policy(live: bool) -> str:
    """Only our own script and style may run, nothing may be fetched, and no text may become markup."""
    allowed = {
        name: f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
        for name, text in _assets().items()
    }
    return (
        f"default-src 'none'; script-src {allowed['library']} {allowed['script']}; style-src {allowed['style']}; "
        f"img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    ) + ("; connect-src 'self'" if live else "")


def page(title: str, index: str | None = None, parts: Sequence[str] = ()) -> str:
    """With no index, the page asks the server that it came from."""
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    values = {"title": title, "index": index, "parts": parts, "policy": policy(index is None), "version": __version__}
    return environment.get_template("page.html").render(values | _assets())
