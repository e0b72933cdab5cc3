"""Making up the cards that a view hides, counting them as a careful player would."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import COLOURS, EPIDEMIC
from engines.contagion.setup import HAND_SIZES, pile_sizes
from engines.contagion.tracing import told_all, traced_cards
from engines.contagion.turn import Epidemic
from engines.contagion.verb import Consent
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Seat, Words


def infection_layers(
    view: ContagionView, history: Sequence[Event], cities: Sequence[str]
) -> list[list[str]]:
    """The infection deck from the top, as layers whose cards are known but not their order."""
    layers: list[list[str]] = [list(cities)]

    def lift(cards: Sequence[str]) -> None:
        layers[:] = [[card for card in layer if card not in cards] for layer in layers]

    for event in history:
        if isinstance(event, events.Intensified):
            lift(event.cards)
            layers.insert(0, sorted(event.cards))
        elif isinstance(event, events.Reordered) and event.deck == "infection":
            lift(event.cards)
            layers[:0] = [[card] for card in event.cards]
    if view.foreseen and getattr(view.agenda[0], "deck", None) == "infection":
        lift(view.foreseen)
        layers[:0] = [[card] for card in view.foreseen]
    lift((*view.infection_discards, *view.infection_removed))
    return [layer for layer in layers if layer]


def known_player_top(view: ContagionView, history: Sequence[Event]) -> Words:
    """The player cards that were seen on top of the deck and are still there."""
    if view.foreseen and getattr(view.agenda[0], "deck", None) == "player":
        return view.foreseen
    top: Words = ()
    for event in history:
        if isinstance(event, events.Reordered) and event.deck == "player":
            top = event.cards
        elif isinstance(event, events.Drew):
            top = top[2:]
    return top


def epidemic_windows(view: ContagionView, dealt: int) -> list[range]:
    """For each epidemic still in the deck, the depths at which it may lie.

    `dealt` is how many city and event cards the game began with.
    """
    players = len(view.seats)
    drawn = view.epidemics + sum(isinstance(task, Epidemic) for task in view.agenda)
    windows, end = [], view.player_cards_left
    piles = pile_sizes(dealt - players * HAND_SIZES[players], view.level)
    for pile in reversed(piles[drawn:]):
        windows.append(range(max(0, end - pile - 1), max(0, end)))
        end -= pile + 1
    return windows[::-1]


def fill_from_view(state: ContagionState, view: ContagionView) -> None:
    """Fill a draft with all that a view shows. Secret hands and both decks are left empty."""
    state.turn, state.actions_left = view.turn, view.actions_left
    state.power_used, state.struck = view.power_used, view.struck
    state.roles = {seat: state.all_roles[shown.role] for seat, shown in view.seats.items()}
    state.pawns = {seat: shown.city for seat, shown in view.seats.items()}
    for seat, shown in view.seats.items():
        state.set_hand(seat, shown.hand or ())
    state.cubes = {
        colour: {city: cubes[colour] for city, cubes in view.cubes.items() if colour in cubes}
        for colour in COLOURS
    }
    state.cured, state.outbreaks, state.epidemics = view.cured, view.outbreaks, view.epidemics
    state.player_discards = view.player_discards
    state.infection_discards = view.infection_discards
    state.infection_removed = view.infection_removed
    state.agenda, state.result = view.agenda, view.result


def imagine_cards(
    state: ContagionState,
    view: ContagionView,
    history: Sequence[Event],
    random: Random,
    *,
    events_dealt: int,
    aside: Words = (),
    gone: Words = (),
) -> None:
    """Fill the decks and secret hands of a draft that `fill_from_view` has filled.

    `aside` are cards seen in places that only one game has, and `gone` those seen to leave it.
    """
    board = state.board
    layers = infection_layers(view, history, tuple(board.cities))
    state.infection_deck = tuple(c for layer in layers for c in random.sample(layer, len(layer)))

    top = known_player_top(view, history)
    placed = {*view.player_discards, *aside, *gone, *top}.union(*state.hands.values())
    for seat, cards in _known_cards(state, view, history).items():
        known = [card for card in cards if card not in placed][: view.seats[seat].hand_size]
        state.set_hand(seat, tuple(known))
        placed.update(known)
    unseen_events = [card for card in state.event_cards if card not in placed]
    missing = events_dealt - (len(state.event_cards) - len(unseen_events))
    pool = [city for city in board.cities if city not in placed]
    pool += random.sample(unseen_events, max(0, missing))
    random.shuffle(pool)

    # What a seat left out when it told its hand is of no use for a cure.
    told = told_all(history)
    needed = {card for card in board.city_cards(pool) if board.colour[card] not in view.cured}
    for seat in sorted(view.seats, key=lambda seat: seat not in told):
        likely = sorted(pool, key=needed.__contains__) if seat in told else pool
        drawn = likely[: view.seats[seat].hand_size - len(state.hands[seat])]
        pool = [card for card in pool if card not in drawn]
        state.set_hand(seat, board.sorted((*state.hands[seat], *drawn)))
    windows = epidemic_windows(view, len(board.cities) + events_dealt)[top.count(EPIDEMIC) :]
    depths = {random.choice(rest) for w in windows if (rest := [d for d in w if d >= len(top)])}
    state.player_deck = top + tuple(
        EPIDEMIC if depth in depths or not pool else pool.pop()
        for depth in range(len(top), view.player_cards_left)
    )
    in_play = {*state.player_deck, *view.player_discards, *aside}.union(*state.hands.values())
    state.player_removed = board.sorted({*board.cities, *state.event_cards} - in_play)


def _known_cards(
    state: ContagionState, view: ContagionView, history: Sequence[Event]
) -> dict[Seat, list[str]]:
    """The cards that the viewer has traced to each secret hand, or is being offered from it."""
    if view.open_hands:
        return {}
    holder = {card: seat for seat, cards in traced_cards(view, history).items() for card in cards}
    pledged: dict[str, Seat] = {}
    if view.agenda and isinstance(request := view.agenda[0], Consent):
        pledged |= request.deed(state).pledged(state, request.seat, request.words[1:])
    # The card being asked about comes first, so that it is sure of a place in the hand.
    holder = pledged | holder | pledged
    secret = [seat for seat, shown in view.seats.items() if shown.hand is None]
    return {seat: [card for card in holder if holder[card] == seat] for seat in secret}
