"""Every game keeps the same things under the same names, so that knowing one is knowing all."""

from importlib import import_module
from inspect import isabstract

import pytest

from engines import GAME_IDS, Game, State, Upgrade, load_game
from renderers import Presenter, load_presenter

DEFINED_IN = {
    "engines.{id}.game": ["{Name}"],
    "engines.{id}.base_state": ["BaseState"],
    "engines.{id}.state": ["{Name}State"],
    "engines.{id}.view": ["{Name}View"],
    "engines.{id}.events": [],
    "engines.{id}.setup": ["blank", "deal"],
    "engines.{id}.position": ["write", "restore", "read"],
    "engines.{id}.audit": ["faults"],
    "engines.{id}.imagining": ["imagine"],
    "engines.{id}.computer": ["advise"],
    "renderers.{id}.presenter": ["{Name}Presenter"],
    "renderers.{id}.picture.board": ["draw_board"],
    "renderers.{id}.picture.hand": ["draw_hand"],
}

pytestmark = pytest.mark.parametrize("game_id", GAME_IDS)


def test_each_file_defines_what_its_name_promises(game_id):
    for path, names in DEFINED_IN.items():
        module = import_module(path.format(id=game_id))
        for name in names:
            assert getattr(module, name.format(Name=game_id.title())).__module__ == module.__name__


def test_the_game_the_state_and_the_presenter_in_use_are_those(game_id):
    game, presenter = load_game(game_id), load_presenter(game_id)
    state = game.begin(2).state
    base = import_module(f"engines.{game_id}.base_state").BaseState
    assert isabstract(base)
    assert type(state).__bases__ == (base,)
    for found, kind, path in [
        (game, Game, f"engines.{game_id}.game"),
        (state, State, f"engines.{game_id}.state"),
        (presenter, Presenter, f"renderers.{game_id}.presenter"),
        *((upgrade, Upgrade, f"engines.{game_id}.upgrades") for upgrade in game.upgrades),
    ]:
        assert isinstance(found, kind)
        assert type(found).__module__ == path


def test_the_base_class_of_its_verbs_is_in_a_file_named_verb(game_id):
    owner = "contagion" if game_id == "pandemic" else game_id  # Pandemic adds nothing to it.
    module = import_module(f"engines.{owner}.verb")
    assert getattr(module, f"{owner.title()}Verb").__module__ == module.__name__
