"""Who sits where, and on which phone."""

from lcr.core.record import events
from lcr.hosting.refusals import Forbidden


def test_a_retried_join_takes_one_seat(host):
    phone = host.phone()
    phone.do("join", name="Ann")
    phone.do("join", name="Ann")
    assert host.names == ["Ann"]
    assert (phone.you["name"], phone.you["state"], phone.you["host"]) == ("Ann", "next", None)


def test_a_name_does_not_take_over_a_seat_or_a_standing(host, guests):
    assert "already a player called Ann" in str(host.phone().refused("join", name=" ANN "))
    host.do("deal")
    host.finish()
    guests["Ann"].do("leave", name="Ann")
    assert "already a player" in str(host.phone().refused("join", name="ann"))
    guests["Ann"].do("join", name="ann")
    assert host.names == ["Bob", "Cy", "Ann"]


def test_the_name_of_someone_who_never_played_is_free_again(host, guests):
    host.do("leave", name="Ann")
    assert guests["Ann"].you["name"] is None
    host.guests("Ann")


def test_a_phone_cannot_shed_its_losses_under_a_new_name(host, guests):
    host.do("stake", stake="$1", limit="$3", adults=True)
    host.do("winner", name="Bob")
    ann = guests["Ann"]
    ann.do("leave", name="Ann")
    assert "plays as Ann tonight" in str(ann.refused("join", name="Dee"))
    host.do("offer", name="Bob", offered=True)
    ticket = host.home.table.ticket("Bob", host.caller)
    assert isinstance(ann.refused("claim", ticket=ticket), Forbidden)
    ann.do("join", name="Ann")
    assert ann.you["state"] == "resting"


def test_a_link_hands_on_a_seat_once_even_in_a_locked_room(host, guests):
    host.do("deal")
    host.do("room", locked=True)
    name, new, other = host.turn, host.phone(), host.phone()
    assert "locked" in str(new.refused("join", name="Dee"))
    tickets = []
    for offered in (True, False, True):
        host.do("offer", name=name, offered=offered)
        tickets += [host.home.table.ticket(name, host.caller)] if offered else []
    withdrawn, ticket = tickets
    host.home.restart()
    assert "already a player" in str(other.refused("join", name=name))
    assert "used or withdrawn" in str(other.refused("claim", ticket=withdrawn))
    for _ in range(2):  # as a retry would
        new.do("claim", ticket=ticket)
    assert "used or withdrawn" in str(other.refused("claim", ticket=ticket))
    assert isinstance(guests[name].refused("roll"), Forbidden)
    new.do("roll")


def test_a_removal_outlasts_the_seat_and_any_coming_and_going(host, guests):
    host.do("winner", name="Bob")
    host.do("leave", name="Ann")
    host.hand_on("Ann")
    for _ in range(101):
        host.guests("Zed")["Zed"].do("leave", name="Zed")
    assert "removed you" in str(guests["Ann"].refused("join", name="Anna"))


def test_a_renamed_player_keeps_their_phone_and_their_turn(host, guests):
    host.do("deal")
    phone = guests[host.turn]
    host.do("rename", name=host.turn, to="Zoë")
    assert phone.you["name"] == host.turn == "Zoë"
    phone.do("roll")


def test_someone_who_joined_in_an_imported_copy_can_be_renamed(host, guests):
    host.home.storage.events.append(events.Joined("Dee", 3))
    host.home.restart()
    host.do("rename", name="Dee", to="Di")
    assert host.names == ["Ann", "Bob", "Cy", "Di"]


def test_seats_move_round_the_circle(host, guests):
    host.do("move", name="Cy", seat=2)
    assert host.names == ["Ann", "Cy", "Bob"]
    host.do("move", name="Ann", seat=0)
    assert host.names == ["Cy", "Bob", "Ann"]


def test_only_a_phones_first_and_last_screens_are_news(host, guests):
    news = []
    with host.watching(lambda: news.append("told")):
        news.clear()
        with guests["Ann"].watching():
            with guests["Ann"].watching():
                pass
            assert len(news) == 1
        assert len(news) == 2


def test_the_table_shows_whose_phone_is_connected(host, guests):
    def online(table):
        return [seat["name"] for seat in table["seats"] if seat["online"]]

    with guests["Bob"].watching():
        assert online(host.table) == ["Bob"]
    assert online(host.table) == []


def test_a_newcomer_is_not_given_the_standing_of_someone_who_left(host, guests):
    host.do("deal")
    host.finish()
    host.do("leave", name="Ann")
    assert "Ann has played tonight" in str(host.refused("add", name=" ANN", newcomer=True))
    host.do("add", name="Dee", newcomer=True)
    host.do("add", name="ann")  # unless it is told otherwise, the route acts at once
    assert host.names == ["Bob", "Cy", "Dee", "Ann"]


def test_someone_who_left_is_listed_and_can_come_back_on_a_new_phone(host, guests):
    host.do("deal")
    host.finish()
    guests["Ann"].do("leave", name="Ann")
    host.do("room", locked=True)
    assert [seat["name"] for seat in host.table["departed"]] == ["Ann"]
    new = host.hand_on("Ann")
    assert (new.you["name"], guests["Ann"].you["name"]) == ("Ann", None)
    assert (host.names, host.table["departed"]) == (["Bob", "Cy", "Ann"], [])
