"""Drives `vectorlock env` from Python, with no other package.

`Battles` sends requests, many at a time. `ParallelEnv` wraps one battle in the shape of PettingZoo's
parallel API, with a ship for each agent. Run this file to see a battle of random choices:

python3 vectorlock_env.py
"""

import json
import random
import shutil
import subprocess
import sys


class Battles:
    """A running `vectorlock env`. `options` are more of its arguments, such as ["--bot", "red=standard"]."""

    def __init__(self, scenario, options=(), command=("npx", "vectorlock")):
        program, *words = command
        self._process = subprocess.Popen(
            [shutil.which(program) or program, *words, "env", scenario, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def ask_all(self, requests):
        """Gives an answer for each request. If any is refused, it raises ValueError."""
        self._process.stdin.write(json.dumps(requests).encode() + b"\n")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            raise RuntimeError("vectorlock env has stopped")
        replies = json.loads(line)
        errors = [reply["error"] for reply in replies if "error" in reply]
        if errors:
            raise ValueError(errors[0])
        return [reply["answer"] for reply in replies]

    def ask(self, request):
        return self.ask_all([request])[0]

    def close(self):
        self._process.stdin.close()
        self._process.wait()


class Inputs:
    """The space of a ship's observations. Its `names` say what each of the inputs is."""

    def __init__(self, names):
        self.names = names
        self.shape = (len(names),)


class Choices:
    """The space of a ship's actions: one option for each decision, as in Gymnasium's MultiDiscrete."""

    def __init__(self, decisions):
        self.decisions = decisions
        self.nvec = [len(decision["options"]) for decision in decisions]
        self._random = random.Random()

    def seed(self, seed=None):
        self._random.seed(seed)

    def sample(self, mask=None):
        mask = mask or [[1] * size for size in self.nvec]
        return [self._random.choice([n for n, is_open in enumerate(row) if is_open]) for row in mask]


class ParallelEnv:
    """One battle, in which every ship of the driven sides chooses in each movement phase.

    An observation is {"observation": the inputs, "action_mask": a row for each decision}. A ship with
    nothing to choose has inputs of 0, and only option 0, which leaves the decision to `standard`.
    Every ship has its side's reward, and stays an agent until the battle is over.
    """

    metadata = {"name": "vectorlock_v0", "render_modes": []}

    def __init__(self, scenario="duel", options=(), command=("npx", "vectorlock")):
        self._battles = Battles(scenario, options, command)
        about = self._battles.ask({"ask": "about"})
        self._side_of = {ship: side for side, ships in about["sides"].items() for ship in ships}
        self.possible_agents = list(self._side_of)
        self.agents = []
        self.observation_spaces = {ship: Inputs(about["inputs"]) for ship in self._side_of}
        self.action_spaces = {ship: Choices(about["decisions"]) for ship in self._side_of}
        self._seeds = random.Random()
        self._last = None

    @property
    def num_agents(self):
        return len(self.agents)

    @property
    def max_num_agents(self):
        return len(self.possible_agents)

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        """Gives the observations and the infos. A seed also decides the battles of later resets."""
        if seed is None:
            seed = self._seeds.getrandbits(48)
        else:
            self._seeds.seed(seed)
        self._last = self._battles.ask({"ask": "reset", "seed": seed, "observe": "numbers"})
        self.agents = list(self.possible_agents)
        return self._by_agent(self._observation), self._by_agent(self._info)

    def step(self, actions):
        """Gives the observations, rewards, terminations, truncations and infos."""
        # A battle in which no enemy is ever in contact is over as soon as it is reset.
        if not self._last["isOver"]:
            choices = {
                ship: [int(option) for option in action]
                for ship, action in actions.items()
                if self._numbers(ship)
            }
            self._last = self._battles.ask({"ask": "step", "choices": choices})
        is_over, is_truncated = self._last["isOver"], self._last["isTruncated"]
        results = (
            self._by_agent(self._observation),
            self._by_agent(lambda ship: self._report(ship)["reward"]),
            self._by_agent(lambda ship: is_over and not is_truncated),
            self._by_agent(lambda ship: is_truncated),
            self._by_agent(self._info),
        )
        if is_over:
            self.agents = []
        return results

    def close(self):
        self._battles.close()

    def _by_agent(self, value_of):
        return {ship: value_of(ship) for ship in self.agents}

    def _report(self, ship):
        return self._last["sides"][self._side_of[ship]]

    def _numbers(self, ship):
        return self._report(ship)["ships"].get(ship)

    def _observation(self, ship):
        idle = {
            "inputs": [0.0] * self.observation_spaces[ship].shape[0],
            "mask": ["1".ljust(size, "0") for size in self.action_spaces[ship].nvec],
        }
        numbers = self._numbers(ship) or idle
        mask = [[int(mark) for mark in row] for row in numbers["mask"]]
        return {"observation": numbers["inputs"], "action_mask": mask}

    def _info(self, ship):
        numbers = self._numbers(ship)
        return {"turn": self._last["turn"], "advice": numbers["advice"] if numbers else None}


if __name__ == "__main__":
    env = ParallelEnv("duel", ["--bot", "red=standard"], sys.argv[1:] or ("npx", "vectorlock"))
    observations, infos = env.reset(seed=1)
    while env.agents:
        masks = {ship: observations[ship]["action_mask"] for ship in env.agents}
        actions = {ship: env.action_space(ship).sample(mask) for ship, mask in masks.items()}
        observations, rewards, terminations, truncations, infos = env.step(actions)
    env.close()
    print("Rewards:", rewards)
