title = Pandemic
title-name = pandemic
blurb = Work together to cure four diseases before they overrun the world (2–4 players)

word-direct = Direct flight
word-charter = Charter flight
word-shuttle = Shuttle flight
word-build = Build a station
word-cure = Cure
word-dispatch = Dispatch
word-ops-flight = Operations flight
word-plan = Store an event
word-ask = Ask for a card
word-eradicated = eradicated
short-st-petersburg = St. Petersburg
brief-direct = Direct: { $first }
brief-charter = To { $first }
brief-cure = Cure: { $colour }

help-direct = Discard a city's card to fly there.
help-charter = Discard the card of the city being left to fly anywhere.
help-shuttle = Fly from one research station to another.
help-build = Discard the card of your city to put a research station there.
help-cure = At a station, discard five city cards of one colour to cure that disease.
help-dispatch = Send any pawn to a city where another pawn stands.
help-ops-flight = Once a turn, fly from a station to anywhere for any city card.
help-plan = Take an event from the discards and keep it to play once more.
help-treat = Remove a cube from your city, or all of a cured colour.
help-take = Ask a player who is with you for the card of your city, or the researcher for any city card.
help-ask = Let the researcher choose a city card to give you. If you get none, it costs no action.
help-treat-medic = Remove every cube of one colour from your city.
help-cure-scientist = At a station, discard four city cards of one colour to cure that disease.
help-give-researcher = Hand any city card to a player who is with you.
help-build-operations-expert = Put a research station in your city, for no card.
help-drive-dispatcher = Move your pawn, or another with its owner's consent, to a neighbouring city.
help-direct-dispatcher = Discard a city's card to fly your pawn, or another, there.
help-charter-dispatcher = Discard the card of the city where a pawn stands to fly that pawn anywhere.
help-shuttle-dispatcher = Fly your pawn, or another, from one research station to another.

join-airlift = {" → "}
join-dispatch = {" → "}
join-drive = {" ← "}
join-direct = {" ← "}
join-charter = {" ← "}
join-shuttle = {" ← "}
cost-any-pawn = any pawn
cost-other-pawn = another's pawn
decision-offering = will you give a card?
prompt-ask-seat = Whom do you ask?
prompt-take-card = Which card do you ask for?
prompt-station = All six stations are out. Which one moves?
prompt-cure-card = Which cards will you discard?
prompt-plan-card = Which event?
prompt-resilient-population-city = Which city's infection card leaves the game?
prompt-drive-seat = Whose pawn?
prompt-direct-seat = Whose pawn?
prompt-charter-seat = Whose pawn?
prompt-shuttle-seat = Whose pawn?
prompt-dispatch-seat = Whose pawn?
prompt-airlift-seat = Whose pawn?
prompt-drive-more = Move your own pawn with the green button, or pick a teammate's.
prompt-direct-more = { prompt-drive-more }
prompt-charter-more = { prompt-drive-more }
prompt-shuttle-more = { prompt-drive-more }

## Roles

word-medic = Medic
word-scientist = Scientist
word-researcher = Researcher
word-dispatcher = Dispatcher
word-operations-expert = Operations Expert
word-quarantine-specialist = Quarantine Specialist
word-contingency-planner = Contingency Planner
role-medic = Treat removes all cubes of a colour. Your city is cleared of cured diseases, and kept so, for free.
role-scientist = Cure a disease with four cards instead of five.
role-researcher = Any of your city cards may pass to a player in your city, on your turn or theirs.
role-dispatcher = Move others' pawns like yours, with consent and your own cards, or send any pawn to join another.
role-operations-expert = Build stations without a card. Once a turn, fly from a station to anywhere for any city card.
role-quarantine-specialist = No cubes land and no outbreak starts in your city or its neighbours.
role-contingency-planner = For an action, store one discarded event outside your hand. Once played again, it leaves the game.

## Event cards

word-airlift = Airlift
word-government-grant = Government Grant
word-forecast = Forecast
word-one-quiet-night = One Quiet Night
word-resilient-population = Resilient Population
help-airlift = Move any pawn to any city, if its owner agrees.
help-government-grant = Put a research station in any city, for no card.
help-forecast = Show the top six infection cards and put them back in any order.
help-one-quiet-night = Skip the next infection step.
help-resilient-population = Take one card in the infection discards out of the game.

