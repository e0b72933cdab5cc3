"""Requests that count against Discord's 50 a second, in whole games against the real process."""

import asyncio
from argparse import Namespace
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.report import table, verdict
from bot.catalogue import all_presenters, games_of
from bot.controls import MakeMove, Pass, encode
from bot.referee import Referee
from bot.store.jobs import MESSAGES
from bot.store.store import open_store
from bot.tables.history import read_events, without_notes
from bot.tables.match import Match
from engines import Move, seen
from tests.support.loopback import Discord, Process, until

TARGET = 1.2
PAUSES = (2, 6)
"""The least and most seconds that a player takes over a move."""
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


async def play_game(
    bot: Process, referee: Referee, game: str, players: int, pauses: tuple[float, float] = PAUSES
) -> Counter[str]:
    discord, random, tally = bot.discord, Random(players), Counter[str]()
    channel, users = discord.channel(), [discord.user(f"Player {n}") for n in range(players)]

    async def count(request) -> None:
        opened = request.route == "open_dm" and int(request.body["recipient_id"])
        if request.channel is channel:
            tally["channel"] += 1
        elif any(request.channel is user.dm or opened == user.id for user in users):
            tally["dms"] += 1

    async def delivered() -> bool:
        return not any(key.kind in MESSAGES for key in await referee.store.jobs.of(table_id))

    discord.after.append(count)
    await users[0].slash(channel, f"new {game}").answer()
    lobby = await until(partial(channel.showing, "join"))
    table_id = await referee.store.tables.in_channel(channel.id)
    for user in users[1:]:
        await user.tap(lobby, "join").answer()
        await until(delivered)
    users[0].tap(lobby, "start")
    await until(partial(channel.showing, "hand"))
    await until(delivered)
    tally = Counter(opening=tally.total())
    panels = {user.id: (await user.slash(channel, "play").answer()).message for user in users}
    while (match := await referee.read(table_id)).table.open:
        await asyncio.sleep(random.uniform(*pauses))
        seat, click = await next_click(referee, match, random)
        user = discord.users[match.table.people[seat].id]
        answer = await user.click(panels[user.id], click).answer()
        assert "⚠️" not in answer.message.content, answer.message.content
        tally["moves"] += 1
    await until(delivered)
    return tally


async def measure(options: Namespace, directory: Path) -> None:
    async with (
        Discord(history=False) as discord,
        Process(discord, directory, command=COMMAND) as bot,
    ):
        discord.guild()
        await bot.start()
        async with open_store(bot.settings["DATABASE_URL"]) as store:
            referee = Referee(store, games_of(all_presenters()))
            games = [
                (name, players)
                for name, game in referee.games.items()
                for players in game.player_counts(game.read_options({}))
            ]
            before = discord.counted
            tallies = await asyncio.gather(*(play_game(bot, referee, *each) for each in games))
        assert not discord.violations, discord.violations
    totals = defaultdict[str, Counter[str]](Counter)
    for (name, _), tally in zip(games, tallies, strict=True):
        for row in (name, "all"):
            totals[row] += tally + Counter(games=1)
    totals["all"] = totals.pop("all")
    heads = ["Game", "Games", "Moves", "Lobby and deal", "Boards", "Hands", "In all"]
    table(heads, (_row(name, total) for name, total in totals.items()))
    each = (discord.counted - before) / totals["all"]["moves"]
    print(f"{each:.2f} counted requests a move, against {TARGET}: {verdict(each <= TARGET)}")


def _row(name: str, total: Counter[str]) -> list[object]:
    shares = [total[part] / total["moves"] for part in ("opening", "channel", "dms")]
    return [name, total["games"], total["moves"], *(f"{n:.2f}" for n in (*shares, sum(shares)))]
