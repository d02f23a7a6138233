"""Writes the schedule as a file that imports again."""

import csv
import io
from datetime import date

from games.common.errors import Refused
from games.common.spreadsheets import inert
from games.schedule.files import sheets
from games.schedule.files.rows import COLUMNS
from games.schedule.slots import FIRST_DAY, LAST_DAY, check_range, offered

Record = tuple[date, str, str, str]


def records(first: date = FIRST_DAY, last: date = LAST_DAY) -> list[Record]:
    check_range(first, last)
    dailies = offered().filter(day__range=(first, last)).order_by("day", "game", "mode")
    return [
        (day, inert(game), inert(mode), inert(answer))
        for day, game, mode, answer in dailies.values_list("day", "game", "mode", "answer")
    ]


def as_csv(records: list[Record]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *records])
    return text.getvalue().encode()


def as_xlsx(records: list[Record]) -> bytes:
    import openpyxl  # slow to import, and every command loads the admin

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Schedule")
    sheet.freeze_panes = "A2"
    for letter, width in zip("ABCD", (12, 12, 12, 24), strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.column_dimensions["D"].number_format = "@"  # so that answers typed later stay text
    for row in (COLUMNS, *records):
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


WRITERS = {"csv": as_csv, "xlsx": as_xlsx}


def is_export(data: bytes) -> bool:
    """It is one table with an export's header, and has nothing beside it."""
    try:
        book = sheets.read(data, misfit=lambda head: int(not _is_our_table(head)))
    except Refused:
        return False
    return [_is_our_table(lines) for lines in book.values()] == [True]


def _is_our_table(lines: list[sheets.SheetLine]) -> bool:
    width = len(COLUMNS)
    headed = bool(lines) and tuple(lines[0].cells[:width]) == COLUMNS
    return headed and not any(any(line.cells[width:]) for line in lines)
