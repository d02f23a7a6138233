import pytest

from tests.support import raw

KB, MB = 1024, 1024 * 1024


@pytest.mark.parametrize(("path", "size"), [("/", 0), ("/", 64 * KB), ("/admin/import", 11 * MB)])
def test_a_body_up_to_the_limit_arrives_whole(server, path, size):
    assert server.request("POST", path, content=bytes(size)).text == str(size)


@pytest.mark.parametrize(("path", "size"), [("/", 64 * KB + 1), ("/admin/import", 11 * MB + 1)])
def test_a_body_past_the_limit_is_refused(server, path, size):
    response = server.request("POST", path, content=bytes(size))
    assert (response.status_code, response.json()["error"]) == (413, "too_large")


def test_the_refusal_comes_before_the_body_is_sent(server):
    with raw.connection(server.port) as client:
        client.sendall(
            b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 999999\r\nExpect: 100-continue\r\n\r\n"
        )
        assert client.recv(100).startswith(b"HTTP/1.1 413")


def test_a_chunked_body_is_held_to_the_same_limit(server):
    assert server.request("POST", "/", content=iter([bytes(KB)] * 64)).text == str(64 * KB)
    before = server.memory()
    assert server.request("POST", "/", content=iter([bytes(64 * KB)] * 640)).status_code == 413
    assert server.memory() - before < 10 * MB


def test_a_client_that_asks_and_never_reads_is_dropped(server):
    with raw.connection(server.port) as client:
        client.sendall(b"GET /large HTTP/1.1\r\nHost: x\r\n\r\n" * 100)
        assert server.request("GET", "/").status_code == 200
        server.wait_until_idle()
        assert len(raw.read_to_end(client)) < 20 * MB


def test_a_crash_gives_a_500_and_is_logged(server):
    assert server.request("GET", "/crash").status_code == 500
    assert "page crashed" in server.log
