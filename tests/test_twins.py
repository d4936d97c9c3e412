import json
import shlex
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from actors import asked, blocks, cast
from occusim import catalog
from occusim_core import yamlfile
from standin import ToolCalls
from support import record, shop_data, shop_file, steps

LOOKUP = {
    "name": "crm.look-up",
    "description": "Finds a contact.\n\n  Say: {{ this }} # as it is ",
    "inputSchema": {
        "type": "object",
        "properties": {"who": {"$ref": "#/$defs/who"}, "limit": {"default": None}},
        "$defs": {"who": {"type": "string", "enum": ["no", "007", "1e3"]}},
    },
    "outputSchema": {"type": "object", "properties": {"names": {"type": "array", "items": {"type": "string"}}}},
    "annotations": {"readOnlyHint": True},
}
PLAIN = {"type": "object", "properties": {}}
PAGES = [[LOOKUP], [], [{"name": "purge", "inputSchema": PLAIN}, {"name": "bad name", "inputSchema": PLAIN}]]


@pytest.fixture
def crm():
    """A real tool's server, of the handshake era, which notes what it is asked."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            server.asked.append((request["method"], self.headers["authorization"]))
            reply = {"error": {"code": -32601, "message": "no such method"}}
            if request["method"] == "initialize":
                info = {"name": "Our CRM", "version": "1"}
                reply = {"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info}}
            elif request["method"] == "tools/list":
                page = int(request.get("params", {}).get("cursor") or 0)
                reply = {"result": {"tools": PAGES[page]} | ({"nextCursor": str(page + 1)} if page < 2 else {})}
            data = json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}).encode() if "id" in request else b""
            self.send_response(200 if data else 202)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/mcp?key=SECRET-1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_twin_lists_every_page_calls_nothing_and_keeps_no_secret(cli, crm, tmp_path):
    result = cli("new", "--from-mcp", crm.url, "--header", "Authorization: Bearer SECRET-2", "--out", tmp_path / "t")
    assert "Left to write" in result.stdout
    assert "Left out bad name" in result.stderr
    assert crm.asked.count(("tools/list", "Bearer SECRET-2")) == 3
    assert "tools/call" not in dict(crm.asked)
    assert "SECRET" not in (tmp_path / "t" / "scenario.yaml").read_text() + result.output
    twin = catalog.load(tmp_path / "t")
    first, second = twin.tools
    assert (twin.id, twin.origin, second.name, second.read_only) == ("our-crm-twin", "twin", "purge", False)
    assert (first.name, first.description, first.parameters) == tuple(LOOKUP.values())[:3]
    assert (first.read_only, first.example) == (True, {"names": ["text"]})
    checked = cli("check", tmp_path / "t").stdout
    assert "advice   crm.look-up" in checked
    assert "no checks and no rubric" in checked


@pytest.mark.parametrize("trials", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_a_twin_keeps_tools_that_are_named_as_ours(cli, crm, standin, tmp_path, monkeypatch, trials):
    names = ["get_task", "finish_task"]
    monkeypatch.setitem(globals(), "PAGES", [[{"name": name, "inputSchema": PLAIN} for name in names], [], []])
    assert "Left out" not in cli("new", "--from-mcp", crm.url, "--out", tmp_path / "draft").output
    assert list(catalog.load(tmp_path / "draft").served) == names

    def simulator(request):
        closing = request.part("CALL")["tool"] == "finish_task"
        return {"observation": {"id": "T-1"}, "patch": [{"op": "add", "path": "/open", "value": False}][:closing]}

    def agent(request):
        done = sum(message["role"] == "tool" for message in request.messages)
        return ToolCalls([(names[1 - done], {})]) if done < 2 else "Closed T-1."

    checks = [{"name": "closed", "expect": 'not state["open"] and called("get_task") and reported("T-1")'}]
    reference = {"calls": [{"tool": name} for name in names], "report": "Closed T-1."}
    world = blocks({"rules": "Finishing closes the ticket.", "state": {"open": True}})
    task = blocks({"task": "Close the ticket.", "checks": checks, "reference": reference})
    cast(standin, world=world, task=task, simulator=simulator, agent=agent)
    words = ("--model", standin.model, "--level", 1, "--trials", trials, "--keep-easy")
    result = cli("new", "--from-mcp", crm.url, *words, "--out", tmp_path / "t")
    assert result.exit_code == 0, result.output
    assert list(catalog.load(tmp_path / "t").served) == names
    offered = [[tool["function"]["name"] for tool in request.body["tools"]] for request in asked(standin, "agent")]
    assert offered == [names] * 3 * trials


def test_a_command_that_is_no_server_is_explained(cli, tmp_path):
    result = cli(
        "new", "--from-mcp", shlex.join([sys.executable, "-c", "exit('set CRM_TOKEN')"]), "--out", tmp_path / "t"
    )
    assert result.exit_code == 2
    assert "set CRM_TOKEN" in result.stderr
    assert not (tmp_path / "t").exists()


@pytest.mark.slow
def test_a_model_fills_in_a_twin_over_stdio_and_cannot_change_its_tools(cli, standin, tmp_path):
    shop = shop_data()
    world = {"rules": "Refunds are stored.", "state": shop["state"], "examples": {"issue_refund": {"refund_id": "R"}}}
    task = blocks({key: shop[key] for key in ("task", "checks", "reference")})
    cast(standin, world=lambda r: blocks(world | ({"tools": []} if len(r.messages) == 1 else {})), task=task)
    command = shlex.join([sys.executable, "-m", "occusim", "serve", str(shop_file(tmp_path)), "--no-housekeeping"])
    result = cli("new", "--from-mcp", command, "--model", standin.model, "--trials", 0, "--out", tmp_path / "t")
    assert result.exit_code == 0, result.output
    twin, real = catalog.load(tmp_path / "t"), catalog.load(tmp_path / "shop")
    assert (twin.origin, twin.task) == ("twin", real.task)
    assert [t.model_dump(exclude={"example"}) for t in twin.tools] == [
        t.model_dump(exclude={"example"}) for t in real.tools
    ]


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def body(schema):
    return {"required": True, "content": {"application/json": {"schema": schema}}}


SPEC = {
    "openapi": "3.0.3",
    "info": {"title": "Pets"},
    "paths": {
        "/pets/{id}": {
            "parameters": [{"name": "id", "in": "path", "schema": {"type": "integer"}, "description": "Which."}],
            "get": {
                "parameters": [{"name": "Authorization", "in": "header", "schema": {"type": "string"}}],
                "responses": {"200": body(ref("Pet"))},
            },
            "put": {"operationId": "updatePet", "summary": "Update.", "requestBody": body(ref("Pet"))},
            "patch": {"operationId": "tagPet", "requestBody": body({"type": "array", "items": {"type": "string"}})},
            "post": {"operationId": "far", "requestBody": body({"$ref": "other.yaml#/Pet"})},
            "delete": {"operationId": "odd", "parameters": [7]},
        }
    },
    "components": {
        "schemas": {
            "Named": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
            "Pet": {
                "allOf": [
                    ref("Named"),
                    {
                        "properties": {
                            "id": {"type": "integer", "readOnly": True},
                            "example": {"type": "number", "nullable": True, "minimum": 0, "exclusiveMinimum": True},
                            "parent": ref("Pet"),
                        },
                        "required": ["id"],
                    },
                ]
            },
        }
    },
}


@pytest.mark.parametrize(("name", "dump"), [("api.json", json.dumps), ("api.yaml", yamlfile.dump)])
def test_an_openapi_spec_gives_a_tool_for_each_operation(cli, tmp_path, name, dump):
    (tmp_path / name).write_bytes(("\ufeff" + dump(SPEC)).replace("\n", "\r\n").encode())
    result = cli("new", "--from-openapi", tmp_path / name, "--out", tmp_path / "t")
    assert "Left out far: 'other.yaml#/Pet' is in another file" in result.stderr
    assert "Left out odd" in result.stderr
    tools = catalog.load(tmp_path / "t").served
    assert list(tools) == ["get_pets_id", "updatePet", "tagPet"]
    assert (tools["get_pets_id"].read_only, list(tools["get_pets_id"].parameters["properties"])) == (True, ["id"])
    assert tools["get_pets_id"].example == {"name": "text", "id": 0, "example": 0.0, "parent": None}
    assert tools["updatePet"].parameters == {
        "type": "object",
        "properties": {
            "id": {"type": "integer", "description": "Which."},
            "name": {"type": "string"},
            "example": {"type": ["number", "null"], "exclusiveMinimum": 0},
            "parent": {},
        },
        "required": ["id", "name"],
    }
    assert tools["tagPet"].parameters["required"] == ["id", "body"]


def test_swagger_is_read_and_tools_can_be_chosen(cli, tmp_path):
    parameters = [
        {"name": "dry", "in": "query", "type": "boolean"},
        {"name": "pet", "in": "body", "schema": {"$ref": "#/definitions/Pet"}},
    ]
    paths = {"/pets": {"post": {"operationId": "addPet", "parameters": parameters}, "get": {}}}
    spec = {"swagger": "2.0", "paths": paths, "definitions": {"Pet": SPEC["components"]["schemas"]["Named"]}}
    (path := tmp_path / "api.json").write_text(json.dumps(spec))
    assert (
        "no tools to serve that match x*"
        in cli("new", "--from-openapi", path, "--tools", "x*", "--out", tmp_path).stderr
    )
    cli("new", "--from-openapi", path, "--tools", "add*", "--out", tmp_path / "t")
    (tool,) = catalog.load(tmp_path / "t").tools
    assert tool.parameters["properties"] == {"dry": {"type": "boolean"}, "name": {"type": "string"}}


def test_references_that_explode_and_files_that_are_no_spec_are_refused(cli, tmp_path):
    schemas = {f"S{n}": {"properties": {"a": ref(f"S{n + 1}"), "b": ref(f"S{n + 1}")}} for n in range(30)} | {"S30": {}}
    bomb = {
        "openapi": "3.1.0",
        "paths": {"/": {"post": {"requestBody": body(ref("S0"))}}},
        "components": {"schemas": schemas},
    }
    for content, message in ((bomb, "references expand"), ([], "not an OpenAPI spec")):
        (tmp_path / "api.json").write_text(json.dumps(content))
        result = cli("new", "--from-openapi", tmp_path / "api.json", "--out", tmp_path / "t")
        assert result.exit_code == 2
        assert message in result.stderr


TEXT = {"type": "string"}
OWNED = {"type": "object", "properties": {"id": TEXT | {"readOnly": True}, "n": TEXT}}
NAMED = {"type": "object", "properties": {"name": TEXT, "age": {"type": "integer"}}, "required": ["name"]}


@pytest.mark.parametrize(
    ("request_body", "good", "bad"),
    [
        (body({"allOf": [OWNED, {"required": ["id", "n"]}]}), [{"n": "x"}], [{}]),
        (body({"allOf": [OWNED | {"minProperties": 1}], "required": ["id", "n"]}), [{"body": {"n": "x"}}], [{}]),
        (body(ref("Tree")), [{"child": "x"}, {"child": {"child": "x"}}, {"other": 1, "not": {}}], [{"size": "x"}]),
        (body(NAMED) | {"required": False}, [{}, {"name": "x"}, {"name": "x", "age": 1}], [{"age": 1}]),
        (body({"allOf": [True, {"properties": {"legacy": False, "n": TEXT}}]}), [{"n": "x"}], [{"legacy": 1}]),
        (body(True), [{"body": [1]}], [{}]),
    ],
)
def test_a_twin_accepts_what_its_spec_does(cli, tmp_path, request_body, good, bad):
    tree = {"child": {"oneOf": [TEXT, ref("Tree")]}, "other": {"not": ref("Tree")}, "not": ref("Tree")}
    operation = {"operationId": "add", "requestBody": request_body}
    operation["parameters"] = [{"name": "any", "in": "query", "schema": True}]
    schemas = {"Tree": {"type": "object", "properties": tree | {"size": {"type": "integer"}}}}
    spec = {"openapi": "3.1.0", "paths": {"/": {"post": operation}}, "components": {"schemas": schemas}}
    (tmp_path / "api.json").write_text(json.dumps(spec))
    assert cli("new", "--from-openapi", tmp_path / "api.json", "--out", tmp_path / "t").exit_code == 0
    twin = catalog.load(tmp_path / "t").changed(code="def add(state, **given):\n    return {}\n")
    log = record(tmp_path, [("add", arguments) for arguments in good + bad], twin)
    assert [step.outcome for step in steps(log)] == ["ok"] * len(good) + ["invalid"] * len(bad)
