"""Joining moves that are chosen one by one, where a person's panel has one button for them all."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from engines.core.game import Advice
from engines.core.moves import Seat
from engines.immune.seat import STRIKE_PRICE
from engines.immune.view import ImmuneView, Phase

Choose: TypeAlias = Callable[[ImmuneView], Advice]


def joined(view: ImmuneView, choose: Choose) -> Advice:
    advice = choose(view)
    match advice.words:
        case ("aim", target):
            _, guess = choose(_aimed(view, int(target), None)).words
            return replace(advice, words=("outguess", target, guess))
        case ("aim", target, struck):
            _, guess = choose(_aimed(view, int(target), struck)).words
            return replace(advice, words=("strike", struck, target, guess))
        case ("pair", *_) if _pairs_and_ends(view, advice, choose):
            return replace(advice, words=("pair-and-end",))
    return advice


def _pairs_and_ends(view: ImmuneView, advice: Advice, choose: Choose) -> bool:
    left = {("pair", *pair) for pair in view.seats[view.turn].obvious_pairs(view.deck)}
    while advice.words in left:
        left.remove(advice.words)
        view = _paired(view, *advice.words[1:])
        advice = choose(view)
    return not left and advice.words == ("end",)


def _aimed(view: ImmuneView, target: Seat, struck: str | None) -> ImmuneView:
    attacker = view.seats[view.turn].earning(-STRIKE_PRICE if struck else 0)
    seats = {**view.seats, view.turn: attacker}
    return replace(view, phase=Phase.OUTING, seats=seats, target=target, struck=struck)


def _paired(view: ImmuneView, pathogen: str, card: str) -> ImmuneView:
    seat, deck = view.turn, view.deck
    held = view.adaptive_held[seat] - (deck.section[card] == "adaptive")
    seats = {**view.seats, seat: view.seats[seat].pairing(deck, pathogen, card)}
    return replace(view, seats=seats, adaptive_held={**view.adaptive_held, seat: held})
