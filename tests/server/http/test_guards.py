"""Requests that are foreign, malformed or too much."""

import gc
import json
from contextlib import ExitStack
from dataclasses import MISSING, fields

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lcr.hosting.commands.reading import COMMANDS
from lcr.server.party.setup import LIMITS
from tests.server.rig import NAME

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": NAME}, 200),
        ({"Host": "localhost:8527"}, 200),
        ({"Host": "[::1]:8527", "Origin": "http://[::1]:8527"}, 200),
        ({"Origin": f"http://{NAME}"}, 200),  # as the given address says, through a proxy
        ({"Host": "other.example"}, 403),
        ({"Host": f"{NAME}.other.example"}, 403),
        ({"Host": "[:"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_cannot_drive_the_server(rig, host, headers, status):
    command = {"do": "add", "name": "Ann"}
    response = rig.http.post(f"{host.path}/commands", json=command, headers=host.headers | headers)
    assert response.status_code == status
    assert host.names == ["Ann"] * (status == 200)


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/tables", "/no/such/page"])
def test_every_response_has_the_content_policy(rig, path):
    policy = rig.http.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_is_refused_past_four_kib(rig, host, chunked):
    def send(size):
        body = b'{"do": "room"}'.ljust(size)
        content = iter([body[:3000], body[3000:]]) if chunked else body
        return rig.http.post(f"{host.path}/commands", content=content, headers=host.headers | JSON)

    assert (send(4096).status_code, send(4097).status_code) == (200, 413)


def test_malformed_requests_get_a_sentence_and_change_nothing(rig, host, guests):
    host.do("deal")
    version = host.table["version"]
    bodies = [
        b"",
        b"null",
        b"\xff\xfe",
        b"[" * 4000,
        b'{"do": NaN}',
        b'{"do": ["roll"]}',
        b'{"do": "\\ud800"}',
        b'{"do": "roll", "version": NaN}',
        b'{"do": "roll", "version": true}',
        b'{"do": "roll", "version": %d, "\\ud800": 1}' % version,
        b'{"do": "roll", "version": %d, "faces": "LLLL"}' % version,
        b'{"do": "rules", "chips": 1%s}' % (b"0" * 3000),
        b'{"do": "add", "name": "\\ud800"}',
        b'{"do": "add", "name": "\\u0000"}',
        b'{"do": "room", "address": "\\ud800"}',
        b'{"do": "stake", "stake": "1e999", "adults": true}',
    ]
    headers = host.headers | JSON
    responses = [rig.http.post(f"{host.path}/commands", content=b, headers=headers) for b in bodies]
    responses += [
        host.get("/games?before=-1"),
        host.get("/hint"),
        host.post(f"/games/{10**30}/receipt"),
        host.post("/games/0/receipt"),
        host.post("/events"),
        rig.http.get("/api/tables/%00%ff/events"),
        rig.http.get("/api/tables", headers={"LCR-Key": b"\xff"}),
        rig.http.get(f"{host.path}/events", headers={"LCR-Phone": "short"}),
        rig.http.get("/static/%00"),
        rig.http.get("/static/%2e%2e/keys.py"),
        rig.http.get("/static/" + "x" * 5000),
    ]
    for response in responses:
        assert 400 <= response.status_code < 500, response.request
        assert response.json()["error"].endswith(".")
    assert host.table["version"] == version


@pytest.mark.parametrize(
    ("command", "sentence"),
    [
        ({"do": "dance"}, "The table does not understand that request: reload the page."),
        ({"do": "add"}, "The request has no 'name': add it."),
        ({"do": "close", "now": 1}, "The request cannot have 'now': leave it out."),
        ({"do": "add", "name": "x" * 201}, "That is too long: use 200 characters at most."),
        ({"do": "rules", "chips": "5"}, "'chips' must be a whole number."),
        ({"do": "rules", "ending": "x"}, "The request's 'ending' cannot be used: correct it."),
        ({"do": "rules", "wild": "assign"}, "The request cannot have 'wild': leave it out."),
        ({"do": "room", "timer": -1}, "'timer' must be at least 0."),
        ({"do": "room", "timer": 601}, "'timer' must be at most 600."),
    ],
)
def test_a_command_of_the_wrong_shape_is_refused_in_plain_words(host, command, sentence):
    response = host.post("/commands", command)
    refusal = response.json()
    assert (response.status_code, refusal["error"]) == (422, sentence)
    assert refusal["message"]["template"].format(**refusal["message"]["blanks"]) == sentence


VALUES = st.one_of(
    st.sampled_from(["Ann", "Bob", "wild", "auto", "real", "win", "LC.", "W..", "$1", None]),
    st.booleans(),
    st.integers(-1, 12),
    st.floats(),
    st.text(st.characters(), max_size=30),
)
ANY_COMMAND = st.one_of(
    st.fixed_dictionaries(
        {"do": st.just(do)} | {f.name: VALUES for f in fields(kind) if f.default is MISSING},
        optional={f.name: VALUES for f in fields(kind) if f.default is not MISSING},
    )
    for do, kind in COMMANDS.items()
    if do != "close"
)


def test_no_command_breaks_the_table(rig, host, guests):
    headers = host.headers | guests["Ann"].headers | JSON
    host.do("deal")

    @settings(max_examples=300, suppress_health_check=list(HealthCheck))
    @given(ANY_COMMAND)
    def send(command):
        sent = rig.http.post(f"{host.path}/commands", content=json.dumps(command), headers=headers)
        assert sent.status_code < 500

    send()
    assert host.table["code"] == host.code


def test_tables_past_the_limit_are_refused_until_one_ends(rig, host, monkeypatch):
    monkeypatch.setattr(LIMITS, "open_tables", 2)
    rig.open_table()
    assert rig.http.post("/api/tables", headers=host.headers).status_code == 429
    host.do("close")
    assert rig.http.post("/api/tables", headers=host.headers).status_code == 201


@pytest.mark.parametrize(
    ("limit", "player", "elsewhere"),
    [("onlookers_a_table", 200, 200), ("streams_a_table", 200, 200), ("streams", 429, 429)],
)
def test_streams_past_a_limit_are_refused(rig, host, guests, monkeypatch, limit, player, elsewhere):
    monkeypatch.setattr(LIMITS, limit, 2)
    with ExitStack() as streams:

        def status(person):
            stream = rig.http.stream("GET", f"{person.path}/events", headers=person.headers)
            return streams.enter_context(stream).status_code

        assert [status(host.stranger()) for _ in range(3)] == [200, 200, 429]
        assert (status(guests["Ann"]), status(rig.open_table())) == (player, elsewhere)


def test_the_api_has_a_schema(rig):
    assert sorted(rig.paths) == [
        "/api/explore",
        "/api/halls",
        "/api/halls/{code}",
        "/api/halls/{code}/cards",
        "/api/halls/{code}/commands",
        "/api/halls/{code}/door",
        "/api/halls/{code}/events",
        "/api/halls/{code}/seats.csv",
        "/api/history",
        "/api/history/commands",
        "/api/history/season",
        "/api/nights",
        "/api/nights/{night}/table",
        "/api/tables",
        "/api/tables/{code}/again",
        "/api/tables/{code}/events",
        "/api/tables/{code}/games",
        "/api/tables/{code}/games/{number}/receipt",
        "/api/tables/{code}/hint",
        "/api/tables/{code}/night",
        "/api/tables/{code}/rulebook",
        "/api/tables/{code}/seat-link",
    ]


def test_a_request_leaves_nothing_for_the_collector(host, guests):
    """A public server seldom looks through old objects, so such garbage would pile up."""

    def requests_held():
        return sum(type(it).__name__ == "RequestResponseCycle" for it in gc.get_objects())

    gc.disable()
    try:
        before = requests_held()
        for _ in range(20):
            host.do("room", locked=True)
        assert requests_held() < before + 5
    finally:
        gc.enable()
