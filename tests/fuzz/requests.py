"""Requests as bytes, since an HTTP library would mend or refuse the worst of them."""

import json
from http.client import HTTPResponse
from urllib.parse import quote

from hypothesis import strategies as st

from tests.fuzz import junk
from tests.support import raw

HEADERS = ["Authorization", "Accept", "Accept-Encoding", "Accept-Language", "Content-Type", "Host"]
HEADERS += ["Cookie", "If-Modified-Since", "If-None-Match", "Origin", "Range", "Referer"]
HEADERS += ["X-CSRFToken", "X-Forwarded-For"]
CHARSETS = ["utf-7", "utf-16", "unicode_escape", "hex", "idna", "undefined", "none"]
FORM = "application/x-www-form-urlencoded"
JSON_BODY = {"id": "1", "type": "join", "name": "Ada", "game": "euclidle", "moves": []}
LONGEST_LINE = 6000  # the server drops a head of 16 kB before the application sees it


def escaped(text):
    return quote(junk.encode(text), safe="")


@st.composite
def some_spoilt(draw, good):
    names = draw(st.lists(st.sampled_from(list(good)), min_size=1, max_size=3)) if good else []
    return good | {name: draw(junk.spoilt(good[name])) for name in names}


def malformed_requests(template, parts, fields, cookies):
    """One for each part of a request that can be spoilt."""
    targets = ["query", "form", "upload", "json", "header", "cookie", "charset"]
    targets += ["path"] * bool(parts)
    return st.tuples(*(_request(target, template, parts, fields, cookies) for target in targets))


@st.composite
def _request(draw, target, template, parts, fields, cookies):
    """Mostly well formed, so that the part which is not gets as far in as it can."""
    if target == "path":
        parts = draw(some_spoilt(parts))
    elif target == "cookie":
        cookies = draw(some_spoilt(cookies))
    elif target != "header":
        fields = draw(some_spoilt(fields))
    headers = {
        "Host": "127.0.0.1",
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["csrftoken"],
        "Content-Type": FORM,
    }

    encoded = "&".join(f"{escaped(name)}={escaped(value)}" for name, value in fields.items())
    methods = {"query": ["GET"], "form": ["POST"], "upload": ["POST"], "json": ["POST", "PATCH"]}
    method = draw(st.sampled_from(methods.get(target, ["GET", "POST", "HEAD", "DELETE"])))
    path = template % {name: escaped(value) for name, value in parts.items()}
    body = b"" if method in ("GET", "HEAD") else encoded.encode()
    if target in ("query", "charset"):
        # An admin list refuses a whole query for one field that it does not know.
        pairs = st.lists(st.sampled_from(encoded.split("&")), min_size=1, max_size=3)
        path += "?" + draw(st.just(encoded) | pairs.map("&".join))
    if target == "charset":
        headers["Content-Type"] = f"text/plain; charset={draw(st.sampled_from(CHARSETS))}"
    elif target == "header":
        prefix = draw(st.sampled_from(["", "Bearer ", "http://", "bytes=", "multipart/form-data;"]))
        headers[draw(st.sampled_from(HEADERS))] = prefix + draw(junk.text)
    elif target == "upload":
        charset = draw(st.sampled_from(["utf-8", "utf-8", *CHARSETS]))
        headers["Content-Type"] = f"multipart/form-data; boundary=edge; charset={charset}"
        body = draw(multipart(fields))
    elif target == "json":
        headers["Content-Type"] = "application/json"
        name, value = draw(st.sampled_from(list(JSON_BODY))), draw(junk.json_value)
        spoilt = junk.with_field(JSON_BODY, name, value).encode()
        body = draw(st.just(spoilt) | junk.broken_json(JSON_BODY))
    return head(method, path, headers | {"Content-Length": str(len(body))}) + body


@st.composite
def multipart(draw, fields):
    rows = "date,game,mode,answer\n" + ",".join(draw(st.lists(junk.text, min_size=4, max_size=4)))
    content = draw(st.sampled_from([junk.encode(rows), b"PK\x03\x04"]) | st.binary(max_size=40))
    filename = draw(st.sampled_from(["a.csv", "a.xlsx"]) | junk.text)
    parts = [(f'name="{name}"', junk.encode(value)) for name, value in fields.items()]
    parts.append((f'name="file"; filename={json.dumps(filename[:100])}', content))
    body = b"".join(
        b"--edge\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n" % (label.encode(), value)
        for label, value in parts
    )
    return body + draw(st.sampled_from([b"--edge--\r\n", b"--edge--\r\n", b""]))


def head(method, path, headers):
    lines = [f"{method} {path[:LONGEST_LINE]} HTTP/1.1"]
    lines += [f"{name}: {value[:4500]}" for name, value in headers.items()]
    one_line_each = (line.replace("\r", "").replace("\n", "") for line in lines)
    return junk.encode("\r\n".join([*one_line_each, "", ""]))


def status_of(site, request):
    with raw.connection(site.port) as client:
        client.sendall(request)
        with HTTPResponse(client, method=request.split()[0].decode()) as response:
            response.begin()
            if response.status != 101:
                response.read()
            return response.status
