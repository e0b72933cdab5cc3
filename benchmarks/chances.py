"""Fit the weights behind a review's chances, and check them on games that they were not fitted to.

python -m benchmarks.chances play GAMES.jsonl pompeii --games 600 --seed 1
python -m benchmarks.chances fit GAMES.jsonl pompeii
python -m benchmarks.chances check FRESH.jsonl pompeii

`play` adds games to the file. `fit` writes the game's `chances.json` from all of them, after
judging each fifth of the games by weights that were fitted to the other four. `check` judges them
by today's weights, and writes nothing.
"""

import argparse
import json
from collections.abc import Collection, Iterator, Mapping
from itertools import chain
from math import log
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import engines
from engines import Chooser, Game, Json, TurnBegan, load_game, parse_move, play_out
from engines.core.chances import COMEBACK, Chances, Side, Signs, fitted_weights, weigh
from engines.core.hindsight import chances

Sample = tuple[Mapping[Side, Signs], Chances]
"""How the sides stood as a turn began, and how the game came out."""

_RIDGE = 20.0
"""Strong, since a game's turns share one result and so count for less than they seem to."""
_FOLDS = 5
_STEPS = 8
_GOOD_FOR_A_TEAM = {"pace", "room", "events", "posts", "cover"}
_EITHER_WAY = {"base", "players", "work-for-two", COMEBACK}
"""A team's other signs are bad for it."""


def play(game: Game[Any], seed: int, number: int) -> Json:
    """Strong computers, at a random player count and with random options."""
    random = Random(f"{seed}/{number}")
    chosen = (each for each in game.options if each.chooser is Chooser.CREATOR)
    options = {each.key: random.choice(each.choices or (False, True)) for each in chosen}
    players = random.choice(game.player_counts(game.read_options(options)))
    deal = {"players": players, "options": options, "seed": random.getrandbits(128)}
    played = play_out(game, game.begin(**deal), ["strong"] * players, random)
    return {"game": game.id, **deal, "moves": [str(move) for move, _ in played]}


def samples(game: Game[Any], record: Json) -> list[Sample]:
    state, events = game.begin(record["players"], record["options"], record["seed"])
    stood = [game.signs(state, events)]
    for move in record["moves"]:
        state, happened = state.apply(parse_move(move))
        events += happened
        if not state.result and any(isinstance(event, TurnBegan) for event in happened):
            stood.append(game.signs(state, events))
    return [(signs, chances(game, state, events)) for signs in stood]


def wrong_way(weights: Signs) -> dict[str, float]:
    """A team's weights by which, say, an outbreak would be good news."""
    return {
        name: abs(weight)
        for name, weight in weights.items()
        if weight and name not in _EITHER_WAY and (weight > 0) != (name in _GOOD_FOR_A_TEAM)
    }


def fit(every: list[Sample]) -> dict[str, float]:
    """Signs overlap, so a free fit turns some round. Those are left out, the worst first."""
    names = [*dict.fromkeys(n for signs, _ in every for each in signs.values() for n in each)]
    weights, team = regress(every, names), None in every[0][0]
    while team and (wrong := wrong_way(weights)):
        del weights[max(wrong, key=wrong.__getitem__)]
        weights = regress(every, weights)
    weights = dict.fromkeys(names, 0.0) | weights
    return with_comeback(weights, every) if team else weights


def with_comeback(weights: dict[str, float], every: list[Sample]) -> dict[str, float]:
    """The likeliest share, in tenths. It changes nothing for a team whose chance is even."""
    behind = [each for each in every if weigh(each[0], weights | {COMEBACK: 0})[None] < 0.5]

    def likelihood(tried: Signs) -> float:
        return sum(log(abs(1 - won[None] - weigh(signs, tried)[None])) for signs, won in behind)

    return max((weights | {COMEBACK: tenths / 10} for tenths in range(10)), key=likelihood)


def regress(every: list[Sample], names: Collection[str]) -> dict[str, float]:
    """Multinomial logistic regression, by Newton's method with a ridge."""
    most = max(2, *(len(signs) for signs, _ in every))
    x, won = np.zeros((len(every), most, len(names))), np.zeros((len(every), most))
    absent = np.full((len(every), most), -np.inf)
    for row, (signs, outcome) in enumerate(every):
        for place, (side, each) in enumerate(signs.items()):
            x[row, place] = [each.get(name, 0) for name in names]
            won[row, place], absent[row, place] = outcome[side], 0
        if None in signs:
            won[row, 1], absent[row, 1] = 1 - outcome[None], 0
    weights = np.zeros(len(names))
    for _ in range(_STEPS):
        strength = x @ weights + absent
        odds = np.exp(strength - strength.max(1, keepdims=True))
        chance = odds / odds.sum(1, keepdims=True)
        centred = (x - (chance[..., None] * x).sum(1, keepdims=True)).reshape(-1, len(names))
        slope = (won - chance).ravel() @ centred - _RIDGE * weights
        curve = centred.T @ (chance.reshape(-1, 1) * centred) + _RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curve, slope)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}


def forecasts(games: list[list[Sample]], weights: Signs) -> Iterator[tuple[float, float]]:
    """Each side's chance at each turn, with its share of the win."""
    for signs, won in chain(*games):
        yield from ((chance, won[side]) for side, chance in weigh(signs, weights).items())


def unseen_forecasts(games: list[list[Sample]]) -> Iterator[tuple[float, float]]:
    for fold in range(_FOLDS):
        weights = fit([each for n, game in enumerate(games) if n % _FOLDS != fold for each in game])
        yield from forecasts(games[fold::_FOLDS], weights)


def calibration(pairs: list[tuple[float, float]]) -> Iterator[str]:
    """For each fifth of the range: the mean chance given, and how often the side then won."""
    for fifth in range(5):
        inside = [pair for pair in pairs if min(4, int(pair[0] * 5)) == fifth]
        said, won = (sum(pair[i] for pair in inside) / max(1, len(inside)) for i in (0, 1))
        yield f"From {fifth / 5:.0%}: said {said:.1%}, won {won:.1%} of {len(inside)}"
    yield f"Brier score: {sum((p - won) ** 2 for p, won in pairs) / len(pairs):.4f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("play", "fit", "check"))
    parser.add_argument("file", type=Path)
    parser.add_argument("game", choices=engines.GAME_IDS)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game = load_game(arguments.game)
    if arguments.step == "play":
        with arguments.file.open("a", encoding="utf-8") as file:
            for number in range(arguments.games):
                print(json.dumps(play(game, arguments.seed, number)), file=file, flush=True)
        return
    lines = arguments.file.read_text("utf-8").splitlines()
    records = [record for record in map(json.loads, lines) if record["game"] == game.id]
    games = [samples(game, record) for record in records]
    print(f"{len(games)} games, {sum(map(len, games))} turns")
    if arguments.step == "check":
        print(*calibration([*forecasts(games, fitted_weights(game.id))]), sep="\n")
        return
    print(*calibration([*unseen_forecasts(games)]), sep="\n")
    target = Path(engines.__file__).parent / game.id / "computer" / "chances.json"
    target.write_text(json.dumps(fit([*chain(*games)]), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
