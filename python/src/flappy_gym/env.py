"""One game as a Gymnasium environment."""

import inspect
from collections.abc import Callable
from struct import Struct
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import InvalidAction, ResetNeeded
from numpy.typing import NDArray

from flappy_gym.flight import Flight
from flappy_gym.picture import draw
from flappy_gym.rules import PX, TICKS_PER_SECOND, TICKS_PER_STEP, Rules, next_seed

STEP_REWARD, PIPE_REWARD, CRASH_REWARD = 0.01, 1.0, -1.0  # a step earns exactly one of them
HIGHEST_MAX_SCORE = 10_000  # a replay lasts at most six hours
METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": TICKS_PER_SECOND // TICKS_PER_STEP}

Observation = NDArray[np.float32]

_pack: Callable[..., None] = Struct("6f").pack_into  # twice as fast as np.array


def check_settings(max_score: int, render_mode: str | None) -> None:
    if not 1 <= max_score <= HIGHEST_MAX_SCORE:
        raise ValueError(f"max_score must be from 1 to {HIGHEST_MAX_SCORE}, not {max_score}")
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}")


def observation_space(rules: Rules) -> gymnasium.spaces.Box:
    n = rules.numbers
    height = n["FloorY"]
    low = [n["FlapSpeed"] / TICKS_PER_SECOND, n["FlapSpeed"], rules.scoring_dx / PX, -height, -height, -height]
    high = [height, n["FastestFall"], rules.first_dx / PX, height, height, height]
    return gymnasium.spaces.Box(np.array(low, np.float32), np.array(high, np.float32))


def _step_limit() -> int | None:
    """Return the max_episode_steps of the gymnasium.make that is making an environment, if it has one.

    make keeps that for its TimeLimit wrapper, and tells the environment nothing, so this looks at the call. To
    register a wrapper of our own would be tidier, but make_vec refuses an environment that has one.
    """
    frame = inspect.currentframe()
    while frame and frame.f_code is not gymnasium.make.__code__:
        frame = frame.f_back
    call = frame.f_locals if frame else {}
    limit: int | None = call.get("max_episode_steps") or getattr(call.get("env_spec"), "max_episode_steps", None)
    return limit


class FlappyEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """An observation is y, vy, dx, above, below and then. Action 1 flaps, and a step is four ticks.

    A crash terminates an episode, and reaching max_score truncates it. reset(seed=N) flies course N.
    """

    metadata = METADATA

    def __init__(self, game: str = "arcade", max_score: int = 100, render_mode: str | None = None) -> None:
        check_settings(max_score, render_mode)
        self.rules, self.max_score, self.render_mode = Rules(game), max_score, render_mode
        self.observation_space = observation_space(self.rules)
        self.action_space = gymnasium.spaces.Discrete(2)
        self._flight: Flight | None = None
        self._steps, self._last_step = 0, _step_limit()
        self._scratch = np.zeros(6, np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else int(seed))
        if seed is None:
            seed = next_seed(self._flight.seed) if self._flight else self.np_random.integers(2**32).item()
        self._flight, self._steps = Flight(self.rules, int(seed) % 2**32), 0
        return self._observe(self._flight), {"score": 0}

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        flight = self._flight
        if flight is None or flight.crashed or (before := flight.score) >= self.max_score:
            raise ResetNeeded("call reset() before the first step, and after an episode ends")
        flap = bool(action)
        if action != int(flap):
            raise InvalidAction(f"an action is 0 or 1, not {action!r}")
        flight.advance(flap, TICKS_PER_STEP)
        observation, score = self._observe(flight), flight.score
        if flight.crashed:
            return observation, CRASH_REWARD, True, False, {"score": score, "replay": flight.replay()}
        if score >= self.max_score:
            return observation, PIPE_REWARD, False, True, {"score": score, "replay": flight.replay()}
        self._steps += 1
        info = {"score": score, "replay": flight.replay()} if self._steps == self._last_step else {"score": score}
        return observation, PIPE_REWARD if score > before else STEP_REWARD, False, False, info

    def replay(self) -> str:
        """Return the code of the episode so far, as for one that a wrapper of your own has ended."""
        return self._started().replay()

    def render(self) -> Any:
        return draw(self._started()) if self.render_mode else None

    def _started(self) -> Flight:
        if self._flight is None:
            raise ResetNeeded("call reset() first")
        return self._flight

    def _observe(self, flight: Flight) -> Observation:
        above = flight.y - flight.gap
        below, then = self.rules.room - above, flight.next_gap - flight.gap
        vy = flight.speed / TICKS_PER_SECOND
        _pack(self._scratch, 0, flight.y / PX, vy, flight.dx / PX, above / PX, below / PX, then / PX)
        return self._scratch.copy()
