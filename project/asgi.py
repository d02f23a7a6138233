"""The whole site as a plain ASGI application."""

import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

from project.assets import with_assets
from project.proxy import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
pages = get_asgi_application()

from realtime.routing import application as sockets  # noqa: E402 (it imports models)

application = BehindProxies(
    ProtocolTypeRouter({"http": with_assets(pages), "websocket": sockets}),
    proxies=settings.TRUSTED_PROXIES,
    https=settings.HTTPS,
)
