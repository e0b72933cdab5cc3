import re
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

import engines.immune
from engines import Word, seen
from engines.immune.deck_file import STANDARD_DECK
from engines.immune.events import Drew, Received
from renderers import LANGUAGES, Overlay, load_presenter
from renderers.core.texts import load_texts
from renderers.immune.picture import board
from renderers.immune.picture.key import meaning, samples
from renderers.immune.picture.sprites import deck_key
from tests.engines.immune.decks import largest_deck
from tests.engines.rules import position
from tests.renderers.suite import PresenterSuite, assert_all_differ, assert_legible

PRESENTER = load_presenter("immune")
ENGLISH = PRESENTER.voice("en")


class TestImmune(PresenterSuite):
    presenter = PRESENTER
    setups = ((2, {}), (3, {}), (4, {}))

    def test_a_close_up_can_be_read_on_a_phone(self, language, moments):
        for state, history, move, _ in moments[:: len(moments) // 6]:
            view, recent = state.view(None), (*seen(history[-9:], None),)
            voice, overlay = PRESENTER.voice(language, view), Overlay(recent, focus=move.seat)
            assert_legible(partial(PRESENTER.draw_board, voice, view, overlay))

    def test_no_two_marks_are_alike(self, language):
        assert_all_differ(
            samples(deck_key(STANDARD_DECK)), partial(meaning, PRESENTER.voice(language))
        )


def test_both_languages_have_every_text_that_the_engine_names():
    english, japanese = (load_texts(each, PRESENTER.packages).keys for each in LANGUAGES)
    files = Path(engines.immune.__file__).parent.rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r'"((?:advice|cost|refusal|deck|setup)-[a-z-]+)"', source))
    assert set() < named <= english == japanese


@pytest.mark.parametrize(("first", "viewers"), [("2 go", (1, 3, None)), ("1 guess", (2, 3, None))])
def test_no_word_or_picture_shows_the_first_choice(first, viewers):
    def shown(outing, viewer):
        game = position("immune", {}, {}, {}, phase="infection").then(
            "1 aim 2", f"{first} {outing}"
        )
        view, events = game.state.view(viewer), seen(game.events, viewer)
        words = [
            say(ENGLISH, view) for say in (PRESENTER.status, PRESENTER.details, PRESENTER.hand)
        ]
        overlays = (Overlay((*events,), focus=focus) for focus in (None, viewer))
        pictures = [PRESENTER.draw_board(ENGLISH, view, each).tobytes() for each in overlays]
        return words, PRESENTER.tell(ENGLISH, events), pictures

    assert all(shown("party", viewer) == shown("restaurant", viewer) for viewer in viewers)


def test_a_turn_is_told_in_few_lines_with_only_the_readers_secrets():
    decks = {"adaptive_deck": ["iga", "..."], "pathogen_deck": ["cholera", "..."]}
    game = position("immune", phase="infection", **decks)
    game = game.then("1 aim 2 party", "1 guess restaurant", "2 go supermarket")
    assert PRESENTER.tell(ENGLISH, seen(game.events, None)) == [
        "Seat 1 gained 1 QOL and drew an adaptive card.",
        "🦠 Seat 1 turned up **Cholera bacterium**.",
        "🎯 Seat 1 aimed Cholera bacterium at Seat 2, and paid 1 QOL to strike Party.",
        "🎭 Seat 2 picked **Supermarket**, and Seat 1 guessed **Restaurant**. Wrong!",
        "Seat 2 gained 1 QOL.",
        "🤒 Seat 1 caught Cholera bacterium.",
    ]
    assert PRESENTER.tell(ENGLISH, seen(game.events, 1))[0].endswith("drew IgA B cell.")


def test_a_secret_guess_is_not_told_as_an_outing():
    aimed = position("immune", phase="infection").then("1 aim 2")
    told = {
        seat: PRESENTER.tell(ENGLISH, seen(aimed.then(move).events, seat))[-1]
        for seat, move in ((1, "1 guess party"), (2, "2 go party"))
    }
    assert told == {1: "🤫 Seat 1 secretly guessed Party.", 2: "🤫 Seat 2 secretly chose Party."}


