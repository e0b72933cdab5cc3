"""A sensible beginner: treats the worst illness first, aims at the leader, and never plans."""

from collections import Counter
from random import Random

from engines.core.game import Advice
from engines.immune.computer import choices
from engines.immune.seat import STRIKE_PRICE
from engines.immune.view import ImmuneView, Phase


def advise(view: ImmuneView, random: Random) -> Advice:
    match view.phase:
        case Phase.DRAFT:
            return choices.drafting(view, choices.roll(Counter(view.pool), random))
        case Phase.INFECTION:
            return _exchange(view) or _aim(view)
        case Phase.OUTING:
            return _choose_outing(view, random)
        case Phase.HEALING:
            return _heal(view)


def _exchange(view: ImmuneView) -> Advice | None:
    me, deck = view.seats[view.turn], view.deck

    def harm(pathogen: str) -> int:
        harmless = pathogen in me.cured or me.remedies(deck, pathogen)
        return 0 if harmless else deck.pathogen[pathogen].toxicity

    if view.exchanged or not view.face_up or not me.singles:
        return None
    worst = max(me.singles, key=harm)
    better = worst != view.face_up and harm(worst) > harm(view.face_up)
    return choices.exchanging(view, worst) if better else None


def _aim(view: ImmuneView) -> Advice:
    targets = choices.targets(view)
    if not targets:
        return choices.KEEPING
    leader = max(targets, key=lambda s: (view.seats[s].about_to_win, view.seats[s].score))
    urgent = view.seats[leader].about_to_win and view.seats[view.turn].qol >= STRIKE_PRICE
    reward = view.deck.reward
    return choices.aiming(view, leader, max(reward, key=reward.__getitem__) if urgent else None)


def _choose_outing(view: ImmuneView, random: Random) -> Advice:
    """It leans towards the richer outings, and expects others to."""
    reward = view.deck.reward
    outing = choices.roll({o: 1 + reward[o] for o in view.deck.open_outings(view.struck)}, random)
    return choices.choosing(view, outing)


def _heal(view: ImmuneView) -> Advice:
    me, deck = view.seats[view.turn], view.deck
    worst_first = sorted(me.uncured, key=lambda pathogen: -deck.pathogen[pathogen].toxicity)
    for pathogen in worst_first:
        if remedies := me.remedies(deck, pathogen):
            return choices.pairing(view, pathogen, remedies[0])
    untreated = [pathogen for pathogen in worst_first if pathogen not in me.covered]
    if untreated and (victims := choices.victims(view)):
        return choices.stealing(max(victims, key=view.adaptive_held.__getitem__))
    for pathogen in untreated:
        if pathogen in me.disinfectable(deck):
            return choices.disinfecting(pathogen)
    return choices.ENDING
