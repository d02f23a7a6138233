"""A websocket client with no manners of its own: it reads and answers only when told to."""

import socket

from websockets.frames import Frame, Opcode

from tests.support.programs import PATIENCE


def frame(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def handshake(port, path, token=None, *headers):
    lines = [
        f"GET {path} HTTP/1.1",
        f"Host: 127.0.0.1:{port}",
        "Upgrade: websocket",
        "Connection: Upgrade",
        "Sec-WebSocket-Key: cHV6emxlcmFjZS10ZXN0cw==",
        "Sec-WebSocket-Version: 13",
        *([f"Authorization: Bearer {token}"] if token else []),
        *headers,
    ]
    return "\r\n".join([*lines, "", ""]).encode()


def connection(port):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    client.settimeout(PATIENCE)
    client.connect(("127.0.0.1", port))
    return client


def websocket(port, path="/", token=None, *headers):
    client = connection(port)
    client.sendall(handshake(port, path, token, *headers))
    head = b""
    while not head.endswith(b"\r\n\r\n") and (byte := client.recv(1)):
        head += byte
    assert head.startswith(b"HTTP/1.1 101"), head
    return client


def read_to_end(client):
    """All that arrives until the server closes or resets the connection."""
    received = bytearray()
    try:
        while chunk := client.recv(65_536):
            received += chunk
    except ConnectionResetError:
        pass
    return bytes(received)
