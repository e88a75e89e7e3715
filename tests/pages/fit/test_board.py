"""A hall's board, drawn from a real server's views."""

import re
from contextlib import closing

import pytest

from tests.hosting.page_types import misfits
from tests.pages import pseudo
from tests.pages.fit.scenes import ADDRESS, LONG, SHORT, Scene
from tests.pages.fit.stage import Stage
from tests.pages.screens import check_access
from tests.server.hall.rig import open_hall
from tests.server.rig import PublicRig

PHONE, PROJECTOR, TV = (320, 568), (1280, 720), (1920, 1080)
CROWD = [f"{name} {initial}." for initial in "ABCDEFGHIJKLMNOPQRST" for name in SHORT]


def evening(rig, names, size):
    """The board at each stage, worked out only when it is asked for."""
    host = open_hall(rig, names=names, size=size, real_dice=True)

    def seen(moment):
        hall = host.board
        del hall["you"]
        assert misfits(hall, "HallView") == []
        hall["invite"]["address"] = ADDRESS
        return Scene(f"board of {len(host.tables)}, {moment}", "board", {"hall": hall})

    yield seen("seating")
    host.do("deal")
    tables = [host.at(code) for code in host.tables[:4]]
    for table in tables:
        table.do("winner", name=min(table.names, key=names.index))  # the most awkward come first
    for table in tables[:2]:
        table.do("deal")
    tables[0].do("roll", faces="LCC")
    with host.watching():  # which keeps the verdicts that the CSV waits for
        host.get("/seats.csv")
        playing = seen("playing")
    yield playing._replace(deep=True)
    tables[0].do("winner", name=min(tables[0].names, key=names.index))
    host.do("final")
    finalists = seen("finalists")
    assert finalists.props["hall"]["final_table"], "nobody has opened it, but it is shown large"
    yield finalists
    final = host.at(host.board["final"])
    final.do("deal")
    final.do("roll", faces="LCR")
    yield seen("final")
    final.do("winner", name=final.turn)
    yield seen("champion")


def faults(stage, scene, *sizes):
    return [
        it for size in sizes for it in stage.faults(scene._replace(scrolls=size == PHONE), size)
    ]


@pytest.mark.parametrize(
    ("names", "size", "sizes"),
    [(CROWD[:60], 6, [TV]), (LONG[:48], 12, [PROJECTOR, PHONE])],
    ids=["10 tables", "long names"],
)
def test_the_board_fits(stage, rig, names, size, sizes):
    found = [it for scene in evening(rig, names, size) for it in faults(stage, scene, *sizes)]
    assert not found, "\n".join(found)


def test_forty_tables_come_round_by_themselves_until_a_page_is_picked(browser, rig):
    scenes = evening(rig, CROWD, 6)
    with closing(Stage(browser)) as stage:
        page = stage.open().page
        page.clock.install()

        def turned(selector, times):
            seen = []
            for _ in range(times):
                seen += page.locator(selector).all_inner_texts()
                page.clock.fast_forward(20_000)
                page.evaluate("stage.settle()")
            return seen

        assert faults(stage, next(scenes), PROJECTOR) == []
        assert set(turned(".directory .name", 3)) == set(CROWD)
        playing = next(scenes)
        assert faults(stage, playing, PROJECTOR) == []  # which picks each part
        held = turned(".directory li:first-child .name", 2)
        assert held == ["Ann A."] * 2
        page.get_by_label("Stay on this page").click()
        page.evaluate("stage.settle()")
        titles = {*(f"Table {n}" for n in range(1, 41)), "Tables of 6 · Classic · 4 games"}
        assert set(turned("main :is(h2, h3)", 5)) == titles
        assert stage.errors == []


def test_three_tables_in_another_language(stage_in, rig):
    names = [f"{name} {number}" for name in ("Яна", "دانا") for number in range(7)]
    scenes = list(evening(rig, names, 5))
    assert faults(stage_in(pseudo.LOCALE), scenes[1], PROJECTOR, PHONE) == []
    stage = stage_in(pseudo.LOCALE, pseudo.catalogue)
    for scene in scenes:
        for step in stage.walk(scene, PROJECTOR):
            assert pseudo.english_on(stage.page) == set(), step["place"]


@pytest.mark.parametrize("new_rig", [PublicRig])
def test_a_locked_halls_wins_reach_the_explorer_and_a_spreadsheet(rig, screens):
    host = open_hall(rig, names=SHORT[:8], size=4, real_dice=True, rules={"chips": 2})
    host.do("room", locked=True)
    host.do("deal")
    for table in map(host.at, host.tables):
        table.do("winner", name=table.turn)
    page = screens.host(host, locale="de")
    page.locator(".parts button").nth(1).click()
    verdicts = page.locator(".verdicts").inner_text()
    check_access(page)
    with page.expect_download() as download:
        page.locator(".pool button").click()
    first_seat = download.value.path().read_text("utf-8").splitlines()[1]
    assert re.fullmatch(r"4;house;1;2;2;0,\d+", first_seat)
    with page.expect_popup() as popup:
        page.locator(".pool a").click()
    screens.forgive("409")  # what a table's address answers to a hall's code
    explorer = popup.value
    assert explorer.locator(".verdicts").inner_text() == verdicts
    typed = [explorer.get_by_role("spinbutton", name=f"Platz {n}", exact=True) for n in range(1, 5)]
    assert [box.input_value() for box in typed] == ["2", "0", "0", "0"]
    assert explorer.get_by_role("combobox", name="Chips pro Person").input_value() == "2"
