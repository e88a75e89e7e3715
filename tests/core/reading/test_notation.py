import pytest

from lcr import Game, LCRError, Rules


def rolled(text, rules=None, players=("Ann", "Bob", "Zoë")):
    game = Game(players, first=players[0], rules=rules)
    game.roll(text)
    return game


@pytest.mark.parametrize(
    "text",
    [
        *["LC.", " l c . ", "L,C,•", "L;C;·", "L/C/.", "L|C|_", "L\tC\t.", "ＬＣ．", "L ★ ●"],
        *["left centre dot", "Left, Center and Dot.", "left pot keep", "lco", "LC0", "l c d"],
        *["LC-", "L C -", "L C –", "L-C-.", "L - C - dot", "- L C .", "[L][C][•]", '"L","C","."'],
        *["452", "4 5 2", "4,5,1", "4-5-3", "four five one", "⚃⚄⚀", "4.0,5.0,2.0"],
        *["Ann: LC.", "ANN LC.", "Ann - L C .", "Ann rolls L C dot", "Ann,4,5,2", "LC. (Ann)"],
        *["1. LC.", "1) 452", "1: Ann: LC.", "Roll 1: L C .", "#1 LC.", "1 L C .", "1,Ann,L,C,."],
        *["L C hold", "L C H", "lch", "LC. # lucky"],
    ],
)
def test_ordinary_spellings(text):
    assert rolled(text).rolls == ["LC."]


@pytest.mark.parametrize("text", ["...", "…", "---", "- - -", "all dots", "ooo", "1 2 3", "1. ..."])
def test_spellings_of_three_dots(text):
    assert rolled(text).rolls == ["..."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("LXC", "X is no face"),
        ("L C banana", "banana is no face"),
        ("457", "7 is no face"),
        ("LC", "Ann rolls 3, not 2"),
        ("1 4 5 2", "Ann rolls 3, not 4"),
        ("Ann - L C", "Ann rolls 3, not 2"),
        ("L 5 .", "mixes pips with faces"),
        ("Bob: LC.", "it is Ann's turn"),
        ("LC. zoe", "it is Ann's turn"),
        ("Anne: LC.", "Nobody here is called 'Anne'"),
        ("W..", "no W"),
        ("", "not a roll"),
        ("hello there", "not a roll"),
        ("L" * 999, "not a roll"),
        (452, "not a roll"),
    ],
)
def test_typos(text, cause):
    with pytest.raises(LCRError, match=cause):
        rolled(text)


def test_pips_follow_the_die():
    assert rolled("1 3 5", Rules(faces="L.R.C.")).rolls == ["LRC"]
    assert rolled("12 1 11", Rules(faces=".........LCR")).rolls == ["R.C"]
    with pytest.raises(LCRError, match="no pips"):
        rolled("452", "cards")


@pytest.mark.parametrize(
    "text",
    [
        "W>Zoë L .",
        "w -> zoe, l, dot",
        "WL. > Zoë",
        "W(Zoë) L .",
        "wild from Zoë, left, dot",
        "3>Zoë 4 1",
        "Ann: W→Zoë L .",
    ],
)
def test_a_wild_and_its_choice(text):
    assert rolled(text, "wild").chips == (3, 4, 2)


@pytest.mark.parametrize("text", ["W>L W>. C", "W=left, W=dot, C", "W>LW>.C"])
def test_a_named_wild(text):
    assert rolled(text, "wild-assign").chips == (1, 4, 3)


@pytest.mark.parametrize("text", ["Dot: L C dot", "Dot L C dot", "L C dot"])
def test_a_player_called_dot(text):
    assert rolled(text, players=("Dot", "L", "Ann Marie")).rolls == ["LC."]


def test_the_longest_name_wins():
    assert rolled("W>Bob Jr . .", "wild", ("Ann", "Bob", "Bob Jr")).chips == (4, 3, 2)
