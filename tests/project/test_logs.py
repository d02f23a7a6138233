import logging
import sqlite3
from contextlib import closing

from project.logs import DiscreetFormatter
from tests.project.racing import race


def test_a_race_and_a_failure_leave_no_secret_in_the_log(site, remote):
    ada, bo = remote(site, "Ada"), remote(site, "Bo")
    code, watch = race(ada, bo)
    secrets = [code, watch, ada.token, bo.token, ada.view(code)["answer"]]
    assert ada.http.post(f"/r/{code}").status_code in (403, 405)
    assert ada.http.get(f"/r/{code}/nowhere").status_code == 404
    with closing(sqlite3.connect(site.database_path)) as database:
        database.execute("ALTER TABLE games_event RENAME TO lost")
    assert ada.http.get(f"/api/rooms/{code}").is_server_error
    assert ada.http.get(f"/api/watch/{watch}").is_server_error
    site.stop()

    assert "/api/rooms/<" in site.log
    assert [secret for secret in secrets if secret in site.log] == []


def test_errors_keep_their_place_but_not_the_values_they_quote():
    answer = "crane"
    try:
        try:
            {}[answer]
        except KeyError as error:
            raise RuntimeError("the look-up failed") from error
    except RuntimeError as error:
        record = logging.makeLogRecord({"msg": "Oh", "exc_info": (type(error), error, None)})
    text = DiscreetFormatter().format(record)
    assert "{}[answer]" in text
    assert "KeyError" in text
    assert "RuntimeError: the look-up failed" in text
    assert answer not in text
