from django.http import HttpRequest
from msgspec.structs import asdict

from frontend.api.endpoint import caller, endpoint
from frontend.sharing import Share, share_of
from games.schedule import days
from games.stats import personal, shared_results


@endpoint("GET")
def mine(request: HttpRequest) -> dict[str, object]:
    stats = asdict(personal.statistics(caller(request).id, days.today()))
    return {**stats.pop("collected"), **stats}


@endpoint("GET")
def share(request: HttpRequest, key: str) -> Share:
    result, _ = shared_results.shared(key)
    return share_of(request, result)
