"""A room's state, and how each event changes it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games import rules
from games.play import events
from games.play.events import Club
from games.play.puzzle import GRACE, HOUR, Puzzle, Setup
from games.rules import Position

LONGEST_ROUND = 24 * HOUR
DAILIES_REMEMBERED = 8

Phase = Literal["lobby", "countdown", "racing", "over"]


class Race(Struct, frozen=True):
    """A round from its start onward."""

    key: str
    puzzle: Puzzle
    opening: Position
    starts_at: int
    ends_at: int | None
    entries: dict[str, int | None]  # each racer's start; None until they press Play
    ghosts: tuple[str, ...]
    changed_at: int  # the last time that a racer came or went
    ended: events.RoundEnded | None = None

    @property
    def deadline(self) -> tuple[int, events.EndReason]:
        closes_at = self.puzzle.closes_at
        if closes_at is None or closes_at <= self.starts_at:
            closes_at = self.starts_at + LONGEST_ROUND
        if self.ends_at is not None and self.ends_at <= closes_at:
            return self.ends_at, "time"
        return closes_at, "closed"


class Room(Struct, frozen=True, eq=False):
    seq: int
    at: int
    club: Club
    number: int
    first_seq: int
    setup: Setup
    race: Race | None = None
    removed: frozenset[str] = frozenset()  # by the host, during this round
    closed: bool = False

    @property
    def code(self) -> str:
        return self.club.code

    @property
    def running(self) -> Race | None:
        return self.race if self.race and not self.race.ended else None

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who may have a card: members, then racers who left, then visiting ghosts."""
        if not self.race:
            return self.club.members
        return tuple(dict.fromkeys((*self.club.members, *self.race.entries, *self.race.ghosts)))

    def phase(self, now: int) -> Phase:
        if not self.race:
            return "lobby"
        if self.race.ended:
            return "over"
        return "countdown" if now < self.race.starts_at else "racing"


def stream_of(code: str) -> str:
    return f"room:{code}"


def evolve(state: Room | None, event: events.RoomEvent, seq: int) -> Room:
    match event:
        case events.Opened():
            return Room(seq, event.at, event.club, 1, seq, event.setup)
        case events.RoundOpened():
            return Room(seq, event.at, event.club, event.number, seq, event.setup)

    assert state is not None
    room = replace(state, seq=seq, at=event.at)
    club = room.club
    match event:
        case events.Configured():
            return replace(room, setup=event.setup)
        case events.Joined():
            return _join(room, event.player)
        case events.Left():
            return _unseat(room, event.player)
        case events.Removed():
            room = replace(_unseat(room, event.player), removed=room.removed | {event.player})
            return _amend(room, banned=(*club.banned, event.player)) if event.banned else room
        case events.BansLifted():
            return _amend(room, banned=())
        case events.SatOut():
            return _amend(room, sitting_out=_with(club.sitting_out, event.player))
        case events.Entered():
            room = _amend(room, sitting_out=_without(club.sitting_out, event.player))
            return _enter(room, event.player, start_clock=True)
        case events.Merged():
            return _merge(room, event.guest, event.heir, event.forfeit)
        case events.HostChanged():
            keeper = event.host if event.for_good else club.keeper
            return _amend(room, host=event.host, keeper=keeper)
        case events.SettingsChanged():
            return _amend(
                room,
                locked=event.locked,
                listed=event.listed,
                open_boards=event.open_boards,
                follows=club.follows if event.standing else None,
            )
        case events.WatchLinkReplaced():
            return _amend(room, watch=event.watch)
        case events.RoundStarted():
            return _start(room, event)
        case events.RoundEnded():
            return _end(room, event)
        case events.Closed():
            return replace(room, closed=True)


def _amend(room: Room, **changes: object) -> Room:
    return replace(room, club=replace(room.club, **changes))


def _with(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return players if player in players else (*players, player)


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(other for other in players if other != player)


def _join(room: Room, player: str) -> Room:
    if player in room.club.members:
        return room
    room = _amend(room, members=(*room.club.members, player))
    room = replace(room, removed=room.removed - {player})
    return _enter(room, player, start_clock=not room.setup.standing)


def _enter(room: Room, player: str, *, start_clock: bool) -> Room:
    race = room.running
    if not race or player == room.setup.author:
        return room
    start = race.entries.get(player)  # leaving and coming back keeps the first clock
    if start is None and start_clock:
        start = max(room.at, race.starts_at)
    entries = race.entries | {player: start}
    return replace(room, race=replace(race, entries=entries, changed_at=room.at))


def _unseat(room: Room, player: str) -> Room:
    club = room.club
    room = _amend(
        room, members=_without(club.members, player), sitting_out=_without(club.sitting_out, player)
    )
    race = room.running
    return replace(room, race=replace(race, changed_at=room.at)) if race else room


def _start(room: Room, event: events.RoundStarted) -> Room:
    setup, puzzle = room.setup, event.puzzle
    race = Race(
        key=event.key,
        puzzle=puzzle,
        opening=rules.start(puzzle.spec),
        starts_at=event.starts_at,
        ends_at=event.starts_at + setup.time_limit * 1000 if setup.time_limit else None,
        entries=dict.fromkeys(event.racers, None if setup.standing else event.starts_at),
        ghosts=event.ghosts,
        changed_at=event.starts_at,
    )
    if setup.standing and puzzle.closes_at:
        room = _amend(room, follows=setup, follows_until=puzzle.closes_at - GRACE)
    return replace(room, race=race)


def _end(room: Room, event: events.RoundEnded) -> Room:
    assert room.race is not None
    score, scored, puzzle = dict(room.club.score), room.club.scored, room.race.puzzle
    for placed in event.placings:
        if placed.points:
            score[placed.player] = score.get(placed.player, 0) + placed.points
    if puzzle.is_daily and any(placed.points for placed in event.placings):
        scored = (*scored, puzzle.id)[-DAILIES_REMEMBERED:]
    return replace(_amend(room, score=score, scored=scored), race=replace(room.race, ended=event))


def _merge(room: Room, guest: str, heir: str, forfeit: int) -> Room:
    def one(player: str | None) -> str | None:
        return heir if player == guest else player

    def each(players: tuple[str, ...]) -> tuple[str | None, ...]:
        return tuple(dict.fromkeys(map(one, players)))

    club = room.club
    score = dict(club.score)
    if (points := score.pop(guest, 0) + score.pop(heir, 0) - forfeit) > 0:
        score[heir] = points
    room = _amend(
        room,
        creator=one(club.creator),
        keeper=one(club.keeper),
        host=one(club.host),
        members=each(club.members),
        sitting_out=each(club.sitting_out),
        score=score,
    )
    room = replace(room, setup=replace(room.setup, author=one(room.setup.author)))
    race = room.running
    if not race or guest not in race.entries:
        return room
    starts = [start for p in (guest, heir) if (start := race.entries.get(p)) is not None]
    entries = {one(player): start for player, start in race.entries.items()}
    entries[heir] = min(starts, default=None)
    return replace(room, race=replace(race, entries=entries, changed_at=room.at))
