"""A refusal, as a page."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.rules import Refused
from realtime.statuses import status_of

P = ParamSpec("P")
Page = Callable[Concatenate[HttpRequest, P], HttpResponse]


def shows_refusals(view: Page[P]) -> Page[P]:
    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refused as refusal:
            return refusal_page(request, refusal)

    return page


def refusal_page(request: HttpRequest, refusal: Refused) -> HttpResponse:
    heading, _, advice = refusal.message.partition(". ")
    context = {"refusal": refusal, "heading": heading.removesuffix("."), "advice": advice}
    return render(request, "frontend/refused.html", context, status=status_of(refusal))
