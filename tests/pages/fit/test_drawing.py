"""Names, arrows and the rule card, as they are drawn."""

import math
import re

import pytest

from lcr.core.rules.ruleset import PRESETS, Rules
from lcr.hosting.rulebook import rulebook
from tests.pages.fit.scenes import LONG, SHORT, night

FAMILY = "👨‍👩‍👧‍👦"
LABELS = """async ([names, width]) => {
    const { characters, labels } = await import("/static/lib/names.js");
    const space = { width, height: 1.1, least: 1, measure: (text) => characters(text).length };
    return [...labels(names, space).values()].map(({ text }) => text);
}"""


def scene(names, name):
    return next(scene for scene in night(names) if scene.name == name)._replace(deep=False)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Maximiliana"], ["Ann", "Maximil…"]),
        (["Christopher A", "Christopher B"], ["Chr…er A", "Chr…er B"]),
        ([FAMILY * 9], [FAMILY * 7 + "…"]),
    ],
)
def test_a_name_is_shortened_by_whole_characters_and_keeps_what_tells_it_apart(stage, names, shown):
    assert stage.page.evaluate(LABELS, [names, 8]) == shown


@pytest.mark.parametrize("width", [4, 6, 12])
def test_names_that_differ_by_one_letter_anywhere_stay_distinct(stage, width):
    names = ["a" * at + "b" + "a" * (23 - at) for at in range(24)]
    shown = stage.page.evaluate(LABELS, [names, width])
    assert len(set(shown)) == len(names)
    assert max(map(len, shown)) <= width


def test_thirty_long_names_are_whole_on_a_tv(stage):
    names = LONG[8:38]
    assert stage.faults(scene(names, "keypad, tv"), (1920, 1080)) == []
    assert [" ".join(n.split()) for n in stage.page.locator(".name").all_inner_texts()] == names


@pytest.mark.parametrize("size", [(1280, 820), (320, 568)])
def test_an_arrow_points_from_the_roller_to_whoever_gets_the_chip(stage, size):
    shown = scene(SHORT, "keypad, host")
    stage.faults(shown, size[::-1])
    stage.resize(size)  # the seats move, and the arrows must follow

    def middle(seat):
        box = stage.page.locator(f"[data-place='{seat}']").bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    passes = [
        t for t in shown.props["view"]["table"]["game"]["last"]["transfers"] if t["face"] != "C"
    ]
    assert len(passes) == 2
    for each in passes:
        arrow = stage.page.locator(f".dice [data-face={each['face']}] > svg")
        points = complex(*arrow.evaluate("(it) => [it.getScreenCTM().a, it.getScreenCTM().b]"))
        turn = (middle(each["target"]) - middle(each["source"])) / points
        assert abs(math.atan2(turn.imag, turn.real)) < 0.05


def test_arabic_mirrors_the_page_but_not_the_table(stage, stage_in):
    def from_the_left(stage, selector):
        stage.faults(scene(SHORT[:4], "keypad, host"), (1280, 820))
        lefts = [each.bounding_box()["x"] for each in stage.page.locator(selector).all()]
        assert len(lefts) > 1
        return sorted(range(len(lefts)), key=lambda at: round(lefts[at]))

    arabic = stage_in("ar")
    assert from_the_left(arabic, ".menu > *") == from_the_left(stage, ".menu > *")[::-1]
    # Chips fly, and arrows point, from one plaque to another.
    for same in (".plaque", ".die", ".keys button"):
        assert from_the_left(arabic, same) == from_the_left(stage, same)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_wordiest_rule_card_takes_one_side(stage, paper):
    candidates = [
        *(preset.rules for preset in PRESETS.values()),
        Rules(faces="LCRW" + "." * 8, knockout=True),
        Rules(faces="LCRW" + "." * 8, ending="final-roll"),
    ]
    shown = scene(LONG[:12], "lobby, guest")
    shown.props["answers"]["rulebook"] = max(map(rulebook, candidates), key=lambda b: len(str(b)))
    stage.faults(shown, (320, 568))
    stage.page.get_by_role("button", name="How to play").click()
    stage.page.get_by_role("button", name="Print a rule card").wait_for()
    pdf = stage.pdf(paper)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    assert "Christopher Alexander B" in stage.page.locator(".rule-card").text_content()
