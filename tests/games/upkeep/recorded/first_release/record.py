"""Made the files beside it, by playing six days on a real server of release 0.1.0.

    python -m tests.games.upkeep.recorded.first_release.record CHECKOUT_OF_THE_RELEASE

They stand for sites that are out there, so never record them again to make a test pass.
"""

import gzip
import json
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from tests.games.upkeep.recorded.first_release.report import report
from tests.support.inside import database
from tests.support.remote import Remote
from tests.support.services import Postgres
from tests.support.site import Site

HERE = Path(__file__).parent
MEMBERS = ("Ada", "Bo", "Cy", "Di", "Eve", "Fay")
PASSWORD = "moths after midnight"
GUESTS = ("Tablet", "Phone", "Laptop", "Pest")


class Story:
    def __init__(self, stack, site):
        self.site = site
        self.people = {name: Remote(stack, site, name) for name in (*MEMBERS, *GUESTS)}
        self.rooms, self.shares, self.days = {}, [], []
        self.unreported = {"second goes": []}

    def __getitem__(self, names):
        return [self.people[name] for name in names.split()]

    def tell(self):
        ada, bo, cy, di = self["Ada Bo Cy Di"]
        submit(ada.http, "/account/sign-up", username="ada", password=PASSWORD, again=PASSWORD)
        self.rooms["standing"], _ = ada.open_room(bo, cy, standing=True)
        self.unreported["neglected"], _ = ada.open_room(di, standing=True)
        self.day(3, "Ada Bo Cy")
        self.race_twice("twice", "Bo", "Tablet")
        self.day(4, "Cy Ada")
        self.leave_before_signing_in()
        self.day(5, "Ada Bo", opened=False)
        self.come_back_after_a_rematch()
        self.day(6, "Bo Ada Di")
        ada.view(self.unreported["neglected"])
        self.day(7, "Ada Cy Bo Di")  # a Monday
        self.race_twice("twice and left", "Di", "Laptop", leaves=True)
        self.ban_a_guest_who_then_signs_in()
        self.day(8, "Ada")
        self.draw_during_a_countdown()
        self.leave_a_race_under_way()
        for room in ("standing", "under way"):
            cy.room_socket(self.rooms[room]).until(lambda view: view["host"] == cy.id)

    def day(self, number, winners, opened=True):
        self.site.set_clock(datetime(2026, 12, number, 9, tzinfo=UTC))
        self.days.append(f"2026-12-{number:02}")
        for place, player in enumerate(self[winners]):
            code = self.rooms["standing"]
            if opened and player in self["Ada Bo Cy"]:
                player.view(code)
                player.send(code, "play")
            else:
                code, _ = player.open_room(solo=True)
            for _ in range(place + 1):
                self.miss(player, code)
            self.shares.append(self.solve(player, code))

    def race_twice(self, room, member, guest, leaves=False):
        """The guest's go is first the one begun later but finished sooner, then the reverse."""
        ada, member, guest = self[f"Ada {member} {guest}"]
        code = self.rooms[room] = ada.start_race(member, guest, puzzle="fresh")[0]
        for opener, order in (member, (guest, ada, member)), (guest, (member, guest, ada)):
            self.miss(opener, code)
            for player in order:
                share = self.solve(player, code)
                if player is opener:
                    self.shares.append(share)
                elif player is not ada:
                    self.unreported["second goes"].append(share)
            self.again(code)
        self.solve(guest, code)
        ada.send(code, "end")
        if leaves:
            guest.send(code, "leave")
        self.merge(guest, member)

    def leave_before_signing_in(self):
        ada, cy, phone = self["Ada Cy Phone"]
        code = self.rooms["guest left"] = ada.start_race(phone, puzzle="fresh")[0]
        self.shares += [self.solve(phone, code), self.solve(ada, code)]
        phone.send(code, "leave")
        ada.send(code, "rematch")
        self.merge(phone, cy)
        cy.send(code, "join")

    def come_back_after_a_rematch(self):
        ada, bo, cy, di = self["Ada Bo Cy Di"]
        code = self.rooms["came back"] = ada.start_race(bo, cy, di, puzzle="fresh")[0]
        share = self.unreported["scored share"] = self.solve(di, code)
        ada.send(code, "resign")
        bo.send(code, "resign")
        for _ in range(6):
            self.miss(cy, code)
        self.again(code, puzzle="challenge", share=share)  # the release scored it once more
        for _ in range(2):  # but not a daily
            self.again(code, puzzle="daily")
            if ada.view(code)["phase"] != "over":
                ada.send(code, "end")
        di.send(code, "leave")
        ada.send(code, "rematch")
        di.send(code, "join")

    def ban_a_guest_who_then_signs_in(self):
        ada, bo, eve, pest = self["Ada Bo Eve Pest"]
        code = self.rooms["ban"] = ada.open_room(bo, pest)[0]
        ada.send(code, "remove", player=pest.id, ban=True)
        ada.send(code, "hand_over", player=bo.id)
        self.merge(pest, eve)

    def draw_during_a_countdown(self):
        """The release gave this a time below zero."""
        (fay,) = self["Fay"]
        self.site.manage("shell", "-c", SCHEDULE_DRAW)
        moves = json.loads(self.site.manage("shell", "-v0", "-c", FACE).stdout)
        race, _ = fay.open_room(game="tarsierdle", mode="draw")
        fay.send(race, "start", countdown=10)
        fay.send(race, "play")
        alone, _ = fay.open_room(game="tarsierdle", mode="draw", solo=True)
        for board, word in moves:
            fay.send(alone, "guess", board=board, guess=word)
        assert "-1:59:" in self.site.get("/leaderboards?game=tarsierdle&mode=draw").text
        self.unreported["early drawing"] = fay.view(alone)["you"]["share"]

    def leave_a_race_under_way(self):
        ada, bo, cy, di = self["Ada Bo Cy Di"]
        code = self.rooms["under way"] = ada.start_race(bo, cy, di, puzzle="fresh")[0]
        self.solve(bo, code)
        for player in (ada, cy, di):
            player.send(code, "resign")
        self.again(code)
        self.miss(bo, code)
        self.miss(cy, code)
        self.solve(ada, code)
        self.unreported["answer"] = self.answer(code)

    def again(self, code, **setup):
        (ada,) = self["Ada"]
        ada.send(code, "rematch")
        if setup:
            ada.send(code, "configure", setup={"game": "euclidle", **setup})
        ada.send(code, "start", countdown=0)

    def merge(self, guest, heir):
        link = re.search(r"/account/link/[\w-]+", submit(heir.http, "/account/link").text)[0]
        submit(guest.http, link)
        assert guest.http.get("/api/me").json()["id"] == heir.id

    def solve(self, player, code):
        self.guess(player, code, self.answer(code))
        return player.view(code)["you"]["share"]

    def miss(self, player, code):
        first, *others = self.answer(code)
        self.guess(player, code, [(first + 1) % 10, *others])

    def guess(self, player, code, point):
        self.site.advance_clock(seconds=7)
        player.send(code, "guess", guess=point)

    def answer(self, code):
        starts = "SELECT data FROM games_event WHERE stream = ? AND type = ? ORDER BY seq DESC"
        with database(self.site) as connection:
            (data,) = connection.execute(starts, [f"room:{code}", "room.round_started"]).fetchone()
        return [int(part) for part in json.loads(data)["puzzle"]["spec"]["answer"].split()]

    def cast(self):
        with database(self.site) as connection:
            ended = connection.execute("SELECT key, room_id FROM games_round ORDER BY ended_at")
            replays = [key for key, code in ended if code in self.rooms.values()]
        return {
            "now": self.site.now(),
            "tokens": {name: player.token for name, player in self.people.items()},
            "rooms": self.rooms,
            "replays": replays,
            "shares": self.shares,
            "days": self.days,
            **self.unreported,
        }


