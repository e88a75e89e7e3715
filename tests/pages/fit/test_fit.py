"""Every screen and sheet, at the extremes of size, seats and names."""

import random

import pytest

from lcr.locale.languages import languages
from tests.pages.fit.scenes import LONG, SHORT, doors, night
from tests.pages.fit.test_hall import hall
from tests.pages.fit.test_pocket import front
from tests.pages.fit.test_public import front_pages

# A size, and who looks at a screen of it.
UPRIGHT = (320, 568), {"guest", "host"}
ROOMY = (375, 667), {"host"}  # the narrowest whose menu has every button
SIDEWAYS = (844, 340), {"guest", "host"}
SMALL_SIDEWAYS = (568, 320), {"guest"}
TABLET = (820, 1180), {"host"}
WINDOW = (800, 480), {"host"}  # the smallest that gets the big screen
SMALL_TV = (1280, 720), {"tv"}
TV = (1920, 1080), {"tv"}

# The names, the screens that they strain, and those on which every sheet is opened too.
TABLES = {
    "3 long": (LONG[:3], [ROOMY, SMALL_SIDEWAYS, WINDOW, TV], []),
    "12 short": (SHORT, [UPRIGHT, TABLET], []),
    "12 long": (LONG[:12], [UPRIGHT, SIDEWAYS, SMALL_TV], [UPRIGHT, SIDEWAYS]),
    "50 long": (LONG, [UPRIGHT, WINDOW, SMALL_TV], []),
}


@pytest.mark.parametrize("table", TABLES)
def test_nothing_is_cut_covered_or_off_screen(stage, table):
    check_fit(stage, table, *TABLES[table])


@pytest.mark.parametrize("locale", languages())
def test_every_language_fits(stage_in, locale):
    # German has the longest words, and Arabic mirrors the page.
    sizes = ([UPRIGHT, SMALL_TV], [UPRIGHT]) if locale in ("de", "ar") else ([UPRIGHT], [])
    stage = stage_in(locale)
    check_fit(stage, locale, LONG[:12], *sizes)
    assert stage.page.locator("html").get_attribute("lang") == locale


@pytest.mark.parametrize("locale", ["de", "ar"])
def test_a_hall_and_a_season_fit_in_other_languages(stage_in, rig, monkeypatch, locale):
    monkeypatch.setattr("lcr.hosting.hall._luck", random.Random(1))
    scenes = [*hall(rig, LONG[:14]), *front_pages(LONG[:3]), front(LONG[:3])]
    stage = stage_in(locale)
    stage.page.add_style_tag(url="/static/css/pocket.css")
    faults = [fault for scene in scenes for fault in stage.faults(scene, UPRIGHT[0])]
    assert not faults, "\n".join(faults)


def check_fit(stage, table, names, screens, with_sheets):
    scenes = [*night(names), *(doors() if with_sheets else ())]
    faults = []
    for size, roles in screens:
        for scene in scenes:
            if scene.role in roles:
                deep = scene.deep and (size, roles) in with_sheets
                faults += stage.faults(
                    scene._replace(name=f"{table}, {scene.name}", deep=deep), size
                )
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (".which { width: 2em; flex: none; overflow: hidden; white-space: nowrap }", "is cut by"),
        (".big-screen { overflow: visible; margin-top: 200px }", "is off screen"),
        (".centre { margin-top: -200px }", "cover each other"),
        (".name bdi { font-size: 3em !important }", "spills out of"),
        (".plaque .name { width: 0.3em }", "nothing is left of the name"),
        (".which { font-size: 6px }", "is too small"),
        (".which { width: 1em; flex: none }", "is squeezed"),
    ],
)
def test_a_damaged_page_is_noticed(stage, damage, fault):
    scene = next(scene for scene in night(SHORT) if scene.name == "keypad, tv")
    style = stage.page.add_style_tag(content=damage)
    found = stage.faults(scene, (1280, 720))
    style.evaluate("(it) => it.remove()")
    assert any(fault in each for each in found)
