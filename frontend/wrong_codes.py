from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest

from frontend import identity
from games.common import throttle
from games.common.errors import Refused


@contextmanager
def counting_wrong_codes(request: HttpRequest) -> Iterator[None]:
    """Past the limit right codes are refused too, or guessing could simply go on."""
    address = identity.address(request)
    throttle.wrong_codes.check(address)
    try:
        yield
    except Refused as refusal:
        if refusal.code == "no_such_room":
            throttle.wrong_codes.count(address)
        raise
