"""The faults that game bots commonly have. Kills and restarts have a module of their own."""

import asyncio
import re

import pytest

from bot.controls import encode, parse
from bot.tables.pace import DAY
from tests.process.party import OPENING, SECRETS, Party, button
from tests.support.loopback import Refused, until
from tests.support.loopback.model import USUAL

pytestmark = pytest.mark.asyncio(loop_scope="module")

WINNING = {
    "seats": {"1": {"role": "scientist", "hand": ["tokyo", "osaka", "seoul", "beijing"]}, "2": {}},
    "cured": ["blue", "yellow", "black"],
}


@pytest.mark.parametrize("at_the_deal", [True, False])
async def test_with_one_players_dms_closed_the_game_goes_on_and_nothing_leaks(party, at_the_deal):
    alice, bob = party.alice, party.bob
    alice.dms_open = not at_the_deal
    await party.begin()
    alice.dms_open = False
    await party.type(alice, "end")
    await party.type(bob, "end")
    assert party.board.pinged == [alice.id]
    assert sum(request.status == 403 for request in party.requests(alice.dm)) == 1
    assert "Essen" in (await alice.tap(party.board, "hand").answer()).message.content
    assert not any(secret in party.public() for secret in SECRETS)
    assert "Osaka" not in str([request.body for request in party.requests(bob.dm)])

    alice.dms_open = True
    settings = (await alice.slash(party.channel, "settings").answer()).message
    await alice.click(settings, "set:all:dms:true").answer()
    await until(lambda: alice.dm.last and "Essen" in party.hand(alice).content)


async def test_a_deleted_board_and_a_deleted_hand_come_back_with_the_next_move(party):
    await party.begin()
    party.channel.messages.clear()
    party.alice.dm.messages.clear()
    await party.type(party.alice, "direct lima")
    assert "Lima" in party.board.content and party.board.pictures
    assert "Osaka" in party.hand(party.alice).content


async def test_when_the_channel_is_deleted_the_game_is_kept_and_goes_on_elsewhere(party):
    await party.begin()
    del party.discord.channels[party.channel.id]
    panel = (await party.alice.tap(party.hand(party.alice), "play").answer()).message
    await party.alice.click(panel, button(panel, "end")).answer()
    await until(lambda: "/table resume" in party.bob.dm.last.content)
    party.channel = party.discord.channel()
    await party.alice.slash(party.channel, "table resume").answer()
    await party.settle()
    assert party.board.pinged == [party.bob.id]


async def test_more_choices_than_a_menu_holds_can_all_be_reached(party):
    await party.begin(seats=OPENING["seats"] | {"1": {"role": "scientist", "hand": ["atlanta"]}})
    panel, charter = await party.panel(party.alice), encode(["charter"])
    moves, seen, ways = set(), set(), panel.controls("browse")
    while ways:
        way = ways.pop()
        if way not in seen and parse(way).words.startswith(charter):
            seen.add(way)
            await party.alice.click(panel, way).answer()
            moves |= {parse(each).words for each in panel.controls("move")}
            ways += panel.controls("browse")
    cities, _ = (await party.match()).next_words(1, ("charter",))
    assert len(cities) == 47
    assert moves == {encode(["charter", city]) for city in cities}


@pytest.mark.parametrize(
    ("position", "move"), [({}, "drive chicago"), ({}, "end"), (WINNING, "cure")], ids=str
)
async def test_two_clicks_together_make_one_move_and_get_two_answers(party, position, move):
    await party.begin(**position)
    panel, wanted = await party.panel(party.alice), encode(move.split())
    [control] = [c for c in panel.controls("move") if parse(c).words.startswith(wanted)]
    clicks = [party.alice.click(panel, control) for _ in range(2)]
    await asyncio.gather(*(click.answer() for click in clicks))
    await party.settle()
    answers = [r for r in party.discord.requests if r.interaction in clicks and r.message]
    assert [any(sign in str(answer.body) for sign in "⚠☑") for answer in answers].count(True) == 1
    assert len(party.moves()) == 1
    scores = party.bot.sql("SELECT won FROM scores WHERE table_id = ?", party.table)
    finals = [each for each in party.channel.messages.values() if each.controls("rematch")]
    assert (scores, len(finals)) == (([(1,), (1,)], 1) if position else ([], 0))


@pytest.mark.parametrize("on", ["the board", "a panel", "a command"])
async def test_a_click_is_acknowledged_while_its_picture_is_still_being_drawn(party, on):
    await party.begin(cubes={"taipei": {"red": 2}})
    alice, panel = party.alice, await party.panel(party.alice)
    alice.locale = "ja"  # A picture that has not been drawn before.
    party.upset("drawing", 4)
    click = {
        "the board": lambda: alice.tap(party.board, "play"),
        "a panel": lambda: alice.click(panel, button(panel, "drive chicago")),
        "a command": lambda: alice.slash(party.channel, "hand"),
    }[on]()
    await click.acknowledgement()
    assert not click.answered.is_set()
    await click.answer()
    assert click.privately and click.message.pictures
    assert not any(secret in party.public() for secret in SECRETS)


