import re

import pytest

from bot.tables.clocks import SLOW_GRACE
from tests.support.rig import labels, options_of

QUIET = {"infection_deck": ["lima", "tokyo", "..."], "player_deck": ["osaka", "cairo", "..."]}
EPIDEMIC = {"player_deck": ["epidemic", "paris", "..."]}


async def begin(rig, alice=(), bob=(), epidemics=4, **position):
    await rig.start("pandemic", epidemics=epidemics)
    await rig.arrange(**QUIET | position, seats={"1": dict(alice), "2": dict(bob)})
    await rig.alice.tap("Play", rig.board)


async def position(rig):
    return (await rig.match()).state.position()


def pings_since(rig, count):
    return rig.pings()[count:]


async def test_a_turn_edits_its_message_and_ends_in_a_new_one_that_pings_the_next_player(rig):
    await begin(rig)
    before, pings = len(rig.messages()), len(rig.pings())
    await rig.alice.tap("Drive: Chicago")
    assert len(rig.messages()) == before
    assert "Alice drove to Chicago" in rig.board.content
    await rig.alice.tap("End turn")
    assert len(rig.messages()) == before + 1
    assert rig.board.content.startswith(f"**Pandemic** · <@{rig.bob.id}>: your turn ⏳due <t:")
    assert "Infected: Lima, Tokyo" in rig.board.content
    assert pings_since(rig, pings) == [["Bob"]]


async def test_a_message_ten_minutes_old_is_posted_afresh_without_a_ping(rig):
    await begin(rig)
    await rig.wait(1202)  # Halfway through this she is pinged, for having wandered off.
    old, pings = rig.board, len(rig.pings())
    await rig.alice.tap("Drive: Chicago")
    assert rig.board.id > old.id and len(rig.pings()) == pings


async def test_the_panel_explains_the_role_the_events_the_costs_and_what_is_final(rig):
    await begin(rig, {"role": "medic", "hand": ["lima", "paris", "airlift"]})
    text = rig.alice.panel.content
    assert "Medic" in text and "Your power: Treat removes all cubes" in text
    assert "**Airlift**: Move any pawn" in text
    assert "🔒 cannot be taken back" in text
    assert "🔒End turn (4 actions unused)" in labels(rig.alice.panel)
    assert "Direct flight: Lima (uses card)" in labels(rig.alice.panel)
    assert "Drive: Chicago" in labels(rig.alice.panel)


async def test_all_47_charter_flights_are_on_one_screen_grouped_by_colour(rig):
    await begin(rig, {"hand": ["atlanta"]})
    await rig.alice.tap("Charter flight")
    menus = [select for *_, select in options_of(rig.alice.panel) if select]
    assert (len(menus), len(set(menus))) == (47, 4)
    await rig.alice.tap("Sydney")
    assert (await position(rig))["seats"]["1"]["city"] == "sydney"


async def test_a_stale_button_changes_nothing_and_brings_a_fresh_panel(rig):
    await begin(rig, cubes={"atlanta": {"blue": 3}})
    first = rig.alice.panel
    await rig.alice.tap("Play", rig.board)
    await rig.alice.tap("Treat")
    second = await rig.alice.tap("Play", rig.board)
    assert "second tap" in (await rig.alice.tap("Treat", first)).content
    await rig.alice.tap("Drive: Miami")
    await rig.alice.tap("Drive: Atlanta")
    assert "out of date" in (await rig.alice.tap("Treat", second)).content
    assert (await position(rig))["cubes"] == {"atlanta": {"blue": 2}}
    await rig.alice.tap("Treat")
    assert (await position(rig))["cubes"] == {"atlanta": {"blue": 1}}


async def test_the_play_button_in_a_dm_works_and_the_hand_is_kept_current(rig):
    await begin(rig, {"hand": ["lima"]})
    await rig.alice.tap("Play", rig.alice.dms[0])
    await rig.alice.tap("Direct flight: Lima")
    [hand] = [dm for dm in rig.alice.dms if not dm.flags.ephemeral]
    assert "City cards: none" in hand.content


