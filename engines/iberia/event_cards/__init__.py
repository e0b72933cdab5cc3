"""The fifteen event cards. Each is one move, so nothing happens until its last word."""

from engines.contagion.verbs import EventCard
from engines.iberia.event_cards import building, hands, health, movement, time
from engines.iberia.state import Peninsula

_CARDS: tuple[EventCard[Peninsula], ...] = (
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
