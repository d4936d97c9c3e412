import re
from pathlib import Path

import pytest

import occusim
from support import ORDERS, REFUND, shop, shop_file

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.slow
def test_the_fixture_gives_a_url_and_then_a_verdict(pytester):
    pytester.makepyfile(
        """
        import asyncio
        from mcp import Client

        async def agent(url):
            async with Client(url) as client:
                await client.call_tool("get_ticket", {"ticket": "T-2041"})

        def test_verdict(occusim_session):
            session = occusim_session("refund-desk", faults="E2", seed=1)
            asyncio.run(agent(session.url))
            assert "T-2041" in session.task and session.verdict("Done.").verdict == "fail"

        def test_explained(occusim_session):
            session = occusim_session("refund-desk")
            asyncio.run(agent(session.url))
            session.assert_passed("Done.")
        """
    )
    result = pytester.runpytest_subprocess("-p", "no:xdist")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*refunded the lamp and the shipping*", "*saw*= 0*"])


@pytest.mark.anyio
async def test_a_callers_own_error_comes_out_as_it_went_in():
    with pytest.raises(KeyError):
        async with occusim.serve(shop()):
            raise KeyError
    with pytest.raises(occusim.OccusimError, match="did you mean 'faults'"):
        occusim.Env(shop(), fault="E1")


@pytest.mark.anyio
async def test_forks_go_their_own_ways_and_meet_the_same_faults(tmp_path):
    rules = [{"kind": "timeout", "at": 2, "duration": 1}]
    async with occusim.Env(shop(), faults="once", fault_rules=rules) as env:
        start = await env.reset()
        await start.step(*ORDERS)
        group = [start.fork() for _ in range(3)]
        for tries, episode in enumerate(group, 1):
            assert [(await episode.step(*REFUND)).failed for _ in range(tries)] == [True, False, False][:tries]
        assert [(await episode.reward()).value for episode in group] == [0, 1, 0]
        assert (start.record.state["refunds"], start.done) == ([], False)
        group[1].save(tmp_path / "best.jsonl")
    assert [verdict.verdict for verdict in await occusim.score(tmp_path)] == ["pass"]


@pytest.mark.anyio
async def test_the_reward_tells_an_error_from_a_fail():
    async with occusim.Env(shop(code="def list_orders(state): 1 / 0\ndef issue_refund(state, **given): pass")) as env:
        episode = await env.reset()
        await episode.step(*ORDERS)
        reward = await episode.reward()
        assert (episode.done, reward.value, reward.verdict.cause) == (True, None, "simulator")


@pytest.mark.parametrize("page", ["python.md", "training.md"])
def test_the_first_example_in_the_docs_prints_what_it_says(page, capsys):
    source = re.search(r"```python\n(.*?)```", (DOCS / page).read_text(), re.S)[1]
    exec(source, {"__name__": "__main__"})
    assert capsys.readouterr().out.strip() == re.search(r"# prints: (.*)", source)[1]


@pytest.mark.anyio
async def test_each_episode_meets_the_scenario_as_its_files_now_are(tmp_path):
    path = shop_file(tmp_path, code=None, script="world.py")
    (script := path.with_name("world.py")).write_text(shop().code)
    async with occusim.Env(path) as env:
        assert (await (await env.reset(path)).step(*REFUND)).text == '{"refund_id":"R-1"}'
        script.write_text(shop().code.replace("R-", "Q-"))
        assert (await (await env.reset(path)).step(*REFUND)).text == '{"refund_id":"Q-1"}'
        shop_file(tmp_path, code=None, script="world.py", task="Another task.")
        assert (await env.reset(path)).task == "Another task."
        script.unlink()
        with pytest.raises(occusim.OccusimError, match="no file 'world"):
            await env.reset(path)
