"""The database itself refuses to change the log."""

from django.db import connections

REFUSAL = "events are immutable"

STATEMENTS = {
    "sqlite": [
        f"""CREATE TRIGGER IF NOT EXISTS games_event_no_{action.lower()}
            BEFORE {action} ON games_event
            BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"""
        for action in ("UPDATE", "DELETE")
    ],
    "postgresql": [
        f"""CREATE OR REPLACE FUNCTION games_event_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'; END $$""",
        # Per statement, because TRUNCATE passes row triggers.
        """CREATE OR REPLACE TRIGGER games_event_immutable
            BEFORE UPDATE OR DELETE OR TRUNCATE ON games_event
            FOR EACH STATEMENT EXECUTE FUNCTION games_event_refuse()""",
    ],
}


def install(using: str = "default", **_: object) -> None:
    connection = connections[using]
    if "games_event" not in connection.introspection.table_names():
        return
    with connection.cursor() as cursor:
        for statement in STATEMENTS[connection.vendor]:
            cursor.execute(statement)
