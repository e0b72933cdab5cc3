import json
from importlib.resources import files
from pathlib import Path

import pytest

from engines import GAME_IDS
from tests.support.command_line import refusal


@pytest.fixture
def simulate(gamemaster):
    def totals(line):
        result = gamemaster("simulate", *line.split(), "--json")
        report = json.loads(result.stdout)
        assert (result.exit_code, result.stderr) == (0, "")
        assert report.pop("seconds") >= 0
        return report

    return totals


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_is_played_out_and_counted(simulate, game):
    report = simulate(f"{game} --players 3 --games 4")
    assert list(report) == ["games", "moves", "wins", "reasons"]
    assert report["games"] == sum(report["reasons"].values()) == 4 < report["moves"]
    assert len(report["wins"]) == 3


def test_the_seed_alone_decides_the_result_however_many_processes_play(simulate):
    alone = simulate("pompeii --games 6 --seed 1")
    assert alone == simulate("pompeii --games 6 --seed 1 --jobs 2")
    assert alone != simulate("pompeii --games 6 --seed 2")


def test_agents_sit_in_the_order_given(simulate):
    first, second = simulate("pompeii --games 6 --agents random,easy")["wins"]
    assert first < second


@pytest.mark.parametrize("option", ["epidemics=6", "roles=medic,scientist", 'roles=["medic",null]'])
def test_options_reach_the_game(simulate, option):
    assert simulate(f"pandemic --games 5 --option {option}") != simulate("pandemic --games 5")


def test_a_deck_is_given_as_a_file(simulate):
    deck = json.loads(files("engines.immune").joinpath("deck.json").read_bytes())
    deck["pathogens"][0]["copies"] += 5
    Path("deck.json").write_text(json.dumps(deck))
    assert simulate("immune --games 5 --option deck=deck.json") != simulate("immune --games 5")


def test_without_json_the_totals_are_told_in_either_language(gamemaster):
    assert "Seat 2 (random) won" in gamemaster("simulate", "immune", "--games", 2).stdout
    assert "2ゲーム" in gamemaster("simulate", "immune", "--games", 2, "--lang", "ja").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "pandemic"),
        ("pandemic --players 9", "from 2 to 4"),
        ("pandemic --agents genius", "easy, random, strong"),
        ("pandemic --agents easy,easy,easy", "each of the 2 seats"),
        ("pandemic --option epidemics", "KEY=VALUE"),
        ("pandemic --option epidemics=9", "4, 5, 6"),
        ("pandemic --option speed=1", "unknown key"),
        ("immune --option deck=absent.json", "cannot be read"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(gamemaster, line, cause):
    assert cause in refusal(gamemaster("simulate", *line.split()))
