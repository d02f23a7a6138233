"""Runs several workers on one listening socket, and replaces any that dies."""

import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import time

from django.conf import settings
from prometheus_client.multiprocess import mark_process_dead

logger = logging.getLogger(__name__)

# Also the least time between replacements, should workers die as they start.
CHECK_SECONDS = 0.25
STOP_SECONDS = 20


class Supervisor:
    def __init__(self, listener: socket.socket, size: int) -> None:
        self.listener = listener
        self.size = size
        self.stopping = False
        # Workers keep their metrics in files here, so that any of them can report for all.
        host, port = listener.getsockname()[:2]
        self.metrics_dir = settings.DATA_DIR / "metrics" / f"{socket.gethostname()}-{host}-{port}"

    def run(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self.stop)
        shutil.rmtree(self.metrics_dir, ignore_errors=True)
        self.metrics_dir.mkdir(parents=True)
        workers = [self.start_worker() for _ in range(self.size)]
        while not self.stopping:
            workers = [self.kept_alive(worker) for worker in workers]
            time.sleep(CHECK_SECONDS)
        self.listener.close()
        self.stop_workers(workers)
        shutil.rmtree(self.metrics_dir)

    def stop(self, *_: object) -> None:
        self.stopping = True

    def start_worker(self) -> subprocess.Popen[bytes]:
        descriptor = self.listener.fileno()
        return subprocess.Popen(
            [sys.executable, *sys.orig_argv[1:], f"--worker-fd={descriptor}"],
            pass_fds=[descriptor],
            # The worker's lifeline: the kernel closes it when we die, even by SIGKILL.
            stdin=subprocess.PIPE,
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(self.metrics_dir)},
        )

    def kept_alive(self, worker: subprocess.Popen[bytes]) -> subprocess.Popen[bytes]:
        if worker.poll() is None or self.stopping:
            return worker
        logger.error("Worker %d ended with status %d; replacing it.", worker.pid, worker.returncode)
        worker.communicate()
        mark_process_dead(worker.pid, str(self.metrics_dir))  # type: ignore[no-untyped-call]
        return self.start_worker()

    def stop_workers(self, workers: list[subprocess.Popen[bytes]]) -> None:
        for worker in workers:
            worker.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for worker in workers:
            try:
                worker.wait(deadline - time.monotonic())
            except subprocess.TimeoutExpired:
                logger.error("Worker %d did not stop; killing it.", worker.pid)
                worker.kill()
                worker.wait()
