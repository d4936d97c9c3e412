import asyncio
import json
import os
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from occusim.review.watch import Watch
from occusim_core.jsontext import encode
from occusim_core.sandbox import Sandbox
from reviewing import WRONG, viewer
from support import ORDERS, REFUND, record, shop_file


def ask(url, secret=None, method="GET", **headers):
    headers |= {"Authorization": f"Bearer {secret}"} if secret else {}
    try:
        response = build_opener(ProxyHandler({})).open(Request(url, method=method, headers=headers))
    except HTTPError as e:
        response = e
    with response:
        return response.status, response.read().decode(), response.headers


def test_hidden_state_needs_the_token_and_the_link_works_once(home):
    record(home / "logs", [REFUND])
    with viewer() as link:
        url, ticket = link.split("/#")[0], link.split("ticket=")[1]
        token = (home / "keys" / "operator-token").read_text()
        assert token not in link
        status, page, headers = ask(url)
        assert status == 200 and "SECRET-RULE" not in page and ticket not in page
        assert headers["Referrer-Policy"] == "no-referrer" and headers["Cache-Control"] == "no-store"
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        for secret in (None, "wrong", ticket):
            assert ask(f"{url}/api/changes", secret)[0] == 401
        key = json.loads(ask(f"{url}/api/sign-in", ticket, "POST")[1])["key"]
        assert key != token
        assert ask(f"{url}/api/sign-in", ticket, "POST")[0] == 401
        (entry,) = json.loads(ask(f"{url}/api/changes", key)[1])["sessions"]
        session = f"{url}/api/sessions/{entry['key']}"
        assert "SECRET-RULE" in ask(session, token)[1]
        assert ask(session)[0] == 401
        assert ask(session, token, Host="rebound.example")[0] == 421
        assert ask(session, token, Origin="https://other.example")[0] == 403
        assert ask(f"{url}/api/sessions/nothing", token)[0] == 404
        assert ask(f"{url}/api/changes?since=x", token)[0] == 400


def test_a_missing_folder_is_refused(cli, tmp_path):
    result = cli("view", tmp_path / "absent", "--http", "0")
    assert (result.exit_code, "no such file" in result.stderr) == (2, True)


@pytest.fixture
def watched(tmp_path):
    """Gives what has changed since it was last called."""
    (folder := tmp_path / "run").mkdir()
    with asyncio.Runner() as loop:
        watch, last = Watch([folder], sandbox := Sandbox()), [0]

        def changes():
            news = loop.run(watch.changes(last[0]))
            last[0] = news["revision"]
            return news

        changes.folder, changes.session = folder, lambda key: loop.run(watch.session(key))
        yield changes
        loop.run(sandbox.__aexit__())


def test_the_newest_of_many_logs_come_first_and_then_the_rest(watched, tmp_path):
    text = (first := record(tmp_path, [REFUND])).read_text()
    for age in range(450):
        (path := watched.folder / f"{age}.jsonl").write_text(text.replace(first.stem, f"s{age}"))
        os.utime(path, (1000 - age, 1000 - age))
    portions = [watched() for _ in range(3)]
    assert [news["unread"] for news in portions] == [250, 50, 0]
    assert [entry["id"] for news in portions for entry in news["sessions"]] == [f"s{age}" for age in range(450)]
    assert portions[-1]["overview"]["lines"][0]["sessions"] == 450


def test_a_running_session_is_followed_until_it_counts(watched, tmp_path):
    lines = record(tmp_path, [ORDERS, REFUND]).read_bytes().splitlines(keepends=True)
    (partial := watched.folder / "cell.partial").write_bytes(b"".join(lines[:3]) + lines[3][:20])
    news = watched()
    (entry,) = news["sessions"]
    assert (entry["verdict"], entry["steps"], news["overview"]["lines"]) == ("running", 1, [])
    assert [check["result"] for check in watched.session(entry["key"])["verdict"]["checks"]] == ["fail"]
    assert watched()["sessions"] == []

    partial.write_bytes(b"".join(lines))
    news = watched()
    assert (news["sessions"][0]["verdict"], news["overview"]) == ("running", None)
    assert [check["result"] for check in watched.session(entry["key"])["verdict"]["checks"]] == ["pass"]

    final = partial.rename(watched.folder / "cell.jsonl")
    news = watched()
    assert [(e["key"], e["verdict"]) for e in news["sessions"]] == [(entry["key"], "pass")]
    assert (news["gone"], news["overview"]["lines"][0]["completion"]) == ([], 1)
    assert list(watched.folder.iterdir()) == [final]

    final.unlink()
    news = watched()
    assert (news["gone"], news["overview"]["lines"]) == ([entry["key"]], [])


def test_an_abandoned_session_is_graded_as_it_stands(watched):
    path = record(watched.folder, [WRONG], report=None)
    assert watched()["sessions"][0]["verdict"] == "running"
    os.utime(path, (0, 0))
    assert watched()["sessions"][0]["verdict"] == "fail"


def test_a_later_verdict_is_picked_up(watched, cli, tmp_path):
    path = record(watched.folder, [WRONG])
    assert watched()["sessions"][0]["verdict"] == "fail"
    cli("score", path, "--scenario", shop_file(tmp_path, checks=[{"name": "any", "expect": 'state["refunds"] != []'}]))
    assert watched()["sessions"][0]["verdict"] == "pass"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf8_are_shown_and_exported_results_are_not(watched):
    record(watched.folder, [REFUND]).rename(watched.folder / "caf\udce9.jsonl")
    (watched.folder / "bad\udce9.jsonl").write_text("nonsense\n")
    (watched.folder / "results.jsonl").write_text('{"task_id": 1}\n')
    sessions = json.loads(encode(watched()))["sessions"]
    assert [session["verdict"] for session in sessions] == ["error", "pass"]
    assert all("\\udce9" in json.loads(encode(watched.session(session["key"])))["log"] for session in sessions)
