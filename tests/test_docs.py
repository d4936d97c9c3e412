import re
from pathlib import Path

import pytest

from occusim.cli import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_take_the_options_shown(cli, page):
    text = page.read_text()
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    for command, rest in re.findall(
        r"(?m)^(?:uv run )?occusim ([a-z]+)( .*)?$", "\n".join(re.findall(r"```sh\n(.*?)```", text, re.S))
    ):
        group = rest.split()[:1] if command in ("import", "cache") else []
        options = re.findall(r" (--[a-z-]+)", re.sub(r"\".*?\"|'.*?'|#.*", "", rest))
        assert [option for option in options if option not in cli(command, *group, "--help").stdout] == []


def test_every_command_is_in_the_manual_and_every_page_in_the_readme():
    manual, readme = "".join(page.read_text() for page in PAGES), PAGES[0].read_text()
    assert [command for command in COMMANDS if f"occusim {command}" not in manual] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
