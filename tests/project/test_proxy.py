import pytest

from project.proxy import BehindProxies
from tests.support.inside import patched


def seen(headers, proxies, https=False, type="http"):
    scope = {"type": type, "client": ["10.0.0.1", 5000], "headers": headers}
    return BehindProxies(lambda scope, *_: scope, proxies, https)(scope, None, None)


@pytest.mark.parametrize(
    ("lines", "proxies", "client"),
    [
        ([b"192.0.2.1"], 0, "10.0.0.1"),
        ([], 1, "10.0.0.1"),
        ([b"192.0.2.1"], 1, "192.0.2.1"),
        ([b"192.0.2.66, 192.0.2.1"], 1, "192.0.2.1"),
        ([b"192.0.2.66", b"192.0.2.1"], 1, "192.0.2.1"),
        ([b"192.0.2.66, 192.0.2.1, 10.0.0.2"], 2, "192.0.2.1"),
        ([b"2001:DB8::1"], 1, "2001:db8::1"),
        ([b"not an address \xff"], 1, "10.0.0.1"),
    ],
)
def test_the_client_is_counted_from_the_right(lines, proxies, client):
    headers = [(b"x-forwarded-for", line) for line in lines]
    assert seen(headers, proxies)["client"][0] == client


def test_only_a_trusted_proxy_can_name_the_scheme():
    headers = [(b"x-forwarded-proto", b"https")]
    assert seen(headers, proxies=0)["scheme"] == "http"
    assert seen(headers, proxies=1)["scheme"] == "https"
    assert seen(headers, proxies=1, type="websocket")["scheme"] == "wss"


def test_a_proxy_that_names_no_scheme_causes_no_redirect_loop():
    assert seen([], proxies=1, https=True)["scheme"] == "https"


def test_a_client_cannot_move_the_sites_links(shared_site):
    headers = {"Daphne-Root-Path": "//elsewhere.example"}
    assert "elsewhere" not in shared_site.get("/admin/login/", headers=headers).text
    assert "elsewhere" not in shared_site.get("/admin/", headers=headers).headers["Location"]


def test_limits_follow_the_real_client(make_site):
    few = patched({"games.common.throttle": "wrong_codes.allowance = 5"})
    site = make_site(env={"PUZZLERACE_TRUSTED_PROXIES": "1", **few})
    with site.client() as client:

        def wrong_key(forwarded_for):
            headers = {"X-Forwarded-For": forwarded_for}
            return client.get(f"/api/watch/{'a' * 16}", headers=headers).status_code

        # Twice the allowance, in case its window turns over on the way.
        tries = range(2 * 5 + 2)
        assert 429 in (wrong_key(f"198.51.100.{n}, 192.0.2.1") for n in tries)
        assert wrong_key("192.0.2.1, 192.0.2.2") == 404