@pytest.mark.parametrize(
    "typed",
    [
        "drive chicago",
        "  DRIVE   Chi ",
        "dr ｃｈｉｃａｇｏ",
        "移動 シカゴ",
        "移動　ｼｶｺﾞ",
        "移動しかご",
    ],
)
async def test_typed_moves_are_forgiving(rig, typed):
    await begin(rig)
    await rig.alice.slash("play", move=typed)
    assert (await position(rig))["seats"]["1"]["city"] == "chicago"


async def test_a_bad_typed_move_gets_its_reason_and_changes_nothing(rig):
    await begin(rig, {"hand": ["madrid", "manila"]})
    before = await position(rig)
    for person, typed, reason in [
        (rig.alice, "drive lima", "Lima is not next to Atlanta"),
        (rig.alice, "direct ma", "could mean: Madrid, Manila"),
        (rig.alice, "@everyone **x**", "“everyone” is not a move"),
        (rig.alice, "x" * 500, "too long"),
        (rig.alice, "移動" * 200, "the limit is 16 words"),
        (rig.bob, "drive chicago", "It is Alice's turn"),
        (rig.carol, "drive chicago", "You have no seat"),
    ]:
        assert reason in (await person.slash("play", move=typed)).content
    assert await position(rig) == before


async def test_half_a_typed_move_opens_the_panel_there(rig):
    await begin(rig, {"hand": ["atlanta"]})
    assert "Which city?" in (await rig.alice.slash("play", move="charter")).content


async def test_a_guess_that_would_spend_a_card_waits_for_a_tap(rig):
    await begin(rig, {"hand": ["lima"]})
    before = await position(rig)
    assert "Is this the move" in (await rig.alice.slash("play", move="go to lima")).content
    assert await position(rig) == before
    await rig.alice.tap("Direct flight: Lima")
    assert (await position(rig))["seats"]["1"]["city"] == "lima"


async def test_a_typed_pass_ends_a_turn_or_passes_at_a_stop(rig):
    await begin(rig, bob={"hand": ["airlift"]}, **EPIDEMIC)
    await rig.alice.slash("play", move="pass")
    assert await rig.awaited() == [rig.bob]
    await rig.bob.slash("play", move="パス")
    assert (await position(rig))["turn"] == 2


async def test_a_set_can_be_typed_in_any_order_by_names_with_spaces(rig):
    await begin(rig, {"hand": ["paris", "new-york", "montreal", "st-petersburg", "essen"]})
    await rig.alice.slash("play", move="cure St. Petersburg, Paris, new york, MONTRÉAL, ess")
    assert (await position(rig))["cured"] == ["blue"]


async def test_autocomplete_offers_my_legal_moves_in_my_language(rig):
    await begin(rig, {"hand": ["atlanta"]})
    rig.alice.locale = "ja"
    offered = await rig.alice.complete("play", "move", "drive m")
    assert [(c["name"], c["value"]) for c in offered] == [("移動：マイアミ", "drive miami")]
    assert len(await rig.alice.complete("play", "move", "charter ")) == 25
    assert await rig.carol.complete("play", "move", "") == []
    await rig.alice.slash("play", move=offered[0]["name"])
    assert (await position(rig))["seats"]["1"]["city"] == "miami"


async def test_undo_goes_back_through_my_own_moves_but_not_past_a_reveal(rig):
    await begin(rig)
    start = await position(rig)
    await rig.alice.tap("Drive: Chicago")
    await rig.alice.tap("Drive: Montréal")
    assert "nothing to undo" in (await rig.bob.slash("undo")).content
    await rig.alice.tap("Undo")
    await rig.alice.slash("undo")
    assert await position(rig) == start
    assert "Alice took back a move" in rig.board.content
    assert "drove" not in rig.board.content
    await rig.alice.tap("End turn")
    assert "nothing to undo" in (await rig.alice.slash("undo")).content


async def test_undo_stops_once_someone_else_has_acted(rig):
    await begin(rig, bob={"hand": ["one-quiet-night"]})
    await rig.alice.tap("Drive: Chicago")
    await rig.bob.slash("play", move="one quiet night")
    assert "nothing to undo" in (await rig.alice.slash("undo")).content


async def test_consent_pings_the_other_player_who_answers_from_the_channel(rig):
    await begin(rig, {"hand": ["atlanta"]})
    pings = len(rig.pings())
    await rig.alice.tap("Give a card")
    assert pings_since(rig, pings) == [["Bob"]]
    assert "Give the Atlanta card to Bob" in rig.board.content
    assert "another player" in (await rig.alice.tap("Yes", rig.board)).content
    await rig.bob.tap("No", rig.board)
    assert (await position(rig))["actions_left"] == 4
    assert pings_since(rig, pings) == [["Bob"], ["Alice"]]


