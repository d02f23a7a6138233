"""Django's messages, in a cookie that no other site on this host reads or clears."""

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session


class CookieStorage(cookie.CookieStorage):
    cookie_name = f"puzzlerace_messages_{settings.SITE_TAG}"


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (CookieStorage, session.SessionStorage)
