"""What a public server holds. docs/serve.md states each of these.

One address may be a whole school, so its limits are those of several classes.
"""

MINUTE, HOUR, DAY = 60, 3600, 86_400

OPEN_TABLES = 10_000
NIGHTS = 30_000  # with the finished ones, of which the oldest go early to make room
DISK_BYTES = 2 * 10**9  # likewise
NIGHT_BYTES = 10**6  # of one night's record
LAST_DEAL_BYTES = 900_000  # so that the last game has room to end

STREAMS = 15_000
STREAMS_AN_ADDRESS = 500
STREAMS_A_TABLE = 100
ONLOOKERS_A_TABLE = 40

# Each is so many within so many seconds.
REQUESTS = 20_000, 10
REQUESTS_AN_ADDRESS = 1000, 10
WORK_A_TABLE = 300, 10  # for each of its host, its players and its onlookers
WORK_SECONDS = 0.005  # a command counts again for each of these that it takes
WORK_SCREENS = 10  # and again for each of these that must be told
REACTIONS_A_PLAYER = 5, 10
WRONG_CODES = 10_000, 10 * MINUTE
WRONG_CODES_AN_ADDRESS = 100, 10 * MINUTE
SUM_SECONDS = MINUTE  # for one question of odds, compiling included

IDLE_TURN_SECONDS = 30  # where a new table's timer starts
HOST_GONE_SECONDS = MINUTE
HOST_SILENT_SECONDS = 5 * MINUTE  # between games; a dead phone's stream can linger for longer
UNWATCHED_SECONDS = 10 * MINUTE  # before a night is dropped from memory
IDLE_TABLE_SECONDS = DAY
IDLE_WHEN_CROWDED_SECONDS = HOUR  # from nine tenths of OPEN_TABLES
