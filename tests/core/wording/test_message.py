import json
import pickle

import pytest

from lcr import Game, LCRError
from lcr.core.money import Money
from lcr.core.wording.message import Percent, all_of, say, say_count


def test_a_message_is_its_english_sentence():
    owed = say("{players} owe {amount}.", players=all_of(["Ann", "Bob"]), amount=Money(150, "$"))
    assert owed == "Ann and Bob owe $1.50."
    assert [say_count("{n} chip", "{n} chips", n) for n in (0, 1, 1200)] == [
        "0 chips",
        "1 chip",
        "1,200 chips",
    ]


def test_a_name_is_never_read_as_a_template():
    assert say("{player} wins.", player="{player} {0}") == "{player} {0} wins."


def test_a_page_is_sent_the_template_and_its_blanks():
    message = say(
        "{who}: {what}, {share}",
        who="Ann",
        what=say_count("{n} W", "{n} Ws", 2),
        share=Percent(0.25),
    )
    assert json.loads(json.dumps(message.to_json())) == {
        "template": "{who}: {what}, {share}",
        "blanks": {
            "who": "Ann",
            "what": {"template": "{n} W", "plural": "{n} Ws", "blanks": {"n": 2}},
            "share": {"share": 0.25},
        },
    }


def test_a_refusal_keeps_its_message_between_processes():
    with pytest.raises(LCRError) as refused:
        Game(["Ann", "Bob", "Cy"], first="Dee")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert str(copy) == str(refused.value)
    assert "Dee" in copy.message.blanks.values()
    assert "Dee" not in copy.message.template
