"""The fifteen event cards. Each is one move, so nothing happens until its last word."""

from engines.contagion.verb import EventCard
from engines.iberia.base_state import BaseState
from engines.iberia.event_cards import building, hands, health, movement, time

_CARDS: tuple[EventCard[BaseState], ...] = (
    time.GoodSeason(),
    movement.GovernmentMobilization(),
    building.HospitalFounding(),
    hands.MailCorrespondence(),
    building.NewRails(),
    time.OneMoreDay(),
    health.OverseasMigration(),
    health.PurifyWater(),
    building.RingRailroads(),
    health.ScienceTriumph(),
    hands.SecondChance(),
    movement.ShipsArrive(),
    hands.TelegraphMessage(),
    movement.TravelDayAndNight(),
    time.WhenThePlansWereGood(),
)
EVENT_CARDS = {card.word: card for card in _CARDS}
