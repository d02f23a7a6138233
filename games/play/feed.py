"""Turns a room's states into frames, such that a snapshot plus its updates is a fresh view."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.play.access import Viewer, Visibility
from games.play.loaded import LoadedRoom
from games.play.view_cache import Part, ViewCache
from games.play.wire import Snapshot, Update, View

NO_CHANGE = Update(())


class Feed:
    """Remembers what each viewer was last shown."""

    def __init__(self, answer: bool | None = None) -> None:
        self._cache: ViewCache | None = None
        self._answer = answer
        self._parts: dict[Viewer, Part] = {}
        self._views: dict[Visibility, View] = {}

    @property
    def changes_at(self) -> int | None:
        """When someone's view will next change with no new event."""
        return self._cache.changes_at if self._cache else None

    @property
    def only_moves(self) -> bool:
        """Whether the last advance found the room, its names and its timed changes as they were."""
        return bool(self._cache and self._cache.carried_on)

    def snapshot(self, viewer: Viewer) -> Snapshot:
        """For another socket of a viewer whom the last `advance` included."""
        assert self._cache is not None
        return Snapshot(self._cache.view(self._parts[viewer]))

    def advance(
        self, loaded: LoadedRoom, now: int, viewers: Iterable[Viewer]
    ) -> dict[Viewer, Snapshot | Update]:
        """Viewers who need the same frame get the same object, so it is encoded once."""
        cache = self._cache = ViewCache(loaded, now, self._cache)
        parts_before, self._parts = self._parts, cache.parts(viewers, self._answer)
        views_before, self._views = self._views, {}
        updates: dict[Visibility, Update | None] = {}
        frames: dict[Viewer, Snapshot | Update] = {}
        for viewer, part in self._parts.items():
            before, visibility = parts_before.get(viewer), part.visibility
            if visibility not in updates:
                self._views[visibility] = cache.shared(visibility)
                updates[visibility] = difference(
                    views_before.get(visibility), self._views[visibility]
                )
            update = updates[visibility]
            if update is not None and part is not before:
                update = _personal(update, before, part)
            if update is None:
                frames[viewer] = Snapshot(cache.view(part))
            elif update is not NO_CHANGE:
                frames[viewer] = update
        return frames


def difference(old: View | None, new: View) -> Update | None:
    """The update from one view to the next, or None where only a snapshot will do."""
    if old is None or len(new.players) < len(old.players):
        return None
    same_heading = old.room is new.room  # each new heading has a `room` of its own
    if not same_heading and replace(old, players=new.players, standings=new.standings) != new:
        return None
    cards = []
    for was, card in zip(old.players, new.players, strict=False):
        if was is not card and was != card:
            if was.id != card.id:
                return None
            cards.append(card)
    cards += new.players[len(old.players) :]
    if old.standings != new.standings:
        return Update(tuple(cards), new.standings)
    return Update(tuple(cards)) if cards else NO_CHANGE


def _personal(update: Update, before: Part | None, part: Part) -> Update | None:
    """An audience's update with this viewer's own card in it, or None if they need a snapshot."""
    if before is None or before.visibility != part.visibility or before.you != part.you:
        return None
    own = part.card
    if own is None:
        return update
    for card in update.players:
        if card.id == own.id:
            if card is own or card == own:
                return update
            players = tuple([own if other is card else other for other in update.players])
            return replace(update, players=players)
    if own == before.card:
        return update
    return replace(update, players=(*update.players, own))
