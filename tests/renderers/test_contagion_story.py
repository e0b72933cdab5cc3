"""Lines of the log that depend on the events beside them."""

from engines.contagion.events import Asked, Declined, Discarded, Infected, Played, Prevented
from engines.iberia.events import TokenSpent
from renderers import load_presenter
from tests.engines.rules import position


def told(game, events, language="en"):
    presenter = load_presenter(game)
    return presenter.tell(presenter.voice(language, None, {1: "Ann", 2: "Bo"}), events)


def test_the_dispatcher_and_not_the_passenger_discards_the_fare():
    game = position("pandemic", {"role": "dispatcher", "hand": ["paris"]})
    events = game.then("1 direct paris 2").then("2 accept").events
    assert told("pandemic", events)[-2:] == ["Ann discarded Paris.", "Bo flew to Paris."]


def test_a_city_that_is_spared_is_not_called_infected():
    events = [Infected("lima"), Infected("miami"), Prevented("miami", "yellow", "medic")]
    assert told("pandemic", [*events, Infected("cairo")]) == [
        "🦠 Infection cards: Lima, Miami.",
        "🛡️ Miami was spared (Medic).",
        "🦠 Infected: Cairo.",
    ]


def test_like_tokens_are_counted_in_one_line():
    events = [*[TokenSpent("madrid", "red", "r8")] * 2, TokenSpent("madrid", "red", "r21")]
    assert told("iberia", events) == [
        "💧 2 tokens from Region 8 kept 2 red cubes out of Madrid.",
        "💧 A token from Region 21 kept a red cube out of Madrid.",
    ]


def test_the_doctors_two_like_cubes_are_one_line():
    game = position("iberia", {"role": "rural-doctor"}, cubes={"madrid": {"red": 2}})
    events = game.then("1 treat red madrid red").events
    assert told("iberia", events) == ["Ann removed 2 red cubes from Madrid."]


def test_a_free_move_that_is_not_taken_is_no_refusal_of_a_teammate():
    events = [Played(1, "government-mobilization"), Declined(2), Asked(1, 2, "give"), Declined(2)]
    assert told("iberia", events)[1::2] == ["Bo chose not to move.", "Bo declined."]


def test_japanese_quotes_an_event_but_not_a_city():
    assert told("iberia", [Discarded(1, "one-more-day"), Discarded(1, "vigo")], "ja") == [
        "Annが「もう一日」のカードを捨てました。",
        "Annがビーゴのカードを捨てました。",
    ]


def test_an_epidemic_does_not_wear_an_events_star():
    presenter = load_presenter("iberia")
    assert presenter.cards(presenter.voice("en"), ["epidemic"]).startswith("☣️")
