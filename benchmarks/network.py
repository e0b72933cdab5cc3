"""Fit the network by which Pandemic's strong computer chooses among its plans, to self-play.

    python -m benchmarks.network --games 200000            # goes on from today's weights
    python -m benchmarks.network --games 200000 --afresh   # after changing the clues

Games are played by the latest weights. Each turn's clues are then taught a blend of the game's
result and of what the network says of the later turns, which is TD(λ). Every round rewrites
`network.json`.
"""

import argparse
import json
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from engines import Move, Refusal, Words, load_game
from engines.contagion.computer.skill import Breadth
from engines.pandemic import computer
from engines.pandemic.computer.advisor import PandemicAdvisor
from engines.pandemic.computer.clues import HOTSPOT_CLUES, Clues
from engines.pandemic.computer.network import Network
from engines.pandemic.computer.skill import SKILLS

Layers = dict[str, np.ndarray]
Turn = tuple[np.ndarray, np.ndarray, np.ndarray]
"""Its clues. Cures and hotspots are filled up with rows of zeros, which add nothing."""

FILE = Path(computer.__file__).with_name("network.json")
_GAME = load_game("pandemic")
_PLAYERS, _EPIDEMICS = (4, 4, 4, 4, 4, 3, 2), (4, 5, 6)
_CURES, _HOTSPOTS = 4, 24
_ROUND, _REMEMBERED, _BATCH, _GAMES_A_BATCH = 150, 150_000, 256, 3
_LAMBDA = 0.6
_DECAY = 0.01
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


def as_arrays(clues: Clues) -> Turn:
    def filled(rows: Sequence[Sequence[float]], count: int, width: int) -> np.ndarray:
        return np.array([*rows, *[[0] * width] * count][:count], np.float32)

    cures = filled(clues.cures, _CURES, len(clues.cures[0]))
    return (
        np.array(clues.table, np.float32),
        cures,
        filled(clues.hotspots, _HOTSPOTS, HOTSPOT_CLUES),
    )


def forward(layers: Layers, turns: Sequence[Turn]) -> tuple[np.ndarray, Layers, Layers]:
    """The chance for each turn, and what went into and came out of each layer."""
    table, cures, hotspots = map(np.array, zip(*turns, strict=True))
    given = {"cure": cures, "hotspot": hotspots}
    lit = {name: np.maximum(0, each @ layers[name]) for name, each in given.items()}
    given["whole"] = np.hstack([table, lit["cure"].sum(1), lit["hotspot"].sum(1)])
    given["verdict"] = lit["whole"] = np.maximum(0, given["whole"] @ layers["whole"])
    return 1 / (1 + np.exp(-lit["whole"] @ layers["verdict"][:, 0])), given, lit


def slopes(layers: Layers, turns: Sequence[Turn], targets: np.ndarray) -> Layers:
    """Of the mean cross-entropy, for each weight."""
    chance, given, lit = forward(layers, turns)
    blame = {"verdict": (chance - targets)[:, None] / len(turns)}
    blame["whole"] = blame["verdict"] @ layers["verdict"].T * (lit["whole"] > 0)
    cure, hotspot = layers["cure"].shape[1], layers["hotspot"].shape[1]
    pooled = (blame["whole"] @ layers["whole"].T)[:, None]
    blame["cure"] = pooled[..., -cure - hotspot : -hotspot] * (lit["cure"] > 0)
    blame["hotspot"] = pooled[..., -hotspot:] * (lit["hotspot"] > 0)
    return {name: np.vstack(given[name]).T @ np.vstack(blame[name]) for name in layers}


def returns(chances: Sequence[float], won: bool) -> Iterator[float]:
    """What to teach each turn, from the last to the first."""
    target = float(won)
    for chance in reversed(chances):
        yield target
        target = _LAMBDA * target + (1 - _LAMBDA) * chance


class Adam:
    def __init__(self, layers: Layers, rate: float) -> None:
        self.layers, self._rate, self._steps = dict(layers), rate, 0
        self._mean, self._square = ({name: 0 * w for name, w in layers.items()} for _ in range(2))

    def step(self, slope: Layers) -> None:
        self._steps += 1
        for name, weights in self.layers.items():
            self._mean[name] += 0.1 * (slope[name] - self._mean[name])
            self._square[name] += 0.001 * (slope[name] ** 2 - self._square[name])
            spread = np.sqrt(self._square[name] / (1 - 0.999**self._steps)) + 1e-7
            pull = self._mean[name] / spread + _DECAY * weights
            self.layers[name] = weights - self._rate * pull


def blank(turn: Turn, random: np.random.Generator) -> Layers:
    table, cures, hotspots = (each.shape[-1] for each in turn)
    shapes = {"cure": (cures, 32), "hotspot": (hotspots, 16), "whole": (table + 48, 50)}
    layers = {name: random.normal(0, 0.1, shape) for name, shape in shapes.items()}
    return layers | {"verdict": np.zeros((50, 1))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200_000)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--rate", type=float, default=0.0007)
    parser.add_argument("--beam", type=int, default=12)
    parser.add_argument("--shortlist", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    layers, random = load(), np.random.default_rng(arguments.seed)
    if arguments.afresh:
        state, events = _GAME.begin(4)
        advisor = computer.advisor("strong", state.view(1), events)
        layers = blank(as_arrays(advisor.planner.find_clues(advisor.situation)), random)
    learner, memory = Adam(layers, arguments.rate), deque[tuple[Turn, float]](maxlen=_REMEMBERED)
    with ProcessPoolExecutor() as pool:
        for done in range(0, arguments.games, _ROUND):
            seeds = [f"{arguments.seed}/{done + number}" for number in range(_ROUND)]
            playing = partial(play, layers, Breadth(arguments.beam, arguments.shortlist))
            games, errors = [*pool.map(playing, seeds, chunksize=10)], []
            for clues, won in games:
                chances = forward(layers, turns := [*map(as_arrays, clues)])[0]
                memory += zip(reversed(turns), returns(chances, won), strict=True)
                errors += [*(chances - won) ** 2]
            for _ in range(_ROUND // _GAMES_A_BATCH):
                batch = (memory[at] for at in random.integers(len(memory), size=_BATCH))
                turns, targets = zip(*batch, strict=True)
                learner.step(slopes(learner.layers, turns, np.array(targets)))
                layers = {n: w + _SMOOTHING * (learner.layers[n] - w) for n, w in layers.items()}
            save(layers)
            wins = fmean(won for _, won in games)
            print(f"{done + _ROUND} games: won {wins:.1%}, Brier {fmean(errors):.4f}", flush=True)


if __name__ == "__main__":
    main()
