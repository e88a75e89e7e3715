"""Who sits where, and on which phone."""


def test_a_retried_join_takes_one_seat(host):
    phone = host.phone()
    phone.do("join", name="Ann")
    phone.do("join", name="Ann")
    assert host.names == ["Ann"]
    assert phone.view["you"] == {"name": "Ann", "host": None}


def test_a_name_does_not_take_over_a_seat_or_a_standing(host, guests):
    assert "already a player called Ann" in host.phone().send("join", name=" ANN ").json()["error"]
    host.do("deal")
    host.finish()
    guests["Ann"].do("leave", name="Ann")
    assert host.phone().send("join", name="ann").status_code == 400
    guests["Ann"].do("join", name="ann")
    assert host.names == ["Bob", "Cy", "Ann"]


def test_the_name_of_someone_who_never_played_is_free_again(host, guests):
    host.do("leave", name="Ann")
    assert guests["Ann"].view["you"]["name"] is None
    host.guests("Ann")


def test_a_phone_that_has_left_can_sit_down_as_someone_else(host, guests):
    host.do("deal")
    host.finish()
    host.do("leave", name="Ann")
    guests["Ann"].do("join", name="Dee")
    assert guests["Ann"].view["you"]["name"] == "Dee"


def test_the_host_hands_a_seat_to_a_new_phone_even_in_a_locked_room(host, guests):
    host.do("deal")
    host.do("room", locked=True)
    name, new = host.turn, host.phone()
    assert "locked" in new.send("join", name="Dee").json()["error"]
    host.do("offer", name=name, offered=True)
    new.do("join", name=name)
    assert host.phone().send("join", name=name).status_code == 400
    assert guests[name].send("roll").status_code == 403
    new.do("roll")


def test_a_renamed_player_keeps_their_phone_and_their_turn(host, guests):
    host.do("deal")
    phone = guests[host.turn]
    host.do("rename", name=host.turn, to="Zoë")
    assert phone.view["you"]["name"] == host.turn == "Zoë"
    phone.do("roll")


def test_seats_move_round_the_circle(host, guests):
    host.do("move", name="Cy", seat=2)
    assert host.names == ["Ann", "Cy", "Bob"]
    host.do("move", name="Ann", seat=0)
    assert host.names == ["Cy", "Bob", "Ann"]


def test_the_table_shows_whose_phone_is_connected(host, guests):
    def online(table):
        return [seat["name"] for seat in table["seats"] if seat["online"]]

    with guests["Bob"].watching():
        host.until(lambda table: online(table) == ["Bob"])
    host.until(lambda table: online(table) == [])
