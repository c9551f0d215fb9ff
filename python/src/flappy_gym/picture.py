"""A picture of a run, for rgb_array. The pipes and the ground are the shapes that collide."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from flappy_gym.flight import Flight
from flappy_gym.rules import PX, first_bits, next_bits

Picture = NDArray[np.uint8]
Colour = tuple[int, int, int]

HIGH_SKY, LOW_SKY, CLOUD = (72, 164, 222), (190, 232, 240), (244, 250, 252)
FAR_HILL, NEAR_HILL, GRASS, GROUND = (150, 208, 190), (118, 194, 150), (132, 204, 72), (226, 206, 146)
PIPE, PIPE_LIGHT, PIPE_SHADE = (104, 184, 56), (168, 224, 104), (72, 144, 48)
FLYER, WING, BEAK, DIGIT, INK = (250, 200, 50), (255, 238, 170), (240, 110, 50), (255, 255, 255), (60, 48, 60)

# The digits from 0 to 9, each three dots wide.
FONT = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
]
DOT = 11  # px


def draw(flight: Flight) -> Picture:
    n = flight.rules.numbers
    picture = _scenery(n["FieldWidth"], n["FieldHeight"], n["FloorY"]).copy()
    _pipes(picture[: n["FloorY"]], flight)
    flown = (flight.rules.first_dx + flight.score * flight.rules.spacing - flight.dx) // PX
    for left in range(-(flown % 32), n["FieldWidth"], 32):  # stripes, by which the ground is seen to move
        _box(picture, left, n["FloorY"] + 2, 16, 16, PIPE_LIGHT)
    _bird(picture, n["FlyerX"], flight.y // PX, n["FlyerWidth"], n["FlyerHeight"], rising=flight.speed < 0)
    _score(picture, flight.score)
    return picture


@cache
def _scenery(width: int, height: int, floor: int) -> Picture:
    picture = np.empty((height, width, 3), np.uint8)
    picture[:floor] = np.linspace(HIGH_SKY, LOW_SKY, floor)[:, None]
    for number, left in enumerate(range(10, width, 170)):
        top = floor * (2, 4, 1, 3, 2)[number % 5] // 8
        for across, down, size in (0, 14, 46), (26, 0, 62), (66, 16, 44):
            _oval(picture, left + across, top + down, size, size * 2 // 3, CLOUD)
    rows, columns = np.arange(height)[:, None], np.arange(width)
    picture[rows > floor - 110 + 26 * np.sin(columns / 55)] = FAR_HILL
    picture[rows > floor - 52 + 18 * np.sin(columns / 41 + 2)] = NEAR_HILL
    for down, colour in (0, INK), (2, GRASS), (18, PIPE_SHADE), (22, GROUND):
        picture[floor + down :] = colour
    return picture


def _pipes(picture: Picture, flight: Flight) -> None:
    def tube(left: int, top: int, width: int, height: int) -> None:
        _box(picture, left, top, width, height, INK)
        _box(picture, left + 2, top + 2, width - 4, height - 4, PIPE)
        _box(picture, left + 8, top + 2, 10, height - 4, PIPE_LIGHT)
        _box(picture, left + width - 16, top + 2, 14, height - 4, PIPE_SHADE)

    rules, n = flight.rules, flight.rules.numbers
    bits, front = first_bits(flight.seed), n["FlyerX"] + n["FlyerWidth"]
    for pipe in range(-flight.score, 3):  # from the course's first, with the next to score as 0
        if pipe >= -1:
            left, top = front + (flight.dx + pipe * rules.spacing) // PX, rules.gap(bits) // PX
            bottom = top + n["GapHeight"]
            tube(left + n["CapOverhang"], -2, n["PipeWidth"], top)
            tube(left + n["CapOverhang"], bottom, n["PipeWidth"], n["FloorY"])
            for cap in top - n["CapHeight"], bottom:
                tube(left, cap, n["PipeWidth"] + 2 * n["CapOverhang"], n["CapHeight"])
        bits = next_bits(bits)


def _bird(picture: Picture, left: int, top: int, width: int, height: int, rising: bool) -> None:
    def part(x: int, y: int, across: int, down: int, colour: Colour) -> None:
        _oval(picture, x - 2, y - 2, across + 4, down + 4, INK)
        _oval(picture, x, y, across, down, colour)

    front, middle = left + width, top + height // 2
    part(left, top, width, height, FLYER)
    part(left - 3, middle - (1 if rising else 7), 15, 8, WING)
    part(front - 14, middle - 10, 10, 10, CLOUD)
    part(front - 8, middle - 5, 1, 1, INK)
    part(front - 7, middle + 2, 13, 5, BEAK)


def _score(picture: Picture, score: int) -> None:
    rows = [" ".join(row.split()[int(digit)] for digit in str(score)) for row in FONT]
    left = (picture.shape[1] - len(rows[0]) * DOT) // 2
    dots = [(left + x * DOT, 44 + y * DOT) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    for edge, colour in (3, INK), (0, DIGIT):
        for x, y in dots:
            _box(picture, x - edge, y - edge, DOT + 2 * edge, DOT + 2 * edge, colour)


def _box(picture: Picture, left: int, top: int, width: int, height: int, colour: Colour) -> None:
    picture[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)] = colour


def _oval(picture: Picture, left: int, top: int, width: int, height: int, colour: Colour) -> None:
    rows = np.arange(max(0, top), min(top + height, picture.shape[0]))
    columns = np.arange(max(0, left), min(left + width, picture.shape[1]))
    down, across = (2 * (rows - top) + 1) / height - 1, (2 * (columns - left) + 1) / width - 1
    inside_rows, inside_columns = np.nonzero(down[:, None] ** 2 + across**2 <= 1)
    picture[rows[inside_rows], columns[inside_columns]] = colour
