"""Plans, hints and computer players."""

import logging

import pytest

from engines import GAME_IDS, Advice, Phrase
from tests.support.rig import labels


async def begin(rig, epidemics=4, alice=("lima",), bob=()):
    await rig.start("pandemic", epidemics=epidemics)
    seats = {"1": {"hand": [*alice]}, "2": {"hand": [*bob]}}
    await rig.arrange(seats=seats, cubes={"chicago": {"blue": 2}})
    await rig.bob.tap("Play", rig.board)
    await rig.bob.tap("Plan")


async def test_a_plan_is_posted_for_all_and_played_in_one_tap_by_the_active_player_alone(rig):
    await begin(rig, bob=["atlanta"])
    for step in ("Take a card", "Drive: Miami", "Remove last step", "Drive: Chicago", "Treat"):
        await rig.bob.tap(step)
    assert "End turn" not in "".join(labels(rig.bob.panel))
    assert "suggests" not in rig.board.content
    await rig.bob.tap("Post the plan")
    assert (
        "Bob suggests:** ①\u00a0Take a card: Atlanta ← Bob ②\u00a0Drive: Chicago ③\u00a0Treat: blue"
        in rig.board.content
    )
    assert "Only Alice" in (await rig.bob.tap("Play this plan", rig.board)).content
    await rig.alice.tap("Play this plan", rig.board)
    position = (await rig.match()).state.position()
    assert (position["cubes"], position["actions_left"]) == ({"chicago": {"blue": 1}}, 1)
    assert "Play this plan" not in labels(rig.board)


async def test_an_old_screen_does_not_post_a_draft_that_it_never_showed(rig):
    await begin(rig)
    old = await rig.stale_copy(await rig.bob.tap("Drive: Chicago"), "Post the plan")
    await rig.bob.tap("Remove last step")
    new = await rig.bob.tap("Drive: Miami")
    assert "⚠️" in (await rig.bob.tap("Post the plan", old)).content
    assert not any("suggests" in message.content for message in rig.messages())
    await rig.bob.tap("Post the plan", new)
    assert any("Drive: Miami" in message.content for message in rig.messages())


async def test_a_plan_that_is_no_longer_legal_is_withdrawn_and_plays_nothing(rig):
    await begin(rig)
    await rig.bob.tap("Drive: Chicago")
    await rig.bob.tap("Post the plan")
    await rig.alice.slash("play", move="direct lima")
    assert "Play this plan" not in labels(rig.board)


async def test_a_plan_uses_only_the_cards_that_its_author_can_see(rig):
    await begin(rig, epidemics=5)
    assert "Direct flight" not in "".join(labels(rig.bob.panel))


async def test_competitive_games_have_neither_plans_nor_by_default_hints(rig):
    await rig.start("pompeii")
    assert not {"Plan", "Hint"} & {*labels(await rig.alice.slash("play"))}


async def test_a_hint_gives_a_reason_and_plays_nothing_until_it_is_taken(rig):
    await rig.start("pandemic")
    await rig.arrange(
        seats={"1": {"hand": ["paris", "london", "essen", "milan", "madrid"]}},
        cured=["red", "black", "yellow"],
    )
    await rig.alice.slash("play")
    hint = await rig.alice.tap("Hint")
    assert "💡 **Cure: London, Madrid, Paris, Essen, Milan** — " in hint.content
    assert (await rig.match()).table.open
    await rig.alice.tap("Cure")
    assert "You all win" in rig.board.content


async def against_a_computer(rig, game, **options):
    await rig.alice.slash(f"new {game}", **options)
    await rig.alice.tap("Add computer: easy", rig.board)
    await rig.alice.tap("Start", rig.board)


@pytest.mark.parametrize("game", GAME_IDS)
async def test_one_person_can_finish_a_game_with_a_computer(rig, game):
    await against_a_computer(rig, game)
    while (match := await rig.match()).table.open:
        [decision] = match.asked().values()
        await rig.alice.slash("play")
        await (rig.alice.tap("Pass") if match.halt else rig.alice.make(decision.default))
    assert "Rematch" in labels(rig.board)


async def test_my_panel_moves_on_by_itself_once_the_computer_has_played(rig):
    await against_a_computer(rig, "pompeii")
    await rig.alice.make((await rig.match()).asked()[1].default)
    assert "Computer 2's turn" in rig.alice.panel.content
    assert "Refresh" not in labels(rig.alice.panel)


@pytest.mark.parametrize("fault", ["raises", "cheats"])
async def test_a_computer_that_fails_plays_a_legal_default_and_is_logged(
    rig, monkeypatch, caplog, fault
):
    def advise(*_):
        return Advice(("lava", "a1"), Phrase("none")) if fault == "cheats" else 1 / 0

    monkeypatch.setattr(type(rig.presenters["pompeii"].game), "advise", advise)
    await against_a_computer(rig, "pompeii")
    await rig.alice.make((await rig.match()).asked()[1].default)
    assert (await rig.match()).table.turn == 3
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()


async def test_at_the_end_of_my_visit_i_can_queue_my_next_turn_unseen(rig):
    await rig.start("pandemic")
    await rig.arrange(turn=2)
    await rig.bob.slash("play", move="end")
    assert "Before you go" in rig.bob.panel.content
    board = rig.board.content
    for label in ("Queue my next turn", "Drive: Miami", "⏩End turn"):
        await rig.bob.tap(label)
    assert "Your next turn is queued: ①\u00a0Drive: Miami ②\u00a0End turn" in rig.bob.panel.content
    assert rig.board.content == board
    await rig.alice.slash("play", move="end")
    assert await rig.awaited() == [rig.alice]
    assert "Bob drove to Miami" in rig.alice.panel.content
    assert "advance" not in rig.board.content


async def test_a_queued_turn_can_be_withdrawn_and_one_that_is_dropped_says_why(rig):
    await rig.start("pandemic")
    await rig.arrange(cubes={"atlanta": {"blue": 1}})
    await rig.bob.slash("play")
    for label in ("Queue my", "Drive: Miami", "Queue this much", "More", "Withdraw my queued"):
        await rig.bob.tap(label)
    assert "queued" not in rig.bob.panel.content
    for label in ("Queue my", "Treat", "Queue this much"):
        await rig.bob.tap(label)
    for move in ("treat blue", "end"):
        await rig.alice.slash("play", move=move)
    assert rig.pings()[-1] == ["Bob"]
    assert "“Treat: blue” is not possible now" in (await rig.bob.slash("play")).content


async def test_a_holder_says_when_they_would_play_a_card(rig):
    await rig.start("pandemic")
    hand = ["airlift", "one-quiet-night"]
    await rig.arrange(seats={"2": {"hand": hand}}, player_deck=["epidemic", "..."])
    await rig.bob.slash("play")
    for label in ("When to play", "Don't stop for it: Airlift", "Play after the next"):
        await rig.bob.tap(label)
    await rig.alice.slash("play", move="end")
    assert "Bob played One Quiet Night" in rig.board.content
    assert (await rig.match()).halt is None


async def test_the_active_players_panel_has_each_teammates_plan(rig):
    await rig.start("pandemic", rig.alice, rig.bob, rig.carol)
    await rig.arrange()
    for person, city in ((rig.bob, "Miami"), (rig.carol, "Chicago")):
        await person.slash("play")
        for label in ("Plan", f"Drive: {city}", "Post the plan"):
            await person.tap(label)
    assert "**Bob suggests:** ①\u00a0Drive: Miami" in (await rig.alice.slash("play")).content
    assert "Alice drove to Chicago" in (await rig.alice.tap("Play the plan from Carol")).content
