"""The simulator over other providers' own protocols, against stubs of them."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import REFUND, record, steps

TEXT = json.dumps(
    {"observation": {"refund_id": "R-1"}, "patch": [{"op": "add", "path": "/refunds/-", "value": REFUND[1]}]}
)
ANTHROPIC = {
    "id": "m",
    "type": "message",
    "role": "assistant",
    "model": "claude-sonnet-4-5",
    "content": [{"type": "text", "text": TEXT}],
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 20, "cache_read_input_tokens": 80, "output_tokens": 10},
}
GEMINI = {
    "candidates": [{"content": {"role": "model", "parts": [{"text": TEXT}]}, "finishReason": "STOP"}],
    "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110},
}
OLLAMA = {"message": {"role": "assistant", "content": TEXT}, "done": True, "prompt_eval_count": 100, "eval_count": 10}


@pytest.mark.parametrize(
    ("model", "reply", "sent", "priced"),
    [
        ("anthropic/claude-sonnet-4-5", ANTHROPIC, '"cache_control"', True),
        ("anthropic/claude-sonnet-4-5,effort=high", ANTHROPIC, '"thinking"', True),
        ("gemini/gemini-2.5-pro", GEMINI, '"application/json"', True),
        ("ollama_chat/qwen3", OLLAMA, '"additionalProperties"', False),
    ],
)
def test_a_provider_answers_in_one_request_and_its_tokens_are_logged(tmp_path, model, reply, sent, priced):
    asked = []

    class Stub(BaseHTTPRequestHandler):
        def do_POST(self):
            body, data = self.rfile.read(int(self.headers["content-length"])).decode(), json.dumps(reply).encode()
            asked.extend([body] if "CALL" in body else [])
            self.send_response(200)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    with ThreadingHTTPServer(("127.0.0.1", 0), Stub) as stub:
        threading.Thread(target=stub.serve_forever, args=(0.01,), daemon=True).start()
        [step] = steps(record(tmp_path, [REFUND], world=f"{model},base=http://127.0.0.1:{stub.server_port}"))
        stub.shutdown()
    assert (step.problem, step.delivered, len(asked)) == (None, {"refund_id": "R-1"}, 1)
    assert sent in asked[0]
    assert (step.usage.input, step.usage.output, bool(step.usage.cost)) == (100, 10, priced)
