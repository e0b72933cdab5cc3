"""Fit the network by which Pandemic's strong computer chooses among its plans, to self-play.

    python -m benchmarks.network --afresh
    python -m benchmarks.network --games 30000 --rate 0.0002   # goes on from today's weights

Games are played by the latest weights, and remembered. A step of learning recalls a few of them.
It teaches each turn's clues a blend of the game's result and of what the network now says of the
later turns, which is TD(λ). Every round rewrites `network.json`.
"""

import argparse
import json
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from engines import Move, Refusal, Words, load_game
from engines.contagion.computer.skill import Breadth
from engines.pandemic import computer
from engines.pandemic.computer.advisor import PandemicAdvisor
from engines.pandemic.computer.clues import HOTSPOT_CLUES, Clues, Numbers
from engines.pandemic.computer.network import Network
from engines.pandemic.computer.skill import SKILLS

Layers = dict[str, np.ndarray]


class Turns(NamedTuple):
    """A row of clues a turn. Cures and hotspots are filled up with zeros, which add nothing."""

    table: np.ndarray
    cures: np.ndarray
    hotspots: np.ndarray


class Played(NamedTuple):
    turns: Turns
    won: bool


FILE = Path(computer.__file__).with_name("network.json")
_GAME = load_game("pandemic")
_PLAYERS, _EPIDEMICS = (4, 4, 4, 4, 4, 3, 2), (4, 5, 6)
_CURES, _HOTSPOTS = 4, 24
_ROUND, _RECALLED = 150, 16
_REMEMBERED = 30_000
"""So many games take about 2 GB."""
_LAMBDA = 0.6
_DECAY = 2700
"""Divided by the number of games, since more games need less guarding against chance."""
_SMOOTHING = 0.02
"""The weights that play are a running mean of those that learn."""


def load() -> Layers:
    return {name: np.array(rows) for name, rows in json.loads(FILE.read_text("utf-8")).items()}


def save(layers: Layers) -> None:
    lines = (f'"{name}": {json.dumps(rows.round(4).tolist())}' for name, rows in layers.items())
    FILE.write_text("{" + ",\n".join(lines).replace("], ", "],\n") + "}\n", "utf-8")


def play(layers: Layers, breadth: Breadth, seed: str) -> tuple[list[Clues], bool]:
    """For speed, a plan is kept even after a request, and is followed only into the last turn."""
    random, network = Random(seed), Network({name: w.tolist() for name, w in layers.items()})
    skill = replace(SKILLS["strong"], breadth=breadth, followed=1)
    options = {"epidemics": random.choice(_EPIDEMICS), "open_hands": True}
    state, events = _GAME.begin(random.choice(_PLAYERS), options, random.getrandbits(128))
    turns: list[Clues] = []
    planned = deque[Words]()
    while not state.result:
        decision = state.decisions()[0]
        seats = decision.holders or [decision.seat]
        advisors = (PandemicAdvisor(skill, network, state.view(seat), events) for seat in seats)
        if state.view(None).agenda:
            advice = ((each.me + 1, each.advise()) for each in advisors)
            moves = (Move(seat, given.words) for seat, given in advice if given)
            move = next(moves, Move(decision.seat, decision.default))
        else:
            if not planned:
                advisor = next(advisors)
                plan = advisor.planner.best(advisor.situation, advisor.known.view.actions_left)
                planned += [*(each.words for each in plan.moves), ("end",)]
                if advisor.planner.game_goes_on(plan):
                    turns.append(advisor.planner.find_clues(plan.situation))
            move = Move(decision.seat, planned.popleft())
        rest, planned = planned, deque()
        with suppress(Refusal):  # A teammate discarded a card that the plan counted on.
            state, happened = state.apply_agreed(move)
            events, planned = events + happened, rest
    return turns, bool(state.result.winners)


def as_arrays(turns: Sequence[Clues]) -> Turns:
    def filled(rows: Sequence[Numbers], count: int, width: int) -> list[Numbers]:
        return [*rows, *[(0,) * width] * count][:count]

    table = [each.table for each in turns]
    cures = [filled(each.cures, _CURES, len(each.cures[0])) for each in turns]
    hotspots = [filled(each.hotspots, _HOTSPOTS, HOTSPOT_CLUES) for each in turns]
    return Turns(*(np.array(each, np.float32) for each in (table, cures, hotspots)))


def forward(layers: Layers, turns: Turns) -> tuple[np.ndarray, Layers, Layers]:
    """The chance for each turn, and what went into and came out of each layer."""
    given = {"cure": turns.cures, "hotspot": turns.hotspots}
    lit = {name: np.maximum(0, each @ layers[name]) for name, each in given.items()}
    given["whole"] = np.hstack([turns.table, lit["cure"].sum(1), lit["hotspot"].sum(1)])
    given["verdict"] = lit["whole"] = np.maximum(0, given["whole"] @ layers["whole"])
    return 1 / (1 + np.exp(-lit["whole"] @ layers["verdict"][:, 0])), given, lit


