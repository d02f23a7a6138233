"""What a browser has to fetch before its player can go on."""

from playwright.sync_api import expect

from tests.browser.racing import button, expect_screen, first_held, play_alone

STATIC_FETCHED = """performance.getEntriesByType("resource")
  .filter(({ name, transferSize }) => name.includes("/static/") && transferSize)
  .map(({ name }) => name)"""


def test_a_returning_player_fetches_no_static_file(shared_site, new_page):
    page = new_page(storage_state={})  # not a used page, whose cache may hold every file
    play_alone(page, shared_site.url, mode="Absolute")
    page.wait_for_load_state("networkidle")
    assert page.evaluate(STATIC_FETCHED)

    play_alone(page, shared_site.url, mode="Relative")
    assert page.evaluate(STATIC_FETCHED) == []


def test_someone_invited_can_give_a_name_before_the_room_has_come(shared_site, new_page, remote):
    code, _ = remote(shared_site, "Ada").open_room()
    page, held = new_page(), []
    page.route("**/room/main.js", lambda route: held.append(route))
    page.goto(f"{shared_site.url}/r/{code}", wait_until="commit")
    page.get_by_label("Your name").fill("Ben")
    with page.expect_response("**/snapshot"):
        button(page, "Join").click()

    first_held(page, held).continue_()
    expect_screen(page, "lobby")
    expect(page.get_by_text("Ben (you)")).to_be_visible()
