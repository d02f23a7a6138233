"""The whole site as a plain ASGI application."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBadRequest

from project.assets import with_assets
from project.proxy import BehindProxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
django.setup(set_prefix=False)

from realtime.routing import application as sockets  # noqa: E402 (it imports models)


class Pages(ASGIHandler):
    def create_request(self, scope: Any, body_file: Any) -> Any:
        try:
            request, refusal = super().create_request(scope, body_file)
        except (ValueError, SuspiciousOperation):  # Django lets these escape from a Content-Type
            return None, HttpResponseBadRequest()
        # Forms are UTF-8. Django would try any codec that a client names, and some of them raise.
        if request and request.encoding:
            request.encoding = "utf-8"
        return request, refusal


application = BehindProxies(
    ProtocolTypeRouter({"http": with_assets(Pages()), "websocket": sockets}),
    proxies=settings.TRUSTED_PROXIES,
    https=settings.HTTPS,
)