def slopes(layers: Layers, turns: Turns, taught: np.ndarray) -> Layers:
    """Of the mean cross-entropy, for each weight."""
    chance, given, lit = forward(layers, turns)
    blame = {"verdict": (chance - taught)[:, None] / len(taught)}
    blame["whole"] = blame["verdict"] @ layers["verdict"].T * (lit["whole"] > 0)
    cure, hotspot = layers["cure"].shape[1], layers["hotspot"].shape[1]
    pooled = (blame["whole"] @ layers["whole"].T)[:, None]
    blame["cure"] = pooled[..., -cure - hotspot : -hotspot] * (lit["cure"] > 0)
    blame["hotspot"] = pooled[..., -hotspot:] * (lit["hotspot"] > 0)
    return {name: np.vstack(given[name]).T @ np.vstack(blame[name]) for name in layers}


def targets(layers: Layers, game: Played) -> list[float]:
    """What to teach each turn."""
    later = forward(layers, game.turns)[0][:0:-1]
    blends = accumulate(later, _blend, initial=float(game.won))
    return [*blends][::-1]


def _blend(target: float, chance: float) -> float:
    return _LAMBDA * target + (1 - _LAMBDA) * chance


class Adam:
    def __init__(self, layers: Layers, decay: float) -> None:
        self.layers, self._decay, self._steps = dict(layers), decay, 0
        self._mean, self._square = ({name: 0 * w for name, w in layers.items()} for _ in range(2))

    def step(self, slope: Layers, rate: float) -> None:
        self._steps += 1
        for name, weights in self.layers.items():
            self._mean[name] += 0.1 * (slope[name] - self._mean[name])
            self._square[name] += 0.001 * (slope[name] ** 2 - self._square[name])
            spread = np.sqrt(self._square[name] / (1 - 0.999**self._steps)) + 1e-7
            pull = self._mean[name] / spread + self._decay * weights
            self.layers[name] = weights - rate * pull


class Learner:
    def __init__(self, layers: Layers, decay: float, random: Random) -> None:
        self.layers, self._adam, self._random = layers, Adam(layers, decay), random
        self._memory = deque[Played](maxlen=_REMEMBERED)

    def learn(self, games: Sequence[Played], rate: float) -> None:
        """One step for each new game. Targets are worked out anew, as old ones hold it back."""
        self._memory += games
        for _ in games:
            recalled = self._random.choices(self._memory, k=_RECALLED)
            taught = np.hstack([targets(self.layers, game) for game in recalled])
            turns = Turns(*map(np.vstack, zip(*(game.turns for game in recalled), strict=True)))
            self._adam.step(slopes(self._adam.layers, turns, taught), rate)
            self.layers = {
                name: weights + _SMOOTHING * (self._adam.layers[name] - weights)
                for name, weights in self.layers.items()
            }


def blank(seed: int) -> Layers:
    """As wide as today's clues are."""
    state, events = _GAME.begin(4)
    advisor = computer.advisor("strong", state.view(1), events)
    opening = as_arrays([advisor.planner.find_clues(advisor.situation)])
    table, cures, hotspots = (each.shape[-1] for each in opening)
    shapes = {"cure": (cures, 32), "hotspot": (hotspots, 16), "whole": (table + 48, 50)}
    random = np.random.default_rng(seed)
    layers = {name: random.normal(0, 0.05, shape) for name, shape in shapes.items()}
    return layers | {"verdict": np.zeros((50, 1))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--rate", type=float, default=0.003, help="at first; it falls to 0")
    parser.add_argument("--beam", type=int, default=4)
    parser.add_argument("--shortlist", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    layers = blank(arguments.seed) if arguments.afresh else load()
    learner = Learner(layers, _DECAY / arguments.games, Random(arguments.seed))
    with ProcessPoolExecutor() as pool:
        for done in range(0, arguments.games, _ROUND):
            seeds = [f"{arguments.seed}/{done + number}" for number in range(_ROUND)]
            playing = partial(play, learner.layers, Breadth(arguments.beam, arguments.shortlist))
            played = pool.map(playing, seeds, chunksize=5)
            games = [Played(as_arrays(turns), won) for turns, won in played]
            learner.learn(games, arguments.rate * (1 - done / arguments.games))
            save(learner.layers)
            print(f"{done + _ROUND} games: won {fmean(g.won for g in games):.1%}", flush=True)


if __name__ == "__main__":
    main()
