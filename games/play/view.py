"""The only way out: frames, pages, JSON, replays and share text all come from `view`."""

from msgspec import Struct
from msgspec.structs import replace

from games.play import access, standings
from games.play.access import Sight, Viewer
from games.play.standings import Lane
from games.play.table import Table
from games.play.wire import Card, RoomInfo, SetupInfo, View, You

UNKNOWN_NAME = "Former player"


def view(table: Table, viewer: Viewer, now: int) -> View:
    scene = Scene(table, now)
    return scene.view(scene.part(viewer))


class Part(Struct, frozen=True):
    """What one viewer has beyond their audience's view."""

    sight: Sight
    you: You | None
    card: Card | None


class Scene:
    """A table at one instant. It works out each audience's view once, however many ask."""

    def __init__(self, table: Table, now: int) -> None:
        self.table = table
        self.now = now
        self._lanes: dict[int | None, list[Lane]] = {}
        self._views: dict[Sight, View] = {}

    def part(self, viewer: Viewer, answer: bool | None = None) -> Part:
        """A replay passes `answer`, because its viewer's rights are today's and not those then."""
        table, player = self.table, viewer.player
        if answer is None:
            answer = access.knows_answer(table, viewer, self.now)
        sight = access.sight_of(table, viewer, answer=answer)
        if player is None:
            return Part(sight, None, None)
        race, own = table.room.race, table.attempts.get(player)
        seated = player in table.room.club.members
        you = You(
            id=player,
            seated=seated,
            share=own.began.share if own and own.ending else None,
            unfinished=bool(
                race
                and race.ended
                and race.puzzle.is_daily
                and (own.ending is None if own else player in race.entries)
            ),
        )
        lane = standings.lane_of(table, player, self.now, None)
        return Part(sight, you, self._card(lane, full=True) if self._has_card(lane) else None)

    def view(self, part: Part) -> View:
        shared, own = self.shared(part.sight), part.card
        if part.you is None:
            return shared
        players = tuple(own if own and card.id == own.id else card for card in shared.players)
        return replace(shared, players=players, you=part.you)

    def shared(self, sight: Sight) -> View:
        if sight not in self._views:
            self._views[sight] = self._render(sight)
        return self._views[sight]

    def changes_at(self) -> int | None:
        """The next time that a view taken from this scene changes with no new event."""
        room, race = self.table.room, self.table.room.race
        times = [lane.next_step_at for lanes in self._lanes.values() for lane in lanes]
        if race:
            times += [race.starts_at, race.deadline[0], race.puzzle.closes_at]
        times.append(room.club.follows_until)
        return min((time for time in times if time and time > self.now), default=None)

    def _render(self, sight: Sight) -> View:
        room, race = self.table.room, self.table.room.race
        club, setup, ended = room.club, room.setup, race.ended if race else None
        lanes = self._lanes_from(sight.pace_from)
        cards = tuple([self._card(lane, full=sight.rows) for lane in lanes])
        racing = [lane for lane, card in zip(lanes, cards, strict=True) if card.racing]
        return View(
            round=room.number,
            phase=room.phase(self.now),
            host=club.host,
            players=cards,
            standings=tuple([lane.player for lane in standings.ranked(racing, setup.ranking)]),
            room=RoomInfo(
                name=f"{self.table.names.get(club.creator, UNKNOWN_NAME)}’s room",
                code=club.code if sight.code else None,
                watch=club.watch if sight.watch_key else None,
                creator=club.creator,
                solo=club.solo,
                locked=club.locked,
                listed=club.listed,
                open_boards=club.open_boards,
                standing=club.follows is not None,
                bans=len(club.banned),
            ),
            setup=SetupInfo(
                game=setup.game,
                mode=setup.mode,
                puzzle=setup.puzzle,
                options=setup.options,
                time_limit=setup.time_limit,
                ranking=setup.ranking,
                standing=setup.standing,
                day=race.puzzle.day if race else setup.day,
                author=setup.author,
            ),
            starts_at=race.starts_at if race else None,
            ends_at=race.ends_at if race else None,
            ended_at=ended.at if ended else None,
            end_reason=ended.reason if ended else None,
            replay=race.key if race and ended else None,
            revealed=sight.rows,
            answer=race.puzzle.spec.answer if race and sight.answer else None,
            you=None,
        )

    def _lanes_from(self, pace_from: int | None) -> list[Lane]:
        if pace_from not in self._lanes:
            table, now = self.table, self.now
            lanes = [standings.lane_of(table, p, now, pace_from) for p in table.room.players]
            self._lanes[pace_from] = [lane for lane in lanes if self._has_card(lane)]
        return self._lanes[pace_from]

    def _has_card(self, lane: Lane) -> bool:
        room = self.table.room
        return lane.player in room.club.members or (
            lane.attempt is not None and lane.player not in room.removed
        )

    def _card(self, lane: Lane, *, full: bool) -> Card:
        room, race, player = self.table.room, self.table.room.race, lane.player
        club, attempt = room.club, lane.attempt
        position = attempt.position if attempt else None
        points = 0
        if race is None:
            racing = player not in club.sitting_out and player != room.setup.author
        else:
            racing = player in race.entries or player in race.ghosts
            # A board can hold the answer, so a countdown that was cut short never shows one.
            if position is None and lane.started_at is not None:
                started = race.ended is None or lane.started_at <= race.ended.at
                position = race.opening if started else None
            if race.ended:
                points = next((p.points for p in race.ended.placings if p.player == player), 0)
        shown = position and (position.full if full else position.masked)
        return Card(
            player,
            self.table.names.get(player, UNKNOWN_NAME),
            lane.status,
            lane.ending,
            shown.rows if shown else (),
            shown.state if shown else None,
            position.guesses if position else 0,
            lane.started_at,
            lane.elapsed,
            racing,
            player in club.members,
            lane.early,
            lane.ghost,
            lane.moments,
            club.score.get(player, 0),
            points,
        )
