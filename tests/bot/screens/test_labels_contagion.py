"""What the panels of Pandemic and Iberia say that a tap does, and that it is true."""

import pytest

from bot.screens.layout import overflow
from bot.screens.panel import hint_screen
from bot.tables import advance
from bot.tables.recap import Recap
from engines import Advice, Phrase, Refusal
from renderers import LANGUAGES
from tests.bot.screens.panels import buttons, labels, panel, scene
from tests.support.tabletop import ALICE, BOB, Tabletop


def table(game, first=None, second=None, *, options=None, **position):
    seats = {"1": first or {}, "2": second or {}}
    return Tabletop(game, **options or {}).start(seats=seats, **position)


def beside_the_researcher(*hand):
    return table("pandemic", {}, {"role": "researcher", "hand": [*hand]}, options={"epidemics": 5})


def test_a_secret_hand_makes_no_difference_to_what_is_offered():
    one, other = beside_the_researcher("paris", "lima"), beside_the_researcher("cairo", "osaka")
    assert "Ask for a card: Bob" in labels(panel(one, "en"))
    assert labels(panel(one, "en", "take")) == labels(panel(other, "en", "take"))


def test_the_researcher_is_asked_and_chooses_what_to_give():
    game = beside_the_researcher("paris", "lima")
    game.play(ALICE, "ask 2")
    assert game.awaited == [BOB]
    game.play(BOB, "decline")
    assert game.read().state.actions_left == 4
    game.play(ALICE, "ask 2")
    game.play(BOB, "give lima 1")
    state = game.read().state
    assert (state.hands[1], state.actions_left) == (("lima",), 3)


@pytest.mark.parametrize(("card", "hand"), [("paris", ("paris",)), ("lima", ())])
def test_a_guess_at_a_secret_hand_needs_an_answer_and_cannot_be_taken_back(card, hand):
    game = beside_the_researcher("paris")
    game.do(advance.set_consents, 2, True)
    game.play(ALICE, f"take {card} 2")
    assert game.awaited == [BOB]
    game.play(BOB, "accept")
    assert game.read().state.hands[1] == hand
    for user in (ALICE, BOB):
        with pytest.raises(Refusal):
            game.undo(user)


def test_a_gift_is_locked_only_if_a_computer_would_answer_it():
    game = table("pandemic", {"hand": ["atlanta"]})
    assert not [each for each in labels(panel(game, "en")) if "🔒Give" in each]
    game.do(lambda match: setattr(match.player(2), "computer", "easy"))
    assert [each for each in labels(panel(game, "en")) if "🔒Give" in each]


def test_an_event_at_the_hand_limit_is_either_discarded_or_played():
    hand = ["forecast", "paris", "lima", "cairo", "osaka", "essen", "milan"]
    game = table("pandemic", {"hand": hand}, player_deck=["tokyo", "delhi", "..."])
    game.play(ALICE, "end")
    named = [each.lstrip("🔒") for each in labels(panel(game, "en")) if "Forecast" in each]
    assert named == ["Discard: Forecast", "Play Forecast"]


def test_a_help_line_knows_the_role():
    def asked(role):
        game = table("iberia", {"role": role, "city": "porto", "hand": ["cadiz"]})
        return next(line for line in panel(game, "en", "ship").text.splitlines() if " — " in line)

    assert "a card of" in asked(None)
    assert "a card of" not in asked("sailor")


def test_a_card_used_at_half_strength_takes_a_tap_that_says_so():
    game = table("iberia", {"hand": ["overseas-migration"]}, cubes={"porto": {"blue": 2}})
    screen = panel(game, "en", "overseas-migration", "porto", "blue")
    assert labels(screen)[-3] == "Migration (only 1 of 2 cubes)"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rare_ways_to_purify_do_not_drag_the_usual_ones_into_a_menu(language):
    game = table("iberia", {"city": "cuenca", "hand": ["teruel", "barcelona"]})
    usual, fewer, _ = panel(game, language, "purify", "r26").rows
    assert [button.control.action for button in usual] == ["move", "move"]
    assert [option.control.action for option in fewer.options] == ["browse", "browse"]


@pytest.mark.parametrize(
    ("city", "label"),
    [
        ("andorra-la-vella", "病院の建設（アンドラを捨てる）"),
        ("palma-de-mallorca", "病院の建設（パルマを捨てる）"),
    ],
)
def test_a_long_name_is_shortened_in_a_cost_too(city, label):
    game = table("iberia", {"city": city, "hand": [city]})
    assert label in buttons(panel(game, "ja"))


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", {"discard Girona", "discard Valencia"}),
        ("ja", {"ジローナを捨てる", "バレンシアを捨てる"}),
    ],
)
def test_a_fare_is_named_even_if_it_is_the_card_of_the_destination(language, expected):
    game = table("iberia", {"city": "porto", "hand": ["girona", "valencia"]})
    assert expected <= {*buttons(panel(game, language, "ship", "valencia"))}


def test_the_map_rings_the_cities_that_could_lose_the_doctors_second_cube():
    cubes = {"madrid": {"red": 1}, "toledo": {"black": 2}, "cuenca": {"yellow": 1}}
    game = table("iberia", {"role": "rural-doctor", "city": "madrid"}, cubes=cubes)
    [picture] = panel(game, "en", "treat", "red").pictures
    assert {*picture.drawing.overlay.candidates} == {"toledo", "cuenca"}


def test_the_map_rings_a_city_that_only_a_teammates_pawn_can_reach():
    game = table("pandemic", {"role": "dispatcher"}, {"city": "santiago"})
    [picture] = panel(game, "en", "drive").pictures
    assert "lima" in picture.drawing.overlay.candidates


def hinted(game, language, move):
    advice = Advice((*move.split(),), Phrase("advice-as-planned"))
    return hint_screen(scene(game, language, 1), 1, Recap([], {}), advice)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "move",
    [
        "purify-water r7 r28",
        "hospital-founding gijon",
        "travel-day-and-night 2 santiago-de-compostela",
        "when-the-plans-were-good ships-arrive san-sebastian 1 2",
    ],
)
def test_a_hints_button_is_never_cut_off(language, move):
    seat = {"hand": move.split()[:1]}
    game = table("iberia", seat, hospitals={"red": "vitoria"}, player_discards=["ships-arrive"])
    button = hinted(game, language, move).rows[0][0]
    assert "…" not in button.label
    assert not overflow(button)


def test_a_cost_that_no_button_holds_goes_in_the_text():
    game = table("iberia", {"hand": ["hospital-founding"]}, hospitals={"red": "vitoria"})
    screen = hinted(game, "en", "hospital-founding gijon")
    assert buttons(screen)[0] == "Play Hospital Founding: Gijón"
    assert "-# the hospital leaves Vitoria" in screen.text


def test_an_event_that_is_played_again_keeps_its_own_help_and_questions():
    again = "when-the-plans-were-good"
    game = table("iberia", {"hand": [again]}, player_discards=["ships-arrive", "new-rails"])
    assert "Which event?" in panel(game, "en", again).text
    text = panel(game, "en", again, "ships-arrive").text
    assert "Bring any pawns to one port.\nWhich port?" in text
    assert "1人だけで決定" in buttons(panel(game, "ja", again, "ships-arrive", "porto", "1"))


def test_a_question_mentions_the_green_button_only_if_there_is_one():
    game = table("iberia", {"role": "railwayman"})
    assert "green" not in panel(game, "en", "rail").text
    screen = panel(game, "en", "rail", "toledo")
    assert "green" in screen.text
    assert screen.rows[0][0].style == "success"
