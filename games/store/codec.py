"""Reads an event of any schema version as today's. The log itself is never rewritten."""

from collections.abc import Callable
from typing import Any

import msgspec

from games.common.errors import Refused
from games.play.events import AttemptEvent, RoomEvent

StoredEvent = AttemptEvent | RoomEvent
Data = dict[str, Any]


def _to_version_2(data: Data) -> None:
    if club := data.get("club"):
        club["owner"] = club.pop("keeper")
    for place, placed in enumerate(data.get("placings", ()), start=1):
        placed["place"] = place


UPGRADES: tuple[Callable[[Data], None], ...] = (_to_version_2,)
SCHEMA_VERSION = 1 + len(UPGRADES)

_decoder: msgspec.json.Decoder[StoredEvent] = msgspec.json.Decoder(StoredEvent)


def decode(text: str | bytes, version: int) -> StoredEvent:
    if version == SCHEMA_VERSION:
        return _decoder.decode(text)
    if version > SCHEMA_VERSION:
        raise Refused(
            "newer_data",
            f"A later version of Puzzlerace stored this (event schema {version}, and this one "
            f"reads up to {SCHEMA_VERSION}). Upgrade the server.",
        )
    data = msgspec.json.decode(text)
    for upgrade in UPGRADES[version - 1 :]:
        upgrade(data)
    return _decoder.decode(msgspec.json.encode(data))
