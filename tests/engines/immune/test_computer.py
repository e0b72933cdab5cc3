from collections import Counter
from random import Random

import pytest

from engines import Move, load_game, play_out, seen
from engines.core.game import LEVELS
from engines.immune.computer.bluffing import solve
from renderers import LANGUAGES, load_presenter
from tests.engines.immune.decks import largest_deck
from tests.engines.immune.hidden import scramble
from tests.engines.rules import position
from tests.engines.suite import as_stored, random_game

GAME = load_game("immune")


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


def advice(level, game, seat=1):
    return GAME.advise(level, game.state.view(seat), seen(game.events, seat), Random(0))


@pytest.mark.parametrize(("players", "deck"), [(2, None), (4, None), (2, largest_deck())])
def test_advice_is_legal_explained_and_blind_to_what_is_hidden(level, players, deck):
    random, options = Random(0), {"deck": deck}
    for state, history, move, _ in [*random_game(GAME, players, options, players)][:100]:
        seat, disguise = move.seat, as_stored(state.position())
        scramble(disguise, options, seat, random)
        twin = GAME.begin(players, options, state.seed + 1, disguise).state
        given, again = (
            GAME.advise(level, each.view(seat), seen(history, seat), Random(1))
            for each in (state, twin)
        )
        assert given == again
        assert state.apply(Move(seat, given.words)).state.audit() == []
        for language in LANGUAGES:
            reason = load_presenter("immune").voice(language, state.view(seat)).say(given.reason)
            assert len(reason.splitlines()) == 1


def test_it_mostly_beats_random_play(level):
    wins = 0
    for seed in range(12):
        *_, (_, end) = play_out(GAME, GAME.begin(2, None, seed), [level, "random"], Random(seed))
        wins += end.state.result.winners == (1,)
    assert wins >= 8


def test_it_cures_what_it_can_and_covers_the_rest(level):
    game = position("immune", {"row": {"cholera": 1, "norovirus": 1}, "hand": ["th17", "nk-cell"]})
    assert advice(level, game).words == ("pair-and-end",)
    seat = game.then("1 pair-and-end").seat(1)
    assert (seat["cured"], seat["qol"]) == ({"cholera": "th17"}, 3)


def test_it_exchanges_an_illness_for_a_pathogen_that_it_is_immune_to(level):
    seat = {"row": {"ebola": 1, "cholera": 1}, "cured": {"cholera": "iga"}}
    given = advice(level, position("immune", seat, phase="infection", face_up="cholera"))
    assert (given.words, given.reason.key) == (("exchange", "ebola"), "advice-exchange-immune")


def test_it_pays_for_the_best_chance_to_stop_a_winner(level):
    seats = {"qol": 8}, {}, {"qol": 15, "ready": True}
    given = advice(level, position("immune", *seats, phase="infection", face_up="cholera"))
    verb, _, target, _ = given.words
    assert (verb, target, given.reason.key) == ("strike", "3", "advice-stop")


@pytest.mark.parametrize(("players", "key"), [(2, "advice-aim-at-rival"), (3, "advice-aim")])
def test_a_target_is_called_the_best_only_if_there_are_others(players, key):
    game = position("immune", {"qol": 0}, players=players, phase="infection", face_up="cholera")
    assert advice("easy", game).reason.key == key


def test_strong_shares_out_its_cures_so_that_both_stacks_get_one():
    game = position("immune", {"row": {"ebola": 1, "norovirus": 1}, "hand": ["killer-t", "igg"]})
    assert advice("strong", game).words == ("pair", "ebola", "igg")


def test_strong_mixes_its_guesses_until_a_rival_shows_a_habit():
    matching = {"zoo": {"zoo": 1, "gym": 0}, "gym": {"zoo": 0, "gym": 1}}
    assert solve(matching, Counter()).mix["zoo"] == pytest.approx(0.5, abs=0.15)
    assert solve(matching, Counter(gym=6)).mix["gym"] > 0.8