async def test_always_makes_consent_automatic_logged_and_revocable(rig):
    await begin(rig, {"hand": ["atlanta"]})
    await rig.alice.tap("Give a card")
    await rig.bob.tap("Always", rig.board)
    assert "Undo" not in labels(rig.bob.panel)
    await rig.alice.slash("play", move="take atlanta bob")
    assert (await position(rig))["seats"]["1"]["hand"] == ["atlanta"]
    assert "in advance" not in rig.board.content
    story = (await rig.bob.tap("Refresh")).content
    assert "Bob had consented in advance.*\n> Bob passed Atlanta" in story
    await rig.bob.tap("More")
    await rig.bob.tap("Always consent")
    await rig.alice.tap("Give a card")
    assert await rig.awaited() == [rig.bob]


async def test_a_request_for_a_secret_card_is_named_only_to_the_two(rig):
    await begin(rig, {"role": "researcher", "hand": ["santiago"]}, epidemics=5)
    await rig.alice.tap("Give a card")
    assert "Yes" not in labels(rig.board)
    assert "Santiago" in (await rig.bob.tap("Play", rig.board)).content
    assert "Santiago" not in rig.board.content.split("asks")[1]
    await rig.bob.tap("Yes")
    assert "Alice passed a card to Bob" in (await rig.carol.slash("log")).content


async def test_by_default_a_holder_is_not_stopped_for_an_ordinary_infection(rig):
    await begin(rig, bob={"hand": ["airlift"]})
    await rig.alice.tap("End turn")
    assert (await position(rig))["turn"] == 2


async def test_by_default_a_holder_is_stopped_once_after_an_epidemic(rig):
    await begin(rig, bob={"hand": ["airlift"]}, **EPIDEMIC)
    await rig.alice.tap("End turn")
    assert await rig.awaited() == [rig.bob]
    assert "Continue" not in labels(rig.alice.panel)
    assert "goes on by itself" in (await rig.alice.slash("play", move="continue")).content
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("Pass")
    assert (await position(rig))["turn"] == 2


async def test_a_holder_who_chose_never_can_still_ask_for_one_stop(rig):
    await begin(rig, bob={"hand": ["airlift"]})
    await rig.bob.slash("settings")
    await rig.bob.tap("Stop for my events: never")
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("More")
    await rig.bob.tap("Stop once")
    await rig.alice.tap("End turn")
    assert (await position(rig))["turn"] == 1
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("Pass")
    assert (await position(rig))["turn"] == 2


async def test_with_secret_hands_a_holder_is_asked_by_dm_and_never_named(rig):
    await begin(rig, bob={"hand": ["airlift"]}, epidemics=5, **EPIDEMIC)
    pings = len(rig.pings())
    await rig.alice.tap("End turn")
    assert "an event may be played" in rig.bob.dms[-1].content
    assert pings_since(rig, pings) == []
    for text in (
        rig.board.content,
        rig.alice.panel.content,
        (await rig.carol.slash("board")).content,
    ):
        assert text.split("\n")[0].endswith("before cities are infected")
        assert "Airlift" not in text
    await rig.wait(4 * 3600)
    assert (await position(rig))["turn"] == 2
    assert "answered for" not in rig.board.content


async def test_coming_back_the_panel_begins_with_what_i_missed(rig):
    await begin(rig)
    await rig.alice.tap("Drive: Miami")
    await rig.alice.tap("End turn")
    await rig.bob.slash("play", move="drive washington")
    await rig.bob.tap("End turn")
    text = (await rig.alice.tap("Play", rig.board)).content
    assert text.split("\n")[1] == "Since your last move:"
    assert "Bob drove to Washington" in text
    assert "Alice drove" not in text


async def test_a_nickname_stays_plain_text(rig):
    await rig.start("pandemic", rig.person("@everyone **x** [a](b)"), rig.bob)
    assert "@\u200beveryone \\*\\*x\\*\\* \\[a\\](b)" in rig.board.content
    assert all(body["allowed_mentions"]["parse"] == [] for _, body in rig.sent())


