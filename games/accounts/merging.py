"""Records two players as one, by appending to the log and never rewriting it."""

from collections import Counter

from games import players
from games.accounts.holding import holding, open_seats
from games.models import DeviceLink, Placing, Player, Room
from games.play import commands
from games.rules import Refused
from games.stats.second_goes import second_goes
from games.store.streams import Streams
from games.store.writer import SERVER, Order, write


def merge(guest: Player, heir: Player) -> None:
    """The guest's attempts, seats and devices become the heir's: all of them, or none."""
    with holding(guest, heir):
        if heir.id in (guest.id, guest.merged_into_id):
            return
        admit_current(guest)
        admit_current(heir)
        if guest.user_id:
            raise Refused(
                "signed_in", "This device is signed in to another account. Sign out of it first."
            )
        # An overdue round ends first, so that it stops and scores the attempt that changes hands.
        write(*_settlements(guest))
        write(*_handovers(guest, heir))

        guest.devices.update(player=heir)
        guest.aliases.update(merged_into=heir)  # so that a name is always one step away
        DeviceLink.objects.filter(player=guest).delete()
        guest.merged_into = heir
        if guest.named and not heir.named:
            heir.name, heir.named = guest.name, True
        players.save_change(guest, "merged_into")
        players.save_change(heir, "name", "named")


def admit_current(player: Player) -> None:
    """Refuse a banned player, and one who was merged or erased while the request waited."""
    players.admit(player)
    if player.erased or player.merged_into_id:
        raise Refused("no_identity", "Your player has just changed. Reload the page.")


def _settlements(guest: Player) -> list[Order]:
    racing = open_seats(guest).filter(room__phase=Room.Phase.RACING)
    return [Order(seat.room_id, SERVER, commands.Settle()) for seat in racing]


def _handovers(guest: Player, heir: Player) -> list[Order]:
    codes = open_seats(guest).values_list("room", flat=True)
    puzzles = guest.results.values_list("puzzle", flat=True)
    forfeits = _forfeits(guest, heir)
    return [
        *(Order("", heir.id, commands.TakeAttempt(guest.id, puzzle)) for puzzle in puzzles),
        *(Order(code, heir.id, commands.TakeSeat(guest.id, forfeits[code])) for code in codes),
    ]


def _forfeits(guest: Player, heir: Player) -> Counter[str]:
    """By room, the points of its running score that this merge turns into a second go's."""
    before = {alias.id: owner.id for owner in (guest, heir) for alias in owner.aliases.all()}
    after = dict.fromkeys([guest.id, *before], heir.id)
    suspects = Placing.objects.filter(player__in=after, round__room__solo=False)
    lost: Counter[tuple[str, str]] = Counter()
    for go in set(second_goes(suspects, after)) - set(second_goes(suspects, before)):
        lost[go.round.room_id, before.get(go.player_id, go.player_id)] += go.points

    forfeits: Counter[str] = Counter()
    for (code, player), points in lost.items():
        if room := Streams().room(code):
            # Whoever left the room has lost their score there already.
            forfeits[code] += min(points, room.club.score.get(player, 0))
    return forfeits
