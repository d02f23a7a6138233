from django.http import HttpRequest

from frontend.api.endpoint import caller, endpoint
from frontend.sharing import Share, share_of
from games import clock
from games.stats import personal, portraits


@endpoint("GET")
def mine(request: HttpRequest) -> personal.Statistics:
    return personal.statistics(caller(request).id, clock.today())


@endpoint("GET")
def share(request: HttpRequest, key: str) -> Share:
    portrait, _ = portraits.shared(key)
    return share_of(request, portrait)
