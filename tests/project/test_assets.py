import gzip

import pytest

from project import assets
from tests.support.inside import REAL_CACHING
from tests.support.programs import ROOT

PATH = "/static/css/tokens.css"


def test_files_and_pages_are_compressed(shared_site):
    response = shared_site.get(PATH)
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.content == assets.uncommented(ROOT / f"frontend{PATH}")
    assert shared_site.get("/").headers["Content-Encoding"] == "gzip"


def test_a_client_that_cannot_decompress_gets_the_plain_file(shared_site):
    response = shared_site.get(PATH, headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in response.headers


def test_a_file_is_sent_in_part_or_only_described_and_cannot_be_written(shared_site):
    content = assets.uncommented(ROOT / f"frontend{PATH}")
    with shared_site.client(headers={"Accept-Encoding": "identity"}) as client:
        part = client.get(PATH, headers={"Range": "bytes=3-9"})
        assert (part.status_code, part.content) == (206, content[3:10])
        assert client.get(PATH, headers={"Range": f"bytes={len(content)}-"}).status_code == 416
        assert client.head(PATH).headers["Content-Length"] == str(len(content))
        assert client.post(PATH).status_code == 405


def test_browsers_must_revalidate_and_can_do_so_cheaply(make_site):
    site = make_site(env=REAL_CACHING)
    headers = site.get(PATH).headers
    assert headers["Cache-Control"] == "no-cache"
    assert site.get(PATH, headers={"If-None-Match": headers["ETag"]}).status_code == 304
    assert site.get(PATH, headers={"If-None-Match": 'W/"older"'}).status_code == 200


def test_a_changed_file_of_the_same_size_gets_a_new_name(tmp_path):
    source = tmp_path / "module.js"
    source.write_text("one")
    before = assets.cached(source, tmp_path)
    source.write_text("two")
    after = assets.cached(source, tmp_path)
    assert (before.read_text(), after.read_text()) == ("one", "two")
    assert gzip.decompress(after.with_suffix(".js.gz").read_bytes()) == b"two"


def test_comments_are_left_out_and_lines_keep_their_numbers(tmp_path):
    source = tmp_path / "module.js"
    source.write_text('/*! Licence */\n/**\n * Why.\n */\nglob("/** a */"); /** b */\n')
    assert assets.uncommented(source) == b'/*! Licence */\n\n\n\nglob("/** a */"); /** b */\n'


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("manifest.webmanifest", "application/manifest+json"),
        ("js/page.js", "text/javascript"),
        ("img/tarsier.svg", "image/svg+xml"),
        ("vendor/fredoka.woff2", "font/woff2"),
    ],
)
def test_each_kind_of_file_has_its_own_type(shared_site, name, kind):
    assert shared_site.get(f"/static/{name}").headers["Content-Type"].startswith(kind)


def test_the_admins_files_are_served_and_nothing_else_is(shared_site):
    assert shared_site.get("/static/admin/css/base.css").status_code == 200
    assert shared_site.get("/static/%2e%2e/secret-key").status_code == 404
