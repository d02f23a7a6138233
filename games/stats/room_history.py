"""A room's past, read from the log, with its players as they are today."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from games import models
from games.models.player import as_current
from games.play import counted, events
from games.play.loaded import LoadedRoom
from games.play.match import Match, merged
from games.play.room import RoomState, stream_of
from games.service.naming import Directory
from games.store import log, streams


def states_between(code: str, first: int, last: int) -> Iterator[RoomState]:
    """The room after each of these events, of which the first holds a checkpoint.

    A daily that a group counted comes first as the ended round that it stands for.
    """
    state = None
    for seq, event in log.read_between(stream_of(code), first, last):
        state = streams.evolve(state, event, seq)
        assert isinstance(state, RoomState)
        if isinstance(event, events.DailyCounted):
            yield counted.states(state, event)[-1]
        yield state


def after_merges(code: str, match: Match) -> tuple[Match, dict[str, str]]:
    """The match without second goes, and whom each of its guests has since become.

    It decides nothing: a second go is a finish whose `Placing` a recorded merge has deleted.
    """
    today = models.Player.objects.filter(id__in=match.players).values_list("id", as_current(""))
    heirs: dict[str, str] = {guest: heir for guest, heir in today if guest != heir}
    involved = {*heirs, *heirs.values()}
    goes = {
        (played.key, finish.raced_as or finish.player)
        for played in match.played
        for finish in played.finishes
        if finish.place and finish.player in involved
    }
    placed = models.Placing.objects.filter(round__room=code, player__in={who for _, who in goes})
    void = goes.difference(placed.values_list("round", "player"))
    for guest, heir in heirs.items():
        match = merged(match, guest, heir, void)
    return match, heirs


def named_today(code: str, players: Collection[str]) -> LoadedRoom:
    """The room as it is now, with these players' names too. Whoever it has banned is hidden."""
    room = streams.Streams().room(code)
    assert room is not None
    ids = (*room.named, *players)
    loaded = Directory(ids, [room.code]).label(LoadedRoom(room, {}), ids)
    return replace(loaded, hidden=loaded.hidden.union(room.banned))
