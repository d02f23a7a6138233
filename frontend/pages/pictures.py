"""The pictures beside a shared result's link."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from frontend.pages.errors import shows_refusals
from frontend.pictures.results import LAYOUTS, poster_of
from frontend.pictures.serving import png_response
from games.common.errors import Refused
from games.stats import shared_results


@require_safe
@shows_refusals
def of_result(request: HttpRequest, key: str, layout: str) -> HttpResponse:
    # Looked up before any cache, so that a picture goes when its link does.
    result, _ = shared_results.shared(key)
    poster = poster_of(result)
    if poster is None:
        raise Refused("no_such_puzzle", "This result has no picture.")
    return png_response(request, poster, LAYOUTS[layout])
