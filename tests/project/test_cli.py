import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from project import VERSION
from tests.support.programs import free_port
from tests.support.site import Site

COUNT_EVENTS = (
    "shell",
    "-v0",
    "-c",
    "from games.models import Event; print(Event.objects.count())",
)


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_commands_that_start_together_migrate_a_new_database_once(tmp_path, request, database):
    url = request.getfixturevalue("postgres").new_database() if database == "postgres" else ""
    site = Site(tmp_path, env={"DATABASE_URL": url})
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: site.manage(*COUNT_EVENTS), range(3)))
    assert [result.stdout for result in results] == ["0\n"] * 3
    assert sum("Setting up the database" in result.stderr for result in results) == 1


def test_sqlite_is_set_up_for_durable_concurrent_writes(make_site):
    site = make_site(start=False)
    script = (
        "from django.db import connection\n"
        "for name in ('synchronous', 'recursive_triggers'):\n"
        "    print(*connection.cursor().execute(f'PRAGMA {name}').fetchone())"
    )
    assert site.manage("shell", "-v0", "-c", script).stdout.split() == ["2", "1"]
    with closing(sqlite3.connect(site.database_path)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize("arguments", [(), ("serve", "--help"), ("createsuperuser", "-h")])
def test_help_needs_no_database(tmp_path, arguments):
    site = Site(tmp_path)
    assert "puzzlerace" in site.manage(*arguments).stdout
    assert not site.database_path.exists()


def test_help_begins_with_our_commands_and_says_what_each_does(tmp_path):
    said = Site(tmp_path, env={"PUZZLERACE_COMMAND": "./run"}).manage("--help").stdout
    assert said.startswith("Usage: ./run COMMAND [OPTIONS]\n\n  serve            Serves the site")
    assert said.index("backup") < said.index("createsuperuser") < said.index("flush")


@pytest.mark.parametrize("arguments", [("--version",), ("version",), ("serve", "--version")])
def test_the_version_is_ours_and_is_told_whatever_the_settings(tmp_path, arguments):
    site = Site(tmp_path, env={"PUZZLERACE_TIME_ZONE": "Mars/Olympus"})
    assert site.manage(*arguments).stdout == f"Puzzlerace {VERSION}\n"


def test_a_role_that_may_not_make_tables_is_told_a_grant_that_works(tmp_path, postgres):
    owners = postgres.new_database()
    role = owners.rpartition("/")[2]
    site = Site(tmp_path, env={"DATABASE_URL": owners.replace("postgres@", f"{role}@")})
    with psycopg.connect(owners, autocommit=True) as database:
        database.execute(f"CREATE ROLE {role} LOGIN")
        for taken in ("CREATE", "USAGE"):
            database.execute(f"REVOKE {taken} ON SCHEMA public FROM PUBLIC")
            refusal = site.manage("migrate", check=False).stderr
            assert "Traceback" not in refusal
            grant = refusal.split("`")[1]
        database.execute(grant.replace("TO name", f"TO {role}"))
    assert site.manage(*COUNT_EVENTS).stdout == "0\n"


@pytest.mark.parametrize(
    ("name", "value", "fix"),
    [
        ("PUZZLERACE_TIME_ZONE", "Mars/Olympus", "Use an IANA name"),
        ("PUZZLERACE_SITE_URL", "puzzles.example.org", "Give a scheme and a host"),
        ("PUZZLERACE_SITE_URL", "https://example.org/puzzles", "with no path"),
        ("PUZZLERACE_TRUSTED_PROXIES", "many", "whole number"),
        ("PUZZLERACE_DATA_DIR", os.devnull, "a folder that this user can write to"),
        ("DATABASE_URL", "mysql://ada:hunter2@localhost/puzzles", "postgres://user"),
        ("DATABASE_URL", "postgres://ada:hunter2@localhost:port/puzzles", "postgres://user"),
        ("REDIS_URL", "localhost:6379", "redis://host:6379"),
    ],
)
def test_a_bad_setting_is_refused_with_its_fix(tmp_path, name, value, fix):
    result = Site(tmp_path, env={name: value}).manage("serve", "--port", 0, check=False)
    assert result.returncode == 1
    assert name in result.stderr
    assert fix in result.stderr
    assert "Traceback" not in result.stderr
    assert "hunter2" not in result.stderr


def test_an_unreachable_database_is_reported_without_its_password(tmp_path):
    url = f"postgres://ada:hunter2@127.0.0.1:{free_port()}/puzzles"
    result = Site(tmp_path, env={"DATABASE_URL": url}).manage(*COUNT_EVENTS, check=False)
    assert "Check DATABASE_URL" in result.stderr
    assert "hunter2" not in result.stderr


def test_deployment_checks_pass_under_an_https_site_url(tmp_path):
    site = Site(tmp_path, env={"PUZZLERACE_SITE_URL": "https://puzzles.example.org"})
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING").stdout
