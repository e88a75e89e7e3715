"""What the pages draw. They hold no rules, so this says all there is; static/types.d.ts mirrors it.

Anyone with the room code sees the table's view, so no token, key or secret belongs in it.
"""

from functools import lru_cache
from typing import Any

import segno

from lcr.analysis.present.pace import SECONDS_A_ROLL
from lcr.core.money import Money
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.rules.limits import MIN_PLAYERS
from lcr.core.rules.ruleset import PRESETS, Rules
from lcr.core.wording.narration import describe
from lcr.hosting.commands.play import last_step
from lcr.hosting.table import Table
from lcr.server import limits
from lcr.server.addresses import is_loopback
from lcr.server.keys import Caller
from lcr.server.tables import House

Json = dict[str, Any]


def of_table(house: House, table: Table) -> Json:
    night, room = table.night, table.room
    address = house.addresses.best(room.address)
    online = {caller.phone for caller in table.audience} - {None}
    dealt_in = night.dealt_in

    def seat(name: str) -> Json:
        held = room.seat(name)
        return {
            "name": name,
            "look": held.look,
            "way": room.way(name, night),
            "phone": held.phone is not None,
            "online": held.phone in online,
            "offered": held.offered,
            "at_limit": name in night.players and name not in dealt_in,
        }

    outlook = table.forecast.next_game(night)
    return {
        **room.model_dump(exclude={"seats", "address"}),
        "version": len(night.events),
        "step": last_step(night),
        "closed": night.closed,
        "trouble": table.trouble,
        "trouble_message": table.trouble and table.trouble.to_json(),
        "invite": invite(address, f"/{room.code}"),
        "seats": [seat(name) for name in night.players],
        "needed": max(0, MIN_PLAYERS - len(dealt_in)),
        "can_deal": night.can_deal,
        "carried": night.carried,
        "rules": _rules(night.rules),
        "length": outlook
        and {
            "rolls": round(outlook.mean_rolls),
            "long": outlook.p95_rolls,
            "seconds_a_roll": SECONDS_A_ROLL,
        },
        "money": _money(night),
        "standings": _standings(table),
        "game": night.game
        and {"seats": [seat(name) for name in night.game.players], **_game(table, night.game)},
    }


def of_caller(house: House, table: Table, caller: Caller) -> Json:
    """The part of the view that is one screen's own."""
    hosting = caller.host and {
        "addresses": house.addresses.all(),
        "presets": list(PRESETS),
        "key": house.key_to(table),
        "owner": caller.owner,
    }
    return {"name": table.room.holder(caller.phone), "host": hosting or None}


def of_games(night: Night, before: int | None) -> list[Json]:
    """A page of the night's history, newest first."""
    end = len(night.games) if before is None else before - 1
    return [
        {
            "number": game.terms.number,
            "players": len(game.players),
            "rolls": len(game.moves),
            "ended": game.ended,
            "winner": game.winner,
            "commitment": game.commitment,
        }
        for game in reversed(night.games[max(0, end - limits.GAMES_A_PAGE) : end])
    ]


def of_nights(house: House) -> list[Json]:
    return [
        {
            "code": code,
            "started": stored.started.isoformat(),
            "players": stored.players,
            "games": stored.games,
            "closed": stored.closed,
        }
        for code, stored in house.nights()
    ]


def _game(table: Table, game: Game) -> Json:
    night, stake, shows_odds = table.night, game.terms.stake, table.room.chances
    move = game.moves[-1] if game.moves else None
    left = table.seconds_left
    return {
        "number": game.terms.number,
        "rules": _rules(game.rules),
        "chips": game.chips,
        "pot": game.pot,
        "turn": None if game.turn is None else game.players.index(game.turn),
        "dice": game.dice,
        "options": game.options,
        "seconds_left": left and round(left, 1),
        "rolls": len(game.moves),
        "last": move
        and {
            "roller": move.roller,
            "faces": move.faces,
            "transfers": [transfer._asdict() for transfer in move.transfers],
            "narration": describe(move, game.players).to_json(),
        },
        "ended": game.ended,
        "winner": None if game.winner is None else game.players.index(game.winner),
        "prize": night.prize,
        "prize_money": stake and str(stake.times(night.prize)),
        "prize_value": stake and stake.times(night.prize)._asdict(),
        "commitment": game.commitment,
        "can_cut": game.can_cut,
        "can_undo": game.can_undo,
        "chances": table.forecast.chances(game) if shows_odds and not game.over else None,
        "swing": table.forecast.swing(game) if shows_odds and game.over else None,
    }


def _rules(rules: Rules) -> Json:
    return rules.to_json() | {
        "name": rules.name,
        "takes": rules.takes,
        "kinds": [face for face in "LCR.W" if rules.chance(face)],
    }


def _money(night: Night) -> Json | None:
    if night.currency is None:
        return None
    # The search for the fewest payments is too slow to repeat at every roll.
    payments = night.payments if night.closed else []
    return {
        **_amount("stake", night.stake),
        **_amount("ante", night.ante),
        **_amount("limit", night.limit),
        "payments": [{"from": p.from_, "to": p.to, **_amount("amount", p.money)} for p in payments],
    }


def _amount(key: str, money: Money | None) -> Json:
    """In English, and as data that a page can write in its own language."""
    return {key: money and str(money), f"{key}_value": money and money._asdict()}


def _standings(table: Table) -> list[Json]:
    currency, ledger = table.night.currency, table.night.ledger

    def balance(name: str) -> Json:
        cents = ledger.account(name).cents
        return _amount("balance", None if currency is None else Money(cents, currency))

    return [
        row._asdict() | {"look": table.room.seat(row.name).look, **balance(row.name)}
        for row in table.night.standings
    ]


def invite(address: str, path: str) -> Json:
    return {"address": address, "qr": _qr(address + path), "reachable": not is_loopback(address)}


@lru_cache(maxsize=2 * limits.OPEN_TABLES)
def _qr(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
