"""Plays any open column: connectn duel "python3 random_player.py" level:1"""

import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    # Without the flush, the answer would wait in a buffer until the time is up.
    print(random.choice(turn["legal"]), flush=True)
