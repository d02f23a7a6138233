"""Players and their devices."""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection

from django.db import transaction

from games.common import clock, signals
from games.common.errors import Refused, site_ban
from games.keys import new_player_id
from games.models import Device, Player
from games.models.player import NAME_LENGTH
from games.play.names import BLANK_LETTERS, made_up

# Persian, Indic scripts and emoji need these; other invisible characters only disguise a name.
JOINERS = "\u200c\u200d"
MOST_PIECES = 4  # that Unicode composes into one character


def clean_name(typed: str) -> str:
    kept = (
        character
        for character in typed
        if character.isspace()
        or character in JOINERS
        or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split())
    # Normalising a long run of marks takes seconds, and could never make it short enough.
    if len(name) <= NAME_LENGTH * MOST_PIECES:
        name = unicodedata.normalize("NFC", name)
    if len(name) > NAME_LENGTH:
        raise Refused("bad_name", f"A name can have up to {NAME_LENGTH} characters.")
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in BLANK_LETTERS for c in name):
        raise Refused("bad_name", "Type a name, so that your friends know it is you.")
    return name


@transaction.atomic
def create(name: str | None) -> tuple[Player, str]:
    """A new player and their first token. Without a name they get a made-up one."""
    player_id = new_player_id()
    player = Player.objects.create(
        id=player_id,
        name=made_up(player_id) if name is None else clean_name(name),
        named=name is not None,
        created_at=clock.to_datetime(clock.now()),
    )
    return player, add_device(player)


def add_device(player: Player) -> str:
    token = secrets.token_urlsafe(32)
    Device.objects.create(
        digest=digest(token), player=player, created_at=clock.to_datetime(clock.now())
    )
    return token


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def by_digest(digests: Collection[str]) -> dict[str, Player]:
    devices = Device.objects.filter(digest__in=digests).select_related("player")
    return {device.digest: device.player for device in devices}


def admit(player: Player) -> None:
    if player.banned:
        raise site_ban()


def rename(player: Player, name: str) -> None:
    player.name, player.named = clean_name(name), True
    save_change(player, "name", "named")


def set_calm(player: Player, calm: bool) -> None:
    player.calm = calm
    player.save(update_fields=["calm"])


@transaction.atomic
def save_change(player: Player, *fields: str) -> None:
    """Save these fields, and have live rooms check the player's name and sockets again."""
    player.changed_at = clock.to_datetime(clock.now())
    player.save(update_fields=["changed_at", *fields])
    player.aliases.update(changed_at=player.changed_at)
    transaction.on_commit(lambda: signals.player_changed.send(Player))
