"""A room's state, and how each event changes it."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from games import rules
from games.play import events
from games.play.group import ONE_DAY, FollowedDaily, Group, past_midnight, with_successor
from games.play.match import INTERVAL, Finish, Match, Played, merged
from games.play.puzzle import DAY, GRACE, Company, Puzzle, Setup
from games.play.regular_time import RegularTime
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
    strangers: tuple[str, ...]
    changed_at: int  # the last time that a racer came or went
    last_call: int | None = None  # when it runs out
    ended: events.RoundEnded | None = None
    placings: dict[str, events.Placed] = {}  # by whom they belong to now, best first

    @property
    def ends_at(self) -> int | None:
        if self.time_up_at and self.last_call:
            return min(self.time_up_at, self.last_call)
        return self.time_up_at or self.last_call

    @property
    def deadline(self) -> tuple[int, events.EndReason]:
        closes_at = self.puzzle.closes_at
        if closes_at is None or closes_at <= self.starts_at:
            closes_at = self.starts_at + LONGEST_ROUND
        ends_at = self.ends_at
        if ends_at is not None and ends_at <= closes_at:
            return ends_at, "time" if ends_at == self.time_up_at else "last_call"
        return closes_at, "closed"


class RoomState(Struct, frozen=True, eq=False):
    seq: int
    at: int
    number: int
    first_seq: int
    setup: Setup

    # Carried from round to round, by a checkpoint.
    code: str
    watch: str
    creator: str
    owner: str | None  # the creator, or whoever they handed it to; None once gone from the site
    host: str | None  # the owner, or a stand-in while they are away
    members: tuple[str, ...]
    sitting_out: tuple[str, ...]
    banned: tuple[str, ...]
    score: dict[str, int]
    solo: bool
    locked: bool
    listed: bool
    open_boards: bool
    follows: Setup | None  # of a standing room, whose round is this daily day after day
    follows_until: int  # when the standing round's day ends
    bots: tuple[str, ...]  # apart from the members, since they hold no seat, role or socket
    company: Company
    team_count: int
    teams: dict[str, int]  # leavers too, so that coming back is no way to change sides
    match: Match | None  # until a round opens after its end
    last_match: str | None
    classroom: bool  # the host approves names, and alone moves things on
    regular_time: RegularTime | None
    group: Group | None
    renames: int

    last_round: str | None = None
    idle: tuple[str, ...] = ()  # in the last round
    race: Race | None = None
    removed: frozenset[str] = frozenset()  # during this round
    heirs: dict[str, str] = {}  # of the guests who signed in during this round
    closed: bool = False

    @property
    def running(self) -> Race | None:
        return self.race if self.race and not self.race.ended else None

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def dailies(self) -> tuple[FollowedDaily, ...]:
        """A room that follows any is a group."""
        return self.group.dailies if self.group else ()

    @property
    def has_unfollowed_standing(self) -> bool:
        return bool(self.follows and not any(d.is_like(self.follows) for d in self.dailies))

    @property
    def counts_round_later(self) -> bool:
        """Whether the round is on a daily that will be counted for all, as it closes."""
        return bool(self.race and self.group and self.group.will_count(self.race.puzzle))

    @property
    def next_round_at(self) -> int | None:
        """When a match that is between rounds moves on by itself."""
        match, ended = self.match, self.race.ended if self.race else None
        if match and match.upcoming and ended and not match.paused:
            return max(ended.at, match.resumed_at) + INTERVAL
        return None

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who may have a card: members, then racers who left, then ghosts and bots."""
        if not self.race:
            return self.members + self.bots
        return tuple(dict.fromkeys((*self.members, *self.race.entries, *self.race.ghosts)))

    @property
    def self_paced(self) -> bool:
        """There is no start signal: each player's clock starts when they press Play."""
        return self.solo or self.setup.standing

    @property
    def attempters(self) -> set[str]:
        """Whose attempts the round shows. A placing stays in the stream that earned it."""
        placings = self.race.placings.values() if self.race else ()
        return {*self.players, *(placed.player for placed in placings)}

    @property
    def named(self) -> tuple[str, ...]:
        """Everyone whose name the room's pages and tables may show."""
        earlier = (*self.score, *(self.match.players if self.match else ()), *sorted(self.removed))
        return tuple(dict.fromkeys((*self.players, *self.bots, *earlier, self.creator)))

    def racers_on(self, setup: Setup) -> tuple[str, ...]:
        """The people who would take a lane in a live race."""
        watching = (*self.sitting_out, setup.author)
        return tuple(player for player in self.members if player not in watching)

    def phase(self, now: int) -> Phase:
        if not self.race:
            return "lobby"
        if self.race.ended:
            return "over"
        return "countdown" if now < self.race.starts_at else "racing"


