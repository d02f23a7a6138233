"""A room's state, and how each event changes it."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games import rules
from games.play import events
from games.play.events import Club
from games.play.puzzle import DAY, GRACE, Puzzle, Setup
from games.rules import Position

LONGEST_ROUND = DAY

Phase = Literal["lobby", "countdown", "racing", "over"]


class Race(Struct, frozen=True):
    """A round from its start onward."""

    key: str
    puzzle: Puzzle
    opening: Position
    shows_answer: bool
    day: date | None
    starts_at: int
    time_up_at: int | None
    entries: dict[str, int | None]  # each racer's start; None until they press Play or turn up
    excused: frozenset[str]  # away, and idle in the last round
    ghosts: tuple[str, ...]
    changed_at: int  # the last time that a racer came or went
    last_call: int | None = None  # when it runs out
    ended: events.RoundEnded | None = None
    placings: dict[str, events.Placed] = {}  # by whom they belong to now, best first

    @property
    def ends_at(self) -> int | None:
        if self.time_up_at and self.last_call:
            return min(self.time_up_at, self.last_call)
        return self.time_up_at or self.last_call

    def waits_for(self, player: str) -> bool:
        return player in self.entries and player not in self.excused

    @property
    def deadline(self) -> tuple[int, events.EndReason]:
        closes_at = self.puzzle.closes_at
        if closes_at is None or closes_at <= self.starts_at:
            closes_at = self.starts_at + LONGEST_ROUND
        ends_at = self.ends_at
        if ends_at is not None and ends_at <= closes_at:
            return ends_at, "time" if ends_at == self.time_up_at else "last_call"
        return closes_at, "closed"


class Room(Struct, frozen=True, eq=False):
    seq: int
    at: int
    club: Club
    number: int
    first_seq: int
    setup: Setup
    last_round: str | None = None
    idle: tuple[str, ...] = ()  # in the last round
    race: Race | None = None
    removed: frozenset[str] = frozenset()  # during this round
    heirs: dict[str, str] = {}  # of the guests who signed in during this round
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

    @property
    def self_paced(self) -> bool:
        """There is no start signal: each player's clock starts when they press Play."""
        return self.club.solo or self.setup.standing

    @property
    def attempters(self) -> set[str]:
        """Whose attempts the round shows. A placing stays in the stream that earned it."""
        placings = self.race.placings.values() if self.race else ()
        return {*self.players, *(placed.player for placed in placings)}

    @property
    def named(self) -> tuple[str, ...]:
        """Everyone whose name the room's pages and tables may show."""
        return tuple(dict.fromkeys((*self.players, *self.club.score, self.club.creator)))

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
            past = event.last_round, event.idle
            return Room(seq, event.at, event.club, event.number, seq, event.setup, *past)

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
            return _amend(room, banned=_with(club.banned, event.player)) if event.banned else room
        case events.BansLifted():
            return _amend(room, banned=())
        case events.SatOut():
            return _amend(room, sitting_out=_with(club.sitting_out, event.player))
        case events.Entered():
            room = _amend(room, sitting_out=_without(club.sitting_out, event.player))
            return _enter(room, event.player, start_clock=True)
        case events.Merged():
            return _merge(room, event)
        case events.Recounted():
            return _amend(room, score=event.score)
        case events.HostChanged():
            return _amend(room, host=event.host, owner=event.host if event.for_good else club.owner)
        case events.SettingsChanged():
            return _amend(
                room,
                locked=event.locked,
                listed=event.listed,
                open_boards=event.open_boards,
                follows=(club.follows or room.setup) if event.standing else None,
            )
        case events.WatchLinkReplaced():
            return _amend(room, watch=event.watch)
        case events.RoundStarted():
            return _start(room, event)
        case events.LastCalled():
            assert room.race is not None
            return replace(room, race=replace(room.race, last_call=event.ends_at))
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
    start = race.entries.get(player)  # in a live race, coming back keeps the first clock
    if start_clock and (start is None or room.self_paced):
        start = max(room.at, race.starts_at)
    entries, excused = race.entries | {player: start}, race.excused - {player}
    return replace(room, race=replace(race, entries=entries, excused=excused, changed_at=room.at))


def _unseat(room: Room, player: str) -> Room:
    club = room.club
    room = _amend(
        room, members=_without(club.members, player), sitting_out=_without(club.sitting_out, player)
    )
    race = room.running
    return replace(room, race=replace(race, changed_at=room.at)) if race else room


def _start(room: Room, event: events.RoundStarted) -> Room:
    setup, puzzle = room.setup, event.puzzle
    waiting = event.racers if setup.standing else event.absent
    excused = frozenset(event.absent).intersection(room.idle)
    race = Race(
        key=event.key,
        puzzle=puzzle,
        opening=rules.start(puzzle.spec),
        shows_answer=rules.shows_answer(puzzle.spec),
        day=event.day,
        starts_at=event.starts_at,
        time_up_at=event.starts_at + setup.time_limit * 1000 if setup.time_limit else None,
        entries=dict.fromkeys(event.racers, event.starts_at) | dict.fromkeys(waiting),
        excused=excused if len(excused) < len(event.racers) else frozenset(),
        ghosts=event.ghosts,
        changed_at=event.starts_at,
    )
    if setup.standing and puzzle.closes_at:
        room = _amend(room, follows=setup, follows_until=puzzle.closes_at - GRACE)
    return replace(room, race=race)


def _end(room: Room, event: events.RoundEnded) -> Room:
    assert room.race is not None
    score = dict(room.club.score)
    for placed in event.placings:
        if placed.points:
            score[placed.player] = score.get(placed.player, 0) + placed.points
    placings = {placed.player: placed for placed in event.placings}
    race = replace(room.race, ended=event, placings=placings)
    return replace(_amend(room, score=score), race=race)


def _merge(room: Room, event: events.Merged) -> Room:
    guest, heir, club = event.guest, event.heir, room.club

    def one(player: str) -> str:
        return heir if player == guest else player

    def each(players: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(one, players)))

    score = dict(club.score)
    if (points := score.pop(guest, 0) + score.pop(heir, 0) - event.forfeit) > 0:
        score[heir] = points
    room = _amend(
        room,
        creator=one(club.creator),
        owner=one(club.owner),
        host=club.host and one(club.host),
        members=each(club.members),
        sitting_out=each(club.sitting_out),
        banned=each(club.banned),
        score=score,
    )
    return replace(
        room,
        setup=replace(room.setup, author=room.setup.author and one(room.setup.author)),
        removed=frozenset(each(room.removed)).difference(room.club.members),
        heirs={old: one(new) for old, new in room.heirs.items()} | {guest: heir},
        race=room.race and _merge_racers(room.race, event),
    )


def _merge_racers(race: Race, event: events.Merged) -> Race:
    guest, heir = event.guest, event.heir
    void = {go.player for go in event.second_goes if go.round == race.key}
    placings: dict[str, events.Placed] = {}
    for player, placed in race.placings.items():
        if placed.player not in void:
            placings.setdefault(heir if player == guest else player, placed)
    entries = {heir if player == guest else player: start for player, start in race.entries.items()}
    if heir in entries:
        starts = filter(None, (race.entries.get(guest), race.entries.get(heir)))
        entries[heir] = min(starts, default=None)
    return replace(
        race,
        entries=entries,
        excused=race.excused - {guest, heir},
        ghosts=tuple(dict.fromkeys(heir if ghost == guest else ghost for ghost in race.ghosts)),
        changed_at=event.at,
        placings=placings,
    )
