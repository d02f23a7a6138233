"""Source for `patched`, which hands a server's real time over to `Site.advance_clock`."""

import time

OFFSET = """
import os, pathlib, types
def offset():
    return int(pathlib.Path(os.environ["TEST_CLOCK_OFFSET_FILE"]).read_text())
"""

# For a module that reads `time.monotonic`: its time passes only when the test says.
STILL_TICKS = OFFSET + "time = types.SimpleNamespace(monotonic=lambda: offset() / 1000)\n"

# The same, but its time also runs on by itself.
SHIFTED_TICKS = """
import types
from games.common import clock
time = types.SimpleNamespace(monotonic=lambda: clock.system() / 1000)
"""


def still_clock():
    """For `games.common.clock`. `Site.now` and `Site.set_clock` do not know of it."""
    return OFFSET + f"def now(): return {time.time_ns() // 1_000_000} + offset()\n"
