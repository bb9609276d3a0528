"""Plays battles through `vectorlock env`, 64 to a request, and prints the steps a second. `env.js` runs it."""

import pathlib
import random
import sys
import time

sys.dont_write_bytecode = True
ROOT = pathlib.Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "examples"))
from vectorlock_env import Battles

scenario, warming, seconds = sys.argv[1], float(sys.argv[2]), float(sys.argv[3])
battles = Battles(scenario, command=("node", str(ROOT / "dist/cli.js")))
seeds = iter(range(10**9))


def request(battle, seen):
    """Each ship takes an open burn at random, and leaves its actions to `standard`."""
    if seen is None or seen["isOver"]:
        return {"ask": "reset", "battle": battle, "seed": next(seeds), "observe": "numbers"}
    ships = [ship for side in seen["sides"].values() for ship in side["ships"].items()]
    choices = {ship: [random.randrange(numbers["mask"][0].count("1"))] for ship, numbers in ships}
    return {"ask": "step", "battle": battle, "choices": choices}


latest = [None] * 64
for span in (warming, seconds):
    started, steps = time.perf_counter(), 0
    while time.perf_counter() - started < span:
        latest = battles.ask_all([request(battle, seen) for battle, seen in enumerate(latest)])
        steps += sum(seen["steps"] for seen in latest)
print(steps / (time.perf_counter() - started))
battles.close()
