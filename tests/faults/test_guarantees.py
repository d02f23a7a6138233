import re

from tests.support.programs import ROOT

PAGE = (ROOT / "docs" / "guarantees.md").read_text()
NAMED_TEST = re.compile(r"`(tests/[^`]+)::([^`]+)`")


def test_every_test_that_the_page_names_exists():
    missing = [
        f"{path}::{name}"
        for path, name in NAMED_TEST.findall(PAGE)
        if not (ROOT / path).exists() or f"def {name}(" not in (ROOT / path).read_text()
    ]

    assert missing == []


def test_every_guarantee_names_a_test():
    tables = re.findall(r"^\| Guarantee .*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    rows = [row for table in tables for row in table.splitlines()]

    assert rows
    assert [row for row in rows if not NAMED_TEST.search(row)] == []
