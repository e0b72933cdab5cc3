"""Each of Discord's error codes gets the treatment that it calls for."""

import pytest

from bot.tables.seating import abandon
from tests.process.party import SECRETS, button
from tests.support.loopback import Refused, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

ALWAYS = 10**6


def refuse(party, channel, route, status, code=0, **details):
    return party.discord.fail(route, status, code, when=lambda r: r.channel is channel, **details)


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_board_that_cannot_be_edited_is_posted_anew_without_a_ping(party, status, code):
    await party.begin()
    old = party.board
    refuse(party, party.channel, "edit", status, code, times=ALWAYS)
    await party.type(party.alice, "drive chicago")
    assert party.board is not old
    assert "Chicago" in party.board.content
    assert party.board.pictures and not party.board.pinged


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (10003, "can't find"),
        (10004, "can't find"),
        (50001, "View Channel"),
        (50013, "Attach Files"),
        (160005, "is locked"),
    ],
)
async def test_a_lost_channel_is_tried_no_more_and_the_game_resumes_in_another(party, code, cause):
    await party.begin()
    alice, lost = party.alice, party.channel
    lost.error, before = code, len(party.requests(lost))
    await party.type(alice, "drive chicago")
    panel = (await alice.tap(party.hand(alice), "play").answer()).message
    await alice.click(panel, button(panel, "drive atlanta")).answer()
    await party.settle()
    assert len(party.requests(lost)) == before + 1
    for user in (alice, party.bob):
        assert sum(cause in message.content for message in user.dm.messages.values()) == 1

    party.channel = party.discord.channel()
    await party.bob.slash(party.channel, "table resume").answer()
    await party.type(alice, "end")
    assert party.board.pinged == [party.bob.id]
    assert party.moves() == ["1 drive chicago", "1 drive atlanta", "1 end"]


@pytest.mark.parametrize(
    ("route", "code"), [("send", 50007), ("send", 50278), ("open_dm", 50007)], ids=str
)
async def test_a_refused_dm_is_mentioned_once_in_private_and_not_tried_again(party, route, code):
    bob = party.bob
    refused = party.discord.fail(
        route,
        403,
        code,
        times=ALWAYS,
        when=lambda r: r.channel is bob.dm or str(r.body.get("recipient_id")) == str(bob.id),
    )
    await party.begin()
    await party.type(party.alice, "end")
    await party.type(bob, "end")
    await party.panel(bob)
    told = [r for r in party.discord.requests if r.message and r.message.channel is party.channel]
    assert [r.message.reader for r in told if "can't send you DMs" in str(r.body)] == [bob]
    hand = await bob.tap(party.board, "hand").answer()
    assert hand.privately and "Khartoum" in hand.message.content
    assert len(refused) == 1


@pytest.mark.parametrize(
    ("status", "code", "cubes"), [(404, 10062, 1), (404, 10015, 2), (401, 50027, 3)]
)
async def test_a_move_whose_answer_expired_stands_and_nothing_falls_back_to_public(
    party, status, code, cubes
):
    await party.begin(cubes={"taipei": {"red": cubes}})  # A picture that was never drawn before.
    panel = await party.panel(party.alice)
    route = "callback" if code == 10062 else "edit_answer"
    refused = party.discord.fail(route, status, code, times=ALWAYS)
    click = party.alice.click(panel, button(panel, "drive chicago"))
    await until(lambda: refused and "Chicago" in party.board.content)
    await party.settle()
    assert not click.answered.is_set()
    assert party.moves() == ["1 drive chicago"]
    assert not any(secret in party.public() for secret in SECRETS)


async def test_where_uploads_are_barred_the_board_is_spelt_out_and_panels_still_come(party):
    await party.begin()
    routes = ("send", "edit", "callback", "edit_answer", "follow_up")
    refused = {
        route: party.discord.fail(route, 403, 400001, times=ALWAYS, when=lambda r: r.files)
        for route in routes
    }
    panel = await party.type(party.alice, "drive chicago")
    assert panel.controls("move") and not panel.pictures
    assert "Paris 1" in party.board.content and not party.board.pictures
    await party.type(party.alice, "drive atlanta")
    assert len(refused["edit"]) == 1

    details = (await party.bob.slash(party.channel, "board").answer()).message
    shown = await party.bob.tap(details, "show").answer()
    assert "Paris 1" in shown.message.content and not shown.privately


async def test_a_board_that_automod_blocks_is_sent_again_without_the_players_names(party):
    await party.begin()
    party.discord.fail("send", 400, 200000, times=ALWAYS, when=lambda r: "Alice" in str(r.body))
    await party.type(party.alice, "end")
    assert party.board.pinged == [party.bob.id]
    assert "Seat 1" in party.board.content


