"""A race survives wrong clocks, reloads, restarts and bad networks."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.racing import (
    NOON,
    POINT,
    SILENCE_BORNE,
    Rival,
    expect_connection,
    expect_screen,
    expect_soon,
    heading,
    join,
    racer,
    set_dailies,
    shown,
    type_guesses,
)
from tests.support.programs import Program, require


class PlainProxy(Program):
    """nginx as it comes, which drops the Upgrade header."""

    def __init__(self, folder, site):
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path .;" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port};
                    location / {{ proxy_pass {site.url}; proxy_set_header Host $http_host; }}
                }}
            }}
        """)

    def start(self):
        return self.launch(
            [require("nginx"), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"]
        )


@pytest.fixture
def ada(site, remote):
    """The host of a room on today's Euclidle."""
    host = Rival(remote(set_dailies(site), "Ada"))
    host.open_room()
    return host


@pytest.fixture
def plain_proxy(site, tmp_path):
    with PlainProxy(tmp_path, site) as proxy:
        yield proxy


def race(page, url, ada):
    join(page, url, ada.code, "Ben")
    ada.do("start", countdown=0)
    expect_screen(page, "play")
    return page


def seconds_shown(page):
    minutes, seconds = page.get_by_role("timer").filter(has_text=":").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def everything_shown(page):
    expect_connection(page, "live")
    return [page.locator(part).aria_snapshot() for part in (".standings", "large-board")]


@pytest.mark.parametrize("ahead", [timedelta(days=1), timedelta(minutes=2)], ids=str)
def test_a_wrong_device_clock_changes_neither_puzzle_nor_countdown(site, ada, new_page, ahead):
    page = new_page()
    page.clock.set_system_time(NOON + ahead)
    join(page, site.url, ada.code, "Ben")
    asked = site.now()
    ada.do("start", countdown=10)

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^([1-9]|10)$"))
    site.advance_clock(seconds=10)
    expect_screen(page, "play")
    assert seconds_shown(page) <= (site.now() - asked) / 1000 - 9
    type_guesses(page, POINT)
    expect(heading(page, "You solved it!")).to_be_visible()


def test_a_reload_and_a_restart_keep_the_seat_rows_and_clock(site, ada, new_page):
    page = race(new_page(), site.url, ada)
    type_guesses(page, "0 0 0", "5 5 5")
    expect(racer(page, "Ben")).to_contain_text("2 guesses")
    expect(page.locator("[data-pending]")).to_have_count(0)
    before, card = everything_shown(page), ada.card("Ben")
    site.advance_clock(minutes=10)

    page.reload()
    expect_soon(lambda: everything_shown(page), before)
    assert 600 <= seconds_shown(page) < 900

    site.kill()
    expect(shown(page, "Connection lost")).to_be_visible()
    site.restart()
    expect_soon(lambda: everything_shown(page), before)
    page.reload()
    expect_soon(lambda: everything_shown(page), before)
    assert 600 <= seconds_shown(page) < 900
    assert ada.card("Ben") == card


def test_a_guess_typed_while_the_server_is_down_counts_once(site, ada, new_page):
    page = race(new_page(), site.url, ada)
    site.freeze()
    type_guesses(page, "5 5 5")
    site.kill()
    expect_connection(page, "offline")
    site.restart()

    expect(racer(page, "Ben")).to_contain_text("1 guess")
    type_guesses(page, POINT)
    expect(heading(page, "You solved it!")).to_be_visible()
    assert ada.card("Ben")["guesses"] == 2


def test_coming_back_online_shows_the_same_as_a_fresh_load(site, ada, new_page):
    page = race(new_page(), site.url, ada)
    page.context.set_offline(True)
    expect(shown(page, "Connection lost")).to_be_visible()
    ada.guess("0 0 0", "9 0 0", "0 9 0")
    expect(racer(page, "Ada")).to_contain_text("Thinking")

    page.context.set_offline(False)
    expect(racer(page, "Ada")).to_contain_text("3 guesses")
    mended = everything_shown(page)
    expect(shown(page, "Connection lost")).to_have_count(0)
    page.reload()
    expect_soon(lambda: everything_shown(page), mended)


def test_a_socket_that_goes_silent_is_replaced(site, ada, new_page):
    page, sockets = new_page(), []

    def lose_the_first(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        if len(sockets) == 1:
            socket.on_message(lambda message: "guess" in message or server.send(message))

    page.route_web_socket(re.compile("/ws/"), lose_the_first)
    page.clock.install()
    race(page, site.url, ada)
    type_guesses(page, "5 5 5")
    page.clock.fast_forward(SILENCE_BORNE)

    expect(racer(page, "Ben")).to_contain_text("1 guess")
    expect_connection(page, "live")
    assert len(sockets) > 1


def test_behind_a_proxy_without_upgrades_the_page_says_so_and_plays_on(plain_proxy, ada, new_page):
    page = race(new_page(), plain_proxy.url, ada)
    expect(shown(page, "This network blocks WebSockets")).to_be_visible()

    ada.guess("0 0 0")
    expect(racer(page, "Ada")).to_contain_text("1 guess")
    type_guesses(page, "5 5 5", POINT)
    ada.guess(POINT)
    expect(page.get_by_role("list", name="Podium")).to_contain_text("Ben")


def test_a_guess_whose_answer_is_lost_is_sent_again_with_its_id(plain_proxy, ada, new_page):
    page, sent = race(new_page(), plain_proxy.url, ada), []

    def lose_two_answers(route):
        sent.append(route.request.post_data_json)
        response = route.fetch()
        if len(sent) == 1:
            route.abort()
        elif len(sent) == 2:
            route.fulfill(status=503, json={"error": "unavailable", "message": "Try again."})
        else:
            route.fulfill(response=response)

    page.route("**/commands", lose_two_answers)
    type_guesses(page, "5 5 5", POINT)

    expect(heading(page, "You solved it!")).to_be_visible()
    assert sent[0] == sent[1] == sent[2] != sent[3]
    assert ada.card("Ben")["guesses"] == 2
