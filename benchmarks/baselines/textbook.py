"""Channels as its tutorial has it: a group a room, and a `send_json` for every socket.

It stores each guess and sends a card of the product's size. It has no rules and no identity.
"""

import json
import time
from pathlib import Path

import django

django.setup()

from channels.db import database_sync_to_async  # noqa: E402
from channels.generic.websocket import AsyncJsonWebsocketConsumer  # noqa: E402
from channels.routing import URLRouter  # noqa: E402
from django.urls import path  # noqa: E402

from games.models import Event  # noqa: E402

SAMPLE = json.loads(Path(__file__).with_name("card.json").read_text())


class Consumer(AsyncJsonWebsocketConsumer):
    async def connect(self):
        route = self.scope["url_route"]["kwargs"]
        self.room, self.player, self.guesses = route["room"], route["player"], 0
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()
        await self.send_json({"type": "snapshot", "view": {"round": 1, "players": [self.card()]}})

    async def disconnect(self, code):
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive_json(self, command):
        self.guesses += 1
        await database_sync_to_async(Event.objects.create)(
            stream=f"attempt:{self.room}:{self.player}",
            seq=self.guesses,
            type="attempt.guessed",
            version=1,
            at=int(time.time() * 1000),
            actor=self.player,
            command=command["id"],
            data={"move": {"guess": command["guess"]}},
        )
        await self.channel_layer.group_send(self.room, {"type": "update", "players": [self.card()]})
        await self.send_json({"type": "result", "id": command["id"], "ok": True})

    async def update(self, frame):
        await self.send_json(frame)

    def card(self):
        rows = [SAMPLE["row"]] * (self.guesses % 6 + 1)
        return SAMPLE["card"] | {"id": self.player, "guesses": self.guesses, "rows": rows}


application = URLRouter([path("ws/<room>/<player>", Consumer.as_asgi())])
