"""A player's way through the account pages, and an admin's through theirs."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import accessibility_violations, button, heading, link
from tests.support.accounts import PASSWORD
from tests.support.browser import PHONE


def follow(page, name):
    link(page, name).click()
    page.wait_for_load_state()


def fill(page, **fields):
    for name, text in fields.items():
        page.locator(f"main [name={name}], #login-form [name={name}]").fill(text)


def take_name(page, site, name):
    page.goto(f"{site.url}/account")
    fill(page, name=name)
    button(page, "Save name").click()
    expect(heading(page, name)).to_be_visible()


def play_a_game(page):
    page.evaluate("""async () => {
        const send = (route, body) => fetch(`/api/${route}`, {
            method: "POST",
            headers: {"X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1]},
            body: JSON.stringify(body),
        }).then((response) => response.json());
        const { code } = await send("rooms", {game: "euclidle", puzzle: "fresh", solo: true});
        await send(`rooms/${code}/commands`, {id: code, type: "guess", guess: [1, 2, 3]});
    }""")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_from_guest_to_account_to_three_devices_to_erased(shared_site, new_page, scheme):
    site, username = shared_site, f"ada-{scheme}"
    phone, laptop, tablet = (new_page(**size, color_scheme=scheme) for size in (PHONE, {}, PHONE))

    def arrive(page, title):
        expect(heading(page, title)).to_be_visible()
        page.wait_for_load_state()
        assert accessibility_violations(page) == []

    take_name(phone, site, "Ada")
    play_a_game(phone)
    arrive(phone, "Ada")
    follow(phone, "Make an account")
    fill(phone, username=username.title(), password="short", again="short")
    button(phone, "Make my account").click()
    expect(phone.get_by_role("alert")).to_contain_text("too short")
    arrive(phone, "Make an account")
    fill(phone, password=PASSWORD, again=PASSWORD)
    button(phone, "Make my account").click()
    follow(phone, "Change password")
    arrive(phone, "Change your password")

    follow(phone, "Back to your account")
    button(phone, "Get a link").click()
    expect(button(phone, "Copy")).to_be_visible()
    arrive(phone, "Play on another device")
    laptop.goto(phone.get_by_label("open this link").input_value())
    arrive(laptop, "Play here as Ada?")
    button(laptop, "Yes, that is me").click()
    expect(laptop.get_by_text(f"Signed in as {username}")).to_be_visible()

    take_name(tablet, site, "Someone")
    play_a_game(tablet)
    follow(tablet, "Sign in")
    expect(tablet.get_by_text("Your 1 game on this device")).to_be_visible()
    arrive(tablet, "Sign in")
    fill(tablet, username=f"{username.title()} ", password=PASSWORD)
    button(tablet, "Sign in").click()
    arrive(tablet, "Ada")

    with laptop.expect_download() as download:
        follow(laptop, "Download")
    assert len(json.loads(download.value.path().read_text())["results"]) == 2

    follow(tablet, "Erase me")
    arrive(tablet, "Erase Ada?")
    fill(tablet, current=PASSWORD)
    tablet.get_by_label("cannot be undone").check()
    button(tablet, "Erase me for good").click()
    arrive(tablet, "Hello, stranger")
    laptop.reload()
    expect(heading(laptop, "Hello, stranger")).to_be_visible()


def test_an_admin_reads_an_event_and_bans_its_player_under_the_strict_policy(
    site, new_page, remote
):
    pest = remote(site, "Pest")
    code, _ = pest.start_race()
    pest.send(code, "guess", guess=[1, 2, 3])
    username, password = site.create_admin()
    page = new_page()
    page.goto(f"{site.url}/admin/")
    fill(page, username=username, password=password)
    button(page, "Log in").click()
    follow(page, "Dashboard")
    follow(page, "Events")
    follow(page, "attempt.began")
    answer = page.get_by_text(re.compile('"answer"'))
    expect(answer).to_be_hidden()
    page.get_by_text("Show it").click()
    expect(answer).to_be_visible()

    follow(page, pest.id)
    button(page, "Ban").click()
    button(page, "Yes, ban").click()
    expect(page.get_by_text("Banned Pest.")).to_be_visible()
    assert pest.http.get("/api/me").json()["error"] == "banned"