@pytest.mark.parametrize("late", [False, True], ids=["refused", "done-all-the-same"])
@pytest.mark.parametrize("status", [0, 429, 500, 503])
async def test_after_a_passing_fault_the_board_goes_out_exactly_once(party, status, late):
    await party.begin()
    count = len(party.channel.messages)
    refused = refuse(party, party.channel, "send", status, late=late)
    await party.type(party.alice, "end")
    assert refused and len(party.channel.messages) == count + 1
    assert party.board.pinged == [party.bob.id]


async def test_through_an_outage_moves_stand_retries_back_off_and_one_update_catches_up(party):
    await party.begin()
    before = len(party.requests(party.channel))
    refused = refuse(party, party.channel, "edit", 503, times=ALWAYS)
    for move in ("drive chicago", "drive montreal", "drive washington"):
        await party.alice.slash(party.channel, "play", move=move).answer()
    await until(lambda: len(refused) >= 3)
    party.discord.before.clear()
    await party.settle()
    assert refused[2].at - refused[1].at >= 2
    assert len(party.requests(party.channel)) == before + len(refused) + 1
    assert "Washington" in party.board.content


async def test_a_hand_sent_without_being_recorded_is_brought_up_to_date_and_not_sent_twice(party):
    await party.begin()
    party.alice.dm.messages.clear()
    refused = refuse(party, party.alice.dm, "send", 503, late=True, times=ALWAYS)
    await party.alice.slash(party.channel, "play", move="direct lima").answer()
    await until(lambda: refused)
    await party.alice.slash(party.channel, "play", move="direct osaka").answer()
    party.discord.after.clear()
    await party.settle()
    assert "Osaka" not in party.hand(party.alice).content


async def test_an_unrecorded_hand_is_brought_up_to_date_after_dms_close_and_open_again(party):
    await party.begin()
    alice = party.alice

    async def close_dms(request):
        if (request.route, request.channel) == ("send", alice.dm) and alice.dms_open:
            alice.dms_open = False
            party.discord.after.remove(close_dms)
            raise Refused(503)

    alice.dm.messages.clear()
    party.discord.after.append(close_dms)
    await party.type(alice, "direct lima")
    await party.type(alice, "direct osaka")
    alice.dms_open, before = True, len(party.requests(alice.dm))
    settings = (await alice.slash(party.channel, "settings").answer()).message
    await alice.click(settings, "set:all:dms:true").answer()
    await until(lambda: party.requests(alice.dm)[before:])
    await party.settle()
    assert "Osaka" not in party.hand(alice).content


async def test_an_unrecorded_first_hand_is_brought_up_to_date_though_the_game_has_ended(party):
    lobby, failing = await party.gather(), [party.alice.dm]
    refused = party.discord.fail(
        "send", 503, times=ALWAYS, when=lambda request: request.channel in failing, late=True
    )
    party.alice.tap(lobby, "start")
    await until(lambda: refused)
    async with party.referee() as referee:
        await referee.change(party.table, abandon)
    failing.clear()
    await party.settle()
    assert "ended early" in party.hand(party.alice).content


async def test_an_unrecorded_first_hand_is_not_forgotten_while_dms_are_closed(party):
    lobby, alice = await party.gather(), party.alice

    async def close_dms(request):
        if (request.route, request.channel) == ("send", alice.dm):
            alice.dms_open = False
            party.discord.after.remove(close_dms)
            raise Refused(503)

    party.discord.after.append(close_dms)
    alice.tap(lobby, "start")
    await until(lambda: not alice.dms_open)
    await party.settle()
    alice.dms_open = True
    async with party.referee() as referee:
        await referee.store.users.change(alice.id, lambda mine: mine.try_dms_again())
        await referee.change(party.table, abandon)
    await party.settle()
    assert "ended early" in party.hand(alice).content


async def test_an_unrecorded_board_that_reopened_a_thread_is_the_one_kept_up_to_date(party):
    thread = party.channel = party.discord.channel(parent=party.channel)
    await party.begin()
    thread.archived, count = True, len(thread.messages)
    refuse(party, thread, "send", 503, late=True)
    await party.type(party.alice, "drive chicago")
    await party.type(party.alice, "drive montreal")
    assert len(thread.messages) == count  # The new board has replaced the old.
    assert "Montréal" in party.board.content.partition("**Alice**")[2]


@pytest.mark.parametrize("code", [50035, 99999], ids=["invalid-body", "unknown"])
async def test_a_lasting_refusal_is_logged_not_retried_and_holds_up_nothing(
    party, expected_errors, code
):
    expected_errors.append(f"refused a hand message.*{code}")
    await party.begin()
    refused = refuse(party, party.alice.dm, "edit", 400, code, times=ALWAYS)
    await party.type(party.alice, "direct lima")
    assert len(refused) == 1
    assert "Lima" in party.board.content


async def test_an_answer_refused_as_a_second_one_is_logged_and_not_retried(party, expected_errors):
    expected_errors.append("Could not answer.*40060")
    await party.begin()
    refused = party.discord.fail("callback", 400, 40060, times=ALWAYS)
    party.alice.slash(party.channel, "log")
    await until(lambda: "40060" in party.bot.log)
    assert len(refused) == 1
