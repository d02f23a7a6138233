"""Gives what `view` gives, for many viewers at once and without redoing what has not changed."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from games.play import access, last_call, scoring, timing, view
from games.play.access import Viewer, Visibility
from games.play.cards import has_card
from games.play.lanes import Lane, lane_of
from games.play.loaded import LoadedRoom
from games.play.wire import Card, View, You


class Part(Struct, frozen=True, gc=False):
    """What one viewer has beyond their audience's view."""

    visibility: Visibility
    you: You | None
    card: Card | None


class Audience(Struct, frozen=True, gc=False):
    lanes: dict[str, Lane]
    cards: dict[str, Card]
    view: View


class ViewCache:
    """A room at one instant. It works out each audience's view once, however many ask.

    A lane, a card and a part each depend on the room and on one player's attempt. So while the
    room stands still, it takes over those of an `earlier` cache, except for players who moved.
    """

    def __init__(self, loaded: LoadedRoom, now: int, earlier: "ViewCache | None" = None) -> None:
        self.loaded = loaded
        self.now = now = timing.forward(loaded, now)
        self._parts: dict[Viewer, Part] = {}
        self._audiences: dict[Visibility, Audience] = {}
        self._earlier_parts: dict[Viewer, Part] = {}
        self._earlier_audiences: dict[Visibility, Audience] = {}
        self._moved: set[str] = set()
        self._reordered = True
        self.changes_at: int | None = None  # when a view taken so far changes with no new event
        self.carried_on = bool(earlier and earlier._lasts_until(loaded, now))
        if earlier and self.carried_on:
            self._earlier_parts, self._earlier_audiences = earlier._parts, earlier._audiences
            before, after = earlier.loaded.attempts, loaded.attempts
            self._moved = {player for player, _ in before.items() ^ after.items()}
            self._reordered = any(
                scoring.may_reorder(before.get(p), after.get(p)) for p in self._moved
            )
            self.changes_at = earlier.changes_at
        else:
            self._expect(loaded.room.follows_until)
            self._expect(loaded.room.next_round_at)
            if race := loaded.room.race:
                for moment in (race.starts_at, race.deadline[0], race.puzzle.closes_at):
                    self._expect(moment)

    def parts(self, viewers: Iterable[Viewer], answer: bool | None) -> dict[Viewer, Part]:
        """A replay passes `answer`, because its viewer's rights are today's and not those then."""
        earlier, moved, reordered = self._earlier_parts, self._moved, self._reordered
        for viewer in viewers:
            part = earlier.get(viewer)
            if part is None or (reordered and viewer.player in moved):
                part = self._part(viewer, answer)
            elif part.you and viewer.player in moved:  # a plain guess changes only their card
                part = replace(part, card=self._own_card(part.you.id, part.visibility))
            elif part.you and (reordered or part.you.may_call_last):
                part = self._after_others_moved(part, part.you)
            self._parts[viewer] = part
        return self._parts

    def shared(self, visibility: Visibility) -> View:
        return self._audience(visibility).view

    def view(self, part: Part) -> View:
        shared = self.shared(part.visibility)
        return view.personal(shared, part.you, part.card) if part.you else shared

    def _lasts_until(self, loaded: LoadedRoom, now: int) -> bool:
        timely = self.now <= now and (self.changes_at is None or now < self.changes_at)
        own = self.loaded
        same_people = loaded.people == own.people
        return (
            timely and loaded.room is own.room and same_people and loaded.elsewhere == own.elsewhere
        )

    def _after_others_moved(self, part: Part, you: You) -> Part:
        card = part.card
        if card and card.place != self._audience(part.visibility).cards[you.id].place:
            part = replace(part, card=self._own_card(you.id, part.visibility))
        if you.share and you.may_call_last != self._may_call_last(you.id):
            part = replace(part, you=replace(you, may_call_last=not you.may_call_last))
        return part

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
        card = self._own_card(player, visibility)
        you = view.you_of(loaded, player, visibility, self._may_call_last(player))
        return Part(visibility, you, card)

    def _own_card(self, player: str, visibility: Visibility) -> Card | None:
        audience = self._audience(visibility)
        lane = audience.lanes.get(player)
        if lane is None or lane.ghost:  # nobody sees their own game played back
            lane = self._lane(player, None)
        elif visibility.rows and has_card(self.loaded, lane):
            return audience.cards[player]
        return view.own_card(self.loaded, lane, audience.cards)

    def _audience(self, visibility: Visibility) -> Audience:
        if visibility not in self._audiences:
            self._audiences[visibility] = self._gather(visibility)
        return self._audiences[visibility]

    def _gather(self, visibility: Visibility) -> Audience:
        loaded, earlier = self.loaded, self._earlier_audiences.get(visibility)
        lanes, cards = (dict(earlier.lanes), dict(earlier.cards)) if earlier else ({}, {})
        for player in self._moved & lanes.keys() if earlier else loaded.room.players:
            lane = lanes[player] = self._lane(player, visibility.pace_from)
            place = cards[player].place if earlier else None
            cards[player] = view.public_card(loaded, visibility, lane, place)
        if earlier and not self._reordered:
            players = tuple([cards[card.id] for card in earlier.view.players])
            return Audience(lanes, cards, replace(earlier.view, players=players))
        heading = earlier.view if earlier else view.heading_of(loaded, visibility, self.now)
        return Audience(lanes, cards, view.with_standings(heading, loaded, lanes, cards))
