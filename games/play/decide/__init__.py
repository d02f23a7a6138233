"""Commands become events. Each function records them on a `Draft`, or raises `Refused`."""

from games.play import commands
from games.play.decide import hosting, moves, rounds, seating
from games.play.decide.draft import Change, Deal, Dealer, Draft
from games.rules import Refused

__all__ = ["Change", "Deal", "Dealer", "Draft", "decide"]

# Loading or replaying a round reads all of its room's events, so their number has a limit.
CHANGES_A_ROUND = 5000
_ALWAYS_ALLOWED = (
    commands.MoveCommand
    | commands.Leave
    | commands.Remove
    | commands.Start
    | commands.End
    | commands.Rematch
)


def decide(draft: Draft, command: commands.MoveCommand | commands.RoomCommand) -> None:
    if draft.room.closed:
        raise Refused("closed", "This room has been closed.")
    if (
        draft.room.seq - draft.room.first_seq >= CHANGES_A_ROUND
        and isinstance(command, commands.Request)
        and not isinstance(command, _ALWAYS_ALLOWED)
    ):
        raise Refused("room_full", "This round has had too many changes. Start a new one.")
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
            seating.take_seat(draft, command.guest, command.forfeit)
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
