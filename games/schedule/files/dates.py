"""Dates as people and spreadsheets write them. One that could be two days is never guessed."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from games.rules import Refused
from games.rules.typed import MAX_LENGTH, fold
from games.schedule.slots import FIRST_DAY, LAST_DAY

# A time in another zone may fall on another day, so only midnight may name a zone.
TIME = re.compile(r"[t ]+(00:00(:00(\.0+)?)? ?(z|utc|[-+][\d:]+)|\d?\d:\d\d[\d:.]*( ?[ap]m)?)$")
TOKEN = re.compile(r"([0-9]+)(?:st|nd|rd|th)?|([a-z]+)")
MONTHS = {
    name.lower()[:length]: number
    for number, name in enumerate(calendar.month_name)
    for length in (3, 4, None)
    if name
}
FILLER = {"of", *(name.lower()[:length] for name in calendar.day_name for length in (3, 4, 5, 9))}
SPREADSHEET_EPOCH = date(1899, 12, 30)
FIRST_SHORT_YEAR = 20  # so that 14/03/27 is not also a day in 2014

Readings = dict[str, date]  # by the order of the fields, such as "dmy"


class Dates:
    """The dates of one file. 25/03/2027 anywhere in it settles how 03/04/2027 is read."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._readings = {text: _readings(text) for text in set(texts)}
        self._orders: dict[str, set[str]] = {}
        for text, readings in self._readings.items():
            if readings:
                self._orders.setdefault(_style(text), set(readings)).intersection_update(readings)

    def read(self, text: str) -> date:
        readings, quoted = self._readings[text], repr(text[:40])
        if not readings:
            raise Refused("bad_date", f"{quoted} is not a date. Write it like 2027-03-14.")
        orders = self._orders[_style(text)] or readings
        day, *others = sorted({readings[order] for order in orders})
        if others:
            either = " or ".join(f"{each.day} {each:%B %Y}" for each in (day, *others))
            message = f"The date {quoted} is ambiguous: {either}. Write it like {day}."
            raise Refused("ambiguous_date", message)
        if not FIRST_DAY <= day <= LAST_DAY:
            raise Refused("bad_date", f"{quoted} is not from {FIRST_DAY.year} to {LAST_DAY.year}.")
        return day


def read_date(text: str) -> date:
    return Dates([text]).read(text)


def _style(text: str) -> str:
    """What dates written by the same hand have in common: punctuation, and where the year is."""
    return re.sub(r"\d\d?|\s", "", re.sub(r"\d{4}", "Y", re.sub(r"[^\W\d]+", "M", text)))


def _readings(text: str) -> Readings:
    plain = TIME.sub("", fold(text[:MAX_LENGTH], "bad_date"))
    tokens = [number or word for number, word in TOKEN.findall(plain) if word not in FILLER]
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", plain):
        return {"serial": SPREADSHEET_EPOCH + timedelta(days=int(tokens[0]))}
    if re.fullmatch(r"[0-9]{8}", plain):
        tokens = [plain[:4], plain[4:6], plain[6:]]
    readings = {}
    for order in ("ymd", "dmy", "mdy"):
        with suppress(ValueError, OverflowError):
            fields = dict(zip(order, tokens, strict=True))
            month = MONTHS.get(fields["m"]) or int(fields["m"])
            readings[order] = date(_year(fields["y"]), month, int(fields["d"]))
    # 14-Mar-27 is how spreadsheets shorten a date, and nobody means the year first by it.
    if "dmy" in readings and tokens[1] in MONTHS:
        return {"dmy": readings["dmy"]}
    return readings


def _year(digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    if len(digits) == 2 and int(digits) >= FIRST_SHORT_YEAR:
        return 2000 + int(digits)
    raise ValueError("not a year")
