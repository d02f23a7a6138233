"""The only way out of a room: its frames, pages, JSON and replays all come from `view`."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from games.play import access, last_call, names, rights, scoring, timing
from games.play.access import Viewer, Visibility
from games.play.cards import card_of, has_card
from games.play.lanes import Lane, lane_of
from games.play.loaded import LoadedRoom
from games.play.wire import Card, RoomInfo, SetupInfo, View, You


def view(loaded: LoadedRoom, viewer: Viewer, now: int) -> View:
    scene = Scene(loaded, now)
    return scene.view(scene.part(viewer))


class Part(Struct, frozen=True):
    """What one viewer has beyond their audience's view."""

    visibility: Visibility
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

    def __init__(self, loaded: LoadedRoom, now: int, earlier: "Scene | None" = None) -> None:
        self.loaded = loaded
        self.now = now = timing.forward(loaded, now)
        self._parts: dict[Viewer, Part] = {}
        self._audiences: dict[Visibility, Audience] = {}
        self._earlier_parts: dict[Viewer, Part] = {}
        self._earlier_audiences: dict[Visibility, Audience] = {}
        self._moved: set[str] = set()
        self.changes_at: int | None = None  # when a view taken so far changes with no new event
        if earlier and earlier._lasts_until(loaded, now):
            self._earlier_parts, self._earlier_audiences = earlier._parts, earlier._audiences
            changed = loaded.attempts.items() ^ earlier.loaded.attempts.items()
            self._moved = {player for player, _ in changed}
            self.changes_at = earlier.changes_at
        else:
            self._expect(loaded.room.follows_until)
            if race := loaded.room.race:
                for moment in (race.starts_at, race.deadline[0], race.puzzle.closes_at):
                    self._expect(moment)

    def part(self, viewer: Viewer, answer: bool | None = None) -> Part:
        """A replay passes `answer`, because its viewer's rights are today's and not those then."""
        part = self._earlier_parts.get(viewer)
        if part is None or viewer.player in self._moved or self._overtaken(part):
            part = self._part(viewer, answer)
        self._parts[viewer] = part
        return part

    def shared(self, visibility: Visibility) -> View:
        return self._audience(visibility).view

    def view(self, part: Part) -> View:
        shared, own = self.shared(part.visibility), part.card
        if part.you is None:
            return shared
        players = [own if own and card.id == own.id else card for card in shared.players]
        return replace(shared, players=tuple(players), you=part.you)

    def _lasts_until(self, loaded: LoadedRoom, now: int) -> bool:
        timely = self.now <= now and (self.changes_at is None or now < self.changes_at)
        own = self.loaded
        same_people = (loaded.names, loaded.hidden) == (own.names, own.hidden)
        return (
            timely and loaded.room is own.room and same_people and loaded.elsewhere == own.elsewhere
        )

    def _overtaken(self, part: Part) -> bool:
        """Whether other players' moves have changed a viewer's own part."""
        card, you = part.card, part.you
        if card is None or you is None:
            return False
        if you.share and you.may_call_last != self._may_call_last(card.id):
            return True
        return card.place != self._audience(part.visibility).cards[card.id].place

    def _may_call_last(self, player: str) -> bool:
        return last_call.is_finisher(self.loaded, player) and self._last_call_is_open

    @cached_property
    def _last_call_is_open(self) -> bool:
        opens_at = last_call.opens_at(self.loaded)
        self._expect(opens_at)
        return opens_at is not None and opens_at <= self.now

    def _expect(self, moment: int | None) -> None:
        if moment and moment > self.now and (self.changes_at is None or moment < self.changes_at):
            self.changes_at = moment

    def _name(self, visibility: Visibility, player: str) -> str:
        return self._made_up_names[player] if visibility.stranger else self.loaded.name_of(player)

    @cached_property
    def _made_up_names(self) -> dict[str, str]:
        return names.told_apart(
            {player: names.made_up(player) for player in self.loaded.room.named}
        )

    def _heading(self, visibility: Visibility) -> View:
        creator = self._name(visibility, self.loaded.room.creator)
        return _heading(self.loaded, visibility, creator, self.now)

    def _lane(self, player: str, pace_from: int | None) -> Lane:
        lane = lane_of(self.loaded, player, self.now, pace_from)
        self._expect(lane.changes_at)
        return lane

    def _part(self, viewer: Viewer, answer: bool | None) -> Part:
        loaded, player = self.loaded, viewer.player
        if answer is None:
            answer = access.knows_answer(loaded, viewer, self.now)
        visibility = access.visibility_of(loaded, viewer, answer=answer)
        if player is None:
            return Part(visibility, None, None)
        lane = self._lane(player, None)
        card = None
        if has_card(loaded, lane):
            seen = self._audience(visibility).cards[player]
            card = card_of(loaded, lane, seen.name, seen.place, full=True)
        return Part(visibility, _you(loaded, player, self._may_call_last(player)), card)

    def _audience(self, visibility: Visibility) -> Audience:
        if visibility not in self._audiences:
            self._audiences[visibility] = self._gather(visibility)
        return self._audiences[visibility]

    def _gather(self, visibility: Visibility) -> Audience:
        loaded, earlier = self.loaded, self._earlier_audiences.get(visibility)
        lanes, cards = (dict(earlier.lanes), dict(earlier.cards)) if earlier else ({}, {})
        for player in self._moved & lanes.keys() if earlier else loaded.room.players:
            lane = lanes[player] = self._lane(player, visibility.pace_from)
            place = cards[player].place if player in cards else None
            cards[player] = card_of(
                loaded, lane, self._name(visibility, player), place, full=visibility.rows
            )

        shown = [player for player, lane in lanes.items() if has_card(loaded, lane)]
        racing = [lanes[player] for player in shown if cards[player].racing]
        places = scoring.ranked(racing, loaded.room.setup.ranking, over=not loaded.room.running)
        for player, place in places.items():
            if cards[player].place != place:
                cards[player] = replace(cards[player], place=place)
        heading = earlier.view if earlier else self._heading(visibility)
        players = tuple([cards[player] for player in shown])
        return Audience(lanes, cards, replace(heading, players=players, standings=tuple(places)))


def _you(loaded: LoadedRoom, player: str, may_call_last: bool) -> You:
    race, own = loaded.room.race, loaded.attempts.get(player)
    unfinished = False
    if race and race.ended and race.puzzle.is_daily:
        unfinished = own.ending is None if own else player in race.entries
    share = own.began.share if own and own.ending else None
    return You(player, player in loaded.room.members, share, unfinished, may_call_last)


def _heading(loaded: LoadedRoom, visibility: Visibility, creator: str, now: int) -> View:
    """A view without its players."""
    room, race = loaded.room, loaded.room.race
    setup, ended = room.setup, race.ended if race else None
    return View(
        round=room.number,
        phase=room.phase(now),
        host=rights.host_of(room),
        players=(),
        standings=(),
        room=RoomInfo(
            name=f"{creator}’s room",
            code=room.code if visibility.code else None,
            watch=visibility.watch_key,
            creator=room.creator,
            owner=room.owner,
            solo=room.solo,
            locked=room.locked,
            listed=room.listed,
            open_boards=room.open_boards,
            standing=room.follows is not None,
            bans=len(room.banned),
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
        replay=race.key if race and ended and not visibility.stranger else None,
        last_round=None if visibility.stranger else room.last_round,
        revealed=visibility.rows,
        answer=race.puzzle.spec.answer if race and visibility.answer else None,
        you=None,
    )
