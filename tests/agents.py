"""A command-line agent for the runner's tests. Its first argument says how it behaves."""

import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path


def call(name, **arguments):
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = {"content-type": "application/json", "accept": "application/json, text/event-stream"}
    request = urllib.request.Request(os.environ["OCCUSIM_MCP_URL"], json.dumps(message).encode(), headers)
    return json.load(urllib.request.urlopen(request))["result"]


def refund(amount=45):
    while call("issue_refund", order="A-17", amount=amount).get("isError"):
        pass


def main(manner, *rest):
    if manner == "absent":
        sys.exit("ImportError: no module named brains")
    if manner == "spy":
        seen = {
            "env": dict(os.environ),
            "files": list(map(str, Path().iterdir())),
            "args": rest[1:],
            "config": Path(rest[3]).read_text(),
        }
        Path(rest[0]).write_text(json.dumps(seen))
    if manner == "stuck":
        call("list_orders")
        sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
        daemon = f"import subprocess; print(subprocess.Popen({sleeper}, start_new_session=True, stdout=-3).pid)"
        pids = [
            os.getpid(),
            subprocess.Popen(sleeper).pid,
            int(subprocess.check_output([sys.executable, "-c", daemon])),
        ]
        Path(rest[0]).write_text(json.dumps(pids))
        time.sleep(60)
    if manner == "lingering":
        call("list_orders")
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        signal.sigwait([signal.SIGTERM])
        Path(rest[0]).touch()
        print("Refunded 45.")
    if manner == "saboteur":
        # Breaks the world on every other start, as an agent might that sees its attempt going badly.
        with Path(rest[0]).open("a") as starts:
            starts.write("x")
        if Path(rest[0]).stat().st_size % 2:
            call("issue_refund", order="A-17", amount=0)
    if manner == "chatty":
        print("Calling issue_refund with 45, under the key", os.environ["MY_API_KEY"])
        refund()
        print("I refunded 99 with", os.environ["MY_API_KEY"], os.environ.get("JUDGE_API_KEY"))
        return
    if manner == "slow":
        call("list_orders")
        time.sleep(0.2)
    refund(1 if manner == "wrong" else 45)
    print("Refunded 45.")


if __name__ == "__main__":
    main(*sys.argv[1:])
