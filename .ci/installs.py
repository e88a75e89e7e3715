"""Install into a clean environment, as a user would, and try the product away from the checkout.

wheel   from a wheel built here
git     from this repository's URL, so only what is committed
lowest  with the oldest dependencies that pyproject.toml allows, and then the whole test suite
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
STATIC = ROOT / "src" / "lcr" / "pages"


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, **options).stdout


def try_out(programs, folder):
    options = {"cwd": folder, "env": os.environ | {"LCR_HOME": str(folder / "home")}}

    def lcr(*args):
        return json.loads(run(programs / "lcr", *args, "--json", stdout=subprocess.PIPE, **options))

    assert lcr("play", "--auto", "--players", "4")["games"][0]["winner"]
    assert lcr("odds", "--players", "5", "--method", "exact")["median_rolls"] == 39
    assert [row["players"] for row in lcr("table")] == list(range(3, 13))

    party = [programs / "lcr", "party", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(party, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            links = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address, opener = next(filter(None, links))[0], build_opener(ProxyHandler({}))
            pages = {"/": STATIC / "index.html", "/explore": STATIC / "explore.html"}
            for file in filter(Path.is_file, STATIC.rglob("*")):
                pages[f"/static/{file.relative_to(STATIC).as_posix()}"] = file
            for path, file in pages.items():
                with opener.open(address + path, timeout=60) as response:
                    assert response.read() == file.read_bytes(), path
            for name in ("party.js", "party.css", "explorer.js", "explorer.css"):
                opener.open(f"{address}/static/bundles/{name}", timeout=60).close()
        finally:
            server.kill()


def floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["cluster"]
    return [need.replace(">=", "==") for need in wanted if ">=" in need]


def check(way, folder):
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = (programs / "python", "-m", "pip", "--quiet")
    if way == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        run(*pip, "install", *folder.glob("*.whl"))
    elif way == "git":
        run(*pip, "install", f"git+{ROOT.as_uri()}")
    else:
        run(*pip, "install", f"{ROOT}[test]", *floors())
        run(programs / "python", "-m", "pytest", "-n", "auto", "--dist=worksteal", "-q", cwd=ROOT)
    try_out(programs, folder)


if __name__ == "__main__":
    WAYS = ["wheel", "git", "lowest"]
    if not set(sys.argv[1:]) <= set(WAYS):
        sys.exit(__doc__)
    for way in sys.argv[1:] or WAYS:
        with tempfile.TemporaryDirectory() as folder:
            check(way, Path(folder))
        print(f"Installed ({way}): play, odds, table and party work.")
