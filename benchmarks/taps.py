"""The fewest taps on the real panel that make each turn of the computer's games."""

from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from pathlib import Path
from random import Random
from statistics import mean, median

from benchmarks.report import table, verdict
from bot.controls import Browse, Control, MakeMove, MakeTrip, encode
from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.screens.screen import Menu, Screen, SetMenu
from bot.tables import play
from bot.tables.history import without_notes
from bot.tables.recap import Recap
from engines import GAME_IDS, Move, Seat, TurnBegan, Words, seen
from engines.core.game import Level
from renderers import Language, load_presenter
from tests.support.tabletop import PEOPLE, Tabletop

TARGETS = {"pandemic": 6, "iberia": 7, "immune": 4}
PLAY, PASS = "(Play)", "(Pass)"
COSTLIEST = 10


@dataclass(frozen=True, order=True)
class Cost:
    taps: int = 0
    """A button is one. A menu is two: open and pick. A set is open, each member, and confirm."""
    clicks: int = 0
    """What reaches the bot: one for any button or menu."""

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.taps + other.taps, self.clicks + other.clicks)


BUTTON, MENU = Cost(1, 1), Cost(2, 1)


@dataclass
class Turn:
    """What its own player does. The answers of other players are not counted."""

    seat: Seat
    steps: list[tuple[str, Cost]] = field(default_factory=list)
    panel_is_current: bool = False

    @property
    def cost(self) -> Cost:
        return sum((cost for _, cost in self.steps), Cost())


def fewest(scene: Scene, seat: Seat, words: Words) -> Cost:
    """The cheapest way from the panel's first screen to a move."""
    code, done = encode(words), set()
    prefixes = {encode(words[:end]): words[:end] for end in range(len(words) + 1)}
    # The section of a move that has been made is -1.
    ways: list[tuple[Cost, Words, int]] = [(Cost(), (), 0)]
    while ways:
        so_far, prefix, section = heappop(ways)
        if section < 0:
            return so_far
        if (prefix, section) in done:
            continue
        done.add((prefix, section))
        screen = panel_screen(scene, seat, Recap([], {}), prefix, section)
        for cost, control in _offered(screen, code):
            if isinstance(control, MakeMove) and control.words == code:
                heappush(ways, (so_far + cost, words, -1))
            elif isinstance(control, Browse) and control.words in prefixes:
                heappush(ways, (so_far + cost, prefixes[control.words], control.section))
    raise AssertionError(f"no taps lead to {words}")


def _offered(screen: Screen, code: str) -> Iterator[tuple[Cost, Control]]:
    for row in screen.rows:
        if not isinstance(row, SetMenu):
            cost, buttons = (MENU, row.options) if isinstance(row, Menu) else (BUTTON, row)
            yield from ((cost, button.control) for button in buttons)
        elif code.startswith(row.fewer.words):
            count = len(code.removeprefix(row.fewer.words)) // len(encode([""]))
            stamp = (row.fewer.table, row.fewer.seat, row.fewer.decision)
            control = MakeMove(*stamp, code) if count == row.most else Browse(*stamp, code, 0)
            yield Cost(count + 2, 1), control


def _trips(scene: Scene, seat: Seat) -> set[tuple[str, str]]:
    offered = (control for _, control in _offered(panel_screen(scene, seat, Recap([], {})), ""))
    return {(each.first, each.second) for each in offered if isinstance(each, MakeTrip)}


def turns(game: str, seed: int, level: Level, language: Language) -> list[Turn]:
    """One game between people with the default settings. Seeds go round the player counts."""
    presenter, random = load_presenter(game), Random(seed)
    rules = presenter.game
    counts = rules.player_counts(rules.read_options({}))
    tabletop = Tabletop(rules, *PEOPLE[: counts[seed % len(counts)]], pace="none").start(seed)
    history = [rules.read_event(event) for event in tabletop.entries[0].events]
    played = [Turn(0), *(Turn(each.seat) for each in history if isinstance(each, TurnBegan))]
    last: Words = ()
    trips = set[tuple[str, str]]()  # Those that were on offer when the last move was made.
    while (match := tabletop.read()).table.open:
        turn = played[-1]
        seat = turn.seat if turn.seat in match.asked() else min(match.asked())
        advice = rules.advise(level, match.state.view(seat), seen(history, seat), random)
        words = match.state.canonical(Move(seat, advice.words)) if advice else ()
        if seat == turn.seat:
            scene = Scene(match, presenter, language, seat)
            turn.steps += [(PLAY, BUTTON)] * (not turn.panel_is_current)
            if (encode(last), encode(words)) not in trips:
                step = (words[0], fewest(scene, seat, words)) if words else (PASS, BUTTON)
                turn.steps.append(step)
                last, trips = words, _trips(scene, seat)
            else:
                trips = set()
        turn.panel_is_current = seat == turn.seat
        act = (play.play, Move(seat, words)) if words else (play.pass_halt, seat)
        events = [*without_notes(tabletop.do(*act, by=match.table.people[seat].id).events)]
        history += events
        played += [Turn(event.seat) for event in events if isinstance(event, TurnBegan)]
    return [turn for turn in played if turn.steps]


async def measure(options: Namespace, directory: Path) -> None:
    print(f"{options.deals} games of each, by the {options.level} computer, in {options.lang}.\n")
    rows, spreads, verbs = [], [], []
    for game in options.games or GAME_IDS:
        played = [
            turn
            for seed in range(options.deals)
            for turn in turns(game, seed, options.level, options.lang)
        ]
        taps, clicks = [t.cost.taps for t in played], [t.cost.clicks for t in played]
        target = TARGETS.get(game)
        met = f"{target}: {verdict(median(taps) <= target)}" if target else ""
        figures = (f"{median(taps):g}", f"{mean(taps):.1f}", f"{median(clicks):g}")
        rows.append([game, len(played), *figures, met])
        shares = sorted(Counter(taps).items())
        spreads.append([game, ", ".join(f"{n}: {count / len(taps):.0%}" for n, count in shares)])
        verbs.append([game, _costliest(played)])
    table(["Game", "Turns", "Median taps", "Mean", "Median if a menu is one", "Target"], rows)
    table(["Game", "Taps: share of turns"], spreads)
    table(["Game", "Verb: taps a turn (uses a turn × taps a use)"], verbs)


def _costliest(played: list[Turn]) -> str:
    uses = defaultdict[str, list[int]](list)
    for verb, cost in (step for turn in played for step in turn.steps):
        uses[verb].append(cost.taps)
    return ", ".join(
        f"{verb}: {sum(taps) / len(played):.2f} ({len(taps) / len(played):.2f} × {mean(taps):.1f})"
        for verb, taps in sorted(uses.items(), key=lambda use: -sum(use[1]))[:COSTLIEST]
    )
