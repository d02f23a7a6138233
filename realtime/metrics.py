from prometheus_client import Counter, Gauge, Histogram

from games.common.metrics import LATENCY_BUCKETS

sockets = Gauge("puzzlerace_sockets", "Open sockets.", multiprocess_mode="livesum")
delivery_seconds = Histogram(
    "puzzlerace_delivery_seconds",
    "From a change reaching this process until its frames are written.",
    buckets=LATENCY_BUCKETS,
)
repairs = Counter("puzzlerace_repairs", "Rooms that the head check found behind the log.")
lost_notices = Counter("puzzlerace_lost_notices", "Messages to other processes that failed.")
