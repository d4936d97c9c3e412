"""SmolLM2-135M under llama-server: it tests the wire and the handling of bad replies, not quality."""

import os

import pytest

import occusim
from support import shop_file, stdio


@pytest.mark.slow
@pytest.mark.smol
@pytest.mark.anyio
async def test_a_real_model_answers_tool_calls_through_serve(tmp_path, home):
    if not (base := os.environ.get("OCCUSIM_TEST_SMOL")):
        pytest.skip("set OCCUSIM_TEST_SMOL to the URL that .ci/smol serves")
    city = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    tools = [{"name": "weather", "description": "The weather.", "parameters": city, "example": {"sky": "clear"}}]
    scenario = shop_file(tmp_path, tools=tools, state={}, world="", code=None, reference=None)
    async with stdio(scenario, "--world", f"openai/smol,base={base},max_tokens=80,deadline=300") as client:
        results = []
        while len(results) < 50 and all(result.is_error for result in results):
            results.append(await client.call_tool("weather", {"city": ("Oslo", "Lima", "Pune")[len(results) % 3]}))
    steps = occusim.read_log(next((home / "logs").glob("*.jsonl"))).steps
    print([(step.outcome, step.usage and step.usage.requests, step.problem or step.delivered) for step in steps])
    assert any(step.outcome in ("ok", "refused") and step.usage and step.usage.output for step in steps)
    for step, result in zip(steps, results, strict=True):
        assert (step.outcome == "broken") == ("could not answer" in result.content[0].text)
