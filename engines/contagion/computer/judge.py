"""What a situation is worth if the turn ends there."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from functools import cache
from math import ceil
from typing import Any, Generic, NamedTuple, Self, TypeAlias

from engines.contagion.board import COLOURS
from engines.contagion.computer.cures import FARTHEST, CureRace, Project, meeting_shares
from engines.contagion.computer.danger import Cover, Danger
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.situation import Situation, W
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words

Rows: TypeAlias = Sequence[dict[str, int]]
"""How far each pawn is from each city."""

VICTORY = 10_000.0
_LONG_WALK = 6
_EVENTS_KEEP = 9
"""With fewer turns left than this, an unplayed event begins to lose its worth."""


class Outlook(NamedTuple):
    """The part of a situation's judgement that doesn't depend on where the pawns are."""

    worth: float
    hotspots: Sequence[tuple[str, float]]
    projects: Sequence[Project]
    routes: Sequence[Routes]


class Judge(ABC, Generic[W]):
    def __init__(self, known: Knowledge, skill: Skill) -> None:
        self.known, self.skill = known, skill
        self.danger = Danger(known, skill)
        self.set_sizes = [self.set_size(role) for role in known.roles]
        self.meetings = self._meetings()
        self._errand = [row[0] for row in meeting_shares(skill, giver_first=True)]
        # The fewer turns there are for each cure, the more its cards outweigh the cubes.
        pressure = (len(COLOURS) - len(known.view.cured)) / (known.turns_left + 2)
        self.costs = [cost * (1 + skill.hurry * pressure) for cost in skill.lacking]
        self.reach = [skill.reach**moves for moves in range(FARTHEST)]
        self._centre = skill.centre * self.danger.future
        self._outlooks: dict[tuple[Any, ...], Outlook] = {}
        # Situations share most of their parts, so each part is judged once.
        self._board = cache(self._judge_board)
        self._hand = cache(self._judge_hand)
        self._project = cache(CureRace(known, skill, self.set_sizes).project)

    def _meetings(self) -> list[list[list[list[float]]]]:
        waits = self.known.waits
        return [[meeting_shares(self.skill, giver_first=g < t) for t in waits] for g in waits]

    def next_turn(self) -> Self:
        """The same judgement, as the next player's turn ends."""
        judge = copy(self)
        judge.known = self.known.next_turn()
        judge.meetings = judge._meetings()
        return judge

    # What each game supplies.

    def set_size(self, role: str | None) -> int:
        return 5

    @abstractmethod
    def event_worth(self, card: str) -> float: ...

    @abstractmethod
    def routes(self, works: W) -> Sequence[Routes]:
        """Each player's distances between cities, given what has been built."""

    @abstractmethod
    def labs(self, works: W, colour: str) -> Words:
        """Where a set of the colour can be handed in."""

    @abstractmethod
    def works_worth(self, situation: Situation[W]) -> float:
        """What the game's own pieces are worth, whatever the pawns and the hands."""

    def cover(self, works: W) -> Cover:
        return {}

    @abstractmethod
    def posts_worth(self, situation: Situation[W]) -> float:
        """The worth of the cubes that roles keep out of cities by standing where they do."""

    @abstractmethod
    def offer(self, pawns: Words, rows: Rows, giver: int, taker: int, card: str) -> float:
        """The share of a teammate's card that a collector can count on, looked up in `meetings`."""

    def must_meet_for(self, giver: int) -> bool:
        """Whether a card passes from this player only with both pawns in its city."""
        return True

    # The judgement.

    def worth(self, situation: Situation[W]) -> float:
        if len(situation.cured) == len(COLOURS):
            return VICTORY
        outlook = self.outlook(situation)
        rows = [*map(Routes.__getitem__, outlook.routes, situation.pawns)]
        worth = outlook.worth + self.pull(outlook, rows)
        worth -= self._centre * sum(map(Routes.remoteness, outlook.routes, situation.pawns))
        for project in outlook.projects:
            worth -= self.cost(project, situation.pawns, rows)
        return worth + self.posts_worth(situation)

    def pull(self, outlook: Outlook, rows: Rows) -> float:
        """The worth of having pawns near the cities that most need treating."""
        worth = 0.0
        for city, prize in outlook.hotspots:
            nearest = FARTHEST
            for row in rows:
                if row[city] < nearest:
                    nearest = row[city]
            worth += prize * self.reach[nearest]
        return worth

    def cost(self, project: Project, pawns: Words, rows: Rows) -> float:
        """What it will take to finish a cure."""
        _, collector, lacking, offers, labs, unbuilt, _ = project
        walk = 0.0
        if lacking < 2:
            moves = min([_LONG_WALK, *map(rows[collector].__getitem__, labs)])
            walk = self.skill.walk * (moves - _LONG_WALK / 2) * self.skill.walk_fade**lacking
        if offers:
            shares = [self.offer(pawns, rows, giver, collector, card) for giver, card in offers]
            shares.sort(reverse=True)
            if unbuilt:  # A teammate who builds the lab with their card needs no meeting.
                moves = min([rows[giver][card] for giver, card in offers])
                shares[0] = self._errand[moves]
            weight = 1.0
            for share in shares[: ceil(lacking)]:
                lacking = max(0, lacking - share * weight)
                weight *= self.skill.further_offer
        costs, whole = self.costs, int(lacking)
        return walk + costs[whole] + (lacking - whole) * (costs[whole + 1] - costs[whole])

    def keeping(self, card: str) -> float:
        """What an event is worth while it is kept for later."""
        return self.event_worth(card) * min(1, self.known.turns_left / _EVENTS_KEEP)

    def outlook(self, situation: Situation[W]) -> Outlook:
        key = situation[1:]
        if outlook := self._outlooks.get(key):
            return outlook
        worth, hotspots, routes, labs = self._board(Situation((), (), *situation[2:]))
        hands = [self._hand(p, hand, situation.cured) for p, hand in enumerate(situation.hands)]
        worths, sets = zip(*hands, strict=True)
        projects = [
            self._project(colour, held, labs[colour])
            for colour, held in zip(COLOURS, zip(*sets, strict=True), strict=True)
            if colour not in situation.cured
        ]
        worth += sum(worths) - sum([project.shortage for project in projects])
        outlook = self._outlooks[key] = Outlook(worth, hotspots, projects, routes)
        return outlook

    def _judge_board(
        self, situation: Situation[W]
    ) -> tuple[float, list[tuple[str, float]], Sequence[Routes], dict[str, Words]]:
        danger, works, cover = self.danger, situation.works, self.cover(situation.works)
        worth = danger.relief(situation.removed) + self.works_worth(situation)
        worth += sum(
            [share * danger.threat(city, situation.removed) for city, share in cover.items()]
        )
        labs = {colour: self.labs(works, colour) for colour in COLOURS}
        return worth, danger.hotspots(situation.removed, cover), self.routes(works), labs

    def _judge_hand(self, player: int, hand: Words, cured: Words) -> tuple[float, list[Words]]:
        colour_of, by_size = self.known.board.colour, self.skill.hand
        sets = [tuple([card for card in hand if colour_of.get(card) == c]) for c in COLOURS]
        of_use = sum([colour_of.get(card) not in cured for card in hand])
        worth = by_size[min(of_use + self.known.untold[player], len(by_size) - 1)]
        return worth + sum([self.keeping(card) for card in hand if card not in colour_of]), sets
