"""Secrets that come out the same when a request is sent again.

Only their hashes are stored, so a lost answer can be given again only by making it again.
"""

from base64 import urlsafe_b64encode

from django.utils.crypto import salted_hmac


def secret(purpose: str, *causes: object, size: int) -> str:
    """`size` is in bytes."""
    mac = salted_hmac(f"puzzlerace.{purpose}", repr(causes), algorithm="sha256")
    return urlsafe_b64encode(mac.digest()[:size]).decode().rstrip("=")
