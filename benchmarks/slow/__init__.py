"""How many days a game takes, when its people each look once a day."""

import json
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from statistics import mean

from benchmarks.report import table, verdict
from benchmarks.slow.visitor import Visitor
from bot.tables import lobby
from bot.tables.pace import DAY
from engines import GAME_IDS
from tests.support.tabletop import PEOPLE, Tabletop, person

TARGETS = {"pandemic": 11, "iberia": 11, "pompeii": 22, "immune": 10}
FAR_APART = ("Asia/Tokyo", "Europe/Berlin", "America/Los_Angeles")
LONGEST = 200 * DAY


@dataclass(frozen=True)
class Company:
    zones: Sequence[str]
    takes_offers: bool


COMPANIES = {
    "": Company(FAR_APART, takes_offers=True),
    "ignoring_offers": Company(FAR_APART, takes_offers=False),
    "one_zone": Company(["Asia/Tokyo"] * 3, takes_offers=True),
}


def play(game: str, company: Company, joining: Sequence[int], deal: int) -> dict[str, float]:
    """Each joins on a visit of their own, and the last of them starts the game."""
    top = Tabletop(game, PEOPLE[joining[0]], lots=deal)
    visitors = [
        Visitor(top, PEOPLE[n], company.zones[n], deal, takes_offers=company.takes_offers)
        for n in joining
    ]
    for visitor in visitors:
        top.now = visitor.arrive()
        if visitor is not visitors[0]:
            top.do(lobby.join, person(visitor.user), by=visitor.user)
        visitor.read_welcome()
    top.start(deal)
    began, here = top.now, visitors[-1]
    while top.table.open:
        assert top.now - began < LONGEST and not top.table.shelved
        here.visit()
        if top.table.open:
            here = min(visitors, key=Visitor.next_visit)
            top.wait(max(0, here.arrive() - top.now))
    # An optional stop that runs out leaves no note, so these are the decisions that a clock made.
    timeouts = sum(key == "timeout" for key, _ in top.notes)
    return {
        "days": (top.table.played_at - began) / DAY,
        "timeouts": timeouts,
        "turns": top.table.turn,
    }


def worst_order(game: str, company: Company, deals: int) -> dict[str, float]:
    """Means a game under the slowest joining order; but time-outs in all games of every order."""
    orders = [
        [play(game, company, joining, deal) for deal in range(1, deals + 1)]
        for joining in permutations(range(3))
    ]
    slowest = max(orders, key=lambda games: mean(each["days"] for each in games))
    return {
        "days": round(mean(each["days"] for each in slowest), 1),
        "timeouts": sum(each["timeouts"] for games in orders for each in games),
        "turns": round(mean(each["turns"] for each in slowest), 1),
    }


async def measure(options: Namespace, directory: Path) -> None:
    with ProcessPoolExecutor() as pool:
        runs = {
            (game, name): pool.submit(worst_order, game, company, options.deals)
            for game in GAME_IDS
            for name, company in COMPANIES.items()
        }
    found = {key: run.result() for key, run in runs.items()}
    if options.json:
        others = [name for name in COMPANIES if name]
        report = {g: found[g, ""] | {name: found[g, name] for name in others} for g in GAME_IDS}
        print(json.dumps(report))
        return
    rows = []
    for (game, name), each in found.items():
        met = each["days"] <= TARGETS[game] and not each["timeouts"]
        target = "" if name else f"{TARGETS[game]}: {verdict(met)}"
        rows.append([game, name or "taking_offers", *each.values(), target])
    table(["Game", "People", "Days", "Time-outs", "Turns", "Target"], rows)
