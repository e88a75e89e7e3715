THREE = ("Ann", "Bob", "Cy")


def test_people_come_and_go(run, typing):
    typing("leave Ann", "auto", "y", "join Di", "seats Di, Cy, Bob", "rules wild", "", "auto", "n")
    ran = run("play", *THREE, "--first", "Ann", "--seed", 1, "--json")
    assert "Too few are left" in ran.err
    assert [game["players"] for game in ran.json["games"]] == [list(THREE), ["Di", "Cy", "Bob"]]


def test_a_stake_from_the_prompt_asks_about_age(run, typing):
    typing("auto", "stake $1", "y", "limit 20", "", "auto", "finish")
    ran = run("play", *THREE, "--json")
    assert "adult" in ran.err
    assert sorted(ran.json["balances"].values()) == ["-3.00", "-3.00", "6.00"]


def test_a_minor_who_cannot_join_is_not_told_that_the_stake_is_off(run, typing):
    typing("join Kid", "n", "quit")
    err = run("play", *THREE, "--stake", 1, "--adults").err
    assert "This night has a stake" in err
    assert "chips only" not in err


def test_the_flag_answers_for_a_pipe_that_cannot_be_asked_about_age(run, typing):
    for flags, refusals in (((), 1), (("--adults",), 0)):
        typing("stake 1", "join Di", terminal=False)
        err = run("play", *THREE, "--real-dice", *flags).err
        assert (err.count("add --adults"), "Di joins" in err) == (refusals, True)


def test_a_receipt_with_a_stray_tilde(run, typing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typing("auto", "receipt ~game.json", "n")
    assert run("play", *THREE).code == 0
    assert run("verify", "~game.json").code == 0


def test_odds_and_hints_at_the_prompt(run, typing):
    typing("odds", "W..", "hint", "quit")
    err = run("play", *THREE, "--real-dice", "--rules", "wild").err
    assert "Ann ●●● 31%" in err
    assert "if the others take from the richest" in err


def test_what_follows_an_action_is_needed_optional_or_not_allowed(run, typing):
    typing("join", "seats", "rules", "score now", "?", "quit")
    err = run("play", *THREE).err
    assert "Type it as: join NAME" in err
    assert "Next game, going left: Ann, Bob and Cy" in err
    assert "Sit in a circle" in err
    assert "'score now' is not a command" in err
    assert "stake AMOUNT|none" in err
