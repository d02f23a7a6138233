"""Looks up what a command lists in its `reads`. Each method fills the field of its name."""

from datetime import date
from functools import cached_property

from django.db.models import Q

from games import days, keys, models
from games.play import commands, events, rights
from games.play.attempt import Attempt
from games.play.decide import Context, Deal, rounds
from games.play.puzzle import GRACE, Setup, daily_id
from games.play.room import Room
from games.play.table import Table
from games.rules import Refused
from games.store.batch import Batch
from games.store.dealer import Dealer
from games.store.orders import Order


class Reads:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._streams = batch.streams
        self._dealer = Dealer(batch.streams)

    def context(self, order: Order, table: Table | None) -> Context:
        found = {name: getattr(self, name)(order, table) for name in order.command.reads}
        now, key = self._batch.now, keys.new_key()
        return Context(order.room, order.actor, now, key, order.present, **found)

    def active(self, order: Order, table: Table | None) -> bool:
        return order.actor in self._active

    def setup(self, order: Order, table: Table | None) -> Setup | None:
        assert isinstance(order.command, commands.Open | commands.Configure)
        assert order.actor is not None
        if table and not rights.is_host(table.room, order.actor):
            return None
        return self._dealer.setup(order.command.setup, order.actor)

    def deal(self, order: Order, table: Table | None) -> Deal | None:
        """Dealing a daily locks it in the schedule, so a start that will be refused gets none."""
        if table is None or (order.actor and not rights.is_host(table.room, order.actor)):
            return None
        try:
            rounds.racers_of(table.room)
        except Refused:
            return None
        return self._dealer.deal(table.room)

    def repeat(self, order: Order, table: Table | None) -> bool:
        room = table.room if table else None
        if not (room and room.running and room.setup.is_shared and room.number > 1):
            return False
        puzzle = room.running.puzzle.id
        unsaved = (
            (change.state.code, change.state.race.puzzle.id)
            for change in self._batch.changes
            if isinstance(change.event, events.RoundEnded) and change.event.scored
            if isinstance(change.state, Room) and change.state.race
        )
        saved = models.Round.objects.filter(room=room.code, puzzle=puzzle, scored=True)
        return (room.code, puzzle) in unsaved or saved.exists()

    def next_day(self, order: Order, table: Table | None) -> date | None:
        """The first day since the room's last on which a member played, or else today."""
        assert table is not None
        club, today = table.room.club, days.today()
        assert club.follows is not None
        kind = {"game": club.follows.game, "mode": club.follows.mode}
        counted = models.Daily.objects.filter(closes_at__lte=club.follows_until + GRACE, **kind)
        last = counted.latest("day").day
        results = models.Result.objects.filter(player__in=club.members)
        missed = results.filter(on_time=True, day__gt=last, day__lt=today, **kind)
        if day := missed.order_by("day").values_list("day", flat=True).first():
            return day
        day = days.first_open_day()
        if day <= last or not results.filter(puzzle=daily_id(day=day, **kind)).exists():
            day = today
        return day if day > last else None

    def target(self, order: Order, table: Table | None) -> str | None:
        assert isinstance(order.command, commands.Remove)
        id = order.command.player
        if table is None or not keys.is_key(id):
            return None
        if id in table.room.club.members:
            return id
        known = Q(seats__room=table.room.code) | Q(id__in=table.room.players)
        player = models.Player.objects.filter(known, id=id).first()
        return player.now.id if player else None

    def elsewhere(self, order: Order, table: Table | None) -> tuple[Room, ...]:
        if not (table and table.room.running and table.room.setup.is_shared):
            return ()
        players = [order.actor] if order.actor else table.room.club.members
        puzzle = table.room.running.puzzle.id
        rooms = self._streams.racing([(puzzle, p) for p in players if p not in table.attempts])
        return tuple(room for room in rooms if room is not table.room)

    def attempts(self, order: Order, table: Table | None) -> dict[str, Attempt]:
        assert isinstance(order.command, commands.TakeAttempt)
        assert order.actor is not None
        return self._streams.attempts(order.command.puzzle, [order.command.guest, order.actor])

    @cached_property
    def _active(self) -> set[str]:
        asking = {order.actor for order in self._batch.orders if "active" in order.command.reads}
        active = models.Player.objects.filter(banned=False, erased=False, merged_into=None)
        return set(active.filter(id__in=asking).values_list("id", flat=True))
