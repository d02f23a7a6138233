"""A site that is reached by an address which it was not told about."""

import pytest

TUNNEL = "https://owls.tunnel.example"
TOKEN = "a" * 32


def post(client, path, origin, **headers):
    client.cookies["csrftoken"] = TOKEN
    headers |= {"Host": "owls.tunnel.example", "Origin": origin, "X-CSRFToken": TOKEN}
    return client.post(path, {"name": "Ada"}, "application/json", headers=headers)


@pytest.fixture
def strict(client, settings, db):
    settings.ALLOWED_HOSTS = ["*"]
    return type(client)(enforce_csrf_checks=True)


@pytest.mark.parametrize("path", ["/api/players", "/account", "/admin/login/"])
@pytest.mark.parametrize("headers", [{}, {"Sec-Fetch-Site": "same-origin"}])
def test_behind_a_tunnel_the_page_and_the_log_name_the_setting(strict, caplog, path, headers):
    refusal = post(strict, path, TUNNEL, **headers)
    assert refusal.status_code == 403
    assert "set PUZZLERACE_SITE_URL" in refusal.text
    assert "set PUZZLERACE_SITE_URL" in caplog.text
    assert TUNNEL not in refusal.text


@pytest.mark.parametrize(
    ("origin", "headers"), [(TUNNEL, {"Sec-Fetch-Site": "cross-site"}), ("null", {})]
)
def test_a_form_on_another_site_is_not_blamed_on_the_setting(strict, caplog, origin, headers):
    refusal = post(strict, "/api/players", origin, **headers)
    assert refusal.status_code == 403
    assert "PUZZLERACE_SITE_URL" not in refusal.text + caplog.text


def test_once_it_is_set_the_tunnel_works_and_a_lan_address_points_to_it(make_site):
    site = make_site(env={"PUZZLERACE_SITE_URL": TUNNEL})
    headers = {"Origin": TUNNEL, "X-CSRFToken": TOKEN, "Cookie": f"csrftoken={TOKEN}"}
    with site.client() as client:  # with our own Host, as some tunnels rewrite it
        assert client.post("/api/players", json={"name": "Ada"}, headers=headers).is_success

    page, api = (site.get(path, headers={"Host": "192.0.2.7:8000"}) for path in ("/", "/api/me"))

    assert (page.status_code, api.status_code, api.json()["error"]) == (400, 400, "wrong_address")
    assert f"Open {TUNNEL}/ instead" in page.text
    assert "PUZZLERACE_SITE_URL" in page.text
    assert "PUZZLERACE_SITE_URL" in site.log
