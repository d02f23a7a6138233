"""The only way out of a room: its frames, pages, JSON and replays all come from `view`."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from games.play import access, last_call, names, rights, scoring, standings, timing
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
        self.now = now = timing.forward(table, now)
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
        if part is None or viewer.player in self._moved or self._overtaken(part):
            part = self._part(viewer, answer)
        self._parts[viewer] = part
        return part

    def shared(self, sight: Sight) -> View:
        return self._audience(sight).view

    def view(self, part: Part) -> View:
        shared, own = self.shared(part.sight), part.card
        if part.you is None:
            return shared
        players = [own if own and card.id == own.id else card for card in shared.players]
        return replace(shared, players=tuple(players), you=part.you)

    def _lasts_until(self, table: Table, now: int) -> bool:
        timely = self.now <= now and (self.changes_at is None or now < self.changes_at)
        own = self.table
        same_people = (table.names, table.hidden) == (own.names, own.hidden)
        return (
            timely and table.room is own.room and same_people and table.elsewhere == own.elsewhere
        )

    def _overtaken(self, part: Part) -> bool:
        """Whether other players' moves have changed a viewer's own part."""
        card, you = part.card, part.you
        if card is None or you is None:
            return False
        if you.share and you.may_call_last != self._may_call_last(card.id):
            return True
        return card.place != self._audience(part.sight).cards[card.id].place

    def _may_call_last(self, player: str) -> bool:
        return last_call.is_finisher(self.table, player) and self._last_call_is_open

    @cached_property
    def _last_call_is_open(self) -> bool:
        opens_at = last_call.opens_at(self.table)
        self._expect(opens_at)
        return opens_at is not None and opens_at <= self.now

    def _expect(self, moment: int | None) -> None:
        if moment and moment > self.now and (self.changes_at is None or moment < self.changes_at):
            self.changes_at = moment

    def _name(self, sight: Sight, player: str) -> str:
        return self._made_up_names[player] if sight.stranger else self.table.name_of(player)

    @cached_property
    def _made_up_names(self) -> dict[str, str]:
        return names.told_apart({player: names.made_up(player) for player in self.table.room.named})

    def _heading(self, sight: Sight) -> View:
        creator = self._name(sight, self.table.room.club.creator)
        return _heading(self.table, sight, creator, self.now)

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
        card = None
        if has_card(table, lane):
            seen = self._audience(sight).cards[player]
            card = card_of(table, lane, seen.name, seen.place, full=True)
        return Part(sight, _you(table, player, self._may_call_last(player)), card)

    def _audience(self, sight: Sight) -> Audience:
        if sight not in self._audiences:
            self._audiences[sight] = self._gather(sight)
        return self._audiences[sight]

    def _gather(self, sight: Sight) -> Audience:
        table, earlier = self.table, self._earlier_audiences.get(sight)
        lanes, cards = (dict(earlier.lanes), dict(earlier.cards)) if earlier else ({}, {})
        for player in self._moved & lanes.keys() if earlier else table.room.players:
            lane = lanes[player] = self._lane(player, sight.pace_from)
            place = cards[player].place if player in cards else None
            cards[player] = card_of(table, lane, self._name(sight, player), place, full=sight.rows)

        shown = [player for player, lane in lanes.items() if has_card(table, lane)]
        racing = [lanes[player] for player in shown if cards[player].racing]
        places = scoring.ranked(racing, table.room.setup.ranking, over=not table.room.running)
        for player, place in places.items():
            if cards[player].place != place:
                cards[player] = replace(cards[player], place=place)
        heading = earlier.view if earlier else self._heading(sight)
        players = tuple([cards[player] for player in shown])
        return Audience(lanes, cards, replace(heading, players=players, standings=tuple(places)))


def _you(table: Table, player: str, may_call_last: bool) -> You:
    race, own = table.room.race, table.attempts.get(player)
    unfinished = False
    if race and race.ended and race.puzzle.is_daily:
        unfinished = own.ending is None if own else player in race.entries
    share = own.began.share if own and own.ending else None
    return You(player, player in table.room.club.members, share, unfinished, may_call_last)


def _heading(table: Table, sight: Sight, creator: str, now: int) -> View:
    """A view without its players."""
    room, race = table.room, table.room.race
    club, setup, ended = room.club, room.setup, race.ended if race else None
    return View(
        round=room.number,
        phase=room.phase(now),
        host=rights.host_of(room),
        players=(),
        standings=(),
        room=RoomInfo(
            name=f"{creator}’s room",
            code=club.code if sight.code else None,
            watch=sight.watch_key,
            creator=club.creator,
            owner=club.owner,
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
        last_call=bool(race and race.last_call),
        ended_at=ended.at if ended else None,
        end_reason=ended.reason if ended else None,
        # A replay shows typed names.
        replay=race.key if race and ended and not sight.stranger else None,
        last_round=None if sight.stranger else room.last_round,
        revealed=sight.rows,
        answer=race.puzzle.spec.answer if race and sight.answer else None,
        you=None,
    )
