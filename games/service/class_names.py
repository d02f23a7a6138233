"""The names that teachers have chosen. The log says only whose name changed."""

from collections.abc import Collection

from games.models import ClassName, Player, Room, Seat
from games.play import names
from games.play.classroom import Choice, Classroom


def choose(code: str, pupil: str, chosen: str | None) -> None:
    name = "" if chosen is None else names.clean_name(chosen, "who it is")
    # Someone who has been erased keeps their place in a table, but must not gain a name.
    for player in Player.objects.filter(id=pupil, erased=False, merged_into=None):
        player.class_names.update_or_create(
            room=code, defaults={"name": name, "typed": player.name}
        )


def classes_among(rooms: Collection[str]) -> dict[str, Classroom]:
    """By code."""
    classes = Room.objects.filter(code__in=rooms).exclude(teacher="")
    teachers = dict(classes.values_list("code", "teacher"))
    choices: dict[str, dict[str, Choice]] = {code: {} for code in teachers}
    for row in ClassName.objects.filter(room__in=teachers):
        choices[row.room][row.player_id] = Choice(row.name, row.typed)
    return {code: Classroom(teacher, choices[code]) for code, teacher in teachers.items()}


def pupils_among(players: Collection[str]) -> set[str]:
    seats = Seat.objects.filter(player__in=players, seated=True, solo=False)
    teachers = seats.values_list("player", "room__teacher")
    return {player for player, teacher in teachers if teacher not in ("", player)}


def hand_over(guest: Player, heir: Player) -> None:
    """Where a teacher has named both, the account keeps its name."""
    guest.class_names.filter(room__in=heir.class_names.values("room")).delete()
    guest.class_names.update(player=heir)
