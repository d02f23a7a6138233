"""When one daily spoils another of the same game."""

from datetime import date

from games.schedule.slots import Slot

MEMORY = 30  # days for which players are taken to remember a word that was shown


def between(slot: Slot, other: Slot, whole: bool, open_from: date) -> str | None:
    """Why two dailies that share a part, or the `whole` answer, cannot both stand.

    `open_from` is the first day that has not closed. Time only ever lifts a clash, so a schedule
    that was sound when it was exported is sound when it is imported.
    """
    shared = "the same answer" if whole else "a word in common"
    if slot.day == other.day:
        return f"{other.kind.title} has {shared} on the same day."
    if _gives_away(slot, other, whole, open_from):
        return f"It shows its words, and would give away {other}, which has {shared}."
    if _gives_away(other, slot, whole, open_from):
        return f"{other} shows its words and has {shared}, so it would give this one away."
    return None


def _gives_away(shown: Slot, hidden: Slot, whole: bool, open_from: date) -> bool:
    if hidden.day < open_from:
        return False
    if not shown.kind.mode_info.shows_answer or hidden.kind.mode_info.shows_answer:
        return False
    # From -1, because a daily stays open into the first hour of the next day.
    return whole or -1 <= (hidden.day - shown.day).days <= MEMORY
