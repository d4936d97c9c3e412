"""Finds scenarios: by bundled or imported id, by file, or by folder."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import occusim_scenarios
from occusim_core import files, scenariofile
from occusim_core.errors import OccusimError
from occusim_core.scenario import Scenario
from occusim_core.scenariofile import FILE_NAME
from occusim_core.yamlfile import read_bytes, read_text, suggest

BUNDLED = Path(occusim_scenarios.__file__).parent
_SUFFIXES = (".yaml", ".yml")
_KEPT = 512
_parsed: dict[Path, tuple[Scenario, tuple[bytes, str | None]]] = {}


def _register() -> Path:
    return files.home("scenarios") / "folders.txt"


def _roots() -> list[Path]:
    """Where ids are looked up. The latest import comes first."""
    imported = _register().read_text(encoding="utf-8").splitlines() if _register().exists() else []
    return list(dict.fromkeys([BUNDLED, *map(Path, reversed(imported)), files.home("scenarios")]))


def remember(folder: Path) -> None:
    """Make the scenarios in a folder known by their ids."""
    known = [root for root in reversed(_roots()[1:]) if root != folder.resolve() and root.is_dir()]
    files.private_folder(_register().parent)
    files.write_atomically(_register(), "".join(f"{root}\n" for root in [*known, folder.resolve()]).encode())


def known() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for root in _roots():
        for path in sorted(root.glob(f"*/{FILE_NAME}")):
            found.setdefault(path.parent.name, path)
    return found


def _inside(folder: Path) -> list[Path]:
    if (folder / FILE_NAME).is_file():
        return [folder / FILE_NAME]
    entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    loose = [entry for entry in entries if entry.suffix in _SUFFIXES and entry.is_file()]
    return loose + [path for e in entries if e.is_dir() for path in sorted(e.rglob(FILE_NAME))]


def locate_all(name: str | Path) -> list[Path]:
    path = Path(name)
    if path.is_file():
        return [path]
    if path.is_dir() and (inside := _inside(path)):
        return inside
    if len(path.parts) == 1:
        for root in _roots():
            if (root / path / FILE_NAME).is_file():
                return [root / path / FILE_NAME]
    if path.is_dir():
        raise OccusimError(f"{name}: this folder holds no {FILE_NAME} and no other scenario")
    if path.suffix in _SUFFIXES or len(path.parts) > 1:
        raise OccusimError(f"{name}: no such file or folder")
    raise OccusimError(
        f"there is no scenario {str(name)!r}{suggest(str(name), list(known()))}; `occusim list` shows them"
    )


def locate(name: str | Path) -> Path:
    first, *others = locate_all(name)
    if others:
        raise OccusimError(f"{name} holds {len(others) + 1} scenarios; name one of them, such as {first}")
    return first


def load(name: str | Path) -> Scenario:
    """The scenario with this id, in this file, or in this folder."""
    return scenariofile.load(locate(name))


def current(name: str | Path) -> Scenario:
    """The same, for a caller that asks once a session: it is parsed again only when its files have changed."""
    path = locate(name)
    with suppress(KeyError, OccusimError):
        scenario, contents = _parsed[path]
        if (read_bytes(path), scenario.script and read_text(path.parent / scenario.script)) == contents:
            return scenario
    if len(_parsed) >= _KEPT:
        _parsed.clear()
    # Read first, so that an edit made while it is parsed shows as a change.
    data = read_bytes(path)
    scenario = scenariofile.load(path)
    _parsed[path] = scenario, (data, scenario.script and scenario.code)
    return scenario


def bundled() -> list[Path]:
    return sorted(BUNDLED.glob(f"*/{FILE_NAME}"))


def paths(names: Iterable[str | Path]) -> list[Path]:
    """Each file once. The word `bundled` stands for the whole library."""
    found = [path for name in names for path in (bundled() if name == "bundled" else locate_all(name))]
    return list({path.resolve(): path for path in found}.values())


def load_all(names: Iterable[str | Path]) -> list[Scenario]:
    loaded: dict[str, tuple[Path, Scenario]] = {}
    for path in paths(names):
        scenario = scenariofile.load(path)
        if scenario.id in loaded:
            raise OccusimError(f"{path}: the id {scenario.id!r} is also that of {loaded[scenario.id][0]}")
        loaded[scenario.id] = path, scenario
    return [scenario for _, scenario in loaded.values()]
