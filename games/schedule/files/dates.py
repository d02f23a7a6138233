"""Dates as people and spreadsheets write them. One that could be two days is never guessed."""

import calendar
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta

from games.common.errors import Refused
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
ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
SCATTERED = 3  # months

Readings = dict[str, date]  # by the order of the fields, such as "dmy"


class Dates:
    """The dates of one file. Without an `order`, 25/03/2027 in it shows how to read 03/04/2027."""

    def __init__(self, texts: Iterable[str], order: str | None = None) -> None:
        self._order = order
        self._readings = {text: _readings(text) for text in dict.fromkeys(texts)}
        self._styles: dict[str, dict[str, Readings]] = {}
        for text, readings in self._readings.items():
            if readings:
                self._styles.setdefault(_style(text), {})[text] = readings
        self._shown = {style: _shown_orders(each.values()) for style, each in self._styles.items()}

    def read(self, text: str) -> date:
        readings, quoted = self._readings[text], repr(text[:40])
        if not readings:
            raise Refused("bad_date", f"{quoted} is not a date. Write it like 2027-03-14.")
        if self._order and _needs_order(text):
            if self._order not in readings:
                raise Refused("bad_date", f"{quoted} is no date with the {ORDERS[self._order]}.")
            orders = {self._order}
        else:
            orders = self._shown[_style(text)] or set(readings)
        day, *others = sorted({readings[order] for order in orders})
        if others:
            either = " or ".join(map(_spelt, (day, *others)))
            message = f"The date {quoted} is ambiguous: {either}. Write it like {day}."
            raise Refused("ambiguous_date", message)
        if not FIRST_DAY <= day <= LAST_DAY:
            raise Refused("bad_date", f"{quoted} is not from {FIRST_DAY.year} to {LAST_DAY.year}.")
        return day

    def notes(self) -> list[str]:
        """How each style of date that has two readings was read, by its first example."""
        return [note for alike in self._styles.values() if (note := self._note(alike))]

    def _note(self, alike: dict[str, Readings]) -> str | None:
        for text, readings in alike.items():
            if _is_ambiguous(readings):
                with suppress(Refused):
                    day = self.read(text)
                    order = next(order for order in readings if readings[order] == day)
                    witness = min(alike, key=lambda each: len(alike[each]))
                    why = "" if self._order else f", because of {witness[:40]}"
                    example = f"{text[:40]} is {_spelt(day)}"
                    return f"Dates were read with the {ORDERS[order]}{why}: {example}."
        return None


def read_date(text: str) -> date:
    return Dates([text]).read(text)


def _spelt(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _is_ambiguous(readings: Readings) -> bool:
    return len(set(readings.values())) > 1


def _needs_order(text: str) -> bool:
    """It neither names its month nor begins with a whole year."""
    numbers = _tokens(_plain(text))
    return all(map(str.isdigit, numbers)) and len(numbers[0]) <= 2


def _shown_orders(dates: Collection[Readings]) -> set[str]:
    """The orders that fit every date, unless a few stray dates would scatter one month's days."""
    fitting = set.intersection(*map(set, dates))
    unsure = [readings for readings in dates if _is_ambiguous(readings)]
    if 2 * len(unsure) > len(dates):
        months = {
            order: len({readings[order].replace(day=1) for readings in unsure})
            for order in set.intersection(*map(set, unsure))
        }
        if 1 in months.values() and all(months[order] >= SCATTERED for order in fitting):
            return set()
    return fitting


def _style(text: str) -> str:
    """What dates written by the same hand have in common: punctuation, and where the year is."""
    return re.sub(r"\d\d?|\s", "", re.sub(r"\d{4}", "Y", re.sub(r"[^\W\d]+", "M", text)))


def _plain(text: str) -> str:
    return TIME.sub("", fold(text[:MAX_LENGTH], "bad_date"))


def _tokens(plain: str) -> list[str]:
    return [number or word for number, word in TOKEN.findall(plain) if word not in FILLER]


def _readings(text: str) -> Readings:
    plain = _plain(text)
    tokens = _tokens(plain)
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", plain):
        return {"serial": SPREADSHEET_EPOCH + timedelta(days=int(tokens[0]))}
    if re.fullmatch(r"[0-9]{8}", plain):
        tokens = [plain[:4], plain[4:6], plain[6:]]
    readings = {}
    for order in ORDERS:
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
