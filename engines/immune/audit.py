"""The invariants that no legal game breaks."""

from collections import Counter

from engines.core.moves import Phrase
from engines.immune.base_state import BaseState


def faults(state: BaseState) -> list[Phrase]:
    """Cards may leave the game, so only a surplus is a fault."""
    deck = state.deck
    copies = Counter((*deck.pathogen_cards, *deck.adaptive_cards, *deck.draft_cards))
    found = Counter((*state.placed(), *state.pathogen_deck, *state.adaptive_deck))
    broken = [Phrase("audit-too-many", thing=card, most=copies[card]) for card in found - copies]
    for seat, player in state.at.items():
        paired = all(p in player.row and card in deck.cures[p] for p, card in player.cured.items())
        if player.qol < 0 or not paired or (player.covered and seat != state.turn):
            broken.append(Phrase("setup-bad-task", path=f"position.seats.{seat}"))
    return broken
