"""The only way out of a room: its frames, pages, JSON and replays all come from `view`."""

from msgspec import Struct
from msgspec.structs import replace

from games.play import access, standings
from games.play.access import Sight, Viewer
from games.play.cards import card_of, has_card
from games.play.standings import Lane
from games.play.table import Table
from games.play.wire import Card, RoomInfo, SetupInfo, View, You


def view(table: Table, viewer: Viewer, now: int) -> View:
    scene = Scene(table, now)
    return scene.view(scene.part(viewer))


class Part(Struct, frozen=True):
    """What one viewer has beyond their audience's view."""

    sight: Sight
    you: You | None
    card: Card | None


class Audience(Struct, frozen=True):
    lanes: dict[str, Lane]
    cards: dict[str, Card]
    view: View


class Scene:
    """A table at one instant. It works out each audience's view once, however many ask.

    A lane, a card and a part each depend on the room and on one player's attempt. So while the
    room stands still, a scene takes over those of its `earlier` one, except for players who moved.
    """

    def __init__(self, table: Table, now: int, earlier: "Scene | None" = None) -> None:
        self.table = table
        self.now = now
        self._parts: dict[Viewer, Part] = {}
        self._audiences: dict[Sight, Audience] = {}
        self._earlier_parts: dict[Viewer, Part] = {}
        self._earlier_audiences: dict[Sight, Audience] = {}
        self._moved: set[str] = set()
        self.changes_at: int | None = None  # when a view taken so far changes with no new event
        if earlier and earlier._lasts_until(table, now):
            self._earlier_parts, self._earlier_audiences = earlier._parts, earlier._audiences
            changed = table.attempts.items() ^ earlier.table.attempts.items()
            self._moved = {player for player, _ in changed}
            self.changes_at = earlier.changes_at
        else:
            self._expect(table.room.club.follows_until)
            if race := table.room.race:
                for moment in (race.starts_at, race.deadline[0], race.puzzle.closes_at):
                    self._expect(moment)

    def part(self, viewer: Viewer, answer: bool | None = None) -> Part:
        """A replay passes `answer`, because its viewer's rights are today's and not those then."""
        part = self._earlier_parts.get(viewer)
        if part is None or viewer.player in self._moved:
            part = self._part(viewer, answer)
        self._parts[viewer] = part
        return part

    def shared(self, sight: Sight) -> View:
        if sight not in self._audiences:
            self._audiences[sight] = self._audience(sight)
        return self._audiences[sight].view

    def view(self, part: Part) -> View:
        shared, own = self.shared(part.sight), part.card
        if part.you is None:
            return shared
        players = [own if own and card.id == own.id else card for card in shared.players]
        return replace(shared, players=tuple(players), you=part.you)

    def _lasts_until(self, table: Table, now: int) -> bool:
        timely = self.now <= now and (self.changes_at is None or now < self.changes_at)
        own = self.table
        same_people = table.names == own.names and table.racing_elsewhere == own.racing_elsewhere
        return timely and table.room is own.room and same_people

    def _expect(self, moment: int | None) -> None:
        if moment and moment > self.now and (self.changes_at is None or moment < self.changes_at):
            self.changes_at = moment

    def _lane(self, player: str, pace_from: int | None) -> Lane:
        lane = standings.lane_of(self.table, player, self.now, pace_from)
        self._expect(lane.changes_at)
        return lane

    def _part(self, viewer: Viewer, answer: bool | None) -> Part:
        table, player = self.table, viewer.player
        if answer is None:
            answer = access.knows_answer(table, viewer, self.now)
        sight = access.sight_of(table, viewer, answer=answer)
        if player is None:
            return Part(sight, None, None)
        lane = self._lane(player, None)
        card = card_of(table, lane, full=True) if has_card(table, lane) else None
        return Part(sight, _you(table, player), card)

    def _audience(self, sight: Sight) -> Audience:
        table, earlier = self.table, self._earlier_audiences.get(sight)
        lanes, cards = (dict(earlier.lanes), dict(earlier.cards)) if earlier else ({}, {})
        for player in self._moved & lanes.keys() if earlier else table.room.players:
            lane = lanes[player] = self._lane(player, sight.pace_from)
            cards[player] = card_of(table, lane, full=sight.rows)

        shown = [cards[player] for player, lane in lanes.items() if has_card(table, lane)]
        racing = [lanes[card.id] for card in shown if card.racing]
        ranked = [lane.player for lane in standings.ranked(racing, table.room.setup.ranking)]
        heading = earlier.view if earlier else _heading(table, sight, self.now)
        return Audience(lanes, cards, replace(heading, players=(*shown,), standings=(*ranked,)))


def _you(table: Table, player: str) -> You:
    race, own = table.room.race, table.attempts.get(player)
    unfinished = False
    if race and race.ended and race.puzzle.is_daily:
        unfinished = own.ending is None if own else player in race.entries
    share = own.began.share if own and own.ending else None
    return You(player, player in table.room.club.members, share, unfinished)


def _heading(table: Table, sight: Sight, now: int) -> View:
    """A view without its players."""
    room, race = table.room, table.room.race
    club, setup, ended = room.club, room.setup, race.ended if race else None
    return View(
        round=room.number,
        phase=room.phase(now),
        host=club.host,
        players=(),
        standings=(),
        room=RoomInfo(
            name=f"{table.name_of(club.creator)}’s room",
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
