"""Long lists come a page at a time, and each page gives the address of the next."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, TypeVar

from django.http import HttpRequest
from django.utils.encoding import escape_uri_path
from msgspec import Meta, Struct

T = TypeVar("T")

MOST_ON_A_PAGE = 100
# Small enough for any database's integer column.
Offset = Annotated[int, Meta(ge=0, le=999_999_999)]


class Paged(Struct, frozen=True, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=MOST_ON_A_PAGE)] = 50
    offset: Offset = 0


def page_of(request: HttpRequest, everything: Sequence[T], at: Paged) -> tuple[list[T], str | None]:
    """The page, and the address of the next if there is one."""
    end = at.offset + at.limit
    following = address_with(request, "offset", end if end < len(everything) else None)
    return list(everything[at.offset : end]), following


def address_with(request: HttpRequest, name: str, position: int | date | None) -> str | None:
    if position is None:
        return None
    query = request.GET.copy()
    query[name] = str(position)
    return f"{escape_uri_path(request.path)}?{query.urlencode()}"