def checkpoint_of(room: RoomState) -> events.Checkpoint:
    strangers = room.race.strangers if room.race else ()  # who leave no score, and so no name
    room = replace(
        room, score={p: points for p, points in room.score.items() if p not in strangers}
    )
    return events.Checkpoint(*[getattr(room, name) for name in events.Checkpoint.__struct_fields__])


def finishes_of(room: RoomState) -> tuple[Finish, ...]:
    """Of a round that has ended: everyone who took part, then the rest who were there to race."""
    race = room.race
    if race is None or race.ended is None or race.ended.reason == "skipped":
        return ()
    placed = {
        player: Finish(
            player,
            room.teams.get(player),
            each.place,
            each.points,
            each.won,
            each.guesses,
            each.elapsed,
        )
        for player, each in race.placings.items()
        if each.place
    }
    idle = (p for p in room.members if p not in placed and race.entries.get(p) is not None)
    return (*placed.values(), *(Finish(player, room.teams.get(player)) for player in idle))


def stream_of(code: str) -> str:
    return f"room:{code}"


def evolve(state: RoomState | None, event: events.RoomEvent, seq: int) -> RoomState:
    match event:
        case events.Opened():
            return RoomState(seq, event.at, 1, seq, event.setup, **asdict(event.checkpoint))
        case events.RoundOpened():
            room = RoomState(
                seq, event.at, event.number, seq, event.setup, **asdict(event.checkpoint)
            )
            return replace(room, last_round=event.last_round, idle=event.idle)

    assert state is not None
    group = state.group and past_midnight(state.group, state.members, event.at)
    room = replace(state, seq=seq, at=event.at, group=group)
    match event:
        case events.Configured():
            return replace(room, setup=event.setup)
        case events.Joined():
            return _join(room, event.player)
        case events.BotAdded():
            return _readmit(replace(room, bots=(*room.bots, event.bot)), event.bot)
        case events.Left():
            return _unseat(room, event.player)
        case events.Removed():
            return _remove(room, event)
        case events.PlayerRenamed():
            return room
        case events.BansLifted():
            return replace(room, banned=())
        case events.SatOut():
            return replace(room, sitting_out=_with(room.sitting_out, event.player))
        case events.Entered():
            room = replace(room, sitting_out=_without(room.sitting_out, event.player))
            return _enter(room, event.player, start_clock=True)
        case events.Merged():
            return _merge(room, event)
        case events.Recounted():
            return replace(room, score=event.score)
        case events.HostChanged():
            return replace(
                room, host=event.host, owner=event.host if event.for_good else room.owner
            )
        case events.SettingsChanged():
            return replace(
                room,
                locked=event.locked,
                listed=event.listed,
                open_boards=event.open_boards,
                classroom=event.classroom,
                follows=(room.follows or room.setup) if event.standing else None,
            )
        case events.WatchLinkReplaced():
            return replace(room, watch=event.watch)
        case events.RegularTimeSet():
            return replace(room, regular_time=event.when)
        case events.ChatChanged():
            return room
        case events.RoundStarted():
            return _start(room, event)
        case events.LastCalled():
            assert room.race is not None
            return replace(room, race=replace(room.race, last_call=event.ends_at))
        case events.RoundEnded():
            return _end(room, event)
        case events.TeamsDealt():
            return replace(room, team_count=event.count, teams=event.teams)
        case events.TeamJoined():
            return replace(room, teams=room.teams | {event.player: event.team})
        case events.MatchStarted():
            return replace(room, match=Match(event.key, event.rounds))
        case events.MatchPaused():
            return _in_match(room, paused=True)
        case events.MatchResumed():
            return _in_match(room, paused=False, resumed_at=event.at)
        case events.MatchEnded():
            assert room.match is not None
            return replace(_in_match(room, over=True), last_match=room.match.key)
        case events.Renamed():
            return replace(room, renames=room.renames + 1)
        case events.Followed():
            return replace(room, group=_follow(room.group, event))
        case events.DailyCounted():
            return replace(room, score=_scored(room.score, event.placings))
        case events.DayCounted():
            return replace(room, group=_next_day(room.dailies, event))
        case events.Closed():
            return replace(room, closed=True)


