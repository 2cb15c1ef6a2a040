"""The limits on input and effort. docs/commands.md lists them; each is far above any real game."""

FILE_BYTES = 5_000_000
LINE_CHARACTERS = 5_000
PROBLEMS_PER_FILE = 100
OBJECTS = 500
STEPS = 10_000
NUMBER = 9_999
NEGATIONS = 20  # on one line; `not` is the only thing in the language that nests

# clingo's integers wrap at 2**31. No step multiplies, so a position whose numbers stay below this cannot get there.
NUMBER_IN_PLAY = 1_000_000

OPEN_WAYS = 2_000
DRAFTS = 20_000
STEPS_WITHOUT_PAUSE = 1_500
SEARCH_POSITIONS = 1_000_000
SEARCH_DEPTH = 150
STRATEGY_LINES = 2_000
LOOP_REPEATS = 13  # a growing loop is followed for at least this many periods, which is past any Victory Score
LOOP_ROUNDS = 300
PAIR_POSITIONS = 200
PAIR_PAUSES = 24

# The search for loops. Each tuple is for one, two and three partners.
FLOW_CONFLICTS = (4_000, 5_000, 1_000)  # that clingo may meet in looking for sets of cards
SETS_PLAYED = (12, 12, 3)
LAP_STEPS = 16  # choices in one line of play
LAP_TRIES = 60  # steps tried with one set of cards
LAP_TRIES_NAMED = 400  # the same, for the card alone or with those named, where their flows close
TIMEOUT_SECONDS = 600.0
WORKBENCH_SECONDS = 120.0

# Past this much work (solver/metering.py), `legal` looks at a sample of the ways. A million is about ten seconds.
WORK_OF_A_STEP = 750_000
WORK_OF_OTHER_WAYS = 1_500_000
WORK_OF_WAYS_THAT_MEET = 3_000_000
WORK_OF_A_LISTING = 1_000_000
SAMPLED_WAYS = 16  # fewer of a large position
