"""An OpenAI-compatible endpoint on loopback, whose replies a test scripts."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Status:
    """An HTTP error in place of a completion."""

    code: int
    message: str = "refused"
    headers: dict = field(default_factory=dict)


@dataclass
class ToolCalls:
    """A reply that calls tools: pairs of name and arguments."""

    calls: list


class Request:
    def __init__(self, body, headers):
        self.body, self.headers, self.messages = body, headers, body["messages"]
        self.text = "\n".join(str(message.get("content")) for message in self.messages)

    def part(self, name):
        """What follows CALL, STATE or FACTS in a request to the simulator."""
        lines = self.messages[1]["content"].split("\n") if len(self.messages) > 1 else []
        return next((json.loads(line[len(name) + 1 :]) for line in lines if line.startswith(f"{name} ")), None)

    @property
    def is_judge(self):
        return "# Criterion 1" in self.text

    @property
    def is_probe(self):
        return self.text == "Reply OK."


def vote(*met, steps=(1,)):
    return {"criteria": [{"id": n, "why": "seen", "steps": list(steps), "met": m} for n, m in enumerate(met, 1)]}


class _Server(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 1024

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class StandIn:
    """`answer(request)` gives text, a JSON value, `ToolCalls` or a `Status`. Probes are answered for it."""

    def __init__(self, answer=None):
        self.answer, self.requests, self.probe = answer, [], "OK"
        outer = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                request = Request(json.loads(self.rfile.read(int(self.headers["content-length"]))), self.headers)
                if not request.is_probe:
                    outer.requests.append(request)
                status, headers, body = _response(request, outer.probe if request.is_probe else outer.answer(request))
                data = json.dumps(body).encode()
                self.send_response(status)
                for name, value in {"content-type": "application/json", "content-length": len(data), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *args):
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.model = f"openai/standin,base={self.url}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def replies(self, *replies):
        """Give these in turn, and the last from then on."""
        queue = list(replies)
        self.answer = lambda request: queue.pop(0) if len(queue) > 1 else queue[0]

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def _response(request, reply):
    if isinstance(reply, Status):
        return reply.code, reply.headers, {"error": {"message": reply.message, "type": "error"}}
    if isinstance(reply, ToolCalls):
        calls = [
            {
                "id": f"call_{len(request.messages)}_{n}",
                "type": "function",
                "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
            }
            for n, (name, given) in enumerate(reply.calls)
        ]
        message, finish = {"role": "assistant", "content": None, "tool_calls": calls}, "tool_calls"
    else:
        content = reply if reply is None or isinstance(reply, str) else json.dumps(reply)
        message, finish = {"role": "assistant", "content": content}, "stop"
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return (
        200,
        {},
        {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": choices, "usage": usage},
    )
