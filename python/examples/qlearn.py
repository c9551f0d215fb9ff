"""Learns Arcade by tabular Q-learning, and saves the table as a bot: python qlearn.py [SEED]

Then run: flappy arena learned.py
"""

import inspect
import sys
from pathlib import Path

import gymnasium
import numpy as np

import flappy_gym  # noqa: F401 (importing it registers Flappy-v0)

GAMES, STEPS, RATE, DISCOUNT = 2000, 10_000, 0.5, 0.97


def cell(y, vy, dx, above, below, then):
    """Number the bird's cell in the table. Its height is taken from the gap, so one lesson serves every pipe."""

    def clip(value, low, high):  # for one number or for an array of them
        return (abs(value - low) - abs(value - high) + low + high) / 2

    height = (clip(below, -280, 359) + 280) // 8  # 80 bands
    speed = (vy + 486) // 54  # 23
    distance = (clip(dx, -120, 131) + 120) // 12  # 21
    following = (clip(then, -150, 149) + 150) // 100 * (dx < 0)  # 3, which matter only on the way out
    return ((height * 23 + speed) * 21 + distance) * 3 + following


# Only a crash is rewarded, with -1, so the table's first value is the best that there is. An action that has not
# been tried therefore looks best, and the bot explores without the random flaps that would kill it.
table = np.zeros((80 * 23 * 21 * 3, 2))
envs = gymnasium.make_vec("Flappy-v0", GAMES, max_score=30)
observations, _ = envs.reset(seed=GAMES * (1 + int(sys.argv[1]) if len(sys.argv) > 1 else 1))
here, flying = cell(*observations.T).astype(int), np.ones(GAMES, bool)
for step in range(STEPS):
    actions = table[here].argmax(axis=1)
    observations, _, crashed, truncated, _ = envs.step(actions)
    there = cell(*observations.T).astype(int)
    targets = np.where(crashed, -1, DISCOUNT * np.maximum(*table[there].T))
    rate = RATE * (1 - step / STEPS) * flying  # the step after a game's end only restarts it, and teaches nothing
    table[here, actions] += rate * (targets - table[here, actions])
    here, flying = there, ~(crashed | truncated)

env = gymnasium.make("Flappy-v0")
policies = {
    "The table": lambda bird: table[int(cell(*bird))].argmax(),
    "The two-line bot": lambda bird: bird[4] < 20,
}
for name, policy in policies.items():
    total = 0
    for seed in range(50):
        observation, info = env.reset(seed=seed)
        while "replay" not in info:
            observation, *_, info = env.step(policy(observation.tolist()))
        total += info["score"]
    print(f"{name} passes {total / 50:.0f} pipes on unseen courses.")

flaps = "".join(map(str, table.argmax(axis=1)))
Path("learned.py").write_text(f"""FLAPS = "{flaps}"


{inspect.getsource(cell)}

def flap(bird):
    return FLAPS[int(cell(*bird))] == "1"
""")
print("Saved learned.py.")
