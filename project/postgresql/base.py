"""Django's PostgreSQL backend, quicker to recover when the database has restarted."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check pauses for 1, 2, 4… seconds between dead connections."""
        pool = self.pool
        for _ in range(pool.max_size if pool else 0):
            connection = super().get_new_connection(conn_params)
            try:
                ConnectionPool.check_connection(connection)
            except OperationalError:
                pool.putconn(connection)  # which replaces it
            else:
                return connection
        return super().get_new_connection(conn_params)
