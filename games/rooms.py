"""Opening rooms, for pages and the API."""

from games import clock, keys, models, players
from games.play import commands
from games.play.commands import SetupOrder
from games.play.puzzle import daily_id
from games.play.room import Room
from games.rules import find_game, find_mode
from games.store.streams import Streams
from games.store.writer import Order, write


def open_room(player: models.Player, order: SetupOrder, solo: bool = False) -> Room:
    players.admit(player)
    code = keys.new_code()
    write(Order(code, player.id, commands.Open(order, solo)))
    room = Streams().room(code)
    assert room is not None
    return room


def play_alone(player: models.Player, order: SetupOrder) -> str:
    """The code of a solo room for this puzzle: the one that the player has, or a new one."""
    return _resumable(player, order) or open_room(player, order, solo=True).code


def _resumable(player: models.Player, order: SetupOrder) -> str | None:
    day = {"daily": clock.today(), "archive": order.day}.get(order.puzzle)
    if day is None:
        return None
    game = find_game(order.game)
    puzzle = daily_id(game.name, find_mode(game, order.mode).name, day)
    seats = models.Seat.objects.filter(
        player=player, seated=True, room__solo=True, room__closed=False, room__puzzle=puzzle
    )
    streams = Streams()
    for code in seats.order_by("-room__changed_at").values_list("room", flat=True)[:1]:
        table = streams.tables({code: ()})[code]
        race = table.room.race
        assert race is not None
        if race.ended:
            own = table.attempts.get(player.id)
            final_seqs = [p.seq for p in race.ended.placings if p.player == player.id]
            usable = own is not None and own.ending is not None and final_seqs == [own.seq]
        else:
            usable = clock.now() < race.deadline[0]
        if usable:
            return code
    return None
