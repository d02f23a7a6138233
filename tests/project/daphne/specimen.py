"""A small application on the project's server, to test the server apart from the game."""

import asyncio
import sys

from project.daphne import websocket
from project.daphne.server import Server
from project.worker import listen


async def application(scope, receive, send):
    await (page if scope["type"] == "http" else socket)(scope, receive, send)


async def page(scope, receive, send):
    size, more = 0, True
    while more:
        message = await receive()
        size, more = size + len(message["body"]), message["more_body"]
    body = str(size).encode()
    match scope["path"]:
        case "/slow":
            print("slow request began", flush=True)
            await drained.wait()
            await asyncio.sleep(0.3)
        case "/large":
            body = bytes(1_000_000)
        case "/crash":
            raise RuntimeError("page crashed")
        case "/running":
            body = str(len(server.running) - 1).encode()
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": body})


async def socket(scope, receive, send):
    wire = scope["extensions"]["puzzlerace.wire"]
    await receive()
    await send({"type": "websocket.close" if scope["path"] == "/shut" else "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        text = message.get("text")
        match text and text.split():
            case None:
                await send({"type": "websocket.send", "bytes": message["bytes"]})
            case ["write", count, size]:
                for index in range(int(count)):
                    wire.write(wire.frame(str(index % 10).encode() * int(size)))
            case ["send", size]:
                await send({"type": "websocket.send", "text": "s" * int(size)})
            case ["close"]:
                wire.write(wire.frame(b"before"))
                await send({"type": "websocket.close", "code": 4404})
                wire.write(wire.frame(b"after"))
            case ["abort"]:
                wire.abort()
                wire.write(wire.frame(b"after"))
            case ["crash"]:
                raise RuntimeError("socket crashed")
            case ["skip", seconds]:
                skip(float(seconds))
                wire.write(wire.frame(b"skipped"))
            case ["stall"]:
                await drained.wait()
            case _:
                wire.write(wire.frame(text.encode()))
    wire.write(wire.frame(b"after"))


def skip(seconds):
    """Moves the event loop's clock on, and its timers with it."""
    loop = asyncio.get_running_loop()
    before = loop.time
    loop.time = lambda: before() + seconds


async def drain():
    drained.set()


if __name__ == "__main__":
    drained = asyncio.Event()
    websocket.PING_SECONDS = float(sys.argv[2])
    server = Server(application, listen("127.0.0.1", int(sys.argv[1])), drain)
    server.run()
