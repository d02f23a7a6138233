import json
import signal
import subprocess

from benchmarks.servers import GENERATOR_CORE
from tests.support.programs import ROOT


class Generator:
    """The Node load generator, on a core of its own."""

    def __enter__(self):
        command = ["taskset", "-c", str(GENERATOR_CORE), "node", "benchmarks/load/main.mjs"]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def send(self, request, **fields):
        print(json.dumps({"request": request, **fields}), file=self.process.stdin, flush=True)

    def stop_playing(self):
        """Cuts short the play that is under way, which then answers as usual."""
        self.process.send_signal(signal.SIGUSR2)

    def answer(self):
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError("The load generator failed: see above.")
        return json.loads(line)

    def ask(self, request, **fields):
        self.send(request, **fields)
        return self.answer()

    def connect(self, server, seating, spectators=0):
        fields = {"dialect": server.dialect, "port": server.port, "spectators": spectators}
        return self.ask("connect", seating=seating, **fields)["sockets"]
