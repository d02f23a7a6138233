"""Turns a run of scenes into frames, such that a snapshot plus its updates is a fresh view."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.play.access import Sight, Viewer
from games.play.view import Part, Scene
from games.play.wire import Snapshot, Update, View

NO_CHANGE = Update(())


class Feed:
    """Remembers what each viewer was last shown."""

    def __init__(self) -> None:
        self._parts: dict[Viewer, Part] = {}
        self._views: dict[Sight, View] = {}

    def advance(
        self, scene: Scene, viewers: Iterable[Viewer], answer: bool | None = None
    ) -> dict[Viewer, Snapshot | Update]:
        """Viewers who need the same frame get the same object, so it is encoded once."""
        parts = {viewer: scene.part(viewer, answer) for viewer in viewers}
        views = {part.sight: scene.shared(part.sight) for part in parts.values()}
        updates = {sight: difference(self._views.get(sight), new) for sight, new in views.items()}

        frames: dict[Viewer, Snapshot | Update] = {}
        for viewer, part in parts.items():
            before, update = self._parts.get(viewer), updates[part.sight]
            if not update or not before or (before.sight, before.you) != (part.sight, part.you):
                frames[viewer] = Snapshot(scene.view(part))
            elif (own := _with_own_card(update, before, part)) is not NO_CHANGE:
                frames[viewer] = own
        self._parts, self._views = parts, views
        return frames


def difference(old: View | None, new: View) -> Update | None:
    """The update from one view to the next, or None where only a snapshot will do."""
    if old is None or len(new.players) < len(old.players):
        return None
    if replace(old, players=new.players, standings=new.standings) != new:
        return None
    cards = []
    for was, card in zip(old.players, new.players, strict=False):
        if was != card:
            if was.id != card.id:
                return None
            cards.append(card)
    cards += new.players[len(old.players) :]
    if old.standings != new.standings:
        return Update(tuple(cards), new.standings)
    return Update(tuple(cards)) if cards else NO_CHANGE


def _with_own_card(update: Update, before: Part, part: Part) -> Update:
    own = part.card
    if own is None:
        return update
    for index, card in enumerate(update.players):
        if card.id == own.id:
            if card == own:
                return update
            players = (*update.players[:index], own, *update.players[index + 1 :])
            return replace(update, players=players)
    return update if own == before.card else replace(update, players=(*update.players, own))
