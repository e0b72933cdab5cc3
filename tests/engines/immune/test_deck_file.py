import json

import pytest

from engines import BadSetup, load_game
from engines.core.documents import parse_document
from renderers import LANGUAGES, load_presenter
from tests.engines.immune.decks import largest_deck, standard_deck
from tests.engines.rules import position
from tests.engines.suite import as_stored, random_game

GAME = load_game("immune")


def read(deck):
    return GAME.read_options({"deck": deck})["deck"]


def refusal(deck):
    with pytest.raises(BadSetup) as caught:
        read(deck)
    texts = [load_presenter("immune").voice(each).refusal(caught.value) for each in LANGUAGES]
    assert texts[0] != texts[1]
    return texts[0]


def edited(section, index, **fields):
    deck = standard_deck()
    deck[section][index] |= fields
    return deck


@pytest.mark.parametrize("deck", [None, largest_deck()])
def test_checked_options_hold_the_whole_deck_and_read_back_unchanged(deck):
    options = GAME.read_options({"deck": deck})
    assert options["deck"]["pathogens"]
    assert GAME.read_options(as_stored(options)) == options


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_loads_like_a_clean_one(encoding):
    deck = edited("pathogens", 0, toxicity=7)
    text = json.dumps(deck, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert read(parse_document(text.encode(encoding))) == deck


def test_the_rules_follow_the_hosts_cards():
    deck = edited("pathogens", 1, toxicity=1, disinfectable=True)
    seat = {"row": {"ebola": 2}, "hand": ["disinfectant"]}
    game = position("immune", seat, options={"deck": deck}).then("1 disinfect ebola", "1 end")
    assert (game.seat(1)["row"], game.seat(1)["qol"]) == ({"ebola": 1}, 2)


@pytest.mark.parametrize("word", ["outguess", "strike", "pair-and-end"])
def test_a_card_may_be_named_like_a_verb_that_came_after_the_first_release(word):
    *_, (*_, step) = random_game(GAME, 2, {"deck": edited("outings", 2, id=word)}, 0)
    assert step.state.result


def test_the_largest_deck_plays_to_the_end():
    *_, (*_, step) = random_game(GAME, 4, {"deck": largest_deck()}, 0)
    assert step.state.result
    assert step.state.audit() == []


def test_names_are_tidied_and_one_language_stands_in_for_the_other():
    card = read(edited("adaptive", 0, id=" IgG ", name_en=None, name_ja=" γδ\u3000T細胞\n"))
    assert card["adaptive"][0] == {
        "id": "igg",
        "name_en": "γδ T細胞",
        "name_ja": "γδ T細胞",
        "copies": 8,
    }


@pytest.mark.parametrize(
    "name",
    [
        "**bold**",
        "@everyone",
        "<@1>",
        "https://a.example",
        "a\x00",
        "a\u202e",
        "- a",
        "7",
        "",
        "a" * 33,
    ],
)
def test_a_name_must_be_plain_text(name):
    assert "deck.innate.nk-cell.name_en cannot be" in refusal(edited("innate", 0, name_en=name))


@pytest.mark.parametrize("card", ["two words", "2", "end", "steroid", "igg", "ig-g", "é", "a" * 25])
def test_an_id_must_be_a_move_word_of_its_own(card):
    assert "deck.outings[0].id cannot be" in refusal(edited("outings", 0, id=card))


@pytest.mark.parametrize(
    ("section", "fields", "place"),
    [
        ("pathogens", {"toxicity": "2"}, "pathogens.influenza.toxicity"),
        ("pathogens", {"kind": "prion"}, "pathogens.influenza.kind"),
        ("pathogens", {"adaptive": []}, "pathogens.influenza.adaptive"),
        ("pathogens", {"adaptive": ["nk-cell"]}, "pathogens.influenza.adaptive[0]"),
        ("pathogens", {"toxcity": 2}, "pathogens.influenza"),
        ("pathogens", {"name_en": "EBOLA virus"}, "pathogens.ebola.name_en"),
        ("adaptive", {"copies": 21}, "adaptive.igg.copies"),
        ("vaccines", {"against": "flu"}, "vaccines.influenza-vaccine.against"),
        ("treatments", {"id": "aspirin"}, "treatments[0].id"),
        ("outings", {"qol": None}, "outings.supermarket.qol"),
    ],
)
def test_an_error_names_the_card_and_the_field(section, fields, place):
    assert refusal(edited(section, 0, **fields)).startswith(f"options.deck.{place} ")


@pytest.mark.parametrize(
    ("cut", "cause"),
    [
        ({"treatments": []}, "at least 12 innate, vaccine and treatment cards"),
        ({"outings": standard_deck()["outings"][:2]}, "exactly 3 outings"),
        ({"pathogens": standard_deck()["pathogens"][:2]}, "pathogens needs at least 10 cards"),
        ({"adaptive": []}, "adaptive needs at least 10 cards"),
    ],
)
def test_a_deck_too_small_to_play_is_refused(cut, cause):
    assert cause in refusal(standard_deck() | cut)
