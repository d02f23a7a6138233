"""Serves static files compressed, with no collectstatic step."""

import gzip
import hashlib
import os
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from servestatic import ServeStaticASGI

COMPRESSIBLE = {".css", ".html", ".js", ".json", ".svg", ".ttf", ".txt", ".webmanifest"}


def with_assets(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)  # picks up edits without a restart
    server = ServeStaticASGI(application, add_headers_function=_revalidate, allow_all_origins=False)
    cache = settings.DATA_DIR / "static-cache"
    cache.mkdir(exist_ok=True)
    found = [entry for finder in finders.get_finders() for entry in finder.list(None)]
    for name, storage in reversed(found):  # the first app to supply a name wins
        copy = cached(Path(storage.path(name)), cache)
        server.add_file_to_dictionary(f"{settings.STATIC_URL}{name}", str(copy))
    return server


def cached(source: Path, cache: Path) -> Path:
    """A copy named by its content, so an upgrade on disk cannot change a running server's files."""
    content = source.read_bytes()
    copy = cache / f"{hashlib.sha256(content).hexdigest()[:20]}{source.suffix}"
    if not copy.exists():
        if source.suffix in COMPRESSIBLE:
            _write_whole(Path(f"{copy}.gz"), gzip.compress(content, mtime=0))
        _write_whole(copy, content)
    return copy


def _write_whole(path: Path, content: bytes) -> None:
    draft = Path(f"{path}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def _revalidate(headers: Headers, path: str, url: str) -> None:
    # Modules import each other by plain name, so one stale module could break the rest.
    headers["Cache-Control"] = "no-cache"
    headers["ETag"] = f'W/"{Path(path).stem}"'
    headers["X-Content-Type-Options"] = "nosniff"
