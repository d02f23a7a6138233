"""A relay on loopback that can swallow bytes and tell neither end, as a weak signal does."""

import socket
from contextlib import suppress
from threading import Thread


class LossyNetwork:
    def __init__(self, site):
        self._target = ("127.0.0.1", site.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._losing = ()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def lose(self, *directions):
        """`requests`, `answers` or both. A connection that has lost bytes stays silent for good."""
        self._losing = directions

    def mend(self):
        self._losing = ()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(self._target)
                self._sockets += [client, server]
                for ends in ((client, server, "requests"), (server, client, "answers")):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, direction):
        silent = False
        with suppress(OSError):
            while data := source.recv(65536):
                silent = silent or direction in self._losing
                if not silent:
                    sink.sendall(data)
            if not silent:
                sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