## The board in words, and the story

status-quiet-night = 🌙 The next infection step will be skipped.
status-offering = 🤝 { $seat } asks { $other } to pick a city card and hand it over.
details-stations = Stations: { $names }
details-eradicated = Eradicated: { $names }
details-stored = Stored event: { $names }
details-immune = Infection cards out of the game: { $names }
hand-stored = 📋 Stored: { $entry }

event-moved =
    { $how_id ->
        [drive] { $seat } drove to { $city }.
        [dispatch] { $seat } was dispatched to { $city }.
        [airlift] { $seat } was airlifted to { $city }.
       *[other] { $seat } flew to { $city }.
    }
paid-moved = { $seat } flew to { $city }, discarding { $cards }.
event-built =
    { $origin_id ->
        [none] 🏥 { $seat } built a station in { $city }.
       *[other] 🏥 { $seat } moved the station in { $origin } to { $city }.
    }
paid-built =
    { $origin_id ->
        [none] 🏥 { $seat } built a station in { $city }, discarding its card.
       *[other] 🏥 { $seat } moved the station in { $origin } to { $city }, discarding { $cards }.
    }
paid-cured = 🧪 { $seat } found the cure for { $colour }, discarding { $cards }!
event-eradicated = 🎉 The { $colour } disease is eradicated!
event-stored = { $seat } stored { $card }.
event-immunised = The infection card of { $city } left the game.

refusal-no-station = { $city } has no research station.
refusal-station-here = { $city } already has a research station.
refusal-stations-left = A station can be moved only when all six are out.
refusal-stations-out = All six stations are out: name the one to move.
refusal-dispatch = Dispatch sends a pawn to another city where a pawn stands.
refusal-already-stored = You already have { $card } stored.
refusal-plan = Only an event in the player discards can be stored.
refusal-ask = Only a researcher who is in your city, and holds cards in secret, can be asked to choose one.
refusal-not-discarded = { $city } is not in the infection discards.

## /rules

topic-overview = How to play
topic-overview-body =
    You are one team. **Cure all four diseases** and everyone wins at once.

    {"**"}A turn**
    1. Take up to four actions: travel, treat cubes, build a station, share a card or cure.
    2. End your turn to draw two cards. Keep at most seven.
    3. Two or more cities are infected, with one cube each.

    {"**"}To cure** a disease, bring five city cards of its colour to a research station.

    {"**"}Everyone loses** at the eighth outbreak, when a cube is needed and none of its colour is left, or when there are not two cards to draw.

    A city with three cubes of one colour breaks out if it gets another, so treat those first.
topic-actions = Actions
topic-actions-body =
    Each of these is one action.
    {"**"}Drive**: { help-drive }
    {"**"}Direct flight**: { help-direct }
    {"**"}Charter flight**: { help-charter }
    {"**"}Shuttle flight**: { help-shuttle }
    {"**"}Build a station**: Discard the card of your city. With all six stations out, one of them moves here.
    {"**"}Treat**: Remove one cube from your city, or all of a cured colour.
    {"**"}Give or take a card**: Two players in one city may pass that city's card, if both agree.
    {"**"}Cure**: At any station, discard five city cards of one colour.

    A cured disease with no cubes on the board is **eradicated**, and never returns.
topic-timing = Events, hands and consent
topic-timing-body =
    {"**"}Events** cost no action, and anyone may play one on any turn, except while a card or a choice is being resolved. After a turn's actions they can be played between two epidemics and before each infection card; Resilient Population also just before an epidemic's shuffle. By default the game stops for a holder only after an epidemic: change that in `/settings`, or ask for one stop from your panel.

    {"**"}Hands** are open with four epidemics. With more they are secret, unless everyone agrees in the lobby to open them. The limit of seven applies as soon as you get a card.

    {"**"}Consent**: nobody's pawn or cards move without their agreement. A declined move costs nothing.
