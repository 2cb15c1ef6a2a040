"""The local web server: one page, and the requests that it makes. It answers nobody but that page."""

import contextlib
import logging
import socket
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from riftlogic.base import limits, resources
from riftlogic.base.errors import InputError, NoVerdict
from riftlogic.checking.plans import Choice
from riftlogic.language import source
from riftlogic.language.lines import written
from riftlogic.language.source import Source
from riftlogic.rulebase import loading
from riftlogic.workbench.handlers import Handlers
from riftlogic.workbench.scenes import Shot
from riftlogic.workbench.worker import Worker

LOOPBACK = "127.0.0.1"

# A slow request of one kind does not hold up another.
_WORKERS = ("scene", "verdicts", "asking", "review", "rulings")

# Python would ask the Windows registry, where `.js` can be text/plain. A browser then refuses the script.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Settings:
    """`first` is what an empty editor starts with. If it was `given` by the user, it is opened in any case."""

    first: Source
    given: bool = False
    choice: Choice = field(default_factory=Choice)
    cards: tuple[Source, ...] = ()
    timeout: float = limits.WORKBENCH_SECONDS


@contextlib.contextmanager
def serving(settings: Settings, port: int) -> Iterator[BaseWSGIServer]:
    """Raises `OSError` if the port cannot be had."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    handlers = partial(Handlers, settings.choice, settings.cards, settings.timeout)
    workers = {name: Worker(handlers, settings.timeout) for name in _WORKERS}
    with socket.create_server((LOOPBACK, port)) as listener:
        port = listener.getsockname()[1]
        server = make_server(LOOPBACK, port, _application(settings, workers, port), True, fd=listener.fileno())
        workers["scene"].start()
        workers["rulings"].start()
        try:
            yield server
        finally:
            server.server_close()
            for worker in workers.values():
                worker.stop()


def _application(settings: Settings, workers: dict[str, Worker], port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.FILE_BYTES
    tables = loading.load(loading.law_of(resources.FIRST_GAME, settings.choice.changes)).tables
    tables = tables.with_cards(settings.choice.cards_in(None))
    _guard(app, port)

    def edition() -> str | None:
        wanted: str | None = _field("edition", str, None)
        return wanted if wanted is None or wanted in tables.editions else abort(400, "There is no such edition.")

    @app.get("/")
    @app.get("/static/<name>")
    def static(name: str = "index.html") -> Response:
        kind = _TYPES.get(Path(name).suffix) or abort(404)
        return send_from_directory(Path(__file__).with_name("static"), name, mimetype=kind)

    @app.get("/api/start")
    def start() -> Response:
        names = sorted({card.name for card in tables.card_named.values()})
        return jsonify(
            first=vars(settings.first),
            given=settings.given,
            editions=tables.edition_names,
            modes=list(tables.layout.modes),
            cards=[(name, written(name)) for name in names],
        )

    def shot() -> Shot:
        text, test, steps = _field("text", str, ""), _field("test", int, 0), _field("steps", int, None)
        return Shot(Source("scenario", text), test, steps, edition(), _field("why", bool, False))

    @app.post("/api/<any(scene, verdicts):name>")
    def of_a_scenario(name: str) -> Response:
        return jsonify(workers[name].ask(name, shot=shot()))

    @app.post("/api/edit")
    def edit() -> Response:
        return jsonify(workers["scene"].ask("edit", shot=shot(), change=_field("change", dict, {})))

    @app.post("/api/asking")
    def asking() -> Response:
        """The reasons for a claim or, with none, the answer to the whole test."""
        if claim := _field("claim", str, ""):
            return jsonify(workers["asking"].ask("why", shot=shot(), claim=claim, thing=_field("thing", str, "")))
        return jsonify(workers["asking"].ask("answer", shot=shot()))

    @app.post("/api/card")
    def card() -> Response:
        return jsonify(workers["rulings"].ask("card", name=_field("name", str, ""), shot=shot()))

    @app.post("/api/erratum")
    def erratum() -> Response:
        return jsonify(workers["rulings"].ask("erratum", name=_field("name", str, "")))

    @app.post("/api/drafts")
    def drafts() -> Response:
        return jsonify(workers["rulings"].ask("drafts", name=request.args.get("name", ""), data=request.get_data()))

    @app.post("/api/review")
    def review() -> Response:
        text, printed = _field("text", str, ""), _field("printed", bool, False)
        others = list(map(str, _field("others", list, [])))
        return jsonify(workers["review"].ask("review", text=text, printed=printed, edition=edition(), others=others))

    @app.post("/api/find")
    def find() -> Response:
        words, only_stale, most = _field("words", str, ""), _field("only_stale", bool, False), _field("most", int, 40)
        return jsonify(workers["rulings"].ask("find", words=words, only_stale=only_stale, most=most))

    @app.post("/api/rulings")
    def rulings() -> Response:
        return jsonify(workers["rulings"].ask("rulings"))

    @app.post("/api/cancel")
    def cancel() -> Response:
        (workers.get(_field("what", str, "")) or abort(400, "There is nothing of that name to cancel.")).cancel()
        return jsonify({})

    @app.post("/api/decode")
    def decode() -> Response:
        """The text of a file that the user picked, however it was saved."""
        return jsonify(text="\n".join(source.of_text_file("This file", request.get_data()).lines()))

    app.register_error_handler(HTTPException, lambda error: ({"error": error.description}, error.code))
    app.register_error_handler(InputError, lambda error: ({"error": error.problems[0].message}, 400))
    app.register_error_handler(NoVerdict, lambda cause: ({"error": f"No verdict: {cause}."}, 200))
    return app


def _guard(app: Flask, port: int) -> None:
    """Another site's page could reach this port through the browser, by its address or under a name of its own."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    @app.before_request
    def only_our_page() -> None:
        host = request.headers.get("Host", "").lower()
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "The workbench answers only its own page.")
        if request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            abort(403, "The workbench answers only its own page.")

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _field(name: str, kind: type, default: object) -> Any:
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    value = body.get(name) if isinstance(body, dict) else abort(400, "The request must be a JSON object.")
    if value is None:
        return default
    return value if isinstance(value, kind) else abort(400, f"`{name}` must be of the type {kind.__name__}.")
