"""What a response shows to a reader, and what it costs."""

import html
import re

from django.db import connection
from django.utils.html import strip_tags


def words(response):
    body = re.sub(r"<script.*?</script>", "", response.text.partition("<main")[2], flags=re.S)
    return " ".join(html.unescape(strip_tags(body.partition(">")[2])).split())


def room_code(redirect):
    assert redirect.status_code == 302, words(redirect)
    return redirect["Location"].removeprefix("/r/")


def preview(response):
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in found}


def sqlite_steps(work, *arguments):
    """Instructions of SQLite's virtual machine: a measure of work that no busy CPU disturbs."""
    if connection.vendor != "sqlite":
        return 0
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        work(*arguments)
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


def sqlite_rows(work, *arguments):
    """How many rows SQLite hands to Python."""
    if connection.vendor != "sqlite":
        return 0
    rows = []
    connection.connection.row_factory = lambda _, row: rows.append(1) or row
    try:
        work(*arguments)
    finally:
        connection.connection.row_factory = None
    return len(rows)
