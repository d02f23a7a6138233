"""Serves static files compressed, with no collectstatic step."""

import gzip
import hashlib
import os
import re
from contextlib import closing
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from servestatic import ServeStaticASGI

COMPRESSIBLE = {".css", ".html", ".js", ".json", ".svg", ".ttf", ".txt", ".webmanifest"}
# Only a comment that begins its line, which no parser is needed to tell from a string.
COMMENTS = {
    ".css": re.compile(rb"^ */\* .*?\*/", re.MULTILINE | re.DOTALL),
    ".js": re.compile(rb"^ */\*\*\s.*?\*/", re.MULTILINE | re.DOTALL),
}


class StaticFiles(ServeStaticASGI):  # type: ignore[misc]
    """Reads a file in one go. ServeStatic would start a thread for it, and ours are all small."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (file := self.files.get(scope["path"])) is None:
            await self.application(scope, receive, send)
            return
        asked = {
            f"HTTP_{name.decode('latin-1').upper().replace('-', '_')}": value.decode("latin-1")
            for name, value in scope["headers"]
        }
        response, body = file.get_response(scope["method"], asked), b""
        if response.file:
            with closing(response.file) as content:
                body = content.read()
        headers = [(name.encode(), value.encode()) for name, value in response.headers if value]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def with_assets(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)  # picks up edits without a restart
    server = StaticFiles(
        application,
        add_headers_function=_revalidate,
        allow_all_origins=False,
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    cache = settings.DATA_DIR / "static-cache"
    cache.mkdir(exist_ok=True)
    found = [entry for finder in finders.get_finders() for entry in finder.list(None)]
    for name, storage in reversed(found):  # the first app to supply a name wins
        copy = cached(Path(storage.path(name)), cache)
        server.add_file_to_dictionary(f"{settings.STATIC_URL}{name}", str(copy))
    return server


def cached(source: Path, cache: Path) -> Path:
    """A copy named by its content, so an upgrade on disk cannot change a running server's files."""
    content = uncommented(source)
    copy = cache / f"{hashlib.sha256(content).hexdigest()[:20]}{source.suffix}"
    if not copy.exists():
        if source.suffix in COMPRESSIBLE:
            _write_whole(Path(f"{copy}.gz"), gzip.compress(content, mtime=0))
        _write_whole(copy, content)
    return copy


def uncommented(source: Path) -> bytes:
    """Comments and JSDoc types would weigh on every first visit. Lines keep their numbers."""
    content = source.read_bytes()
    if comments := COMMENTS.get(source.suffix):
        return comments.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return content


def _write_whole(path: Path, content: bytes) -> None:
    draft = Path(f"{path}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def _revalidate(headers: Headers, path: str, url: str) -> None:
    # Modules import each other by plain name, so one stale module could break the rest.
    headers["Cache-Control"] = "no-cache"
    headers["ETag"] = f'W/"{Path(path).stem}"'
    headers["X-Content-Type-Options"] = "nosniff"
