"""How an ended match came out. It holds no answer and no guess, so it spoils nothing."""

from collections.abc import Collection, Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from games import keys, models
from games.common import clock
from games.common.errors import Refused
from games.play import counted, events, match_view, names
from games.play.loaded import LoadedRoom
from games.play.match import Match, Played, merged
from games.play.puzzle import Setup
from games.play.room import RoomState, stream_of
from games.play.wire import MatchInfo, SetupInfo, TeamInfo
from games.service.naming import Directory
from games.store import log, streams


class RoundResult(Struct, frozen=True):
    number: int
    setup: SetupInfo
    replay: str
    skipped: bool
    winners: tuple[str, ...]
    points: dict[str, int]  # of each racer who was there


class MatchResults(Struct, frozen=True):
    name: str  # the room's
    day: date
    match: MatchInfo
    teams: tuple[TeamInfo, ...]
    rounds: tuple[RoundResult, ...]


def ended_match(key: str) -> models.EndedMatch:
    """The match behind a results link, which lasts unless an admin closes its room."""
    matches = models.EndedMatch.objects.filter(room__closed=False)
    ended = matches.filter(key=key).first() if keys.is_key(key) else None
    if ended is None:
        raise Refused("no_such_match", "There are no such results. Check the link.")
    return ended


def match_results(key: str) -> MatchResults:
    ended = ended_match(key)
    *_, then = states_between(ended.room_id, ended.first_seq, ended.last_seq)
    assert then.match is not None
    match, heirs = after_merges(then.code, then.match)
    teams = {heirs.get(player, player): team for player, team in then.teams.items()} | then.teams
    today = named_today(then.code, match.players)
    loaded = replace(today, room=replace(then, match=match, teams=teams))
    info = match_view.match_info(loaded, loaded.name_of, linked=True)
    assert info is not None
    listed = {line.id for line in info.standings}
    rounds = enumerate(zip(match.rounds, match.played, strict=False), start=1)
    return MatchResults(
        name=names.of_room(today.room_name, today.name_of(today.room.creator)),
        day=clock.day_of(clock.to_moment(ended.ended_at)),
        match=info,
        teams=match_view.team_table(loaded.room),
        rounds=tuple(_round(number, *each, listed) for number, each in rounds),
    )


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
    """The match without second goes, and whom each of its guests has since become."""
    guests = models.Player.objects.filter(id__in=match.players, merged_into__isnull=False)
    heirs: dict[str, str] = dict(guests.values_list("id", "merged_into"))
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


def _round(number: int, setup: Setup, played: Played, listed: Collection[str]) -> RoundResult:
    finishes = [finish for finish in played.finishes if finish.player in listed]
    return RoundResult(
        number=number,
        setup=match_view.setup_info(setup),
        replay=played.key,
        skipped=not played.finishes,
        winners=tuple(finish.player for finish in finishes if finish.came_first),
        points={finish.player: finish.points for finish in finishes},
    )
