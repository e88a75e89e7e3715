"""The tables of `lcr party`: one owner, whose guests are on the same network."""

from datetime import UTC, datetime, timedelta

from lcr.core.wording.message import say
from lcr.hosting.home import PACE, Policy
from lcr.server.tables.quota import Rate
from lcr.server.tables.setup import Limits, Setup
from lcr.server.tables.venue import Venue
from lcr.server.tables.worker import ThreadWorker
from lcr.store.nights import IMPORTED

_SAME_PARTY = timedelta(hours=24)
_OPEN_TABLES = 100

# docs/limits.md states each of these.
LIMITS = Limits(
    open_tables=_OPEN_TABLES,
    when_full=say("{most} tables are open: end the night at one first.", most=_OPEN_TABLES),
    finished_tables=100,
    streams=1000,
    streams_a_table=200,
    streams_an_address_a_table=150,
    streams_a_phone=20,
    onlookers_a_table=100,
    onlookers_an_address_a_table=50,
    wrong_codes_an_address=Rate(
        10, 60, say("That is too many wrong room codes: wait a minute, and try again.")
    ),
)


def party_setup(pace: float = PACE) -> Setup:
    return Setup(
        kind="party",
        code_length=4,
        policy=Policy(pace=pace),
        limits=LIMITS,
        new_worker=ThreadWorker,
        takes_on=(IMPORTED, "play"),
        not_the_owner=say("That is for the host: open the private link that `lcr party` prints."),
    )


def tonight(venue: Venue) -> str:
    """The code to show first: of the table or hall that a restart interrupted, or a new table's."""
    unfinished = [(code, it) for code, it in venue.nights() if not (it.closed or it.damaged)]
    if unfinished:
        code, latest = max(unfinished, key=lambda table: table[1].played)
        is_stale = latest.games and datetime.now(UTC) - latest.played > _SAME_PARTY
        if not (is_stale and venue.has_space()) and venue.store.is_whole(latest.id):
            return venue.entries[code].table.room.hall or code
    return venue.open_table().code
