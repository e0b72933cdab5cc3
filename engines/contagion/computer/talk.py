"""What a seat tells its teammates: the cards that matter, and the cure that it is after."""

from engines.contagion.computer.judge import Judge
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.situation import Situation, W
from engines.contagion.events import Told

_A_START = 2
"""Fewer cards of a colour are not yet a collection."""
_WITHIN_REACH = 2
"""A set that lacks more cards is not yet worth a meeting."""
_STEADY = 3.0
"""A seat goes on asking for the same card until another is so many times as likely to come."""


def remark(judge: Judge[W], situation: Situation[W], *, unasked: bool) -> Told | None:
    known = judge.known
    if known.view.result or not all(city in known.board.colour for city in known.pawns):
        return None
    told = _aim(judge, situation, _cards(judge))
    return told if not unasked or _is_news(judge, told) else None


def _cards(judge: Judge[W]) -> Told:
    known, board = judge.known, judge.known.board
    cities = board.sorted(board.city_cards(known.hands[known.me]))
    needed = tuple(card for card in cities if board.colour[card] not in known.view.cured)
    return Told(known.me + 1, None if known.view.open_hands else needed)


def _aim(judge: Judge[W], situation: Situation[W], told: Told) -> Told:
    """From the same outlook that the search plays by, so that what is said is what is meant."""
    known, me = judge.known, judge.known.me
    outlook = judge.outlook(situation)
    colours = [known.board.colour.get(card) for card in known.hands[me]]
    mine = [
        p for p in outlook.projects if p.collector == me and colours.count(p.colour) >= _A_START
    ]
    if not mine:
        return told
    project = min(mine, key=lambda each: each.lacking)
    if colours.count(project.colour) >= judge.set_sizes[me]:
        return Told(told.seat, told.cards, project.colour, whole=True)
    if not (project.offers and known.turns_left) or project.lacking > _WITHIN_REACH:
        return Told(told.seat, told.cards, project.colour)
    rows = [*map(Routes.__getitem__, outlook.routes, known.pawns)]
    asked = _last_said(judge).card

    def promise(offer: tuple[int, str]) -> float:
        giver, card = offer
        return judge.offer(known.pawns, rows, giver, me, card) * (_STEADY if card == asked else 1)

    giver, card = max(project.offers, key=promise)
    city = card if judge.must_meet_for(giver) else None
    return Told(told.seat, told.cards, project.colour, card=card, other=giver + 1, city=city)


def _last_said(judge: Judge[W]) -> Told:
    seat = judge.known.me + 1
    mine = (e for e in reversed(judge.known.history) if isinstance(e, Told) and e.seat == seat)
    return next(mine, Told(seat, ()))


def _is_news(judge: Judge[W], told: Told) -> bool:
    """Cards that were spent or cured are no news, since everyone saw that."""
    view, colour_of = judge.known.view, judge.known.board.colour
    last = _last_said(judge)
    still = {
        card
        for card in last.cards or ()
        if card not in view.player_discards and colour_of[card] not in view.cured
    }
    new_aim = (told.colour, told.whole, told.card) != (last.colour, last.whole, last.card)
    return {*(told.cards or ())} != still or bool(told.colour and new_aim)
