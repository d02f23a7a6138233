"""Opening rooms, for pages and the API."""

from games import clock, days, keys, models, players
from games.play import commands
from games.play.commands import SetupOrder
from games.play.puzzle import daily_id
from games.play.room import Room
from games.play.table import Table
from games.rules import find_game, find_mode
from games.store.streams import Streams
from games.store.writer import Order, commit, write


def open_room(player: models.Player, order: SetupOrder, solo: bool = False) -> Room:
    players.admit(player)
    code = keys.new_code()
    write(Order(code, player.id, commands.Open(order, solo)))
    room = Streams().room(code)
    assert room is not None
    return room


def play_alone(player: models.Player, order: SetupOrder) -> str:
    """The code of a solo room for this puzzle: the one that the player has, or a new one."""
    table = _resumable(player, order)
    if table is None:
        return open_room(player, order, solo=True).code
    if player.id not in table.attempts:  # they only looked, so their clock starts afresh
        commit([Order(table.room.code, player.id, commands.Play(id=keys.new_key()))])
    return table.room.code


def _resumable(player: models.Player, order: SetupOrder) -> Table | None:
    day = {"daily": days.today(), "archive": order.day}.get(order.puzzle)
    if day is None:
        return None
    game = find_game(order.game)
    puzzle = daily_id(game.name, find_mode(game, order.mode).name, day)
    seats = models.Seat.objects.filter(
        player=player,
        puzzle=puzzle,
        seated=True,
        solo=True,
        room__closed=False,
        room__puzzle=puzzle,
    )
    code: str | None = seats.order_by("-room__changed_at").values_list("room", flat=True).first()
    if code is None:
        return None
    table = Streams().tables({code: ()})[code]
    return table if _is_current(table, player.id) else None


def _is_current(table: Table, player: str) -> bool:
    """Whether the round can still be played, or ended on the player's finished attempt."""
    race, own = table.room.race, table.attempts.get(player)
    assert race is not None
    if not race.ended:
        return clock.now() < race.deadline[0]
    if own is None or own.ending is None:
        return False
    placed = race.placings.get(player)
    shown = placed and table.attempts[placed.player].as_of(placed.seq)
    return bool(shown and shown.step == own.step)
