"""Health, readiness and metrics, for load balancers and Prometheus."""

import os
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from project import readiness

Handler = Callable[[HttpRequest], HttpResponse]


def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    parts = {"database": readiness.of_database()}
    if settings.REDIS_URL:
        parts["redis"] = readiness.of_redis()
    # Races go on while Redis is down, so that must not take every process out of rotation.
    fit = parts["database"] == "ok" and parts.get("redis") not in readiness.REDIS_FIXES
    return JsonResponse(parts, status=200 if fit else 503)


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        message = "Set PUZZLERACE_METRICS_TOKEN to turn metrics on."
        return JsonResponse({"error": "metrics_off", "message": message}, status=404)
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        refusal = {"error": "wrong_token", "message": "Send the metrics token as a bearer token."}
        return JsonResponse(refusal, status=401, headers={"WWW-Authenticate": "Bearer"})
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


PROBES = {"/healthz": health, "/readyz": ready, "/metrics": metrics}


def probe_middleware(get_response: Handler) -> Handler:
    """Answers ahead of the host check and the https redirect: probes call by IP, on plain http."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return PROBES.get(request.path, get_response)(request)

    return middleware
