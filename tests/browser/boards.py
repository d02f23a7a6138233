"""Races on a known answer, and what a page's large board shows of them."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from realtime.handshake import COOKIE
from tests.browser.racing import expect_soon, skip_lingering

WORDS = "stone crane balance"
PLAYED = ".game-board .game-row[aria-label]:not([data-typing])"
TYPED = ".game-board [data-typing]"


class Race:
    """A running race between Ada, who is to use a browser, and Bo, who plays through the API."""

    def __init__(self, site, game, answer, racers=("Ada", "Bo"), **setup):
        self.site, self.drawing = site, setup.get("mode") == "draw"
        self.tokens = {
            name: self._post("/api/players", {"name": name})["token"]
            for name in ("Author", "Ada", "Bo")
        }
        setup |= {"game": game, "puzzle": "custom", "answer": answer}
        self.code = self._post("/api/rooms", setup, "Author")["code"]
        for name in racers:
            self.command(name, type="join")
        self.command("Author", type="start", countdown=0)

    def command(self, name, **command):
        self._post(f"/api/rooms/{self.code}/commands", {"id": uuid4().hex, **command}, name)

    def guesses(self):
        """Ada's guesses, as the server holds them."""
        view = self.site.get(f"/api/rooms/{self.code}", headers=self._identity("Ada")).json()
        (card,) = (card for card in view["players"] if card["name"] == "Ada")
        return [row["guess"] for row in card["rows"]]

    def open(self, page, url=None, *, guide=True):
        """Draw's tools and guide come after its board, and change its buttons when they do."""
        cookie = {"name": COOKIE, "value": self.tokens["Ada"], "url": self.site.url}
        page.context.add_cookies([cookie])
        page.goto(f"{url or self.site.url}/r/{self.code}")
        expect(key(page, "Enter")).to_be_visible()
        if self.drawing and guide:
            expect_guide(page)
        skip_lingering(page)
        return page

    def _identity(self, name):
        return {"Authorization": f"Bearer {self.tokens[name]}"} if name else {}

    def _post(self, path, body, name=None):
        with self.site.client() as client:
            response = client.post(path, json=body, headers=self._identity(name))
        assert response.is_success, response.text
        return response.json()


def key(page, name):
    return page.locator(f'.game-key[data-key="{name}"]')


def expect_guide(page):
    expect(page.get_by_role("button", name=re.compile("^Faces: .* stars?$"))).to_be_visible()


def enter(page, *guesses):
    """Type each guess and wait for its row."""
    for guess in guesses:
        played = page.locator(PLAYED).count()
        page.keyboard.type(f"{guess}\n")
        expect(page.locator(PLAYED)).to_have_count(played + 1)
        expect(page.locator("[data-pending]")).to_have_count(0)


def type_at_once(page, *keys):
    """All in one task, so that no answer from the server can come between them."""
    page.evaluate(
        """keys => keys.forEach(key =>
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))""",
        keys,
    )


def stop_time(page):
    """The page's timers stand still, so that even a slow server seems to answer at once."""
    expect(page.locator(".connection")).to_have_attribute("data-status", "live")
    page.evaluate("""() => {
        const now = performance.now();
        performance.now = () => now;
        const later = setTimeout;
        window.setTimeout = (task, delay) => (delay ? 0 : later(task));
    }""")


def expect_typed(page, cells):
    """The row being typed holds these cells, and nothing after them."""
    expect(page.locator(f"{TYPED} .game-tile:not([data-blank])")).to_have_text(list(cells))


def expect_row_and_keys_in_view(page):
    for part in (TYPED, ".game-keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    overflow = """() => [
        document.documentElement.scrollWidth - innerWidth,
        document.documentElement.scrollHeight - innerHeight,
    ]"""
    expect_soon(lambda: page.evaluate(overflow), [0, 0])
