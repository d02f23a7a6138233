"""Many days in one value. A row for each would cost twenty times as much to fetch."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django.db.models import Aggregate, TextField


class DayList(Aggregate):
    function = "STRING_AGG"
    template = "%(function)s(to_char(%(expressions)s, 'YYYY-MM-DD'), ',')"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="GROUP_CONCAT(%(expressions)s)")

    def get_db_converters(self, connection: Any) -> list[Callable[..., Any]]:
        return [lambda text, *_: list(map(date.fromisoformat, text.split(","))) if text else []]
