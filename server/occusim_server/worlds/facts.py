"""Invented facts: how the world stood at the start, where the scenario does not say.

A fact's name is `subject.attribute`. The first writer of a fact wins.
"""

import re
from collections.abc import Iterator

from occusim_core.jsontext import Json, dumps, walk

SHOWN_CHARACTERS = 4500
_PASSAGE_LETTERS = 40


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _subject(name: str) -> tuple[str, ...]:
    return tuple(_words(name.rpartition(".")[0] or name))


def conflicts(invented: dict[str, Json], stored: dict[str, Json], known: set[str]) -> dict[str, Json]:
    """The stored facts that a reply must be made to respect.

    Those are facts of the same name with another value, and facts about the same subject that the
    simulator did not know, since two sessions may name one thing differently.
    """
    values = {tuple(_words(name)): value for name, value in invented.items()}
    subjects = {_subject(name) for name in invented if name not in stored}
    return {
        name: value
        for name, value in stored.items()
        if values.get(tuple(_words(name)), value) != value
        or (name not in known and name not in invented and _subject(name) in subjects)
    }


def quoted(invented: dict[str, Json], written: Json, given: Json) -> str | None:
    """A text in `written` of which the facts repeat a passage that is nowhere in `given`.

    Ids and a few words are no passage: a fact has to name what was asked about.
    """
    stated = {passage for text in _texts(invented) for passage in _passages(text)}
    for text in _texts(written) if stated else ():
        if (" " in text or not text.isascii()) and (repeated := stated.intersection(_passages(text))):
            if repeated.difference(passage for known in _texts(given) for passage in _passages(known)):
                return text
            stated -= repeated
    return None


def _texts(value: Json) -> Iterator[str]:
    return (text for path, item in walk(value) for text in (*path[-1:], item) if isinstance(text, str))


def _passages(text: str) -> Iterator[str]:
    letters = "".join(_words(text))
    return (letters[start : start + _PASSAGE_LETTERS] for start in range(len(letters) - _PASSAGE_LETTERS + 1))


def relevant(stored: dict[str, Json], call: str) -> dict[str, Json]:
    """As many facts as a prompt has room for: all, or those that share the rarest words with the call."""
    texts = {name: f"{name} {dumps(value)}" for name, value in stored.items()}
    if sum(map(len, texts.values())) <= SHOWN_CHARACTERS:
        return stored
    asked = set(_words(call))
    shared = {name: asked.intersection(_words(text)) for name, text in texts.items()}
    weight = {word: 1 / n for word in asked if (n := sum(word in words for words in shared.values()))}
    room, chosen = SHOWN_CHARACTERS, set[str]()
    for name in sorted(stored, key=lambda name: -sum(weight[word] for word in shared[name])):
        if len(texts[name]) <= room or not chosen:
            chosen.add(name)
            room -= len(texts[name])
    return {name: value for name, value in stored.items() if name in chosen}