SCHEDULE_DRAW = """
from games.models import Daily
Daily.objects.create(day="2026-12-08", game="tarsierdle", mode="draw", answer="crane stone balance")
"""
FACE = """
import json
from games.rules import GAMES, Spec
game = GAMES["tarsierdle"]
face = game.appraise(Spec(game.name, "draw", "crane stone balance", {}, game.version)).example
print(json.dumps([(move.board, move.guess) for move in face]))
"""


def submit(http, path, **fields):
    """The tests' own `submit` comes with today's models, which this script must not load."""
    http.get("/account")
    return http.post(path, data={"csrfmiddlewaretoken": http.cookies["csrftoken"], **fields})


def release_site(release, folder, **env):
    env |= {"PYTHONPATH": str(release / "tests/support/launcher"), "PYTHONDONTWRITEBYTECODE": "1"}
    return Site(folder, env=env, command=(sys.executable, release / "manage.py"))


def save_dump(name, sql):
    (HERE / f"{name}.sql.gz").write_bytes(gzip.compress(sql.encode(), mtime=0))


def main(release, folder):
    site = release_site(release, folder / "sqlite", PUZZLERACE_RATE_LIMITS="off")
    site.set_clock(datetime(2026, 12, 3, 8, tzinfo=UTC))
    with site, ExitStack() as stack:
        story = Story(stack, site)
        story.tell()
        cast = story.cast()
        for name, facts in (("cast", cast), ("reported", report(site, cast))):
            (HERE / f"{name}.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n")
        site.stop()
    site.manage("verify")
    site.manage("backup", HERE / "backup.gz")
    with database(site) as connection:
        save_dump("sqlite", "\n".join(connection.iterdump()))

    with Postgres() as postgres:
        url = postgres.new_database()
        moved = release_site(release, folder / "postgresql", DATABASE_URL=url)
        moved.manage("restore", HERE / "backup.gz")
        dump = [postgres.programs / "pg_dump", "--inserts", "--no-owner", url]
        lines = subprocess.check_output(dump, text=True).splitlines()
        save_dump("postgresql", "\n".join(x for x in lines if not x.startswith(("\\", "--"))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
