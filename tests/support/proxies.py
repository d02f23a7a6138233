"""The examples for nginx and Caddy in deploy/, with only addresses and certificates changed."""

import os
import ssl
import subprocess

import httpx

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


class Proxy(Program):
    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"https://127.0.0.1:{self.port}"
        self.ws_url = f"wss://127.0.0.1:{self.port}"
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        command = [require("openssl"), *request.split(), *subject.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def client(self):
        return httpx.Client(base_url=self.url, verify=self.tls, timeout=PATIENCE, trust_env=False)


class Nginx(Proxy):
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


class Caddy(Proxy):
    def __init__(self, folder):
        super().__init__(folder)
        homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(self.folder))
        self.options = {"cwd": self.folder, "env": os.environ | homes}

    def start(self):
        example = (ROOT / "deploy/Caddyfile").read_text()
        local = "bind 127.0.0.1\ntls fullchain.pem privkey.pem"
        for old, new in {
            "127.0.0.1:8000": f"127.0.0.1:{self.site.port}",
            "puzzles.example.org {": f"{self.url} {{\n{local}",
        }.items():
            assert old in example
            example = example.replace(old, new)
        # So it asks nobody for a certificate, and listens on no other port.
        (self.folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + example)
        return self.launch([require("caddy"), "run"], **self.options)
