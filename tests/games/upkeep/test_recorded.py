"""What the first release stored must replay the same in every later one. Never re-record it."""

import gzip
import json
from pathlib import Path

from games.store import codec

RECORDED = Path(__file__).with_name("recorded")


def test_a_backup_of_the_first_format_restores_and_replays_the_same(make_site, tmp_path):
    site, backup = make_site(start=False), tmp_path / "backup.gz"
    backup.write_bytes(gzip.compress((RECORDED / "format-1.jsonl").read_bytes()))

    site.manage("restore", backup)

    site.manage("verify")
    replayed = site.manage("shell", "-v0", "-c", (RECORDED / "summary.py").read_text()).stdout
    assert replayed.splitlines() == (RECORDED / "format-1.expected.jsonl").read_text().splitlines()


def test_every_type_of_event_is_in_some_recording():
    recorded = "".join(path.read_text() for path in RECORDED.glob("format-?.jsonl"))

    for event in codec.shapes():
        assert json.dumps(event.__struct_config__.tag) in recorded
