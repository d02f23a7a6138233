"""Loaded by Schemathesis."""

from itertools import count

import schemathesis

numbers = count()


@schemathesis.hook
def before_call(context, case, kwargs):
    # A command whose id has been used succeeds without being looked at.
    if isinstance(case.body, dict) and isinstance(case.body.get("id"), str):
        case.body["id"] = f"{next(numbers)}{case.body['id']}"[:128]
    # The server must never be handed an address that it would post to.
    if isinstance(case.body, dict) and case.body.get("url"):
        case.body["url"] = "no address"
