"""Puts names to the ids in rooms. The log holds none."""

from collections.abc import Collection, Sequence

from django.conf import settings
from msgspec.structs import replace

from games.models import Player
from games.models.player import as_current
from games.play import bots, names
from games.play.loaded import FORMER_PLAYER, LoadedRoom


def is_private() -> bool:
    """A private site has no strangers, so it shows typed names to all."""
    return bool(settings.PASSPHRASE)


def site_wide(ids: Collection[str]) -> dict[str, str]:
    """What anyone on the site sees these players as, in a list of them."""
    if is_private():
        return Directory(ids).names(ids)
    return names.told_apart({id: names.made_up(id) for id in ids})


class Directory:
    """Some players as they are now, from one query."""

    def __init__(self, ids: Collection[str]) -> None:
        current = (as_current("", field) for field in ("created_at", "id", "name", "banned"))
        rows = Player.objects.filter(id__in=ids).values_list("id", *current) if ids else []
        self._rows = {row[0]: row[1:] for row in rows}

    def names(self, ids: Collection[str], strangers: Collection[str] = ()) -> dict[str, str]:
        """As shown side by side. Of two that look alike, the older player's stays as typed."""
        rows = {id: self._rows[id] for id in ids if id in self._rows}
        strangers = () if is_private() else strangers
        by_age = sorted(rows.items(), key=lambda item: (item[0] in strangers, item[1][0]))
        of_bots = {id: bots.NAMES[id] for id in ids if bots.is_bot(id)}
        wanted = dict(of_bots)
        for id, (_, current, name, banned) in by_age:
            if not banned:
                wanted.setdefault(current, names.made_up(current) if id in strangers else name)
        shown = names.told_apart(wanted)
        return of_bots | {id: shown.get(row[1], FORMER_PLAYER) for id, row in rows.items()}

    def label(self, loaded: LoadedRoom, ids: Sequence[str]) -> LoadedRoom:
        room, rows = loaded.room, {id: self._rows[id] for id in ids if id in self._rows}
        ghosts, strangers = (room.race.ghosts, room.race.strangers) if room.race else ((), ())
        hidden = frozenset(
            id
            for id, (_, current, _, banned) in rows.items()
            if banned
            or (id in ghosts and id != current and current in room.members)  # their own guest
        )
        shown = self.names(ids, strangers)
        return replace(loaded, names=shown, hidden=hidden, private=is_private())


def with_names(loaded: LoadedRoom) -> LoadedRoom:
    return Directory(loaded.room.named).label(loaded, loaded.room.named)
