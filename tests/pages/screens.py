"""Pages in a real browser, each on a device of its own, with a record of anything amiss."""

import os
from contextlib import ExitStack, contextmanager

from axe_playwright_python.base import AXE_SCRIPT

from tests.pages.dice import SAME_CUT
from tests.pages.tabs import borrowed_tab
from tests.server.rig import NAME

TV = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}

PICTURES = os.environ.get("LCR_TEST_PICTURES")  # a folder for pictures of what the tests see

# Painting and sound are a third of a page's cost. Layout, taps and our own code need neither.
UNSEEN = f"""{{
    window.veil = new CSSStyleSheet({{ disabled: {"true" if PICTURES else "false"} }});
    veil.replaceSync("@media screen {{ body, dialog, ::backdrop {{ opacity: 0 !important }} }}");
    document.adoptedStyleSheets = [veil];
}}"""
UNHEARD = """{
    window.RealAudio = AudioContext;
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 1, 8000); }
        state = "running";
        async resume() {}
    };
}"""


class Screens:
    def __init__(self, browser, rig):
        self.browser, self.origin = browser, f"http://{NAME}:{rig.port}"
        self._tabs, self.errors, self.strays = ExitStack(), [], []

    def open(self, path, device=PHONE, motion="reduce", **options):
        listeners = {
            "console": lambda said: said.type == "error" and self.errors.append(said.text),
            "pageerror": lambda error: self.errors.append(str(error)),
            "request": self._note,
        }
        device = {**device, "reduced_motion": motion, **options}
        tab = borrowed_tab(
            self.browser, self.origin, SAME_CUT + UNSEEN + UNHEARD, listeners, **device
        )
        page = self._tabs.enter_context(tab)
        page.goto(self.origin + path)
        return page

    def host(self, host, device=TV, **options):
        return self.open(f"/host/{host.code}#{host.headers['LCR-Key']}", device, **options)

    def guest(self, code, name, **options):
        page = self.open(f"/{code}", **options)
        page.get_by_label("Your name").fill(name)
        button(page, "Join the table").click()
        page.get_by_role("heading", name=name, exact=True).wait_for()
        return page

    def forgive(self, *marks):
        """Drop the console's complaints about a failure that the test itself has caused."""
        self.errors[:] = [error for error in self.errors if not any(m in error for m in marks)]

    def close(self):
        self._tabs.close()

    def _note(self, request):
        if not request.url.startswith((f"{self.origin}/", "data:", f"blob:{self.origin}/")):
            self.strays.append(request.url)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@contextmanager
def painted(page):
    page.evaluate("document.adoptedStyleSheets = []")
    yield page
    page.evaluate("document.adoptedStyleSheets = [veil]")


def check_access(page):
    """axe finds nothing serious, nothing scrolls sideways, and everything to tap is large."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    with painted(page):  # for its colours
        assert not (serious := page.evaluate(_SERIOUS_FAULTS)), serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.evaluate(_SCROLLING_SHEETS) == 0
    assert not (small := page.evaluate(_SMALL_TARGETS)), small


# Sifted in the page, since axe's whole report is slow to hand over.
_SERIOUS_FAULTS = """async () => {
    const mild = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ resultTypes: ["violations"], rules });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""
_SCROLLING_SHEETS = """[...document.querySelectorAll(".sheet > .stack")]
    .filter((sheet) => sheet.scrollWidth > sheet.clientWidth).length"""
_SMALL_TARGETS = """[...document.querySelectorAll("button, a, input, select, summary")]
    .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map((it) => it.outerHTML)"""


def emoji_in(page, selector):
    """Those that are drawn there as pictures."""
    return page.locator(f"{selector} .emoji").evaluate_all(
        "(all) => all.map((it) => it.dataset.emoji)"
    )
