import pytest

from lcr.core.money import Money
from lcr.core.wording.message import Digits, Percent, all_of, say, say_count
from lcr.locale.languages import Language, asked_for, languages


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("pt-PT", "pt-BR"),
        ("zh-TW", "zh-Hans"),
        ("AR-eg", "ar"),
        ("tlh, de;q=0.5", "de"),
        ("de;q=0.2, fr;q=0.7", "fr"),
        ("en-GB, fr;q=0.9", None),
        ("fr;q=0", None),
        ("*", None),
        ("", None),
        (";;,q=,é;q=x", None),
    ],
)
def test_a_request_gets_the_nearest_language(header, tag):
    assert asked_for(header) is languages().get(tag)


def test_arabic_has_six_plurals():
    plurals = languages()["ar"].plurals
    assert [plurals[n] for n in (0, 1, 2, 3, 11, 100, 103, 111)] == [0, 1, 2, 3, 4, 5, 3, 4]


def test_a_message_is_said_with_its_blanks(tmp_path):
    (file := tmp_path / "fr.po").write_text(
        'msgid ""\nmsgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
        'msgid "{n} chip"\nmsgid_plural "{n} chips"\nmsgstr[0] "{n} jeton"\n'
        'msgstr[1] "{n} jetons"\n\nmsgid "Take {what}"\nmsgstr "Prends {what}"\n\n'
        '#, fuzzy\nmsgid "Roll"\nmsgstr "Rouleau"\n',
        "utf-8",
    )
    chips = [say_count("{n} chip", "{n} chips", n) for n in (0, 1200)]
    what = all_of([*chips, Money(250, "$"), Percent(0.35), Digits("6e-9"), say("Roll"), "{what}"])
    said = " ".join(Language(file).say(say("Take {what}", what=what)).split())
    assert said == "Prends 0 jeton, 1 200 jetons, 2,50 $, 35 %, 0,000000006, Roll et {what}"
