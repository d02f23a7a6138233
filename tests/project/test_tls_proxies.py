"""A race through the examples for nginx and Caddy."""

import subprocess

import pytest

from tests.project.racing import load_page, race
from tests.support.programs import ROOT, require
from tests.support.proxies import Caddy, Nginx


@pytest.fixture(params=[Nginx, Caddy])
def proxy(request, make_site, tmp_path):
    proxy = request.param(tmp_path)
    proxy.site = make_site(env={"PUZZLERACE_SITE_URL": proxy.url})
    with proxy:
        yield proxy


def test_caddy_accepts_the_example_as_it_is(tmp_path):
    command = [require("caddy"), "validate", "--config", ROOT / "deploy/Caddyfile"]
    subprocess.run(command, check=True, **Caddy(tmp_path).options)


def test_a_race_goes_through_and_leaves_no_room_code_in_a_log(proxy, remote):
    ada = remote(proxy, "Ada")
    code, _ = race(ada, remote(proxy, "Bo"), ssl=proxy.tls)
    load_page(ada.http, f"/r/{code}")
    assert "max-age=31536000" in ada.http.get("/").headers["Strict-Transport-Security"]
    logs = "".join(path.read_text() for path in proxy.folder.glob("*.log"))
    assert ("GET 200" if isinstance(proxy, Nginx) else "serving initial configuration") in logs
    assert code not in logs


def test_a_browsers_cookie_and_origin_work(proxy, remote):
    browser = remote(proxy)
    browser.http.get("/")
    headers = {"X-CSRFToken": browser.http.cookies["csrftoken"], "Origin": proxy.url}
    made = browser.http.post("/api/players", json={"name": "Ada"}, headers=headers)
    assert "Secure" in made.headers["Set-Cookie"]
    room = browser.http.post("/api/rooms", json={"game": "euclidle"}, headers=headers).json()
    socket = browser.connect(
        f"/ws/rooms/{room['code']}",
        ssl=proxy.tls,
        origin=proxy.url,
        additional_headers={"Cookie": made.headers["Set-Cookie"].partition(";")[0]},
    )
    assert socket.read()["view"]["host"] == made.json()["id"]
