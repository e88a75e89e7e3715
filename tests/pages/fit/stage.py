"""One page that draws any scene at any size, with no server and no playing."""

import json
import re
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from lcr.locale.for_pages import module
from lcr.server.http.assets import BUNDLES, bundle_of
from lcr.server.http.pages import STATIC
from tests.pages.screens import PICTURES, UNHEARD, UNSEEN

ENTRIES = BUNDLES | {"party.js": Path(__file__).with_name("stage.js")}

_LANGUAGE = "Object.defineProperty(navigator, 'languages', { value: [location.search.slice(1)] });"


class Stage:
    def __init__(self, browser):
        self.context = browser.new_context(reduced_motion="reduce")
        self.context.add_init_script(UNSEEN + UNHEARD + _LANGUAGE)
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, locale="en-US", catalogue=module):
        """Afresh, for a reader of that language."""
        self.size = None
        self.page.unroute_all()
        self.page.route("**/*", partial(_serve, catalogue))
        self.page.goto(f"http://stage.test/?{locale}")
        self.page.wait_for_function("() => window.stage")
        return self

    def resize(self, size):
        """To a width and height, and perhaps the percentage that the reader's text is set to."""
        self.size, percent = size, size[2] if size[2:] else 100
        self.page.evaluate("(it) => document.documentElement.style.fontSize = it", f"{percent}%")
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("stage.settle()")

    def walk(self, scene, size):
        """Each place in the scene, with its faults, while it is showing."""
        self._put_on("show", scene, size)
        while step := self.page.evaluate("stage.next()"):
            if PICTURES:
                name = re.sub(r"\W+", "-", step["place"])
                self.page.screenshot(path=f"{PICTURES}/{name}.jpg")
            yield step

    def faults(self, scene, size):
        steps = self.walk(scene, size) if PICTURES else self._put_on("walk", scene, size)
        return [f"{step['place']}: {fault}" for step in steps for fault in step["faults"]]

    def _put_on(self, method, scene, size):
        if size != self.size:
            self.page.evaluate("stage.clear()")  # or the last scene would be laid out again
            self.resize(size)
        scene = scene._replace(name=f"{'x'.join(map(str, size))} {scene.name}")
        script = f"(scene) => stage.{method}(JSON.parse(scene))"
        return self.page.evaluate(script, json.dumps(scene._asdict()))

    def pdf(self, paper):
        return self.page.pdf(format=paper, path=PICTURES and f"{PICTURES}/{paper}.pdf")

    def close(self):
        self.context.close()


def _serve(catalogue, route):
    path = urlsplit(route.request.url).path
    if path.startswith("/static/locale/"):
        return route.fulfill(body=catalogue(Path(path).stem), content_type="text/javascript")
    if entry := ENTRIES.get(path.removeprefix("/static/bundles/")):
        bundle = bundle_of(entry)
        return route.fulfill(body=bundle.body, content_type=bundle.kind)
    return route.fulfill(path=STATIC / (path.removeprefix("/static/").strip("/") or "index.html"))
