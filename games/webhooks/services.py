"""Each chat service's own addresses, and the JSON that it takes."""

import html
import re
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from games.webhooks.messages import Message, safe_lines

Json = dict[str, object]

DISCORD_NO_PREVIEWS = 1 << 2
DISCORD_MARKUP = re.compile(r"[\\*_~`|-]|(?<=\d)\.")  # a numbered list would renumber equal places


class Service(Struct, frozen=True):
    title: str
    hosts: str  # a pattern, as is `paths`
    paths: str
    example: str
    payload: Callable[[Message], Json]
    query: dict[str, str] = {}


def _slack(message: Message) -> Json:
    text = "\n".join(safe_lines(message, partial(html.escape, quote=False)))
    blocks: list[Json] = [{"type": "section", "text": {"type": "plain_text", "text": text}}]
    if message.link:
        link = f"<{message.link}|{message.label}>"
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": link}})
        text += f"\n{link}"
    # `text` is for notifications, and for services that take Slack's format without its blocks.
    return {"text": text, "blocks": blocks, "unfurl_links": False, "unfurl_media": False}


def _discord(message: Message) -> Json:
    heading, *rest = safe_lines(message, partial(DISCORD_MARKUP.sub, r"\\\g<0>"))
    link = [f"[{message.label}](<{message.link}>)"] if message.link else []
    return {
        "content": "\n".join([f"**{heading}**", *rest, *link]),
        "allowed_mentions": {"parse": []},
        "flags": DISCORD_NO_PREVIEWS,
    }


def _teams(message: Message) -> Json:
    heading, *rest = safe_lines(message)
    # A TextRun, unlike a TextBlock, is not read as Markdown.
    runs = [{"text": heading, "weight": "bolder"}, *({"text": line} for line in rest)]
    link = {"type": "Action.OpenUrl", "title": message.label, "url": message.link}
    card = {
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [
            {"type": "RichTextBlock", "spacing": "small", "inlines": [{"type": "TextRun", **run}]}
            for run in runs
        ],
        "actions": [link] if message.link else [],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
    return {"type": "message", "attachments": [attachment]}


SERVICES = {
    "slack": Service(
        "Slack",
        hosts=r"hooks\.slack\.com",
        paths=r"/services(/[\w-]+){3}",
        example="https://hooks.slack.com/services/…",
        payload=_slack,
    ),
    "discord": Service(
        "Discord",
        hosts=r"((ptb|canary)\.)?discord(app)?\.com",
        paths=r"/api(/v\d+)?/webhooks/\w+/[\w.-]*[\w-]",
        example="https://discord.com/api/webhooks/…",
        payload=_discord,
        query={"wait": "true"},  # or it reports success for a message that it then loses
    ),
    "teams": Service(
        "Teams",
        hosts=r"([a-z0-9-]+\.)+(environment\.api\.powerplatform|logic\.azure)\.com",
        paths=r"(/[\w-]+)*/workflows/[\w-]+/triggers/[\w-]+/paths/invoke",
        example="https://….environment.api.powerplatform.com/powerautomate/…",
        payload=_teams,
    ),
}
