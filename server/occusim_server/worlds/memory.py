"""What a simulator has said, on disk and shared by all sessions: its answers and the facts it invented."""

import asyncio
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from occusim_core.errors import OccusimError
from occusim_core.files import private_folder
from occusim_core.jsontext import Json, dumps, loads
from occusim_server.worlds.facts import conflicts

_TABLES = """
create table if not exists worlds (world text primary key, scenario text, model text, seed text);
create table if not exists answers (world text, key text, answer text, primary key (world, key));
create table if not exists facts (world text, name text, value text, unique (world, name));
create table if not exists claims (key text primary key, pid integer, until real);
"""


class Memory:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "worlds.sqlite"
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @cached_property
    def _db(self) -> sqlite3.Connection:
        from filelock import FileLock

        private_folder(self._path.parent)
        self._path.touch(0o600)
        db = sqlite3.connect(self._path, timeout=20, isolation_level=None)
        # SQLite does not wait for another process that is switching a new file to WAL.
        with FileLock(self._path.with_suffix(".lock")):
            db.executescript(f"pragma journal_mode=wal; pragma synchronous=normal; {_TABLES}")
        return db

    @contextmanager
    def _open(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._db as db:
                if write:
                    db.execute("begin immediate")
                yield db
        except (sqlite3.Error, OSError) as e:
            raise OccusimError(f"{self._path}: {e}; free some space, or delete the file to start afresh") from None

    def close(self) -> None:
        if db := self.__dict__.pop("_db", None):
            db.close()

    def answer(self, world: str, key: str) -> Json:
        with self._open() as db:
            row = db.execute("select answer from answers where world = ? and key = ?", (world, key)).fetchone()
        return loads(row[0]) if row else None

    def facts(self, world: str) -> dict[str, Json]:
        with self._open() as db:
            return _facts(db, world)

    def keep(
        self,
        world: tuple[str, str, str, str],
        key: str,
        answer: Json,
        invented: dict[str, Json],
        known: set[str],
    ) -> dict[str, Json]:
        """Store an answer with its facts; or store nothing, and return the facts that came first and clash.

        `world` is its key, then the scenario, model and seed by which a person finds it.
        """
        with self._open(write=True) as db:
            if invented and (clashes := conflicts(invented, _facts(db, world[0]), known)):
                return clashes
            db.execute("insert or ignore into worlds values (?, ?, ?, ?)", world)
            db.execute("insert or ignore into answers values (?, ?, ?)", (world[0], key, dumps(answer)))
            rows = [(world[0], name, dumps(value)) for name, value in invented.items()]
            db.executemany("insert or ignore into facts values (?, ?, ?)", rows)
        return {}

    @asynccontextmanager
    async def turn(self, key: str, seconds: float) -> AsyncIterator[None]:
        """Be the only one, in any process, that is asking a model for this key."""
        async with self._asking.setdefault(key, asyncio.Lock()):
            while not self._claim(key, seconds):
                await asyncio.sleep(0.05)
            try:
                yield
            finally:
                with self._open() as db:
                    db.execute("delete from claims where key = ? and pid = ?", (key, os.getpid()))

    def _claim(self, key: str, seconds: float) -> bool:
        import psutil

        with self._open(write=True) as db:
            held = db.execute("select pid, until from claims where key = ?", (key,)).fetchone()
            if held and held[1] > time.time() and psutil.pid_exists(held[0]):
                return False
            db.execute("insert or replace into claims values (?, ?, ?)", (key, os.getpid(), time.time() + seconds))
        return True

    def worlds(self, scenario: str | None = None) -> list[dict[str, Any]]:
        with self._open() as db:
            rows = db.execute(
                "select world, scenario, model, seed, (select count(*) from answers a where a.world = w.world) "
                "from worlds w where :id is null or scenario = :id order by scenario, model, seed",
                {"id": scenario},
            ).fetchall()
            return [
                {
                    "scenario": id,
                    "model": model,
                    "world_seed": int(seed),
                    "answers": n,
                    "facts": _facts(db, world),
                }
                for world, id, model, seed, n in rows
            ]

    def forget(self, scenario: str | None = None) -> None:
        with self._open(write=True) as db:
            chosen = "select world from worlds where :id is null or scenario = :id"
            for table in ("answers", "facts", "worlds"):
                db.execute(f"delete from {table} where world in ({chosen})", {"id": scenario})


def _facts(db: sqlite3.Connection, world: str) -> dict[str, Json]:
    rows = db.execute("select name, value from facts where world = ? order by rowid", (world,))
    return {name: loads(value) for name, value in rows}
