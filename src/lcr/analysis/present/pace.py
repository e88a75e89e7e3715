"""Rolls as time at the table."""

SECONDS_A_ROLL = 6  # an assumption, not a measurement, so every output that uses it states it


def duration(rolls: float) -> str:
    """How long this many rolls take, as people say it: "40 s", "3 min", "2.5 h"."""
    seconds = rolls * SECONDS_A_ROLL
    if seconds < 60:
        return f"{seconds:.0f} s"
    if seconds < 2 * 3600:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:,.1f} h"
