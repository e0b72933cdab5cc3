"""Someone who looks at 21:00 local time, plays as the easy computer would, and leaves.

They take only what their own screens offer, and decide from their own seat's view alone.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from bot import controls
from bot.screens.advance import events_screen, standing_screen
from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.screens.screen import Menu
from bot.screens.settings import welcome_screen
from bot.tables import advance, computers, plans, play
from bot.tables.preferences import Preferences
from bot.tables.recap import Recap
from bot.tables.written import QUEUE
from engines import Move, Refusal
from engines.immune.view import Phase
from renderers import load_presenter

EVENING = time(21)
A_TAP = 3
"""Seconds."""


def offered(screen, kind):
    rows = (row.options if isinstance(row, Menu) else row for row in screen.rows)
    return [button.control for row in rows for button in row if isinstance(button.control, kind)]


class Visitor:
    def __init__(self, top, user, zone, deal, *, takes_offers):
        self.top, self.user, self.zone, self.takes_offers = top, user, zone, takes_offers
        self._random, self._last = Random(f"{deal}/{user}"), top.now - 1

    def next_visit(self):
        zone, after = ZoneInfo(self.zone), max(self._last + 1, self.top.now - 3600)
        today = datetime.fromtimestamp(after, zone).date()
        evenings = (datetime.combine(today + timedelta(n), EVENING, zone) for n in range(2))
        return next(each.timestamp() for each in evenings if each.timestamp() >= after)

    def arrive(self):
        """People in one zone come one after another, each as the last one leaves."""
        self._last = self.next_visit()
        return max(self._last, self.top.now)

    def read_welcome(self):
        preferences = self.top.preferences.setdefault(self.user, Preferences())
        screen = welcome_screen(self._scene(), preferences, "", quiet=True)
        if not self.takes_offers:
            return
        if offered(screen, controls.SetZone):
            preferences.set_quiet(self.zone, None, None)
            self.top.prefer(self.user)
        if offered(screen, controls.AgreeAhead):
            self._tap(advance.set_consents, self._seat, True)

    def visit(self):
        declined = set()
        while self.top.table.open:
            if self.user in self.top.awaited:
                self._move()
                declined.clear()
            elif self.takes_offers and (offer := self._next_offer(declined)):
                declined.add(offer)  # Once each, until the game has moved on.
                self._take(offer)
            else:
                return

    @property
    def _seat(self):
        return self.top.seat(self.user)

    def _scene(self):
        match = self.top.read()
        return Scene(match, load_presenter(match.table.game), "en", self._seat)

    def _tap(self, act, *arguments):
        self.top.wait(A_TAP)
        return self.top.do(act, *arguments, by=self.user)

    def _knowledge(self):
        _, view, events, _ = computers.question(
            self.top.read(), self._seat, "easy", self.top.entries
        )
        return view, events

    def _easy(self, view, events):
        return self.top.game.advise("easy", view, events, self._random)

    def _move(self):
        if advice := self._easy(*self._knowledge()):
            self._tap(play.play, Move(self._seat, advice.words))
        else:
            self._tap(play.pass_halt, self._seat)

    def _next_offer(self, declined):
        panel = panel_screen(self._scene(), self._seat, Recap([], {}))
        offers = offered(panel, controls.ShowStanding | controls.ShowEvents)
        offers += [each for each in offered(panel, controls.OpenPlan) if each.queue]
        return next((offer for offer in offers if offer not in declined), None)

    def _take(self, offer):
        match offer:
            case controls.OpenPlan():
                self._queue()
            case controls.ShowEvents():
                self._say_when()
            case controls.ShowStanding(verb=verb):
                self._set_standing(verb)

    def _queue(self):
        seat, (view, events) = self._seat, self._knowledge()
        state = self.top.game.imagine(view, events, self._random).next_turn(seat)
        self._tap(advance.withdraw, seat, QUEUE)
        with suppress(Refusal):
            while plans.draft(self.top.read(), seat, QUEUE).can_go_on:
                move = Move(seat, self._easy(state.view(seat), events).words)
                if (
                    QUEUE
                    in self._tap(plans.extend_draft, seat, QUEUE, move.words).player(seat).ahead
                ):
                    return
                state = state.apply_agreed(move).state
        with suppress(Refusal):
            self._tap(plans.confirm, seat, QUEUE)

    def _say_when(self):
        """A card that can play itself does so after an epidemic. The rest wait for their turn."""
        whens = offered(events_screen(self._scene(), self._seat), controls.SetWhen)
        self._tap(advance.keep_events, self._seat)
        for card in self.top.read().state.interruptions(self._seat):
            if controls.SetWhen(self.top.table.id, controls.encode([card]), "play") in whens:
                self._tap(advance.set_when, self._seat, card, "play")

    def _set_standing(self, verb):
        """Immune's draft or outing: the computer is asked as if the question had come."""
        seat, (view, events) = self._seat, self._knowledge()
        while True:
            standing = advance.offered(self.top.read(), seat, verb)
            screen = standing_screen(self._scene(), seat, standing)
            codes = [each.word for each in offered(screen, controls.AddStanding)]
            left = [word for word in standing.words if controls.encode([word]) in codes]
            if not left:
                break
            if standing.ranked:
                asked = replace(view, turn=seat, pool=[card for card in view.pool if card in left])
            else:
                struck = next((word for word in standing.words if word not in left), None)
                asked = replace(view, phase=Phase.OUTING, target=seat, struck=struck)
            self._tap(advance.choose, seat, verb, self._easy(asked, events).words[1])
        if any(each.afterwards == "random" for each in offered(screen, controls.SetAfterwards)):
            self._tap(advance.set_afterwards, seat, verb, "random")
