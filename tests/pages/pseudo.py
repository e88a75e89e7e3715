"""A made-up language with no Latin letters, in which any English that is left stands out."""

import json
import re

from lcr.locale.languages import BLANK
from tools.catalogues import forms, template

LOCALE = "ar"  # whose place it takes, so that lists, dates and units have no Latin letters either

# Faces, room codes and what else is in capitals; addresses; and fingerprints.
_NO_LANGUAGE = re.compile(r"\b[A-Z]+\b|\S*(?:[/#]|\.\w+:\d|\.test\b)\S*|\b[0-9a-f]{8,}\b")

# All that is shown, announced or printed. What has a `lang` of its own is meant to be in that.
_TEXTS = """() => [
    document.title,
    document.querySelector(".shared-text")?.textContent,
    ...[...document.body.querySelectorAll(":not([lang], [translate=no])")].flatMap((it) => [
        ...[...it.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
        ...["aria-label", "title", "placeholder", "alt"].map((name) => it.getAttribute(name)),
    ]),
].filter(Boolean)"""


def catalogue(_locale=LOCALE):
    """As a page's module. No two sentences are alike: tabs are told apart by theirs."""
    words = {
        forms(entry.id)[0]: [" ".join([f"ж{at}", *(f"{{{b}}}" for b in BLANK.findall(english))])]
        for at, entry in enumerate(template())
        if (english := forms(entry.id)[-1]) and entry.id
    }
    return f"export default {json.dumps({'forms': words, 'plurals': [0] * 200})}"


def speak(page):
    page.route(
        f"**/locale/{LOCALE}.js",
        lambda route: route.fulfill(body=catalogue(), content_type="text/javascript"),
    )
    page.reload()


def english_on(page):
    texts = page.evaluate(_TEXTS)
    return {text for text in texts if re.search("[A-Za-z]{2}", _NO_LANGUAGE.sub("", text))}
