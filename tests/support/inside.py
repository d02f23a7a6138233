"""What a test may do to a real server that a client cannot."""

import json
import sqlite3
from contextlib import closing

import psycopg
from prometheus_client.parser import text_string_to_metric_families

METRICS = {"PUZZLERACE_METRICS_TOKEN": "scraper"}


def patched(patches):
    """The environment of a site that runs some source at the end of each module named."""
    return {"TEST_PATCHES": json.dumps(patches)}


def database(site):
    """A connection of the test's own, to use in a `with`."""
    if url := site.env.get("DATABASE_URL"):
        return closing(psycopg.connect(url, autocommit=True))
    return closing(sqlite3.connect(site.database_path))


def count_events(site, type="%"):
    with database(site) as connection:
        query = f"SELECT count(*) FROM games_event WHERE type LIKE '{type}'"
        return connection.execute(query).fetchone()[0]


def metric(site, name, **labels):
    """One figure of a site that was started with `METRICS`."""
    report = site.get("/metrics", headers={"Authorization": "Bearer scraper"}).raise_for_status()
    return sum(
        sample.value
        for family in text_string_to_metric_families(report.text)
        for sample in family.samples
        if sample.name == f"puzzlerace_{name}" and labels.items() <= sample.labels.items()
    )