async def test_a_settling_turn_takes_two_taps(rig):
    await rig.start("pompeii")
    [first] = await rig.awaited()
    await first.tap("Play", rig.board)
    assert re.fullmatch(r"🔒card \d+ → [a-k]\d", labels(first.panel)[0])
    await first.tap(labels(first.panel)[0])
    assert await rig.awaited() != [first]


async def test_the_starters_panel_comes_below_the_first_board(rig):
    await rig.start("iberia")
    assert "choose your start city" in rig.alice.panel.content
    assert rig.alice.panel.id > rig.board.id


async def test_namesakes_are_told_apart_by_seat(rig):
    await rig.start("immune", rig.person("Sam"), rig.person("sam"), rig.bob)
    assert all(name in rig.board.content for name in ("Sam (1)", "sam (2)", "**Bob**"))


async def test_a_ranked_draft_is_picked_without_waiting(rig):
    await rig.start("immune")
    await rig.alice.tap("Play", rig.board)
    await rig.alice.tap("Set in advance")
    for card in ("Eosinophil", "Neutrophil", "Steroid"):
        await rig.alice.tap(card)
    await rig.bob.slash("play", move="draft eosinophil")
    assert (await position(rig))["seats"]["1"]["hand"] == ["neutrophil"]
    assert "in advance" not in rig.board.content + rig.bob.panel.content
    assert "Alice had chosen in advance" in (await rig.alice.slash("log")).content
    assert await rig.awaited() == [rig.bob]


OUTING = {"phase": "infection", "face_up": "influenza", "seats": {"1": {}, "2": {}}}


async def test_a_standing_outing_answers_at_once_and_gives_way_if_it_is_struck(rig):
    await rig.start("immune")
    await rig.arrange(**OUTING)
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("Set in advance")
    await rig.bob.tap("Party")
    await rig.alice.slash("play", move="aim bob")
    assert (await position(rig))["pick"] == "party"
    await rig.arrange(**OUTING)
    await rig.bob.tap("Play", rig.board)
    for label in ("Set in advance", "Party", "Restaurant"):
        await rig.bob.tap(label)
    assert "others will notice" in (await rig.bob.tap("Use it every time")).content
    await rig.alice.slash("play", move="aim bob, strike party")
    assert (await position(rig))["pick"] == "restaurant"


async def test_an_outing_tapped_once_i_am_aimed_at_is_not_played_until_i_know_that(rig):
    await rig.start("immune")
    await rig.arrange(**OUTING)
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("Set in advance")
    await rig.alice.slash("play", move="aim bob")
    screen = await rig.bob.tap("Party")
    assert "this is your pick" in screen.content
    assert (await position(rig))["pick"] is None
    await rig.bob.use(next(o for o in options_of(screen) if o[0] == "🔒Party"), screen)
    assert (await position(rig))["pick"] == "party"


@pytest.mark.parametrize("first", ["go", "guess"])
async def test_until_both_have_chosen_nobody_can_tell_which_outing_the_first_chose(rig, first):
    chooser, other = (rig.bob, rig.alice) if first == "go" else (rig.alice, rig.bob)
    await rig.start("immune", pace="none")
    await rig.alice.slash("settings")
    await rig.alice.tap("Play my only move")
    await rig.arrange(**OUTING)
    await rig.alice.slash("play", move="aim bob")
    aimed, looks = await position(rig), []
    for outing in ("party", "supermarket"):
        await rig.arrange(**aimed)
        await rig.wait(SLOW_GRACE)  # Both have been pinged by now.
        waiting = await other.tap("Play", rig.board)
        await chooser.slash("play", move=f"{first} {outing}")
        assert "nothing to undo" in (await chooser.slash("undo")).content
        shown = [rig.board, await other.slash("board"), await rig.carol.slash("log"), other.dms[0]]
        # The second time round the story is longer, so compare its distinct lines.
        looks.append(
            [({*m.content.split("\n")}, [a.description for a in m.attachments]) for m in shown]
        )
    assert looks[0] == looks[1]
    # The other's buttons, from before that choice, are still good.
    await other.use(next(o for o in options_of(waiting) if "Restaurant" in o[0]), waiting)
    assert "Supermarket" in rig.board.content
    assert (await position(rig))["phase"] == "healing"
