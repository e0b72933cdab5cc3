"""What a scene is worth, in actions, if the turn ends there."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, NamedTuple

from engines.contagion.board import COLOURS, HAND_LIMIT
from engines.contagion.computer.cures import Bid, Race, offer_shares
from engines.contagion.computer.danger import Cover, Danger
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.scene import Scene, W
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words

VICTORY = 1000.0
_REACH = (1.0, 0.9, 0.72, 0.5, 0.28, 0.2, 0.14, 0.1, 0.07, 0.05, *[0.0] * 6)
"""How much use a pawn is to a hotspot, by the moves between them."""
_ROOM = (0, 1.2, 2.3, 3.3, 4.2, 5.0, 4.6, 3.4, 0, -4)
"""What a hand of each size is worth, in spare cards: past five, a draw forces discards."""


class Project(NamedTuple):
    """A cure yet to be found."""

    colour: str
    bids: Sequence[Bid]
    labs: Words


class Outlook(NamedTuple):
    """All that can be said of a scene before looking at its pawns."""

    worth: float
    hotspots: Sequence[tuple[str, float]]
    projects: Sequence[Project]
    routes: Sequence[Routes]


class Judge(ABC, Generic[W]):
    def __init__(self, known: Knowledge, skill: Skill) -> None:
        self.known, self.skill = known, skill
        self.danger = Danger(known, skill)
        self.set_sizes = [self.set_size(role) for role in known.roles]
        self.event_worth = skill.event * min(1, known.turns_left / 8)
        self.zeal = [1.0 for _ in known.players]
        """How good each player is at treating."""
        self._race = Race(known, skill, self.set_sizes)
        self._shares = offer_shares(
            skill.far_offer, skill.near_offer, skill.offer_fade, skill.offer_delay
        )
        self._outlooks: dict[tuple[Any, ...], Outlook] = {}
        # Scenes share most of their parts, so each part is judged once.
        self._board = cache(self._judge_board)
        self._hand = cache(self._judge_hand)
        self._project = cache(self._judge_project)

    # What each game supplies.

    def set_size(self, role: str | None) -> int:
        return 5

    @abstractmethod
    def routes(self, works: W) -> Sequence[Routes]:
        """For each player."""

    @abstractmethod
    def labs(self, works: W, colour: str) -> Words:
        """Where a set of the colour can be handed in."""

    @abstractmethod
    def works_worth(self, scene: Scene[W]) -> float:
        """What the game's own pieces are worth, wherever the pawns are."""

    def cover(self, works: W) -> Cover:
        return {}

    @abstractmethod
    def posts_worth(self, scene: Scene[W], outlook: Outlook) -> float:
        """What the pawns' places are worth for the game's own reasons."""

    def offer_moves(
        self, scene: Scene[W], routes: Sequence[Routes], giver: int, taker: int, card: str
    ) -> tuple[int, int]:
        """How far the giver and the taker must each go before the card can pass."""
        return routes[giver][card][scene.pawns[giver]], routes[taker][card][scene.pawns[taker]]

    # The judgement.

    def worth(self, scene: Scene[W]) -> float:
        if len(scene.cured) == len(COLOURS):
            return VICTORY
        outlook = self.outlook(scene)
        worth = outlook.worth + self.posts_worth(scene, outlook)
        rows = [routes[city] for routes, city in zip(outlook.routes, scene.pawns, strict=True)]
        posts = list(zip(rows, self.zeal, strict=True))
        for city, prize in outlook.hotspots:
            best = 0.0
            for row, zeal in posts:
                if (use := _REACH[row[city]] * zeal) > best:
                    best = use
            worth += prize * best
        for project in outlook.projects:
            worth -= min([self.cost(scene, outlook.routes, project, bid) for bid in project.bids])
        return worth

    def cost(self, scene: Scene[W], routes: Sequence[Routes], project: Project, bid: Bid) -> float:
        """What it will take to finish a cure in one way."""
        collector, waits = bid.collector, self.known.waits
        offered = 0.0
        if bid.offers:
            shares = []
            for giver, card in bid.offers:
                a, b = self.offer_moves(scene, routes, giver, collector, card)
                shares.append(
                    self._shares[a][b] if waits[giver] < waits[collector] else self._shares[b][a]
                )
            shares.sort(reverse=True)
            # Pawns can't be at two meetings at once, so each further offer counts for less.
            weight = 1.0
            for share in shares[: int(bid.lacking + 0.99)]:
                offered += share * weight
                weight *= 0.6
        cost = bid.cost(offered)
        if project.labs:
            row = routes[collector][scene.pawns[collector]]
            moves = min([row[lab] for lab in project.labs])
            cost += self.skill.walk * (min(moves, 6) - 3) * 0.25**bid.lacking
        return cost

    def outlook(self, scene: Scene[W]) -> Outlook:
        key = scene[1:]
        if not (outlook := self._outlooks.get(key)):
            worth, hotspots = self._board(Scene((), (), *scene[2:]))
            by_colour = []
            for player, hand in enumerate(scene.hands):
                hand_worth, sets = self._hand(player, hand)
                worth += hand_worth
                by_colour.append(sets)
            projects = []
            for colour, held in zip(COLOURS, zip(*by_colour, strict=True), strict=True):
                if colour not in scene.cured:
                    shortage, project = self._project(colour, held, self.labs(scene.works, colour))
                    worth -= shortage
                    projects.append(project)
            outlook = Outlook(worth, hotspots, projects, self.routes(scene.works))
            self._outlooks[key] = outlook
        return outlook

    def _judge_board(self, scene: Scene[W]) -> tuple[float, list[tuple[str, float]]]:
        danger, cover = self.danger, self.cover(scene.works)
        worth = danger.relief(scene.removed) + self.works_worth(scene)
        worth += sum(share * danger.threat(city, scene.removed) for city, share in cover.items())
        hotspots = danger.hotspots(scene.removed, cover)
        return worth, [(city, prize * self.skill.pull) for city, prize in hotspots]

    def _judge_hand(self, player: int, hand: Words) -> tuple[float, list[Words]]:
        colour_of = self.known.board.colour
        sets = [tuple([card for card in hand if colour_of.get(card) == c]) for c in COLOURS]
        size = min(len(hand) + self.known.unknown[player], HAND_LIMIT + 2)
        events = len(hand) - sum(map(len, sets))
        return _ROOM[size] * self.skill.spare + events * self.event_worth, sets

    def _judge_project(
        self, colour: str, held: tuple[Words, ...], labs: Words
    ) -> tuple[float, Project]:
        shortage = self._race.shortage(colour, held, extra=not labs)
        return shortage, Project(colour, self._race.bids(colour, held), labs)