def test_two_copies_that_are_drawn_together_are_named_once():
    drawn = [Drew(1, 2), Received(1, ("iga", "iga"))]
    assert PRESENTER.tell(ENGLISH, drawn) == ["Seat 1 drew IgA B cell ×2."]


@pytest.mark.parametrize(
    ("mine", "explained"),
    [([], {"vaccine", "steroid"}), (["steroid"], {"vaccine"}), (["bcg-vaccine"], {"steroid"})],
)
def test_a_rivals_cards_are_in_the_legend_unless_they_are_named_in_sight(mine, explained):
    rival = {"hand": ["nk-cell", "measles-vaccine", "steroid"]}
    view = position("immune", {"hand": mine}, rival).state.view(None)
    with patch.object(board, "legend", wraps=board.legend) as legend:
        PRESENTER.draw_board(ENGLISH, view, Overlay(focus=1))
    assert legend.call_args.args[3] == {"qol", "cured", "symbol", "turn", *explained}


def test_the_hand_points_out_its_matches():
    game = position("immune", {"row": {"cholera": 1}, "hand": ["iga", "iga", "ige", "neutrophil"]})
    assert PRESENTER.hand(ENGLISH, game.state.view(1)) == [
        "**Your cards, and what each does:**",
        "💧 IgA B cell ×2: ✅ **cures your Cholera bacterium**",
        "🌸 IgE B cell: cures Roundworm or Blood fluke",
        "🔺 Neutrophil: ✅ **covers your Cholera bacterium**",
    ]


@pytest.mark.parametrize(
    ("deck", "whose"), [(None, "this project's own**"), (largest_deck(), "its host's deck")]
)
def test_every_card_has_a_page_and_a_picture(deck, whose):
    view = PRESENTER.game.begin(2, {"deck": deck}).state.view(None)
    voice = PRESENTER.voice("en", view)
    pages = {topic.key: topic.body for topic in PRESENTER.topics(voice, view)}
    assert whose in pages["deck"]
    assert PRESENTER.draw_topic(voice, view, "deck") is None
    for card in view.deck.named:
        assert 0 < len(pages[f"card-{card}"]) <= 1800
    for card in [*view.deck.named][:: 3 if deck else 1]:
        assert PRESENTER.draw_topic(voice, view, f"card-{card}").width >= 400


def test_each_cell_of_the_largest_deck_has_its_own_symbol():
    deck = largest_deck()
    state = PRESENTER.game.begin(2, {"deck": deck}).state
    cells = [card["id"] for card in deck["adaptive"] + deck["innate"]]
    assert len({PRESENTER.icon(state.view(None), Word(cell, "card")) for cell in cells}) == 20


def test_no_symbol_is_an_emoji_that_vanishes_on_a_dark_background():
    deck = largest_deck()
    view = PRESENTER.game.begin(2, {"deck": deck}).state.view(None)
    icons = "".join(PRESENTER.icon(view, Word(card, "card")) for card in view.deck.named)
    assert not set(icons) & set("♠♣➕➖✖✔⚫⬛")


def test_the_largest_deck_fits_in_words_and_pictures():
    deck = largest_deck()
    hand = [card["id"] for card in deck["adaptive"] + deck["innate"] + deck["vaccines"]]
    row = {card["id"]: 1 for card in deck["pathogens"]}
    view = position("immune", {"hand": hand, "row": row}, options={"deck": deck}).state.view(1)
    voice = PRESENTER.voice("en", view)
    assert len("\n".join(PRESENTER.hand(voice, view))) <= 1000
    assert PRESENTER.draw_hand(voice, view).height > 1000
    for focus, least in ((None, 1000), (1, 1000), (2, 400)):
        assert PRESENTER.draw_board(voice, view, Overlay(focus=focus)).height > least
