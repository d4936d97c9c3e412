import json
import os
import urllib.request

for name, arguments in [("fire", {"heat": 1100}), ("rest", {"minutes": 600})]:
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = {"content-type": "application/json", "accept": "application/json"}
    request = urllib.request.Request(os.environ["OCCUSIM_MCP_URL"], json.dumps(message).encode(), headers)
    while json.load(urllib.request.urlopen(request))["result"]["isError"]:
        pass
print("Fired at 1100.")
