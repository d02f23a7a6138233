"""The game behind a shared link."""

from msgspec.structs import replace

from games import keys
from games.common.errors import Refused
from games.models import FormerResult, Player, Result
from games.play.attempt import Attempt
from games.store.streams import Streams


def find(share: str, streams: Streams | None = None) -> Attempt:
    """The finished attempt with this key, as whoever its player is now."""
    attempt = _attempt(share, streams or Streams()) if keys.is_key(share) else None
    if attempt:
        player = Player.objects.select_related("merged_into").get(id=attempt.player).current
        if not (player.banned or player.erased):
            return replace(attempt, player=player.id)
    raise Refused("no_such_puzzle", "There is no such result.")


def _attempt(share: str, streams: Streams) -> Attempt | None:
    if result := Result.objects.filter(share=share).exclude(status=Result.Status.PLAYING).first():
        return streams.attempts(result.puzzle, [result.player_id])[result.player_id]
    if former := FormerResult.objects.filter(share=share).first():
        stream = streams.attempts(former.puzzle, [former.player_id])[former.player_id]
        return stream.as_of(former.seq)
    return None
