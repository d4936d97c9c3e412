"""The operator's API: create, list, inspect and finish sessions. All of it needs the operator's token."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from occusim_core import limits, logfile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import loads
from occusim_core.log import Finish, Log
from occusim_core.scenario import Part, Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server import guard
from occusim_server.http import session_url
from occusim_server.hub import Hub, HubFull

P = TypeVar("P", bound=Part)


class _Creation(Settings):
    scenario: str
    labels: dict[str, str | int | float] = {}


class _Ending(Part):
    report: str | None = None


class _NoSession(OccusimError):
    pass


class OperatorApi:
    def __init__(self, hub: Hub, token: str, find: Callable[[str], Scenario], defaults: Settings) -> None:
        self._hub, self._token, self._find, self._defaults = hub, token, find, defaults
        self._app = Starlette(
            routes=[
                Route("/api/sessions", self._create, methods=["POST"]),
                Route("/api/sessions", self._list),
                Route("/api/sessions/{id}", self._inspect),
                Route("/api/sessions/{id}/finish", self._finish, methods=["POST"]),
            ],
            exception_handlers={OccusimError: _failure},
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith("/api/"):
            await guard.refusal(404, "Not found.")(scope, receive, send)
        elif guard.matches(guard.bearer(scope), self._token):
            await self._app(scope, receive, send)
        else:
            await guard.refusal(401, "This needs the operator's token.")(scope, receive, send)

    async def _create(self, request: Request) -> Response:
        asked = await _body(request, _Creation)
        given = {name: getattr(asked, name) for name in asked.model_fields_set & Settings.model_fields.keys()}
        if "faults" in given:
            given.setdefault("fault_rules", [])
        settings, scenario = self._defaults.model_copy(update=given), self._find(asked.scenario)
        if settings.world != SCRIPT:
            await self._hub.runtime.gateway.model(settings.world).ready()
        token, session = await self._hub.create(scenario, settings, asked.labels)
        access = {"token": token, "url": session_url(str(request.base_url).rstrip("/"), token)}
        return JSONResponse(self._summary(session.log) | access | {"task": scenario.task}, 201)

    async def _list(self, request: Request) -> Response:
        sessions = []
        for id in self._hub.ids():
            try:
                sessions.append(self._summary(self._log(id)))
            except OccusimError as e:
                sessions.append({"id": id, "error": str(e)})
            await asyncio.sleep(0)
        return JSONResponse({"sessions": sessions})

    async def _inspect(self, request: Request) -> Response:
        log = self._log(request.path_params["id"])
        details = {"state": log.state, "report": log.report, "records": [r.model_dump() for r in log.records]}
        return JSONResponse(self._summary(log) | details)

    async def _finish(self, request: Request) -> Response:
        ending = await _body(request, _Ending)
        if not (session := self._hub.by_id(request.path_params["id"])):
            raise _NoSession("No session has this id.")
        await session.finish(Finish(by="operator", report=ending.report))
        return JSONResponse(self._summary(session.log))

    def _log(self, id: str) -> Log:
        """Looking at a session does not bring it back into memory."""
        if id in self._hub.live:
            return self._hub.live[id].log
        if not (source := self._hub.source(id)):
            raise _NoSession("No session has this id.")
        return logfile.read(source)

    def _summary(self, log: Log) -> dict[str, Any]:
        return {
            "id": log.header.id,
            "scenario": log.scenario.id,
            "started": log.header.started,
            "settings": log.header.settings.model_dump(),
            "labels": log.header.labels,
            "steps": len(log.steps),
            "finished": log.finish is not None,
            "in_memory": log.header.id in self._hub.live,
            "log": str(self._hub.folder / f"{log.header.id}{logfile.SUFFIX}"),
        }


async def _body(request: Request, model: type[P]) -> P:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > 2 * limits.REPORT_BYTES:
            raise OccusimError(f"the request is larger than the limit of {2 * limits.REPORT_BYTES:,} bytes")
    try:
        return model.model_validate(loads(data or b"{}"))
    except ValidationError as e:
        raise OccusimError("; ".join(yamlfile.explain(error, model)[1] for error in e.errors()[:5])) from None
    except ValueError as e:
        raise OccusimError(f"the request is not JSON: {e}") from None


def _failure(request: Request, error: Exception) -> Response:
    statuses: dict[type, int] = {HubFull: 429, _NoSession: 404}
    return guard.refusal(statuses.get(type(error), 400), str(error))
