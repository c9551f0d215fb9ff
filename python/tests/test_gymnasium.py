"""The environments keep Gymnasium's conventions, and every episode has a true replay."""

import copy
import pickle
from importlib import metadata
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import flappy_gym
from flappy_gym import picture

GAMES = ["ghost", "bird", "arcade"]


def episode(env, seed=None, margin=20):
    observation, _ = env.reset(seed=seed)
    while True:
        observation, reward, terminated, truncated, info = env.step(observation[4] < margin)
        if terminated or truncated:
            return reward, terminated, truncated, info


def test_the_wheel_is_whole_and_needs_little():
    assert Path(flappy_gym.__file__).parent.parent.name == "installed"
    assert Path(flappy_gym.__file__).with_name("py.typed").exists()
    assert [need.partition(">")[0] for need in metadata.requires("flappy-gym")] == ["gymnasium", "numpy"]


@pytest.mark.parametrize("game", GAMES)
def test_check_env(game):
    check_env(gymnasium.make("Flappy-v0", game=game, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("settings", [{"max_score": 2}, {"game": "ghost"}, {"game": "bird", "max_episode_steps": 110}])
def test_the_vector_form_is_gymnasiums_own_vector_of_single_ones(settings):
    ours = gymnasium.make_vec("Flappy-v0", 12, **settings)
    theirs = gymnasium.make_vec("Flappy-v0", 12, vectorization_mode="sync", **settings)
    assert isinstance(ours, flappy_gym.FlappyVectorEnv)
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    random = np.random.default_rng(0)
    resets = {
        0: {"seed": 2**32 - 5},
        400: {},
        700: {"seed": [3, None] * 6},
        900: {"options": {"reset_mask": np.arange(12) < 5}},
    }
    result = None
    for step in range(1300):
        if step in resets:
            result, expected = (envs.reset(**copy.deepcopy(resets[step])) for envs in (ours, theirs))
        else:
            actions = (result[0][:, 4] < 20) | (random.random(12) < 0.02)
            result, expected = ours.step(actions), theirs.step(actions)
        assert data_equivalence(result, expected, exact=True), step


def test_a_course_depends_only_on_the_seed_and_the_episodes_number():
    def courses(seed, margin):
        env = gymnasium.make("Flappy-v0", max_score=3)
        return [episode(env, seed if number == 0 else None, margin)[3]["replay"][7:14] for number in range(5)]

    assert courses(1, margin=20) == courses(1, margin=-1000)
    assert len({*courses(1, 20), *courses(None, 20), *courses(None, 20)}) == 15


@pytest.mark.parametrize("game", GAMES)
def test_reaching_max_score_truncates(game, claim):
    env = gymnasium.make("Flappy-v0", game=game, max_score=2)
    for seed in range(100):
        reward, terminated, truncated, info = episode(env, seed)
        assert (reward, terminated, truncated) == ((1, False, True) if info["score"] == 2 else (-1, True, False))
        claim(info["replay"], [info["score"]])


def test_an_episode_that_is_stopped_at_any_step_has_a_replay_with_its_score(claim):
    for steps in range(1, 200):
        env = gymnasium.make("Flappy-v0", max_episode_steps=steps)
        info = episode(env, seed=steps)[3]
        assert info["replay"] == env.unwrapped.replay()
        claim(info["replay"], [info["score"]])

        envs = gymnasium.make_vec("Flappy-v0", 8, max_episode_steps=steps)
        observations, vector_info = envs.reset(seed=[steps] * 8)
        while "replay" not in vector_info:
            observations, *_, vector_info = envs.step(observations[:, 4] < 20)
        assert set(vector_info["replay"]) == {env.unwrapped.replay()}


def test_a_long_wait_is_encoded_in_a_crowd(claim):
    env, envs = gymnasium.make("Flappy-v0"), gymnasium.make_vec("Flappy-v0", 8)
    env.reset(seed=1), envs.reset(seed=[1] * 8)
    for step in range(999):
        action = step < 22 or step == 55
        info, vector_info = env.step(action)[4], envs.step([action] * 8)[4]
        if "replay" in info:
            break
    assert step > 55 and set(vector_info["replay"]) == {info["replay"]}
    claim(info["replay"], [0])


def test_a_generation_is_one_link(claim):
    infos = [episode(gymnasium.make("Flappy-v0", max_score=30), 5, margin)[3] for margin in (-50, 10, 20, 40)]
    replays, scores = [info["replay"] for info in infos], [info["score"] for info in infos]
    claim(replays, scores, ["Zoë & co", "a_b", "100%", "n=1"])
    claim([None, *replays], scores)
    with pytest.raises(ValueError, match="1 to 200"):
        flappy_gym.link(replays * 51)


def test_a_name_may_stand_alone_or_be_a_number():
    assert flappy_gym.link("fp1", "Ann") == flappy_gym.link(["fp1"], ["Ann"])
    assert flappy_gym.link(["fp1", "fp2"], range(2)) == flappy_gym.link(["fp1", "fp2"], ["0", "1"])
    with pytest.raises(ValueError, match="one name for each run"):
        flappy_gym.link(["fp1", "fp2"], "Al")


def test_a_link_leads_to_the_hosted_game_or_says_what_to_do(monkeypatch, capsys):
    monkeypatch.setenv("FLAPPY_URL", " https://example.org/game/#r=old\n")
    assert flappy_gym.link("fp1") == "https://example.org/game/#r=fp1"
    assert flappy_gym.link("fp1", url="https://example.com/") == "https://example.com/#r=fp1"
    assert not capsys.readouterr().err
    monkeypatch.delenv("FLAPPY_URL")
    flappy_gym.replay._local_game.cache_clear()
    assert flappy_gym.link("fp1") == flappy_gym.link("fp1") == "http://127.0.0.1:8080/#r=fp1"
    assert capsys.readouterr().err.count("flappy serve") == 1


def test_a_picture_shows_the_score():
    env = gymnasium.make("Flappy-v0", render_mode="rgb_array").unwrapped
    env.reset(seed=1)
    shapes = set()
    for env._flight.score in range(12):
        shapes.add((env.render()[:120] == picture.DIGIT).all(axis=2).tobytes())
    assert len(shapes) == 12


def test_a_picture_shows_the_flyer_and_the_gap():
    env = gymnasium.make("Flappy-v0", render_mode="rgb_array")
    envs = gymnasium.make_vec("Flappy-v0", 2, render_mode="rgb_array")
    (y, _, dx, above, below, _), _ = env.reset(seed=1)
    envs.reset(seed=1)
    for _ in range(130):
        envs.step([below < 20, 0])
        (y, _, dx, above, below, _), *_ = env.step(below < 20)
    frame, x = env.render(), int(137 + dx + 39)
    assert frame.shape == (800, 480, 3) and np.array_equal(frame, envs.render()[0])
    assert (frame[int(y) : int(y) + 24, 102:137] == picture.FLYER).all(axis=2).sum() > 150
    top = round(y - above)
    edges = [tuple(frame[row, x]) == picture.INK for row in (top - 1, top, top + 137, top + 138)]
    assert edges == [True, False, False, True]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alone(duplicate):
    for env, action in (gymnasium.make("Flappy-v0"), 0), (gymnasium.make_vec("Flappy-v0", 2), [0, 1]):
        env.reset(seed=1)
        env.step(action)
        twin = duplicate(env)
        for _ in range(20):
            assert data_equivalence(twin.step(action), env.step(action), exact=True)


def test_misuse_is_named():
    for env, batch in (gymnasium.make("Flappy-v0"), int), (gymnasium.make_vec("Flappy-v0", 2), lambda a: [a, a]):
        with pytest.raises(ResetNeeded):
            env.step(batch(0))
        env.reset(seed=np.int64(3))
        for action in batch(2), batch(-1), 0.5:
            with pytest.raises(InvalidAction):
                env.step(action)
    env = gymnasium.make("Flappy-v0", game=" Bird")
    episode(env, margin=-1000)
    with pytest.raises(ResetNeeded):
        env.step(0)
    for settings in {"game": "fish"}, {"max_score": 0}:
        with pytest.raises(ValueError):
            gymnasium.make("Flappy-v0", **settings)


def test_a_mask_that_would_leave_a_game_unstarted_is_refused():
    envs = gymnasium.make_vec("Flappy-v0", 2)
    for mask, error in ([True], ValueError), ([True, False], ResetNeeded):
        with pytest.raises(error):
            envs.reset(options={"reset_mask": np.array(mask)})
