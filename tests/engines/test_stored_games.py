"""Stored games and records outlive changes to the code that wrote them."""

import json

import pytest

from engines import GAME_IDS, BadSetup, Option, Record, TurnBegan, Upgrade, load_game, parse_move
from engines.contagion.role import Role
from engines.immune import deck_file
from engines.pandemic.game import Pandemic
from engines.pandemic.roles import Researcher
from renderers import LANGUAGES, Voice
from tests.engines.pandemic.positions import world
from tests.engines.suite import as_stored

PANDEMIC = load_game("pandemic")


class RenameThings(Upgrade):
    """From a made-up format of Pandemic, in which four things had other names."""

    def options(self, options, players):
        options["epidemics"] = options.pop("level", None)
        return options

    def position(self, position):
        position["outbreaks"] = position.pop("panic", 0)
        return position

    def event(self, event):
        return {"kind": event["kind"], "seat": event["player"]}

    def move(self, move):
        return move.replace(" walk ", " drive ")


class OneMoreOutbreak(Upgrade):
    def position(self, position):
        position["outbreaks"] += 1
        return position


class Later(Pandemic):
    options = (*Pandemic.options, Option("quick", False))
    upgrades = (RenameThings(), OneMoreOutbreak())


LATER = Later()


def reopened(game, position, format=1, options=None):
    options = game.restore_options(options or {}, 2, format)
    return game.restore(2, options, 0, position, format)


def parsed(games=GAME_IDS, **keys):
    return Record.parse(json.dumps({"players": 2, **keys}).encode(), games)


class TestUpgrades:
    def test_each_game_numbers_its_own_format(self):
        formats = {game: load_game(game).format for game in GAME_IDS}
        assert formats == {"pandemic": 1, "iberia": 1, "pompeii": 2, "immune": 1}
        assert LATER.format == 3

    def test_options_are_upgraded_filled_in_and_pruned_but_not_validated(self):
        stored = {"level": 9, "retired": True}
        options = LATER.restore_options(stored, 2, 1)
        assert options == {"epidemics": 9, "open_hands": None, "roles": None, "quick": False}
        assert stored == {"level": 9, "retired": True}

    def test_a_position_takes_every_step_after_its_format_in_order(self):
        position = as_stored(world(outbreaks=2).state.position())
        assert [reopened(LATER, position, format).outbreaks for format in (2, 3)] == [3, 2]
        position["panic"] = position.pop("outbreaks") + 2
        assert reopened(LATER, position, 1).outbreaks == 5
        assert "outbreaks" not in position

    def test_events_and_moves_are_upgraded(self):
        assert LATER.read_event({"kind": "turn-began", "player": 2}, 1) == TurnBegan(2)
        assert LATER.read_event({"kind": "turn-began", "seat": 2}) == TurnBegan(2)
        assert LATER.read_move("1 walk miami", 1) == "1 drive miami"
        assert LATER.read_move("1 walk miami", 2) == "1 walk miami"

    @pytest.mark.parametrize(
        "read",
        [
            lambda: PANDEMIC.restore_options({}, 2, 2),
            lambda: PANDEMIC.restore(2, PANDEMIC.read_options({}), 0, world().state.position(), 2),
            lambda: PANDEMIC.read_event(TurnBegan(1).to_json(), 2),
            lambda: PANDEMIC.read_move("1 end", 2),
            lambda: parsed(game="pandemic", format=2),
            lambda: parsed(game="pompeii", format=3, unheard_of=1),
            lambda: parsed(["nim"], game="nim", format=2),
        ],
    )
    def test_a_newer_format_is_refused(self, read):
        with pytest.raises(BadSetup) as caught:
            read()
        assert caught.value.reason.key == "setup-newer-format"


class TestTrust:
    def test_a_request_made_before_a_power_was_narrowed_opens_and_plays_on(self, monkeypatch):
        asking = world({"role": "researcher", "hand": ["paris"]}).then("1 give paris 2")
        position = as_stored(asking.state.position())
        monkeypatch.setattr(Researcher, "shareable", Role.shareable)
        with pytest.raises(BadSetup):
            PANDEMIC.begin(2, {}, 0, position)
        state = reopened(PANDEMIC, position)
        assert state.waiting_for == [2]
        state = state.apply(parse_move("2 accept")).state
        assert state.position()["seats"]["2"]["hand"] == ["paris"]
        assert state.apply(parse_move("1 end")).state.waiting_for == [2]

    def test_a_position_is_not_audited(self):
        position = world().state.position()
        position["stations"] = position["infection_deck"][:7]
        assert reopened(PANDEMIC, position).audit()

    def test_a_stored_deck_need_not_pass_the_checks_of_a_deck_file(self):
        immune = load_game("immune")
        options = immune.read_options({})
        options["deck"]["outings"][0]["name_en"] = "A name that has since become too long"
        position = immune.begin(2).state.position()
        with pytest.raises(BadSetup):
            immune.begin(2, options, 0, position)
        deck = reopened(immune, position, options=options).view(None).deck
        assert deck.to_json() == options["deck"]
        assert reopened(immune, position).view(None).deck == deck_file.STANDARD_DECK

    def test_what_needs_no_decision_is_done(self):
        position = world().state.position() | {"agenda": [{"kind": "next-turn"}]}
        assert reopened(PANDEMIC, position).waiting_for == [2]

    @pytest.mark.parametrize(
        "damage",
        [
            {
                "seats": {
                    seat: {"role": "pilot", "city": "paris", "hand": [], "stored": None}
                    for seat in "12"
                }
            },
            {"turn": 3},
            {"player_deck": ["atlantis"]},
            {"agenda": [{"kind": "nap"}]},
            {"agenda": [{"kind": "consent", "seat": 1, "words": ["swim"], "seats": [2]}]},
        ],
    )
    def test_a_position_that_names_what_does_not_exist_is_refused(self, damage):
        with pytest.raises(BadSetup) as caught:
            reopened(PANDEMIC, world().state.position() | damage)
        assert len({Voice(language).refusal(caught.value) for language in LANGUAGES}) == 2


class TestRecords:
    def test_options_position_and_moves_come_back_upgraded(self, monkeypatch):
        monkeypatch.setattr(Pandemic, "upgrades", (RenameThings(),))
        moves = ["1  WALK Miami", "1 END"]
        keys = {"options": {"level": 5}, "position": {"panic": 3}, "moves": moves}
        assert parsed(game="pandemic", format=1, **keys) == Record(
            "pandemic", 2, {"epidemics": 5}, 0, {"outbreaks": 3}, ("1 drive miami", "1 END")
        )
        assert parsed(game="pandemic", **keys).options == {"level": 5}

    @pytest.mark.parametrize(
        ("record", "format"),
        [
            (Record("pandemic", 2), 1),
            (Record("pompeii", 2), 2),
            (Record("pompeii", 2, format=1), 1),
            (Record("nim", 2), 1),
            (Record("nim", 2, format=4), 4),
        ],
    )
    def test_a_dump_names_its_games_format_unless_given_one(self, record, format):
        assert json.loads(record.dump("0"))["format"] == format

    def test_a_game_from_elsewhere_is_read_as_it_was_written(self):
        record = Record("nim", 2, {"stones": 7}, 3, {"turn": 2}, ("2 take one",))
        assert Record.parse(record.dump("0").encode(), ["nim"]) == record
