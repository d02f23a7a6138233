import pytest
from websockets.exceptions import ConnectionClosedError

from tests.support import raw


@pytest.mark.parametrize("size", [0, 1, 125, 126, 65_535, 65_536, 600_000])
def test_a_frame_of_any_size_arrives_as_text(server, size):
    with server.connect() as socket:
        socket.send(f"write 1 {size}")
        assert socket.recv() == "0" * size


def test_frames_keep_their_order_when_the_kernel_takes_only_part(server):
    with server.connect() as socket:
        socket.send("write 30 50000")
        socket.send("send 3")
        socket.send("last")
        received = [socket.recv() for _ in range(32)]
    assert received == [str(index % 10) * 50_000 for index in range(30)] + ["sss", "last"]


def test_nothing_follows_the_close_frame(server):
    with raw.websocket(server.port) as client:
        client.sendall(raw.frame(b"close"))
        assert raw.read_to_end(client) == b"\x81\x06before\x88\x02" + (4404).to_bytes(2)


def test_abort_drops_the_socket_and_tells_the_application(server):
    with server.connect() as socket:
        socket.send("abort")
        with pytest.raises(ConnectionClosedError) as closed:
            socket.recv()
    assert closed.value.rcvd is None
    server.wait_until_idle()
    assert "Traceback" not in server.log


def test_a_client_that_never_reads_is_dropped_without_growing_the_server(server):
    before = server.memory()
    with raw.websocket(server.port) as deaf, server.connect() as other:
        deaf.sendall(raw.frame(b"write 10000 10000"))  # 100 MB
        other.send("still here")
        assert other.recv() == "still here"
        other.close()
        server.wait_until_idle()
        assert len(raw.read_to_end(deaf)) < 1_000_000
    assert server.memory() - before < 15_000_000
