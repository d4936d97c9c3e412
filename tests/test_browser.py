"""The pages in real Chromium. Any error on the console, a breach of the page's policy among them, fails a test."""

import asyncio
import itertools
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from mcp import Client
from playwright.sync_api import expect, sync_playwright

from reviewing import CUT, HOSTILE, WRONG, hostile, record_many, rewrite, viewer
from standin import vote
from support import ORDERS, REFUND, http_server, record, shop

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)


def apart(function, *arguments, **options):
    """Playwright keeps an event loop running in this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments, **options).result()


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or pytest.fail("these tests need chromium on the PATH")
        page, problems = playwright.chromium.launch(executable_path=chromium).new_context().new_page(), []
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        yield page
    assert [problem for problem in problems if not re.search("401|ERR_CONNECTION|ERR_EMPTY", problem)] == []


@pytest.fixture
def logs(tmp_path):
    return tmp_path / "logs"


@pytest.fixture
def visit(page, cli, logs, tmp_path):
    """Makes the report of the logs so far, and opens it. It may fetch nothing."""
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    def visit(place="", *words):
        assert apart(cli, "report", logs, "--out", tmp_path / "r.html", *words).exit_code == 0
        page.goto(f"{(tmp_path / 'r.html').as_uri()}#{place}")

    yield visit
    assert {url.partition("#")[0] for url in fetched} == {(tmp_path / "r.html").as_uri()}


@pytest.fixture
def league(logs):
    cases = [
        {"agent": f"scripted ({effort})", "effort": effort, "cost": cost, "id": name, "industry": name, "seed": seed}
        | {"faults": mode, "passes": mode == "E0" and name != "a" if effort == "high" else name == "b"}
        for effort, cost in [("high", 0.3), ("low", 0.1)]
        for name, mode, seed in itertools.product("abc", ["E0", "E1", "E2", "E3"], range(2))
    ]
    cases += [{**case, "world": "x/sim"} for case in cases if case["faults"] == "E0"]
    cases += [{**case, "fault_count": 3} for case in cases if case["faults"] == "E1"]
    apart(record_many, logs, cases)


def test_sort_filter_and_link(page, visit, league):
    visit()
    agents = page.locator(".board tbody td.name")
    expect(agents).to_have_text(["scripted (high)", "scripted (low)"])
    expect(page.locator(".board tbody tr").last.locator("td.right")).to_have_text(["1.00", "33.3%", "0"])
    page.locator(".board").get_by_role("button", name="E2").click()
    expect(agents).to_have_text(["scripted (low)", "scripted (high)"])
    expect(page.locator("th[aria-sort=descending]")).to_contain_text("E2")
    expect(page.locator("canvas")).to_have_count(4)
    for heading in ("Ranking by simulator", "Agreement between simulators", "Recovery by kind of fault"):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.get_by_label("Columns").select_option("industry")
    page.locator(".board").get_by_role("button", name="a", exact=True).wait_for()
    page.locator(".board a.rate").first.click()
    expect(page.locator("#count")).to_have_text("6 of 72 sessions")
    page.get_by_label("Verdict", exact=True).select_option("fail")
    expect(page.locator("#count")).to_have_text("2 of 72 sessions")
    page.reload()
    expect(page.locator("#count")).to_have_text("2 of 72 sessions")
    page.get_by_role("link", name="Clear").click()
    page.get_by_role("button", name="Next").click()
    expect(page.locator("tbody tr")).to_have_count(22)
    page.get_by_label("Search").press_sequentially("S71")
    expect(page.locator("#count")).to_have_text("1 of 72 sessions")


def test_a_report_says_what_is_unfinished_or_missing(page, visit, logs):
    for report in ("Refunded 45.", None):
        apart(record, logs / "logs" / "shop", [REFUND], report=report)
    (logs / "run.json").write_text('{"cells": 5}')
    visit()
    expect(page.get_by_text("these figures lack 3 sessions")).to_be_visible()
    page.get_by_role("link", name="1 session", exact=True).click()
    expect(page.locator("#count")).to_have_text("1 of 2 sessions")
    expect(page.locator("tbody tr")).to_contain_text("unfinished")


def tab_to(page, locator):
    locator.wait_for()
    for _ in range(60):
        if locator.evaluate("element => element === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"{locator} cannot be reached by keyboard")


def test_from_a_rate_to_the_step_that_caused_it_by_keyboard(page, visit, logs):
    apart(record, logs, [ORDERS, WRONG], **CUT)
    visit()
    tab_to(page, page.locator("#sort-agent"))
    expect(page.locator("#sort-agent")).to_be_focused()
    tab_to(page, page.locator(".board a.rate"))
    tab_to(page, page.locator("td.subject a"))
    expect(page.locator("h1 .badge")).to_have_text("✗fail")
    expect(page.locator(".unmet").get_by_role("img", name="not met")).to_be_visible()
    fault = page.locator("#step-1")
    expect(fault.locator(".gone")).to_contain_text("Graz")
    expect(fault.locator(".gone .sign")).to_have_text("−")  # noqa: RUF001
    expect(fault.locator(".next")).to_contain_text("did not make this call again")
    expect(page.locator("#step-2 .change")).to_have_count(0)
    tab_to(page, page.locator(".unmet").get_by_role("link", name="step 2"))
    expect(page.locator("#step-2 > summary")).to_be_focused()
    page.reload()
    expect(page.locator("#step-2 .change")).to_contain_text('/refunds/0+{"order": "A-17", "amount": 20}')
    tab_to(page, page.locator("#step-2-retry-summary"))
    expect(page.locator("#step-2 .command")).to_contain_text("--fork 1")


def test_a_criterion_links_to_the_steps_that_the_judge_cited(page, visit, logs, standin):
    apart(record, logs, [ORDERS, REFUND], shop(rubric=["It looked twice."]))
    standin.replies(vote(False, steps=(1,)))
    visit("/sessions", "--judge", standin.model)
    page.locator("td.subject a").click()
    expect(page.locator(".verdict")).to_contain_text("Votes: fail, fail")
    page.locator(".unmet").get_by_role("link", name="step 1").click()
    expect(page.locator("#step-1 p.cited")).to_contain_text("Evidence for")


def test_two_sessions_are_compared_from_where_they_part(page, visit, logs):
    apart(record, logs, [ORDERS, REFUND], labels={"agent": "right"})
    apart(record, logs, [ORDERS, WRONG], labels={"agent": "wrong"})
    visit("/sessions?verdict=fail")
    page.locator("td.subject a").click()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_role("heading", name="They part at step 2")).to_contain_text("different arguments")
    expect(page.locator(".sides .gone, .sides .new")).to_contain_text(['"amount": 20', '"amount": 45'])
    expect(page.get_by_role("table", name="Where the grading differs")).to_contain_text("refunded once")


def test_the_page_rebuilds_the_state_that_the_log_holds(page, visit, logs):
    patch = [
        {"op": "add", "path": "/refunds/0", "value": 1},
        {"op": "add", "path": "/refunds/0", "value": 2},
        {"op": "add", "path": "/__proto__", "value": {"a/b~": 1}},
        {"op": "replace", "path": "/__proto__/a~1b~0", "value": 'say "}"'},
        {"op": "remove", "path": "/orders"},
    ]
    rewrite(apart(record, logs, [REFUND]), 2, lambda step: step.update(patch=patch))
    visit("/sessions")
    page.locator("td.subject a").click()
    for summary in ("step-1", "step-1-state"):
        page.locator(f"#{summary}-summary").click()
    shown = page.locator("#step-1-state .code").inner_text()
    assert json.loads(shown) == {"refunds": [2, 1], "__proto__": {"a/b~": 'say "}"'}}


def test_hostile_text_stays_text(page, visit, logs):
    apart(hostile, logs)
    apart(hostile, logs)
    visit("", "--title", HOSTILE)
    for action in ("#nav-sessions", "td.subject a", "#compare", None):
        expect(page.locator("main")).to_contain_text("</script><script>window.hit=1</script><img src=x")
        while (closed := page.locator("details:not([open]) > summary")).count():
            closed.first.click()
        text = page.locator("main").inner_text()
        assert "\\u001b[2J" in text and not set("\x1b\x9b\u202e") & set(text)
        assert action != "#compare" or str(2**70) in text
        assert page.locator("main img, main script").count() == 0 and page.evaluate("window.hit") is None
        if action:
            heading = page.locator("h1").element_handle()
            page.locator(action).first.click()
            heading.wait_for_element_state("hidden")


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_no_page_overflows_and_dark_is_dark(page, visit, league, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    visit()
    for awaited, link in [
        (".board", "#nav-sessions"),
        ("#count", "td.subject a"),
        (".verdict", "#compare"),
        ("#A-report", None),
    ]:
        page.locator(awaited).wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if link:
            page.locator(link).first.click()
    red = int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])
    assert (red < 64) == (scheme == "dark")


def test_a_live_step_arrives(page, home):
    async def call(url, *words):
        async with Client(f"{url}/mcp") as client:
            await client.call_tool(*words)

    with viewer() as link, http_server("refund-desk") as (_, url):
        page.goto(link)
        expect(page.locator("#count")).to_contain_text("Waiting for sessions")
        assert "ticket" not in page.url
        apart(asyncio.run, call(url, "get_ticket", {"ticket": "T-2041"}))
        page.locator("td.subject a").click()
        expect(page.locator("h1 .badge")).to_contain_text("running")
        page.locator("#rules-summary").click()
        apart(asyncio.run, call(url, "close_ticket", {"ticket": "T-2041", "resolution": "refunded"}))
        expect(page.locator("#step-2")).to_contain_text("/tickets/T-2041/status")
        expect(page.locator("#rules-summary")).to_be_focused()
        expect(page.locator("#rules .prose")).to_be_visible()
        apart(asyncio.run, call(url, "finish_task", {"report": "Closed it."}))
        expect(page.locator("h1 .badge")).to_contain_text("fail")

        stranger = page.context.browser.new_page()
        stranger.goto(link)
        stranger.get_by_label("Operator's token").fill("not the token")
        stranger.keyboard.press("Enter")
        expect(stranger.get_by_role("alert")).to_contain_text("not the operator's token")
        token = (home / "keys" / "operator-token").read_text()
        stranger.get_by_label("Operator's token").fill(token)
        stranger.keyboard.press("Enter")
        expect(stranger.locator("#count")).to_have_text("1 session")
        assert token not in stranger.url + json.dumps(stranger.context.storage_state())
    expect(page.locator("#status")).to_contain_text("Disconnected")
