"""Requests that count against Discord's 50 a second, in whole games against the real process."""

import asyncio
from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.report import table, verdict
from bot.catalogue import all_presenters, games_of
from bot.controls import MakeMove, Pass, encode
from bot.referee import Referee
from bot.store.store import open_store
from bot.tables.history import read_events, without_notes
from bot.tables.match import Match
from engines import Move, seen
from tests.support.loopback import Discord, Process, until

TARGETS = {"pandemic": 1.5}
USUAL_TARGET = 2.2
ROUNDS = {"pandemic": 4}
"""Of a game for each player count. A figure that is near its target needs more."""
COMMAND = ("-m", "benchmarks.soak.unillustrated", "run")
"""Blank pictures go in the same requests as real ones, and take no time."""


async def next_click(referee: Referee, match: Match, random: Random) -> tuple[int, str]:
    """Who moves, and the control of what the easy computer would do in their place."""
    seat, game = next(iter(match.asked())), match.game
    entries = await referee.store.tables.entries(match.table)
    events = without_notes(event for entry in entries for event in read_events(game, entry))
    advice = game.advise("easy", match.state.view(seat), seen(events, seat), random)
    stamp = (match.table.id, seat, match.player(seat).decision)
    if advice is None:
        return seat, str(Pass(*stamp))
    words = match.state.canonical(Move(seat, advice.words))
    return seat, str(MakeMove(*stamp, encode(words)))


async def play_game(bot: Process, referee: Referee, game: str, players: int) -> Counter[str]:
    """Each move waits for the last to be delivered, so that no two are merged."""
    discord, random, tally = bot.discord, Random(players), Counter[str]()
    channel, users = discord.channel(), [discord.user(f"Player {n}") for n in range(players)]

    async def count(request) -> None:
        opened = request.route == "open_dm" and int(request.body["recipient_id"])
        if request.channel is channel:
            tally["channel"] += 1
        elif any(request.channel is user.dm or opened == user.id for user in users):
            tally["dms"] += 1

    async def delivered() -> bool:
        sql = "SELECT 1 FROM jobs WHERE table_id = ? AND kind = 'deliver'"
        return not await referee.store.database.read(sql, table_id)

    discord.after.append(count)
    await users[0].slash(channel, f"new {game}").answer()
    lobby = await until(partial(channel.showing, "join"))
    table_id = await referee.store.tables.in_channel(channel.id)
    for user, action in [*((user, "join") for user in users[1:]), (users[0], "start")]:
        await until(delivered)
        await user.tap(lobby, action).acknowledgement()
    await until(partial(channel.showing, "hand"))
    await until(delivered)
    tally = Counter(opening=tally.total())
    panels = {user.id: (await user.slash(channel, "play").answer()).message for user in users}
    while await until(delivered) and (match := await referee.read(table_id)).table.open:
        seat, click = await next_click(referee, match, random)
        user = discord.users[match.table.people[seat].id]
        answer = await user.click(panels[user.id], click).answer()
        assert "⚠️" not in answer.message.content, answer.message.content
        tally["moves"] += 1
    return tally


async def measure(options: Namespace, directory: Path) -> None:
    rows = []
    async with (
        Discord(history=False) as discord,
        Process(discord, directory, command=COMMAND) as bot,
    ):
        discord.guild()
        await bot.start()
        async with open_store(bot.settings["DATABASE_URL"]) as store:
            referee = Referee(store, games_of(all_presenters()))
            for name, game in referee.games.items():
                counts = [*game.player_counts(game.read_options({}))] * ROUNDS.get(name, 1)
                before = discord.counted
                tallies = await asyncio.gather(*(play_game(bot, referee, name, n) for n in counts))
                total = sum(tallies, Counter())
                moves, target = total["moves"], TARGETS.get(name, USUAL_TARGET)
                each = (discord.counted - before) / moves
                shares = (f"{total[part] / moves:.2f}" for part in ("opening", "channel", "dms"))
                met = f"{target}: {verdict(each <= target)}"
                rows.append([name, len(counts), f"{moves:,}", *shares, f"{each:.3f}", met])
        assert not discord.violations, discord.violations
    table(["Game", "Games", "Moves", "Lobby and deal", "Boards", "Hands", "In all", "Target"], rows)
