"""A short race, to show that a way of deploying the site works from end to end."""

import re
from urllib.parse import urljoin

from tests.support.world import card_of


def race(ada, bo, **socket_options):
    code, watch = ada.start_race(bo, game="tarsierdle", puzzle="fresh")
    adas = ada.connect(f"/ws/rooms/{code}", **socket_options)
    bos = bo.connect(f"/ws/rooms/{code}", **socket_options)
    adas.read()
    assert adas.send("guess", board="left", guess="qqqqq")["error"] == "not_a_word"
    assert adas.send("guess", board="left", guess="crane")["ok"]
    bos.until(lambda view: card_of(view, ada)["rows"])
    bo.send(code, "resign")
    assert adas.send("resign")["ok"]
    assert bos.until(lambda view: view["phase"] == "over")["answer"]
    return code, watch


def load_page(http, path):
    """Fetches a page, the files that it names and the modules that those import."""
    seen, waiting = set(), [path]
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            text = http.get(path).raise_for_status().text
            named = re.findall(r'(?:href|src)="(/static/[^"$]+)"', text)
            imported = re.findall(r'^import [^;]*?"(\.[^"]+)";', text, re.MULTILINE)
            waiting += [urljoin(path, link) for link in named + imported]
    assert {name.rpartition(".")[2] for name in seen} >= {"css", "js"}
