"""The pages' sentences can all be found for a catalogue, and are said from one."""

import re

import pytest

from lcr.core.money import Money
from lcr.core.wording.message import Percent, all_of, any_of, say, say_count
from lcr.server.http.pages import STATIC
from tools.page_messages import templates

SCRIPTS = [path for path in STATIC.rglob("*.js") if "vendor" not in path.parts]


def saying(page, expression, given=None):
    script = f"async (given) => {{ const it = await import('/static/lib/say.js'); {expression} }}"
    return page.evaluate(script, given)


def test_sentences_are_found_however_deep():
    source = 'html`${a && html`${sayCount("{n} {b}", "{n} {b}s", n, { b: say("c") })}`}`'
    assert list(templates(source)) == [("{n} {b}", "{n} {b}s"), "c"]


@pytest.mark.parametrize("call", ["say(text)", 'say("a" + b)', 'sayCount("a", many, 2)'])
def test_a_template_that_is_no_literal_is_refused(call):
    with pytest.raises(ValueError, match="literal"):
        list(templates(call))


def test_every_template_is_a_literal():
    found = [template for path in SCRIPTS for template in templates(path.read_text("utf-8"))]
    assert "Come and play" in found


def test_only_the_http_home_knows_of_the_server():
    knows = re.compile(r"/api/|/static/|LCR-|homes/http")
    # Of the site's own files.
    downloaders = (
        "homes/pocket/python.js",
        "homes/pocket/worker.js",
        "pocket/root/service-worker.js",
    )
    apart = ("homes/http/", "explore/", "main.js")
    for path in [*SCRIPTS, *STATIC.rglob("*.css")]:
        name, text = path.relative_to(STATIC).as_posix(), path.read_text("utf-8")
        if not name.startswith(apart):
            assert not knows.search(text), path
            assert name in downloaders or not re.search(r"\bfetch\(", text), path


def test_a_page_says_in_english_what_python_says(screens):
    amounts = (Money(200, "$"), Money(-250, "€"), Money(300, "kr"), Money(100))
    amounts += (Money(500, "ج.م"), Money(-150, "रुपये"), Money(200, "RD$"))
    messages = [
        say("{who} and {more}", who="{more}", more=say("{share}", share=Percent(0.35))),
        say("{all}; {any}", all=all_of(amounts), any=any_of("ABC")),
        *(say_count("{n} chip", "{n} chips", n) for n in (0, 1, 1200)),
    ]
    given = [message.to_json() for message in messages]
    said = saying(screens.open("/"), "return given.map(it.sayMessage)", given)
    assert "5\xa0\u2068ج.م\u2069" in said[1]
    assert [re.sub("[\u2068\u2069]", "", text).replace("\xa0", " ") for text in said] == messages


def test_sentences_are_spaced_as_their_script_spaces_them(screens):
    given = [["Go.", None, say("Stop.").to_json()], [False, "走。", "停！", "好"]]
    said = saying(screens.open("/"), "return given.map((each) => it.prose(...each))", given)
    assert said == ["Go. Stop.", "走。停！好"]


def test_another_language_has_its_own_plurals_lists_and_numbers(screens):
    catalogue = {"forms": {"{n} chip": ["{n} jeton", "{n} jetons"]}, "plurals": [0, 0, *[1] * 198]}
    said = saying(
        screens.open("/"),
        """it.setLanguage({ tag: "fr", direction: "ltr" }, given);
        return [
            ...[0, 2].map((n) => it.sayCount("{n} chip", "{n} chips", n)),
            it.say("Untranslated: {names}", { names: it.allOf(["Ann", "دانا"]) }),
            it.money({ cents: 250, currency: "$" }),
            ...["0.50", "6e-9"].map((digits) => it.say("±{error}", { error: { digits } })),
        ]""",
        catalogue,
    )
    assert said == [
        "0 jeton",
        "2 jetons",
        "Untranslated: Ann et \u2068دانا\u2069",
        "2,50\xa0$",
        "±0,50",
        "±0,000000006",
    ]


def test_a_damaged_nights_date_does_not_stop_a_page(screens):
    assert saying(screens.open("/"), "return it.dateAndTime('20x6')") == "Invalid Date"
