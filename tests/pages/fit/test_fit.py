"""Every screen and sheet, at the extremes of size, seats and names."""

from contextlib import closing

import pytest

from tests.pages.fit.scenes import LONG, SHORT, doors, night
from tests.pages.fit.stage import Stage

# Each size, and who looks at a screen of it.
SIZES = {
    (320, 568): {"guest", "host"},
    (568, 320): {"guest"},
    (844, 340): {"guest", "host"},
    (820, 1180): {"host"},
    (800, 480): {"host"},
    (1280, 720): {"tv"},
    (1920, 1080): {"tv"},
}
TABLES = {"3 long": LONG[:3], "12 short": SHORT, "12 long": LONG[:12], "50 long": LONG}
WITH_SHEETS = {("12 long", (320, 568)), ("12 long", (844, 340)), ("50 long", (800, 480))}


@pytest.fixture(scope="module")
def stage(browser):
    with closing(Stage(browser)) as stage:
        yield stage
        assert stage.errors == []


@pytest.mark.parametrize("table", TABLES)
def test_nothing_is_cut_covered_or_off_screen(stage, table):
    scenes = [*night(TABLES[table]), *(doors() if table == "3 long" else ())]
    faults = [
        fault
        for size, roles in SIZES.items()
        for scene in scenes
        if scene.role in roles
        for fault in stage.faults(
            scene._replace(
                name=f"{table}, {scene.name}", deep=scene.deep and (table, size) in WITH_SHEETS
            ),
            size,
        )
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (".which { width: 2em; flex: none; overflow: hidden; white-space: nowrap }", "is cut by"),
        (".big-screen { overflow: visible; margin-top: 200px }", "is off screen"),
        (".centre { margin-top: -200px }", "cover each other"),
        (".name bdi { font-size: 3em !important }", "spills out of"),
        (".which { font-size: 6px }", "is too small"),
    ],
)
def test_a_damaged_page_is_noticed(stage, damage, fault):
    scene = next(scene for scene in night(SHORT) if scene.name == "keypad, tv")
    style = stage.page.add_style_tag(content=damage)
    found = stage.faults(scene, (1280, 720))
    style.evaluate("(it) => it.remove()")
    assert any(fault in each for each in found)
