"""Prompts and sandbox frames are template files in the package that uses them."""

from functools import cache
from typing import TYPE_CHECKING, Any

from occusim_core.jsontext import dumps
from occusim_core.pycode import inline

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment(package: str) -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(package, "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(json=dumps, repr=repr, inline=inline)
    return environment


def render(package: str, template: str, /, **values: Any) -> str:
    return _environment(package).get_template(template).render(values).strip()
