from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from games.common.errors import Refused, status_of


def refusal_response(refusal: Refused) -> JsonResponse:
    body = {"error": refusal.code, "message": refusal.message}
    return JsonResponse(body, status=status_of(refusal))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal_response(Refused("csrf", "This page is out of date. Reload it."))
    return render(request, "403.html", status=403)
