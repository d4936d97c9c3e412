"""A scripted model that settles refund-desk and repeats any call that meets an injected error.

It speaks Chat Completions, OpenAI's Responses and Anthropic's Messages. It goes on only once the client has shown
it the true reply to its last call. It is the client's proxy too, so whatever tries to leave loopback ends here.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

from occusim import catalog
from standin import ToolCalls, _response, _Server

REFERENCE = catalog.load("refund-desk").reference
_PROOFS = ["shade in pieces", "LMP-40", "verified photos", "goodwill credit", "RF-503", "RF-504", "sent", "closed"]
_ERRORS = ["HTTP 500", "HTTP 503", "timed out", "Connection refused"]
_PROXIES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"]


class Retrier:
    def __init__(self):
        self.calls = [(call.tool, call.arguments, p) for call, p in zip(REFERENCE.calls, _PROOFS, strict=True)]
        self.done = self.retries = self.requests = 0
        self.outside, self.lost = [], None
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                if not self.path.startswith("/"):
                    return self.do_CONNECT()
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                kind, text = _APIS[self.path.partition("?")[0].rpartition("/")[2]](outer, body)
                self.send_response(200)
                self.send_header("content-type", kind)
                self.send_header("content-length", str(len(text.encode())))
                self.end_headers()
                return self.wfile.write(text.encode())

            def do_CONNECT(self):
                if not self.path.startswith("/"):
                    outer.outside.append(self.path)
                self.send_error(404)

            do_GET = do_HEAD = do_CONNECT

            def log_message(self, *args):
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.proxy = dict.fromkeys(_PROXIES, self.url) | dict.fromkeys(["NO_PROXY", "no_proxy"], "127.0.0.1,localhost")
        self.proxy["NODE_USE_ENV_PROXY"] = "1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def decide(self, tools, history):
        """The next call, as a name and arguments, or else the final answer."""
        self.requests += 1
        said = [n for n, m in enumerate(history) if m.get("role") == "assistant" or m.get("type") == "function_call"]
        news = json.dumps(history[said[-1] + 1 :]) if said else None
        if news and any(error in news for error in _ERRORS):
            self.retries += 1
        elif news and self.done < len(self.calls) and self.calls[self.done][2] in news:
            self.done += 1
        elif news:
            self.lost = self.lost or f"after {self.done} calls the model was shown {news[:2000]}"
        if self.done < len(self.calls) and not self.lost:
            tool, arguments, _ = self.calls[self.done]
            if offered := [name for name in tools if name.endswith(tool)]:
                return offered[0], arguments
            self.lost = f"the model was offered {tools}, and no {tool}"
        answer = self.lost or REFERENCE.report
        return ("final_answer", {"answer": answer}) if "final_answer" in tools else answer


def _chat(model, body):
    move = model.decide([tool["function"]["name"] for tool in body.get("tools", [])], body["messages"])
    reply = move if isinstance(move, str) else ToolCalls([move])
    return "application/json", json.dumps(_response(SimpleNamespace(messages=body["messages"]), reply)[2])


def _stream(**events):
    lines = (f"event: {kind}\ndata: {json.dumps({'type': kind} | event)}\n\n" for kind, event in events.items())
    return "text/event-stream", "".join(lines)


def _messages(model, body):
    move = model.decide([tool["name"] for tool in body.get("tools", [])], body["messages"])
    if isinstance(move, str):
        block, delta, stop = {"type": "text", "text": ""}, {"type": "text_delta", "text": move}, "end_turn"
    else:
        block = {"type": "tool_use", "id": f"toolu_{model.requests}", "name": move[0], "input": {}}
        delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(move[1])}, "tool_use"
    usage = {"input_tokens": 100, "output_tokens": 10}
    message = {"id": f"msg_{model.requests}", "type": "message", "role": "assistant", "model": body["model"]}
    return _stream(
        message_start={"message": message | {"content": [], "usage": usage}},
        content_block_start={"index": 0, "content_block": block},
        content_block_delta={"index": 0, "delta": delta},
        content_block_stop={"index": 0},
        message_delta={"delta": {"stop_reason": stop}, "usage": usage},
        message_stop={},
    )


def _responses(model, body):
    spaces = {t["name"]: group["name"] for group in body["tools"] for t in group.get("tools", [])}
    move = model.decide([*spaces, *(tool.get("name", tool["type"]) for tool in body["tools"])], body["input"])
    if isinstance(move, str):
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": move}]}
    else:
        item = {"type": "function_call", "call_id": f"call_{model.requests}", "arguments": json.dumps(move[1])}
        item |= {"name": move[0], "namespace": spaces.get(move[0])}
    response = {"response": {"id": f"resp_{model.requests}"}}
    events = {"created": response, "output_item.done": {"item": item}, "completed": response}
    return _stream(**{f"response.{kind}": event for kind, event in events.items()})


_APIS = {"completions": _chat, "messages": _messages, "responses": _responses}
