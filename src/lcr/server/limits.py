"""What one server holds. docs/limits.md states each of these."""

BODY_BYTES = 4096
BODY_SECONDS = 10
TEXT_LENGTH = 200  # of any text in a command
OPEN_TABLES = 100
PAST_NIGHTS = 100  # listed for the host; `lcr history` has them all
STREAMS = 1000
STREAMS_A_TABLE = 200
ONLOOKERS_A_TABLE = 100  # fewer than the streams, so that they cannot crowd the players out
QUESTIONS = 64  # waiting at the odds explorer: a class, twice over
WRONG_CODES = 10  # from one address, within GUESS_SECONDS
GUESS_SECONDS = 60
