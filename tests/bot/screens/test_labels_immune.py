"""What Immune's panel asks, and what each button says that it does."""

import pytest

from bot.screens.advance import standing_screen
from bot.screens.ending import final_screen, replay_screen
from bot.screens.messages import log_screen
from bot.tables import advance
from engines import Standing
from tests.bot.screens.panels import buttons, labels, panel, scene
from tests.support.tabletop import ALICE, BOB, CAROL, Tabletop


def table(*seats, **position):
    people = (ALICE, BOB, CAROL)[: max(2, len(seats))]
    seats = {str(number): seat for number, seat in enumerate(seats, 1)}
    return Tabletop("immune", *people).start(seats=seats, **position)


def facing_candida(*seats, **position):
    return table(*seats, phase="infection", face_up="candida", **position)


@pytest.mark.parametrize(
    ("language", "question", "first"),
    [
        ("en", "Aim at whom", "🔒Bob→Supermarket (+1 QOL)"),
        ("ja", "誰を狙い、", "🔒Bob→スーパー（QOL+1）"),
    ],
)
def test_one_button_aims_and_guesses(language, question, first):
    screen = panel(facing_candida({}, {}, {}), language)
    assert question in screen.text
    assert buttons(screen)[0] == first
    assert sum("→" in label for label in buttons(screen)) == 6


@pytest.mark.parametrize(
    ("language", "exchange", "strike"),
    [
        ("en", "Exchange: give up Roundworm", "🔒Bob, strike Party"),
        ("ja", "交換：回虫を手放す", "🔒Bob、パーティーを除外"),
    ],
)
def test_a_label_says_what_is_given_up_and_what_is_struck(language, exchange, strike):
    game = facing_candida({"row": {"roundworm": 1}}, {}, {})
    assert any(label.startswith(exchange) for label in labels(panel(game, language)))
    assert any(label.startswith(strike) for label in labels(panel(game, language, "aim")))


def test_the_cards_that_one_button_spends_are_named_only_to_their_holder():
    game = table({"row": {"cholera": 1, "roundworm": 1}, "hand": ["iga"]})
    mine = panel(game, "en")
    assert buttons(mine)[0] == "🔒Pair and end turn (pay 1 QOL)"
    assert "**Pair and end turn** plays IgA B cell on Cholera bacterium." in mine.text
    assert "What will you do?" in mine.text
    assert "IgA" not in panel(game, "en", seat=2).text


@pytest.mark.parametrize(
    ("held", "note"),
    [(1, "1枚しかない獲得免疫カードを奪う"), (2, "獲得免疫カード2枚のうち1枚を奪う")],
)
def test_a_steroid_says_what_it_takes(held, note):
    screen = panel(table({"hand": ["steroid"]}, {"hand": ["igg"] * held}), "ja")
    assert any(note in label for label in labels(screen))


def test_the_status_says_how_near_each_ending_is():
    game = facing_candida({"qol": 9}, {"qol": 15, "ready": True}, adaptive_deck=["igg"] * 3)
    text = panel(game, "en").text
    assert "**15 QOL** (best so far: 15) or **5 cured** (best: 0)" in text
    assert "The smaller deck ends in **3** cards" in text
    assert "Bob will win next turn unless made ill" in text
    assert "Stay healthy until your next turn, and you win" in panel(game, "en", seat=2).text


def test_nobody_is_told_to_pass_a_pathogen_on_when_there_is_nobody_to_aim_at():
    game = facing_candida({"row": {"cholera": 1}}, {"hospital": True, "qol": 0})
    assert "With everyone else in hospital, you must keep **Candida**" in panel(game, "en").text
    assert "in hospital, Alice must keep **Candida**" in panel(game, "en", seat=2).text


def test_ending_a_turn_in_advance_is_one_switch():
    game, ending = table(), Standing("end", (), ranked=False)
    assert buttons(standing_screen(scene(game, "en", 2), 2, ending)) == ["Turn on", "Back"]
    game.do(advance.choose, 2, "end", None)
    screen = standing_screen(scene(game, "en", 2), 2, ending)
    assert ("Set: **On**" in screen.text, buttons(screen)) == (True, ["Clear", "Back"])


def test_the_final_count_has_neither_the_draft_nor_the_turn_that_nobody_played():
    game = Tabletop("immune").start()
    game.play_out()
    kinds = [event["kind"] for entry in game.entries for event in entry.events]
    played = sum(move.endswith(" end") for move in game.moves) + kinds.count("discharged")
    over, last = scene(game, "en", None), game.table.turn
    closing = final_screen(over, game.entries, [], first_turn=last, pictures=False)
    assert f"Turns **{played}**" in closing.text
    assert f"turn {played} of {played}" in replay_screen(over, game.entries, last).text
    assert f"{played} of {played}" in log_screen(over, {}, last).text
    assert "Before the first turn" in replay_screen(over, game.entries, 1).text
