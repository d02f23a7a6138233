from django.http import HttpRequest

from frontend.api.endpoint import caller, endpoint
from frontend.sharing import Share, share_of
from games import days
from games.stats import personal, portraits


@endpoint("GET")
def mine(request: HttpRequest) -> personal.Statistics:
    return personal.statistics(caller(request).id, days.today())


@endpoint("GET")
def share(request: HttpRequest, key: str) -> Share:
    portrait, _ = portraits.shared(key)
    return share_of(request, portrait)
