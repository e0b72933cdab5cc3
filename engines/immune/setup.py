"""Setting up a new game."""

from engines.core.events import TurnBegan
from engines.core.reading import Json
from engines.immune.base_state import BaseState
from engines.immune.deck_file import restore_deck
from engines.immune.state import ImmuneState


def blank(players: int, options: Json, seed: int) -> ImmuneState:
    """The deck is taken on trust, since `Immune.read_options` checked it when the game began."""
    return ImmuneState(players, seed, restore_deck(options["deck"]))


def deal(state: BaseState) -> None:
    state.adaptive_deck = state.shuffled(state.deck.adaptive_cards)
    state.pathogen_deck = state.shuffled(state.deck.pathogen_cards)
    state.turn = state.players
    state.tell(TurnBegan(state.turn))
