"""The cooperative computer plans on a light model of the rules, which must match the engine."""

from random import Random

import pytest

from engines import Move, load_game, play_out
from engines.contagion.hand_limit import HandLimit

# It leads to a free move by each player, which the model only guesses at.
FORETOLD = "government-mobilization"
WEIGHED = {
    "pandemic": "drive direct charter shuttle treat cure give take build plan dispatch ops-flight"
    " airlift government-grant",
    "iberia": "drive train ship treat research give take build rail purify irrigate swap"
    " government-mobilization hospital-founding mail-correspondence new-rails overseas-migration"
    " purify-water ring-railroads science-triumph second-chance ships-arrive telegraph-message"
    " travel-day-and-night when-the-plans-were-good",
}


def settled(state, modelled):
    """Past what the engine asks after a move, answered as the model supposed."""
    while state.agenda and not state.result:
        decision = state.decisions()[0]
        words = decision.default
        if isinstance(state.agenda[0], HandLimit):
            dropped = {*state.hands[decision.seat]} - {*modelled.hands[decision.seat - 1]}
            words = ("discard", min(dropped))
        state = state.apply(Move(decision.seat, words)).state
    return state


def check_candidates(game, state, random):
    seat = state.turn
    advisor = game.advisor("strong", state.view(seat), [])
    listed = [*advisor.candidates.events(advisor.situation)]
    listed += advisor.candidates.actions(advisor.situation) if state.actions_left else ()
    by_verb = {each.words[0]: each for each in random.sample(listed, len(listed))}
    for words, modelled, *_ in by_verb.values():
        after = state.apply_agreed(Move(seat, words)).state
        if FORETOLD not in words:
            later = game.advisor("strong", settled(after, modelled).view(seat), [])
            assert advisor.situation_of(later) == modelled, words
    return by_verb.keys()


def with_another_event(state, random):
    """Or the rarer ones would seldom come up."""
    held = {card for hand in state.hands.values() for card in hand}
    held |= {*getattr(state.view(None), "stored", {}).values()}
    if not (free := [card for card in state.event_cards if card not in held]):
        return state
    card = random.choice(free)
    draft = state._draft()
    draft.set_hand(state.turn, state.board.sorted((*state.hands[state.turn][:6], card)))
    draft.player_discards = tuple(each for each in state.player_discards if each != card)
    return draft


@pytest.mark.parametrize("name", WEIGHED)
def test_each_kind_of_move_that_the_computer_weighs_does_what_it_expects(name):
    game, verbs = load_game(name), set()
    for seed in range(8):
        random, players = Random(seed), 4 - seed % 3
        agents = ["easy" if seed < 2 else "random"] * players
        for _, (state, _) in play_out(game, game.begin(players, {}, seed), agents, random):
            if not (state.agenda or state.result):
                verbs |= check_candidates(game, with_another_event(state, random), random)
    assert verbs == {*WEIGHED[name].split()}
