"""The whole site as a plain ASGI application."""

import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections

from project.assets import with_assets
from project.proxy import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
pages = get_asgi_application()

from realtime.routing import application as sockets  # noqa: E402 (it imports models)


def close_connections(**kwargs: object) -> None:
    """Each request runs on a thread of its own, so its connection can never be used again."""
    connections.close_all()


request_finished.connect(close_connections)

application = BehindProxies(
    ProtocolTypeRouter({"http": with_assets(pages), "websocket": sockets}),
    proxies=settings.TRUSTED_PROXIES,
    https=settings.HTTPS,
)
