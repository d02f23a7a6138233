"""Many days in one value. A row for each costs far more to fetch."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

from django.db.models import Aggregate, TextField

_read_day = cache(date.fromisoformat)  # the same object again has its hash ready


class DayList(Aggregate):
    function = "STRING_AGG"
    template = "%(function)s(%(distinct)sto_char(%(expressions)s, 'YYYY-MM-DD'), ',')"
    allow_distinct = True
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(
            compiler, connection, template="GROUP_CONCAT(%(distinct)s%(expressions)s)"
        )

    def get_db_converters(self, connection: Any) -> list[Callable[..., Any]]:
        return [lambda text, *_: list(map(_read_day, text.split(","))) if text else []]
