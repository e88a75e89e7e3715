"""No screen or sheet says anything that a catalogue cannot translate."""

from tests.pages import pseudo
from tests.pages.fit.scenes import doors, night
from tests.pages.fit.test_hall import hall
from tests.pages.fit.test_pocket import front, on_one_device
from tests.pages.fit.test_public import far_apart, front_pages

NAMES = ["李", "Яна", "دانا"]
CROWD = [f"{name} {number}" for name in NAMES for number in range(5)]


def test_no_english_gets_past_the_catalogue(stage_in, rig):
    found = {}
    pocket = [on_one_device(scene) for scene in night(NAMES) if scene.role == "host"]
    public = [
        *front_pages(NAMES),
        *(far_apart(scene) for scene in night(NAMES) if scene.role != "tv"),
    ]
    party = [*doors(NAMES, refusal="ж"), *night(NAMES), *hall(rig, CROWD)]
    stage = stage_in(pseudo.LOCALE, pseudo.catalogue)
    for scene in [*party, front(NAMES), *pocket, *public]:
        # A host's phone has every sheet, and they say most once there is a result.
        deep = scene.deep or scene.name in ("won, host", "public, won, host")
        size = (1280, 720) if scene.role == "tv" else (390, 844)
        for step in stage.walk(scene._replace(deep=deep), size):
            found |= dict.fromkeys(pseudo.english_on(stage.page), step["place"])
    assert found == {}
    stage.page.evaluate("document.querySelector('main').title = 'Left in English'")
    assert pseudo.english_on(stage.page) == {"Left in English"}
