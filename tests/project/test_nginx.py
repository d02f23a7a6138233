"""The example in deploy/nginx.conf, with only its ports and paths changed."""

import ssl
import subprocess

import httpx
import pytest

from tests.project.racing import load_page, race
from tests.support.programs import PATIENCE, ROOT, Program, free_port, require

MAIN = """
daemon off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    include puzzlerace.conf;
}
"""


class Nginx(Program):
    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.ws_url = f"wss://127.0.0.1:{self.port}"
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        command = [require("openssl"), *request.split(), *subject.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def start(self):
        example = (ROOT / "deploy/nginx.conf").read_text()
        for old, new in {
            "127.0.0.1:8000": f"127.0.0.1:{self.site.port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/puzzles.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert old in example
            example = example.replace(old, new)
        (self.folder / "puzzlerace.conf").write_text(example)
        (self.folder / "nginx.conf").write_text(MAIN)
        # One process, which stays this user and so can enter pytest's private folder.
        options = ["-e", "stderr", "-c", "nginx.conf", "-g", "master_process off;"]
        return self.launch([require("nginx"), "-p", self.folder, *options])

    def client(self):
        return httpx.Client(base_url=self.url, verify=self.tls, timeout=PATIENCE, trust_env=False)


@pytest.fixture
def nginx(make_site, tmp_path):
    nginx = Nginx(tmp_path)
    nginx.site = make_site(env={"PUZZLERACE_SITE_URL": nginx.url})
    with nginx:
        yield nginx


def test_a_race_through_nginx(nginx, remote):
    ada = remote(nginx, "Ada")
    code, _ = race(ada, remote(nginx, "Bo"), ssl=nginx.tls)
    load_page(ada.http, f"/r/{code}")
    assert "max-age=31536000" in ada.http.get("/").headers["Strict-Transport-Security"]
    log = (nginx.folder / "puzzlerace.log").read_text()
    assert "GET 200" in log
    assert code not in log


def test_a_browsers_cookie_and_origin_work_through_nginx(nginx, remote):
    browser = remote(nginx)
    browser.http.get("/")
    headers = {"X-CSRFToken": browser.http.cookies["csrftoken"], "Origin": nginx.url}
    made = browser.http.post("/api/players", json={"name": "Ada"}, headers=headers)
    assert "Secure" in made.headers["Set-Cookie"]
    room = browser.http.post("/api/rooms", json={"game": "euclidle"}, headers=headers).json()
    socket = browser.connect(
        f"/ws/rooms/{room['code']}",
        ssl=nginx.tls,
        origin=nginx.url,
        additional_headers={"Cookie": made.headers["Set-Cookie"].partition(";")[0]},
    )
    assert socket.read()["view"]["host"] == made.json()["id"]
