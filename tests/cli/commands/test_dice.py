def test_the_table_and_the_json_agree(run):
    out = run("dice", "--dice", 3).out
    assert "1/6 × 1/6 × 1/6        1/216" in out
    assert "1.5 kept, 0.5 left, 0.5 centre, 0.5 right" in out
    found = run("dice", "--dice", 3, "--json").json
    assert (list(found["throws"]), found["throws"]["3"]["kept"]) == (["3"], "3/2")
    assert found["turns"][0] == {"seat": 1, "chips": ["3/2", "7/2", "3", "7/2"], "pot": "1/2"}


def test_a_big_table_shows_only_the_seats_that_were_reached(run):
    out = run("dice", "--players", 50, "--turns", 2).out
    assert "Seat 50" in out
    assert "Seat 4" not in out


def test_four_dice_are_refused(run):
    assert "from 1 to 3, not 4" in run("dice", "--dice", 4).err
