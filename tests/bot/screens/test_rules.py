"""Looking things up in `/rules`."""

import pytest

from bot.catalogue import all_presenters
from bot.controls import encode
from bot.pools.render import render
from bot.screens.reference import rules_screen
from bot.screens.rules_search import pages, search
from engines import GAME_IDS
from renderers import LANGUAGES

PRESENTERS = all_presenters()


def found(text, here=None):
    views = {here: None} if here else {}
    return [each.address for each in search(PRESENTERS.values(), views, "en", text)]


@pytest.mark.parametrize(
    ("page", "texts"),
    [
        ("pandemic/medic", "medic|MEDIC |衛生兵|衛生兵とは|what does the medic do?"),
        ("pandemic/airlift", "airlift|空輸|airl"),
        ("pandemic/hand-limit", "hand limit|“Hand-limit”|手札制限"),
        ("pandemic/new-york", "NYC|にゅーよーく"),
        ("pandemic/outbreak", "outbreak|what are outbreaks|ｱｳﾄﾌﾞﾚｲｸ"),
        ("iberia/nurse", "nurse|iberia nurse"),
        ("pompeii/omen", "omen|前兆|予兆"),
        ("pompeii/ad79", "AD79|a.d. 79"),
        ("immune/card-influenza", "flu|インフルエンザウイルス"),
        ("immune/qol", "quality of life|ＱＯＬ"),
    ],
)
def test_a_page_is_found_by_any_of_its_names(page, texts):
    texts = texts.split("|")
    assert {text: found(text)[0] for text in texts} == dict.fromkeys(texts, page)


def test_the_game_being_played_here_comes_first():
    assert found("hospital", "immune")[:2] == ["immune/hospital", "iberia/hospital"]
    assert found("hospital", "iberia")[0] == "iberia/hospital"
    assert found("", "pompeii")[0] == "pompeii/overview"


def test_a_question_at_a_table_is_answered_only_from_its_own_game():
    assert found("how do I lose?", "iberia")[0] == found("勝ち方", "iberia")[0] == "iberia/overview"
    assert found("can I trade cards", "pandemic")[0] == "pandemic/give"


def test_what_no_game_has_is_not_found():
    assert found("chess") == found("将棋") == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_page_has_its_own_code_and_is_found_by_its_title(game, language):
    every = pages(PRESENTERS[game], language, None)
    assert len({encode([page.key]) for page in every}) == len(every)
    for page in every:
        assert page.body
        assert f"{game}/{page.key}" in found(page.title, game)[:2]


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_example_illustrates_a_page(game):
    presenter = PRESENTERS[game]
    by_key = {page.key: page for page in pages(presenter, "ja", None)}
    marked = [key for key, page in by_key.items() if page.mark][:1]
    for key in (*presenter.examples, *marked):
        [picture] = rules_screen(presenter, "ja", None, 0, by_key[key]).pictures
        assert render(PRESENTERS, picture.drawing)
