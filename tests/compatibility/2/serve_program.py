"""A script that runs `lcr serve` by its flags, and uses its routes. It never changes."""

import json
import re
import signal
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

SERVE = [sys.executable, "-m", "lcr", "serve", "--url", "https://dice.test"]
FLAGS = ["--host", "127.0.0.1", "--port", "0", "--stakes", "--tables-per-hour", "100"]
FLAGS += ["--keep-days", "3", "--proxy", "127.0.0.1"]
DIRECT = build_opener(ProxyHandler({}))
TOKEN = "a-phone-token-of-thirty-two-or-more-letters"

server = subprocess.Popen(SERVE + FLAGS, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
try:
    address = re.search(r"http://\S+", server.stdout.readline().decode())[0]

    def call(path, body=None, headers=None):
        data = body if body in (None, b"") else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **(headers or {})}
        try:
            with DIRECT.open(Request(address + path, data, headers)) as reply:
                return json.load(reply)
        except HTTPError as refusal:
            return refusal.code

    assert call("/healthz")["status"] == "ok"
    table = call("/api/tables", b"")
    path, host = f"/api/tables/{table['code']}", {"LCR-Key": table["key"], "LCR-Phone": TOKEN}
    assert call(f"{path}/commands", {"do": "join", "name": "Zebedee"}, host)["version"] == 2
    assert call(f"{path}/commands", {"do": "stake", "stake": "$1", "adults": True}, host)["version"]
    assert call(f"{path}/reactions", {"reaction": "clap"}, host) == {}
    assert call(f"{path}/night", b"", host)["lcr"] == "night"
    assert call(f"{path}/take-over", b"", host) == 403  # the host has not gone

    link = subprocess.check_output([*SERVE, "--operator-link"], text=True).strip()
    page, key = link.split("#")
    assert page == "https://dice.test/host"
    assert call("/api/tables", headers={"LCR-Key": key})[0]["players"] == ["Zebedee"]

    server.send_signal(signal.SIGTERM)
    log = server.communicate(timeout=60)[0].decode()
    assert server.returncode == 0, log
    assert not any(private in log for private in ("Zebedee", TOKEN, key, *table.values())), log
finally:
    server.kill()
