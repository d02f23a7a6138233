from django.http import HttpRequest
from msgspec.structs import asdict

from frontend.api.endpoint import endpoint
from frontend.sharing import Share, share_of
from games.models import Player
from games.schedule import days
from games.stats import personal, shared_results


@endpoint("GET")
def mine(player: Player) -> dict[str, object]:
    """The caller's statistics."""
    stats = asdict(personal.statistics(player.id, days.today()))
    return {**stats.pop("collected"), **stats}


@endpoint("GET")
def share(request: HttpRequest, key: str) -> Share:
    """A finished game as text and a picture, for anyone who has its key."""
    result, _ = shared_results.shared(key)
    return share_of(request, result)
