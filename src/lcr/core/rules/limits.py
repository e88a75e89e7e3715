"""How large a game may be."""

MAX_DICE = 3
MAX_CHIPS = 20
MAX_FACES = 20
MAX_CARDS = 100  # of each face
MIN_PLAYERS = 3
MAX_PLAYERS = 50
MAX_ROLLS = 100_000  # where automatic play gives up
