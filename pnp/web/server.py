"""The studio's local server. It serves the page's files, and passes its questions to workers."""

import mimetypes
import os
import socket
from collections.abc import Callable

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pnp.common.errors import PnpError
from pnp.common.textfile import MEGABYTE
from pnp.languages import language_folders
from pnp.web.languages import language_names
from pnp.web.workers import Workers

HOST = "127.0.0.1"
LARGEST_BODY_MB = 64
# The page states the rest of its policy itself, since a file host sends no headers.
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def serve(port: int, announce: Callable[[str], None]) -> None:
    """Serve the studio on this computer until a signal stops it. Port 0 means any free port.

    `announce` is called with the studio's address once the port is open.
    """
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        fault = f"Cannot listen on {port}: {os.strerror(error.errno or 0)}. Choose another port."
        raise PnpError(fault, option="port") from None
    # Without this, a short answer would wait until the one before it is acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    workers = Workers()

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            workers.stop()  # First, so that no search keeps a connection open.
            await super().shutdown(sockets)

    try:
        app = _guarded(_studio(workers), port)
        config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=2)
        announce(f"http://{HOST}:{port}/")
        Server(config).run([listener])
    finally:
        workers.stop()


def _studio(workers: Workers) -> ASGIApp:
    """The web app: the page's files, the fonts, the translations, and `/ask` for questions."""

    async def ask(request: Request) -> Response:
        most = LARGEST_BODY_MB * MEGABYTE
        too_large = JSONResponse({"failure": "too-large", "mostMb": LARGEST_BODY_MB}, 413)
        if int(request.headers.get("content-length", 0)) > most:
            return too_large
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    return too_large
        except ClientDisconnect:
            return Response(status_code=400)
        lines = workers.lines(body.decode(errors="replace"))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    def languages(request: Request) -> Response:
        return JSONResponse(language_names())

    def words(request: Request) -> Response:
        folder = language_folders().get(request.path_params["code"])
        if folder is None or not (folder / "page.json").is_file():
            return Response(status_code=404)
        return Response((folder / "page.json").read_bytes(), media_type="application/json")

    for kind, ending in {"text/javascript": ".js", "text/css": ".css"}.items():
        mimetypes.add_type(kind, ending)  # Windows's registry may give these a wrong type.
    return Starlette(
        routes=[
            Route("/ask", ask, methods=["POST"]),
            Route("/languages.json", languages),
            Route("/languages/{code}/page.json", words),
            Mount("/fonts", StaticFiles(packages=[("pnp.fonts", ".")])),
            Mount("/", StaticFiles(packages=[("pnp.web.page", ".")], html=True)),
        ]
    )


def _guarded(app: ASGIApp, port: int) -> ASGIApp:
    """Wrap the app to refuse any other Host or Origin, and to add the security headers.

    Other sites can reach this port through the user's browser, so only our own page is answered.
    """
    hosts = {name if port == 80 else f"{name}:{port}" for name in (HOST, "localhost")}

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "")
        is_ours = host in hosts and headers.get("origin") in (None, f"http://{host}")
        refusal = JSONResponse({"error": "Only the studio's own page may ask."}, 403)
        responder = app if is_ours else refusal
        await responder(scope, receive, send_with_headers)

    return guarded