def _with(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return players if player in players else (*players, player)


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(other for other in players if other != player)


def _in_match(room: RoomState, **changes: object) -> RoomState:
    assert room.match is not None
    return replace(room, match=replace(room.match, **changes))


def _follow(group: Group | None, event: events.Followed) -> Group | None:
    roster = group.at_midnight if group and event.at >= event.ends_at else None
    if not (event.dailies or roster):
        return None
    return Group(event.dailies, event.day, event.ends_at, event.streak, roster)


def _next_day(dailies: tuple[FollowedDaily, ...], event: events.DayCounted) -> Group | None:
    streak = event.streak if event.next_day == event.day + ONE_DAY else 0
    return Group(dailies, event.next_day, event.ends_at, streak) if dailies else None


def _remove(room: RoomState, event: events.Removed) -> RoomState:
    room = replace(_unseat(room, event.player), removed=room.removed | {event.player})
    room = replace(room, group=with_successor(room.group, event.player, None))
    if room.match:
        room = _in_match(room, removed=_with(room.match.removed, event.player))
    return replace(room, banned=_with(room.banned, event.player)) if event.banned else room


def _readmit(room: RoomState, player: str) -> RoomState:
    room = replace(room, removed=room.removed - {player})
    return _in_match(room, removed=_without(room.match.removed, player)) if room.match else room


def _join(room: RoomState, player: str) -> RoomState:
    if player in room.members:
        return room
    room = _readmit(replace(room, members=(*room.members, player)), player)
    return _enter(room, player, start_clock=not room.setup.standing)


def _enter(room: RoomState, player: str, *, start_clock: bool) -> RoomState:
    race = room.running
    if not race or player == room.setup.author:
        return room
    start = race.entries.get(player)  # in a live race, coming back keeps the first clock
    if start_clock and (start is None or room.self_paced):
        start = max(room.at, race.starts_at)
    entries, excused = race.entries | {player: start}, race.excused - {player}
    return replace(room, race=replace(race, entries=entries, excused=excused, changed_at=room.at))


def _unseat(room: RoomState, player: str) -> RoomState:
    room = replace(
        room,
        members=_without(room.members, player),
        sitting_out=_without(room.sitting_out, player),
        bots=_without(room.bots, player),
    )
    race = room.running
    return replace(room, race=replace(race, changed_at=room.at)) if race else room


def _start(room: RoomState, event: events.RoundStarted) -> RoomState:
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
        strangers=event.strangers,
        changed_at=event.starts_at,
    )
    if setup.standing and puzzle.closes_at:
        room = replace(room, follows=setup, follows_until=puzzle.closes_at - GRACE)
    return replace(room, race=race, match=room.match if room.in_match else None)


def _scored(score: dict[str, int], placings: Iterable[events.Placed]) -> dict[str, int]:
    return score | {p.player: score.get(p.player, 0) + p.points for p in placings if p.points}


def _end(room: RoomState, event: events.RoundEnded) -> RoomState:
    assert room.race is not None
    placings = {placed.player: placed for placed in event.placings}
    race = replace(room.race, ended=event, placings=placings)
    room = replace(room, score=_scored(room.score, event.placings), race=race)
    if room.match and room.in_match:
        return _in_match(room, played=(*room.match.played, Played(race.key, finishes_of(room))))
    return room


def _merge(room: RoomState, event: events.Merged) -> RoomState:
    guest, heir = event.guest, event.heir

    def one(player: str) -> str:
        return heir if player == guest else player

    def each(players: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(one, players)))

    owner, author = room.owner and one(room.owner), room.setup.author and one(room.setup.author)
    score = dict(room.score)
    if (points := score.pop(guest, 0) + score.pop(heir, 0) - event.forfeit) > 0:
        score[heir] = points
    teams = dict(room.teams)
    if (team := teams.pop(guest, None)) and (heir not in teams or heir not in room.members):
        teams[heir] = team
    room = replace(
        room,
        creator=one(room.creator),
        owner=owner,
        host=room.host and one(room.host),
        members=each(room.members),
        sitting_out=each(room.sitting_out),
        banned=tuple(player for player in each(room.banned) if player != owner),
        score=score,
        teams=teams,
        match=room.match and merged(room.match, guest, heir, event.void),
        group=with_successor(room.group, guest, heir),
    )
    return replace(
        room,
        setup=replace(room.setup, author=author),
        removed=frozenset(each(room.removed)).difference(room.members),
        heirs={old: one(new) for old, new in room.heirs.items()} | {guest: heir},
        race=room.race and _merge_racers(room.race, event, author),
    )


def _merge_racers(race: Race, event: events.Merged, author: str | None) -> Race:
    guest, heir = event.guest, event.heir
    placings: dict[str, events.Placed] = {}
    for player, placed in race.placings.items():
        if (race.key, placed.player) not in event.void:
            placings.setdefault(heir if player == guest else player, placed)
    entries = {heir if player == guest else player: start for player, start in race.entries.items()}
    if heir == author and not race.ended:
        entries.pop(heir, None)  # they know the answer
    elif heir in entries:
        starts = filter(None, (race.entries.get(guest), race.entries.get(heir)))
        entries[heir] = min(starts, default=None)
    return replace(
        race,
        entries=entries,
        excused=race.excused - {guest, heir},
        ghosts=tuple(dict.fromkeys(heir if ghost == guest else ghost for ghost in race.ghosts)),
        strangers=tuple(stranger for stranger in race.strangers if stranger not in entries),
        changed_at=event.at,
        placings=placings,
    )
