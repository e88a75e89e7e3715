"""The catalogues as a browser loads them. The server makes these on request, and `make site` once.

Run as a module, this prints them all as JSON.
"""

import json
from functools import cache
from html import escape

from lcr.core.wording.message import say
from lcr.locale.languages import Language, languages

# The only words in the pages' HTML, for a browser that cannot run their scripts.
FALLBACK = say("If nothing appears, reload, or try a newer browser with JavaScript on.")


def module(name: str) -> str | None:
    """The JavaScript for "index", which lists the languages, or for one language's tag."""
    return _module(name) if name == "index" or name in languages() else None


@cache
def _module(name: str) -> str:
    data: object
    if language := languages().get(name):
        data = {"forms": language.forms, "plurals": language.plurals}
    else:
        data = [
            {"tag": each.tag, "name": each.name, "direction": each.direction}
            for each in languages().values()
        ]
    return f"export default {json.dumps(data, ensure_ascii=False, separators=(',', ':'))};\n"


def fallback(language: Language) -> str:
    """As HTML."""
    words = escape(language.say(FALLBACK))
    return f'<span lang="{language.tag}" dir="{language.direction}">{words}</span>'


if __name__ == "__main__":
    modules = {f"{name}.js": module(name) for name in ("index", *languages())}
    print(json.dumps({"modules": modules, "fallbacks": list(map(fallback, languages().values()))}))
