"""A program that uses the party's newer commands, routes and keys. It never changes."""

import json
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

PARTY = [sys.executable, "-m", "lcr", "party", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
DIRECT = build_opener(ProxyHandler({}))
ANN = {"LCR-Phone": "a" * 32}


def call(path, body=None, headers=None):
    """The answer, or a refusal with its status."""
    headers = {"Content-Type": "application/json"} | (headers or {"LCR-Key": key})
    data = None if body is None else json.dumps(body).encode()
    try:
        with DIRECT.open(Request(address + path, data, headers), timeout=300) as reply:
            if path.endswith("/events"):
                return json.loads(next(line for line in reply if line.startswith(b"data:"))[5:])
            return json.load(reply) if path.startswith("/api/") else reply.status
    except HTTPError as refusal:
        return json.load(refusal) | {"status": refusal.code}


def send(what, headers=None, **fields):
    return call(f"{table}/commands", {"do": what, **fields}, headers)


def do(what, headers=None, **fields):
    answer = send(what, headers, **fields)
    assert "version" in answer, answer
    return answer["version"]


def view():
    return call(f"{table}/events")["table"]


def is_message(sent):
    return isinstance(sent["template"], str) and isinstance(sent["blanks"], dict)


def seats():
    do("join", ANN, name="Ann")
    do("add", name="Bob", newcomer=True)
    do("computer", seat=3)
    do("computer", seat=3)
    do("computer")
    found = view()["seats"]
    assert [seat["computer"] for seat in found] == [False, False, True, True]
    refusal = send("stake", stake="$1", adults=True)
    assert refusal["status"] == 400
    assert is_message(refusal["message"])
    for seat in found[2:]:
        do("leave", name=seat["name"])
    for name in ("Cy", "Di"):
        do("add", name=name)


def a_real_table():
    do("room", real_dice=True, chances=False)
    do("rules", preset="wild", knockout=True)
    do("starter", starter="winner")
    do("stake", stake="$1", adults=True)
    do("winner", name="Ann", version=do("cash", cash=True))
    seen = view()
    assert (seen["starter"], seen["next_starter"], seen["leaders"]) == ("winner", "Ann", ["Ann"])
    assert (seen["game"]["declared"], seen["game"]["can_void"]) == (True, True)
    assert seen["game"]["prize_value"] == {"cents": 1200, "currency": "$"}

    version = do("deal", version=seen["version"])
    version = do("correct", chips=[3, 0, 4, 2], turn="Ann", version=version)
    game = view()["game"]
    assert (game["out"], game["neighbours"][0], game["overrulable"]) == ([1], [2, 3], True)
    assert is_message(game["ruling"])
    version = do("choose", ANN, choice="Cy", version=do("roll", ANN, faces="W..", version=version))
    assert view()["game"]["last"]["choices"] == ["Cy"]
    assert is_message(view()["game"]["last"]["narration"])
    you = call(f"{table}/events", headers=ANN)["you"]
    assert (you["state"], you["can_undo"]) == ("playing", True)
    do("abandon", version=do("winner", name="Di", version=do("undo", ANN, version=version)))
    assert view()["game"]["voided"]


def the_rulebook():
    do("rules", preset="knockout")
    rulebook = call(f"{table}/rulebook")
    assert (rulebook["name"], call(f"{table}/rulebook?playing=true")["name"]) == (
        "knockout",
        "house",
    )
    said = [rulebook["title"], rulebook["gist"], rulebook["warning"][0], *rulebook["paragraphs"][0]]
    assert all(map(is_message, said))
    assert {row["face"]: row["pips"] for row in rulebook["chart"]}["L"] == [4]
    assert "knockout" in [preset["name"] for preset in rulebook["presets"]]
    chips = {field["name"]: field for field in rulebook["fields"]}["chips"]
    assert (chips["kind"], chips["value"], chips["applies"]) == ("number", 3, True)


def the_end():
    do("leave", name="Bob")
    assert [seat["name"] for seat in view()["departed"]] == ["Bob"]
    assert send("add", name="Bob", newcomer=True)["status"] == 400
    do("close")
    assert (view()["money"]["paid_in_cash"], view()["money"]["payments"]) == (True, [])
    games = call(f"{table}/games")
    assert [(game["declared"], game["voided"]) for game in games] == [(True, True), (True, False)]
    [listed] = [night for night in call("/api/tables") if table.endswith(night["code"])]
    assert (listed["games"], listed["counted"]) == (2, 1)


def the_explorer():
    answer = call("/api/explore?players=3&knockout=true&wins=0,0,90")
    assert (answer["odds"]["method"], answer["wins"]["unusual"]) == ("exact", True)
    assert call("/api/explore?players=3&rules=final-roll&wins=1,2,3&unwon=4")["wins"]["games"] == 10
    assert [call(f"/api/explore?seed={seed}")["status"] for seed in (-1, 10**9 + 1)] == [422] * 2
    assert [call(f"/explore/{page}") for page in ("worksheet", "answer-key")] == [200] * 2


with subprocess.Popen(PARTY, stdout=subprocess.PIPE, text=True) as server:
    try:
        link = next(line for line in server.stdout if "/host/" in line).split()[-1]
        address, key = link.partition("/host/")[0], link.partition("#")[2]
        table = f"/api/tables/{call('/api/tables', {})['code']}"
        for part in (seats, a_real_table, the_rulebook, the_end, the_explorer):
            part()
    finally:
        server.kill()
