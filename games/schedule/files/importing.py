"""Imports a file: all of it, or none of it and the reason for each bad row."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from games import rules
from games.models import ScheduleChange
from games.rules import Refused
from games.rules.options import one_of
from games.rules.typed import fold
from games.schedule import revising
from games.schedule.files import rows
from games.schedule.files.dates import Dates
from games.schedule.files.rows import Row
from games.schedule.plan import Change, Plan
from games.schedule.slots import Kind, Slot, counted

# What a spreadsheet leaves of 0 1 4 or 3/1/4 once it has taken it for a number or a date.
CONVERTED = re.compile(r"\d+([.,]\d+)?|\d+[-/.]\w+[-/.]\d+( [\d:]+)?|[\d:]+")


@dataclass
class Report:
    rows: int
    changes: list[Change] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        new = sum(change.before is None for change in self.changes)
        changed, same = len(self.changes) - new, self.rows - len(self.changes)
        return f"{counted(self.rows)}: {new:,} new, {changed:,} changed, {same:,} unchanged"


def import_file(
    data: bytes,
    author: str,
    *,
    dry_run: bool = False,
    progress: Callable[[list[Row]], Iterable[Row]] = iter,
) -> Report:
    """Raises `Refused` where the file as a whole cannot be read."""
    table = rows.read(data)
    dates, plan = Dates(row.date for row in table), revising.load()
    wanted: dict[Slot, tuple[Row, str]] = {}
    reasons: dict[Row, str] = {}
    # The solver runs here, before the lock is taken.
    for row in progress(table):
        if blank := [name for name in rows.COLUMNS if not getattr(row, name)]:
            reasons[row] = f"It has no {one_of(blank)}."
            continue
        try:
            slot = Slot(dates.read(row.date), _kind(row))
            answer = _answer(row, slot, plan)
            first, other = wanted.setdefault(slot, (row, answer))
            if other != answer:
                reasons[row] = f"{first.label} gives {slot} another answer."
        except Refused as refusal:
            reasons[row] = refusal.message

    def apply(plan: Plan) -> None:
        for slot, (_, answer) in wanted.items():
            plan.set_answer(slot, answer)

    faults: dict[Slot, str] = {}
    if dry_run or reasons:
        apply(plan)
        faults = plan.faults()
    else:
        try:
            with revising.revising(author, ScheduleChange.Action.IMPORTED) as plan:
                apply(plan)
        except revising.Rejected as rejection:
            faults = rejection.reasons
    reasons |= {wanted[slot][0]: f"{slot}: {reason}" for slot, reason in faults.items()}
    if reasons:
        return Report(
            len(table), errors=[f"{r.label}: {reasons[r]}" for r in table if r in reasons]
        )
    return Report(len(wanted), plan.changes())


def _kind(row: Row) -> Kind:
    game = rules.find_game(row.game)
    return Kind(game.name, rules.find_mode(game, row.mode).name)


def _answer(row: Row, slot: Slot, plan: Plan) -> str:
    # The word lists may have changed since the answer that is there was set.
    if (entry := plan.get(slot)) and fold(row.answer, "bad_answer") == entry.answer:
        return entry.answer
    try:
        return slot.kind.read_answer(row.answer)
    except Refused as refusal:
        if not CONVERTED.fullmatch(row.answer):
            raise
        raise Refused(
            refusal.code,
            f"{refusal.message} The answer reads {row.answer!r}: a spreadsheet may have turned it "
            "into a number or a date, or split it at its commas. Write it with spaces, as text.",
        ) from None
