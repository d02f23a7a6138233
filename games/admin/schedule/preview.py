"""An editor tries a puzzle on the real board. These views only read."""

from datetime import date

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from games.admin.schedule.pages import answer_or_404, spelt
from games.common.errors import Refused
from games.play.commands import decode
from games.schedule import rehearsal
from games.schedule.slots import Kind

_scripts = msgspec.json.Decoder(rehearsal.Script)


@require_safe
def page(request: HttpRequest, day: date, kind: Kind) -> HttpResponse:
    context = {
        "day": day,
        "when": spelt(day),
        "kind": kind,
        "appraisal": kind.rules.appraise(kind.spec(answer_or_404(day, kind))),
        "setup": {"game": kind.game, "mode": kind.mode, "options": kind.options},
    }
    return render(request, "admin/schedule/preview.html", context)


@require_POST
def play(request: HttpRequest, day: date, kind: Kind) -> HttpResponse:
    spec = kind.spec(answer_or_404(day, kind))
    try:
        if request.content_type == "multipart/form-data":  # the CSRF check has drained it
            raise Refused("bad_json", "Send JSON, not a form.")
        scene = rehearsal.play(spec, decode(_scripts, request.body).moves)
    except Refused as refusal:
        return _json({"error": refusal.code, "message": refusal.message}, status=400)
    return _json(scene)


@require_safe
def example(request: HttpRequest, day: date, kind: Kind) -> HttpResponse:
    return _json(rehearsal.example(kind.spec(answer_or_404(day, kind))))


def _json(body: object, status: int = 200) -> HttpResponse:
    return JsonResponse(msgspec.to_builtins(body), status=status)