async def test_spectators_waiting_players_and_latecomers_get_a_private_reason(party):
    async def reason(click):
        await click.answer()
        assert click.privately
        return click.message.content

    await party.begin(**WINNING)
    alice, bob, carol = party.alice, party.bob, party.discord.user("Carol")
    board, panel = party.board, await party.panel(party.alice)
    control, version = button(panel, "end"), (await party.match()).table.version
    assert "no seat" in await reason(carol.tap(board, "play"))
    assert "no seat" in await reason(carol.tap(board, "hand"))
    assert "no seat" in await reason(carol.click(board, control))
    assert "another player" in await reason(bob.click(board, control))
    assert "turn" in await reason(bob.slash(party.channel, "play", move="end"))
    assert (await party.match()).table.version == version

    await party.type(alice, "cure tokyo osaka seoul beijing")
    version = (await party.match()).table.version
    assert "game is over" in await reason(alice.click(panel, control))
    assert "game is over" in await reason(bob.slash(party.channel, "play", move="end"))
    assert (await party.match()).table.version == version


async def test_a_move_by_dm_reopens_a_thread_that_has_archived(party):
    thread = party.channel = party.discord.channel(parent=party.channel)
    await party.begin()
    thread.archived = True
    panel = (await party.alice.tap(party.hand(party.alice), "play").answer()).message
    await party.alice.click(panel, button(panel, "drive chicago")).answer()
    await party.settle()
    assert not thread.archived and "Chicago" in party.board.content


async def test_a_permission_taken_away_is_named_and_any_click_mends_it_once_it_is_back(party):
    await party.begin()
    channel = party.channel
    channel.error, channel.permissions = 50013, USUAL & ~(1 << 15)
    await party.type(party.alice, "end")
    refusal = await party.bob.slash(channel, "table resume").answer()
    assert "**Attach Files**" in refusal.message.content
    channel.error, channel.permissions = None, USUAL
    await party.alice.tap(party.board, "hand").answer()
    await party.settle()
    assert party.board.pinged == [party.bob.id]


async def test_a_reminder_a_day_later_reaches_an_archived_thread_with_no_interaction(party):
    thread = party.channel = party.discord.channel(parent=party.channel)
    await party.begin()
    await party.type(party.alice, "end")
    thread.archived, old = True, party.board
    party.skip_time(DAY)
    await until(lambda: party.board is not old)
    assert party.board.pinged == [party.bob.id]


async def test_a_nickname_stays_plain_text_and_pings_nobody(party):
    party = await Party(party.bot, ("@everyone **x** [a](b)", "<@&1> <@2> @here")).begin()
    await party.type(party.alice, "end")
    assert "\\*\\*x\\*\\* \\[a\\](b)" in party.board.content
    for request in party.requests(party.channel):
        assert not re.search(r"@everyone|@here|<@&1>|<@2>|\[a\]\(", request.body["content"])
        mentions = request.body["allowed_mentions"]
        assert not mentions["parse"] and not mentions.get("roles")
        assert {*map(int, mentions.get("users", ()))} <= {party.alice.id, party.bob.id}


async def test_a_double_tap_on_the_offer_of_a_thread_opens_one(party):
    await party.gather()
    offer = (await party.bob.slash(party.channel, "new immune").answer()).message
    [control], before = offer.controls("thread"), len(party.discord.channels)
    await asyncio.gather(*(party.bob.click(offer, control).answer() for _ in range(2)))
    assert len(party.discord.channels) == before + 1
    assert "Your lobby is open" in offer.content


@pytest.mark.parametrize("started", [False, True])
async def test_watching_is_not_promised_to_someone_whose_dms_are_closed(party, started):
    await (party.begin() if started else party.gather())
    carol = party.discord.user("Carol")
    carol.dms_open = False
    answer = await carol.slash(party.channel, "watch").answer()
    assert "won't let me send you one" in answer.message.content
    assert (await party.match()).table.watchers == {}


async def test_a_forgotten_users_hand_is_deleted_if_it_is_too_old_to_blank(party):
    await party.begin()
    bob = party.bob

    async def too_old(request):
        if request.route == "edit" and request.channel is bob.dm:
            raise Refused(400, 30046)

    party.discord.before.append(too_old)
    await bob.tap((await bob.slash(party.channel, "forget-me").answer()).message, "forget").answer()
    await party.settle()
    assert bob.dm.messages == {}
    assert party.bot.sql("SELECT 1 FROM posts WHERE recipient = ?", bob.id) == []
