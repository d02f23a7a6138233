"""Commands become events. Each function records them on a `Draft`, or raises `Refused`."""

from games.play import commands
from games.play.decide import hosting, moves, rounds, seating
from games.play.decide.draft import Change, Deal, Dealer, Draft
from games.rules import Refused

__all__ = ["Change", "Deal", "Dealer", "Draft", "decide"]


def decide(draft: Draft, command: commands.MoveCommand | commands.RoomCommand) -> None:
    if draft.room.closed:
        raise Refused("closed", "This room has been closed.")
    match command:
        case commands.Guess() | commands.Clear() | commands.Resign():
            moves.move(draft, command)
        case commands.Join():
            seating.join(draft)
        case commands.Leave():
            seating.leave(draft)
        case commands.SitOut():
            seating.sit_out(draft)
        case commands.Play():
            seating.play(draft)
        case commands.TakeSeat():
            seating.take_seat(draft, command.guest)
        case commands.Rematch():
            rounds.rematch(draft)
        case commands.Settle():
            rounds.settle(draft)
        case commands.Visit():
            rounds.visit(draft)
        case commands.Close():
            rounds.close(draft)
        case commands.PassHost():
            hosting.pass_host(draft, command.away)
        case _:
            hosting.as_host(draft, command)
