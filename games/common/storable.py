"""PostgreSQL raises on NUL, and both databases and the password hasher on a lone surrogate."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import BadRequest
from django.http import HttpRequest

Response = TypeVar("Response")

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable_input(view: Callable[..., Response]) -> Callable[..., Response]:
    """Answers 400 to a path, query or form that holds a character which no keyboard types."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        fields = (*request.GET.lists(), *request.POST.lists())
        texts = (request.path, *(text for name, values in fields for text in (name, *values)))
        if any(map(_UNSTORABLE.search, texts)):
            raise BadRequest("The request holds a character that cannot be stored.")
        return view(request, *args, **kwargs)

    return guarded
