import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.support import raw
from tests.support.programs import is_listening, wait_until


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_lets_replies_finish_and_sends_sockets_away(own_server, number):
    with own_server.start().connect() as socket, ThreadPoolExecutor() as pool:
        reply = pool.submit(own_server.request, "POST", "/slow", content=b"abc")
        wait_until(lambda: "slow request began" in own_server.log)
        own_server.process.send_signal(number)
        assert reply.result().text == "3"
        assert reply.result().headers["Connection"] == "close"
        with pytest.raises(ConnectionClosedError, match="4503"):
            socket.recv()
    assert own_server.process.wait() == 0


def test_a_stop_closes_the_port_but_waits_for_a_slow_reader(own_server):
    with raw.connection(own_server.start().port) as client:
        client.sendall(b"GET /large HTTP/1.0\r\n\r\n")
        start = client.recv(1)
        own_server.process.terminate()
        wait_until(lambda: not is_listening(own_server.port))
        assert (start + raw.read_to_end(client)).endswith(b"\r\n\r\n" + bytes(1_000_000))
    assert own_server.process.wait() == 0


def test_a_burst_of_connections_waits_for_a_busy_server(own_server):
    own_server.start().freeze()
    with ExitStack() as stack:
        # Twisted's own backlog is 50, and macOS allows no more than 128.
        clients = [stack.enter_context(raw.connection(own_server.port)) for _ in range(120)]
        own_server.thaw()
        for client in clients:
            client.sendall(b"GET / HTTP/1.0\r\n\r\n")
            assert raw.read_to_end(client).startswith(b"HTTP/1.0 200")
