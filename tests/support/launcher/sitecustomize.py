"""Changes a server under test from outside, so that it needs no back door of its own.

Python imports this at start because `Site` puts its folder on PYTHONPATH, so it also reaches
workers, management commands and servers started through ./run.
"""

import json
import os
import sys
from importlib.machinery import PathFinder

SHIFT_CLOCK = """
import os, pathlib
_real_now, _offset = now, pathlib.Path(os.environ["TEST_CLOCK_OFFSET_FILE"])
now = lambda: _real_now() + int(_offset.read_text())
"""

# Tests use these points as misses. One random puzzle in a thousand would make each a win.
SPARE_THE_MISSES = """
_generate = Euclidle.generate
_MISSES = {"1 2 3", "3 2 1", "4 5 6", "5 6 7"} | {
    shape.format(n) for n in range(10) for shape in ("{0} {0} {0}", "{0} 0 0", "0 0 {0}")
}

def _generate_no_miss(*arguments):
    for _ in range(20):
        if (answer := _generate(*arguments)) not in _MISSES:
            break
    return answer

Euclidle.generate = _generate_no_miss
"""

# Source to run at the end of each of these modules.
PATCHES = {
    "games.clock": SHIFT_CLOCK,
    "games.rules.euclidle.game": SPARE_THE_MISSES,
    **json.loads(os.environ.get("TEST_PATCHES", "{}")),
}


class Patcher:
    @staticmethod
    def find_spec(name, path, target=None):
        if name not in PATCHES:
            return None
        spec = PathFinder.find_spec(name, path)
        load = spec.loader.exec_module

        def load_patched(module):
            load(module)
            exec(PATCHES[name], vars(module))

        spec.loader.exec_module = load_patched
        return spec


sys.meta_path.insert(0, Patcher)
