"""Looks to the end of the turn, and plays whatever leaves it the best chance of winning."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean

from engines.core.events import Event
from engines.core.game import Advice
from engines.core.moves import Seat
from engines.immune import events
from engines.immune.computer import choices
from engines.immune.computer.bluffing import Strategy, solve
from engines.immune.computer.outlook import Outlook
from engines.immune.computer.prospects import best_plan
from engines.immune.deck import STEROID
from engines.immune.seat import STRIKE_PRICE, Player
from engines.immune.view import ImmuneView, Phase


def advise(view: ImmuneView, seen: Sequence[Event], random: Random) -> Advice:
    match view.phase:
        case Phase.DRAFT:
            return _draft(view)
        case Phase.INFECTION:
            return _Attack(view, seen, random).launch()
        case Phase.OUTING:
            return _Attack(view, seen, random).choose_outing(random)
        case Phase.HEALING:
            return _steal(view, seen, random) or _heal(view)


def _draft(view: ImmuneView) -> Advice:
    me, deck = view.seats[view.turn], view.deck
    best = max(
        dict.fromkeys(view.pool), key=lambda c: best_plan(me.receiving(deck, [c]), deck).worth
    )
    return choices.drafting(view, best)


class _Attack:
    """The infection step, from the side of the attacker or of the target."""

    def __init__(self, view: ImmuneView, seen: Sequence[Event], random: Random) -> None:
        assert view.face_up
        self._view, self._face_up = view, view.face_up
        self._outlook = Outlook(view, seen, random)
        self._outings = [event for event in seen if isinstance(event, events.WentOut)]

    def launch(self) -> Advice:
        view, me = self._view, self._view.seats[self._view.turn]
        singles = [] if view.exchanged else [p for p in me.singles if p != self._face_up]
        targets = choices.targets(view)
        if not targets:
            return choices.KEEPING
        strikes = [None, *view.deck.reward] if me.qol >= STRIKE_PRICE else [None]
        given, target, struck = max(
            ((g, t, s) for g in (None, *singles) for t in targets for s in strikes),
            key=lambda plan: self._strategy(*plan).value,
        )
        return choices.exchanging(view, given) if given else choices.aiming(view, target, struck)

    def choose_outing(self, random: Random) -> Advice:
        assert self._view.target
        strategy = self._strategy(None, self._view.target, self._view.struck)
        return choices.choosing(self._view, choices.roll(strategy.mix, random))

    def _strategy(self, given: str | None, target: Seat, struck: str | None) -> Strategy:
        view = self._view
        price = STRIKE_PRICE if struck and view.phase is Phase.INFECTION else 0
        outings = view.deck.open_outings(struck)
        hit = {o: self._chance(given, price, target, o, hit=True) for o in outings}
        miss = {o: self._chance(given, price, target, o, hit=False) for o in outings}
        if view.viewer == target:
            payoffs = {p: {g: (hit if g == p else miss)[p] for g in outings} for p in outings}
            return solve(payoffs, Counter(o.guess for o in self._outings if o.other == view.turn))
        payoffs = {g: {p: (hit if g == p else miss)[p] for p in outings} for g in outings}
        return solve(payoffs, Counter(o.pick for o in self._outings if o.seat == target))

    def _chance(self, given: str | None, price: int, target: Seat, pick: str, hit: bool) -> float:
        deck = self._view.deck

        def win(player: Player) -> Player:
            return player.earning(deck.reward[pick])

        def lose(player: Player) -> Player:
            return player.catching(deck, given or self._face_up)

        def attack(player: Player) -> Player:
            if given:
                player = player.shedding(given).catching(deck, self._face_up)
            return (win if hit else lose)(player.earning(-price))

        return self._outlook.chance({self._view.turn: attack, target: lose if hit else win})


def _steal(view: ImmuneView, seen: Sequence[Event], random: Random) -> Advice | None:
    """Consider a steroid before any other treatment, since the stolen card may change the plan."""
    victims = choices.victims(view)
    if not victims:
        return None
    outlook, thief = Outlook(view, seen, random), view.seats[view.turn].spending(STEROID)

    def chance(victim: Seat) -> float:
        return fmean(
            outlook.chance_with(
                {
                    **deal.at,
                    view.turn: thief.receiving(view.deck, [card]),
                    victim: deal.at[victim].spending(card),
                }
            )
            for deal in outlook.deals
            for card in deal.adaptive_held(victim)
        )

    best = max(victims, key=chance)
    return choices.stealing(best) if chance(best) > outlook.chance({}) else None


def _heal(view: ImmuneView) -> Advice:
    match best_plan(view.seats[view.turn], view.deck).moves:
        case [("pair", pathogen, card), *_]:
            return choices.pairing(view, pathogen, card)
        case [("disinfect", pathogen), *_]:
            return choices.disinfecting(pathogen)
    return choices.ENDING
