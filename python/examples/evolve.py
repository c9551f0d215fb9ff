"""Evolves a small neural network that flies Arcade, and saves it as a bot: python evolve.py [SEED]

Then run: flappy arena evolved.py
"""

import sys
from pathlib import Path

import gymnasium
import numpy as np

import flappy_gym

POPULATION, PARENTS, COURSES, GENERATIONS = 80, 12, 24, 100
NEURONS = 8
INPUTS, SCALES = [1, 2, 4, 5], np.array([[1000], [100], [50], [300]])  # vy, dx, below and then, brought near to 1

BOT = """from math import tanh

# For each neuron: four weights, a bias, and its own weight in the answer.
NEURONS = {neurons}


def flap(bird):
    inputs = [bird.vy, bird.dx, bird.below, bird.then, 1]
    return sum(n[5] * tanh(sum(w * x for w, x in zip(n, inputs))) for n in NEURONS) > 0
"""


def fly(networks, courses, max_score):
    """Fly every network on every course at once. Return the rewards, scores and replays of each network."""
    shape = len(networks), len(courses)
    envs = gymnasium.make_vec("Flappy-v0", shape[0] * shape[1], max_score=max_score)
    observations, _ = envs.reset(seed=list(courses) * len(networks))
    weights, biases, votes = map(np.float32, (networks[:, :4] / SCALES, networks[:, 4:5], networks[:, 5, :, None]))
    flying = np.ones(envs.num_envs, bool)
    rewards, scores, replays = np.zeros(envs.num_envs), np.zeros(envs.num_envs), np.empty(envs.num_envs, object)
    while flying.any():
        actions = np.tanh(observations[:, INPUTS].reshape(*shape, 4) @ weights + biases) @ votes > 0
        observations, reward, terminated, truncated, info = envs.step(actions.ravel())
        rewards += reward * flying
        if (ended := flying & (terminated | truncated)).any():  # a game starts again, but only its first run counts
            scores[ended], replays[ended] = info["score"][ended], info["replay"][ended]
            flying &= ~ended
    return rewards.reshape(shape), scores.reshape(shape), replays.reshape(shape)


random = np.random.default_rng(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
networks = random.normal(size=(POPULATION, 6, NEURONS))
courses = random.integers(1000, 2**32, COURSES)
for generation in range(1, GENERATIONS + 1):
    rewards, _, replays = fly(networks, courses, max_score=5)
    ranking = np.argsort(-rewards.mean(axis=1), kind="stable")
    parents = networks[ranking[:PARENTS]]
    children = parents[np.arange(POPULATION - PARENTS) % PARENTS]
    mutations = random.normal(size=children.shape) * random.uniform(0.02, 0.8, (len(children), 1, 1))
    networks = np.concatenate([parents, children + mutations])

    # Most pipes are easy, so half of the next courses are those on which the best does worst.
    trials = random.integers(1000, 2**32, 1000)
    passed = fly(parents[:1], trials, max_score=5)[1][0] == 5
    courses = np.concatenate([trials[np.argsort(passed, kind="stable")[: COURSES // 2]], trials[-COURSES // 2 :]])
    print(f"generation {generation}: the best passes five pipes on {passed.mean():.1%} of courses")
    if passed.mean() >= 0.985 and np.mean(fly(parents[:1], trials[:300], max_score=100)[1] == 100) >= 0.67:
        break

print(f"On 100 unseen courses, its median is {np.median(fly(parents[:1], range(100), max_score=100)[1]):.0f} pipes.")
best = parents[0]
best[:4] /= SCALES
Path("evolved.py").write_text(BOT.format(neurons=best.T.tolist()))
print("Saved evolved.py. To watch its generation, open:")
print(flappy_gym.link(replays[ranking[::7], 0]))
