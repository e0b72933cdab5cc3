"""How good a seat's tokens and cards are, and the treatment that makes the most of them."""

from operator import mul
from typing import NamedTuple

from engines.core.moves import Words
from engines.immune.deck import DISINFECTANT, STEROID, Deck
from engines.immune.seat import WINNING_PAIRS, WINNING_QOL, Player

_PLANS_KEPT = 4


class Signs(NamedTuple):
    """What matters about a player once their toxicity is paid."""

    qol: float
    """QOL, as a share of what wins."""
    pairs: float
    """Cured stacks as a share of what wins, squared because the last ones matter most."""
    goal_met: float
    hospital: float
    uncured: float
    uncured_near_goal: float
    toxicity: float
    immune: float
    """The share of all pathogen cards, weighted by harm, that they have cured."""
    safe_near_goal: float
    """Like `immune`, but also counting the pathogens that they hold a cure for."""
    adaptive_cards: float
    disinfectants: float
    steroids: float


_WEIGHTS = Signs(
    qol=0.9,
    pairs=0.65,
    goal_met=0.8,
    hospital=-0.1,
    uncured=-0.1,
    uncured_near_goal=-0.3,
    toxicity=-0.01,
    immune=0.7,
    safe_near_goal=0.7,
    adaptive_cards=0.15,
    disinfectants=0.33,
    steroids=0.38,
)
"""What each sign adds to the log-odds of winning.

The weights were fitted to self-play, then adjusted so that nothing harmful has a positive one.
"""


class Plan(NamedTuple):
    worth: float
    player: Player
    moves: tuple[Words, ...]


def best_plan(player: Player, deck: Deck) -> Plan:
    """A beam search over the uncured stacks, the most toxic first."""
    plans = [_plan(player, deck, ())]
    for pathogen in sorted(player.uncured, key=lambda kind: -deck.pathogen[kind].toxicity):
        plans += [treated for plan in plans for treated in _treatments(plan, deck, pathogen)]
        plans = sorted(plans, key=lambda plan: -plan.worth)[:_PLANS_KEPT]
    return plans[0]


def _treatments(plan: Plan, deck: Deck, pathogen: str) -> list[Plan]:
    player = plan.player
    found = [
        _plan(player.pairing(deck, pathogen, card), deck, (*plan.moves, ("pair", pathogen, card)))
        for card in player.remedies(deck, pathogen)
    ]
    if pathogen in player.disinfectable(deck):
        thinned = _plan(player.disinfecting(pathogen), deck, (*plan.moves, ("disinfect", pathogen)))
        found.append(thinned)
        if pathogen in thinned.player.row:
            found += _treatments(thinned, deck, pathogen)
    return found


def _plan(player: Player, deck: Deck, moves: tuple[Words, ...]) -> Plan:
    return Plan(sum(map(mul, _WEIGHTS, _signs(player, deck))), player, moves)


def _signs(player: Player, deck: Deck) -> Signs:
    toxicity, uncured, hand = player.toxicity(deck), len(player.uncured), player.hand
    qol = min(max(player.qol - toxicity, 0), WINNING_QOL) / WINNING_QOL
    pairs = min(len(player.cured), WINNING_PAIRS) / WINNING_PAIRS
    nearness = max(qol, pairs) ** 2
    immune, safe = _protection(player, deck)
    return Signs(
        qol=qol,
        pairs=pairs**2,
        goal_met=player.goal is not None,
        hospital=toxicity > player.qol or player.hospital,
        uncured=uncured,
        uncured_near_goal=uncured * nearness,
        toxicity=toxicity,
        immune=immune,
        safe_near_goal=safe * nearness,
        adaptive_cards=sum([deck.section[card] == "adaptive" for card in hand]) ** 0.5,
        disinfectants=hand.count(DISINFECTANT),
        steroids=hand.count(STEROID),
    )


def _protection(player: Player, deck: Deck) -> tuple[float, float]:
    cards = {*player.hand}
    immune = curable = total = 0
    for pathogen in deck.pathogens:
        harm = pathogen.copies * (1 + pathogen.toxicity)
        total += harm
        if pathogen.id in player.cured:
            immune += harm
        elif not cards.isdisjoint(deck.cures[pathogen.id]):
            curable += harm
    return immune / total, (immune + curable) / total
