"""One try at sending one message, and what its answer means."""

import asyncio
import ssl
from functools import cache
from typing import Literal

from msgspec import Struct

from games.common.errors import Refused
from games.webhooks import addresses
from games.webhooks.messages import Message
from games.webhooks.services import SERVICES, Service

PATIENCE: float = 10  # seconds for the whole exchange, however slowly its bytes come


class Delivery(Struct, frozen=True):
    # "later": worth another try. "rejected": this message is not. "dead": nor is any other.
    verdict: Literal["sent", "later", "rejected", "dead"]
    reason: str = ""  # for the owner, in our own words
    wait: int = 0  # milliseconds that the service asked for


def deliver(url: str, message: Message) -> Delivery:
    """It blocks, so it is for a thread that has nothing else to do."""
    try:
        webhook = addresses.read(url)  # again, as the site's settings may have changed
    except Refused as refusal:
        return Delivery("dead", refusal.message)
    return asyncio.run(_post(SERVICES[webhook.service], webhook.url, message))


async def _post(service: Service, url: str, message: Message) -> Delivery:
    import httpx  # late, to spare the many sites and commands that never post

    target = httpx.URL(url).copy_merge_params(service.query) if service.query else url
    try:
        async with (
            asyncio.timeout(PATIENCE),
            httpx.AsyncClient(verify=_tls(), timeout=None, follow_redirects=False) as client,
            # As a stream, so that the answer's body is never read.
            client.stream("POST", target, json=service.payload(message)) as answer,
        ):
            return _meaning(service, answer.status_code, answer.headers.get("Retry-After", ""))
    except TimeoutError:
        return Delivery("later", f"{service.title} did not answer in time.")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
        return Delivery("later", f"{service.title} could not be reached.")


def _meaning(service: Service, status: int, retry_after: str) -> Delivery:
    title = service.title
    if 200 <= status < 300:
        return Delivery("sent")
    if status in (408, 429) or status >= 500:
        return Delivery("later", f"{title} is busy or down ({status}).", _milliseconds(retry_after))
    if status < 400:
        return Delivery(
            "dead", f"{title} sent the post elsewhere ({status}), which is not allowed."
        )
    if status in (401, 403, 404, 410):
        return Delivery("dead", f"{title} no longer takes posts at this address ({status}).")
    return Delivery("rejected", f"{title} turned the post down ({status}).")


def _milliseconds(seconds: str) -> int:
    try:
        return max(round(float(seconds) * 1000), 0)
    except (ValueError, OverflowError):
        return 0


@cache
def _tls() -> ssl.SSLContext:
    import httpx

    return httpx.create_ssl_context()
