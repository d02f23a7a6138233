from PIL import Image
from playwright.sync_api import expect

from tests.browser.racing import (
    Rival,
    button,
    expect_accessible,
    expect_connection,
    expect_screen,
    give_name,
    heading,
)

PHONE = {"viewport": {"width": 320, "height": 568}}
NAME = "The Long-Eared Owls of Upper Wood School"


def give_passphrase(page, typed):
    page.get_by_label("Passphrase").fill(typed)
    button(page, "Come in").click()


def test_an_invited_phone_gets_in_and_a_new_passphrase_asks_again(
    make_site, remote, new_page, tmp_path
):
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "logo.jpg")
    settings = {"PASSPHRASE": "moths after midnight", "SITE_NAME": NAME, "ACCENT": "navy"}
    settings["LOGO"] = str(tmp_path / "logo.jpg")
    site = make_site(env={f"PUZZLERACE_{name}": value for name, value in settings.items()})
    program = remote(site)
    program.http.headers["X-Passphrase"] = settings["PASSPHRASE"]
    token = program.http.post("/api/players", json={"name": "Ada"}).json()["token"]
    program.http.headers["Authorization"] = f"Bearer {token}"
    ada, phone, projector = Rival(program), new_page(**PHONE), new_page()
    code = ada.open_room(puzzle="fresh")
    ada.do("start", countdown=0)
    ada.do("resign")
    ada.do("rematch")

    projector.goto(f"{site.url}/w/{ada.view()['room']['watch']}/screen")
    expect(projector.get_by_role("region", name="Last round")).to_be_visible()
    phone.goto(f"{site.url}/r/{code}")
    expect(heading(phone, NAME)).to_be_visible()
    expect(button(phone, "Come in")).to_have_css("background-color", "rgb(0, 0, 128)")
    expect_accessible(phone)
    give_passphrase(phone, "Moths after midnight ")
    give_name(phone, "Bo")
    expect(projector.get_by_role("region", name="Line-up")).to_contain_text("Bo")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320

    site.stop()
    site.env["PUZZLERACE_PASSPHRASE"] = "owls before dawn"
    site.start()
    give_passphrase(phone, "owls before dawn")
    expect_screen(phone, "lobby")
    expect_connection(phone, "live")
    expect_connection(projector, "live")
