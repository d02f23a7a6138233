"""Any form that the server renders is sent once, however often its button is pressed."""

import pytest
from playwright.sync_api import expect

from tests.browser.racing import button, heading


def sent_by(page):
    """Keeps the page in place by answering "no content", as if each answer were a download."""
    sent = []

    def answer(route):
        if route.request.method != "POST":
            return route.continue_()
        sent.append(route.request.post_data)
        return route.fulfill(status=204)

    page.route("**/*", answer)
    return sent


def press(page, target):
    """Whether the press was let through."""
    page.evaluate("addEventListener('submit', (event) => window.last = event, {once: true})")
    target.evaluate("(button) => button.click()")
    return not page.evaluate("last.defaultPrevented")


@pytest.mark.parametrize(
    ("path", "label"), [("/account/sign-in", "Sign in"), ("/admin/login/", "Log in")]
)
def test_a_form_waits_for_its_answer_and_works_again_if_none_replaces_the_page(
    shared_site, new_page, path, label
):
    page = new_page()
    page.clock.install(time=0)
    page.goto(shared_site.url + path)
    page.clock.pause_at(600)
    sent = sent_by(page)
    for name in ("username", "password"):
        page.locator(f"[name={name}]").fill("ada")
    send = button(page, label)

    with page.expect_response(lambda response: response.status == 204):
        assert press(page, send)
    assert not press(page, send)
    expect(send).to_have_attribute("aria-disabled", "true")
    page.clock.run_for(10_000)
    with page.expect_response(lambda response: response.status == 204):
        assert press(page, send)
    assert len(sent) == 2

    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert press(page, send)


def test_the_second_half_of_a_double_click_does_not_press_the_next_pages_button(
    shared_site, new_page
):
    page = new_page()
    page.goto(f"{shared_site.url}/account")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.evaluate("addEventListener('submit', () => window.sent = true)")
    button(page, "Save name").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.evaluate("window.sent") is None
    button(page, "Save name").click()
    expect(heading(page, "Ada")).to_be_visible()


def test_an_open_form_outlasts_an_admins_login_on_another_port(shared_site, site, new_page):
    page = new_page()
    page.goto(f"{shared_site.url}/account")
    page.get_by_label("Name", exact=True).fill("Ada")

    username, password = site.create_admin()
    other = page.context.new_page()
    other.goto(f"{site.url}/admin/")
    other.get_by_label("Username").fill(username)
    other.get_by_label("Password").fill(password)
    button(other, "Log in").click()
    expect(heading(other, "Run the site")).to_be_visible()

    with page.expect_response(lambda response: response.request.method == "POST") as answer:
        button(page, "Save name").click()
    assert answer.value.status == 302
