title = Pandemic: Iberia
title-name = iberia
blurb = Lay railways, purify water and research four diseases together in 1848 (2–5 players)

# A region's number follows this at once.
region = Region{ " " }
region-in-full = { $region } ({ $cities })
word-regions-1-17 = Regions 1–17
word-regions-18-34 = Regions 18–34
label-count =
    { $count ->
        [one] only 1 token
       *[other] only { $count } tokens
    }

word-start = Start
word-drive = Carriage
word-train = Train
word-ship = Ship
word-rail = Lay a railway
word-build = Build a hospital
word-research = Research
word-purify = Purify
word-irrigate = Irrigate
word-peek = Look ahead
word-swap = Swap a card
word-prevent = Prevention token
word-spend = Spend a token
word-protect = Protect
short-santiago-de-compostela = Santiago
short-andorra-la-vella = Andorra
short-palma-de-mallorca = Palma
brief-drive = Carriage: { $first }
brief-train = Train: { $first }
brief-research = Research: { $colour }
brief-rail = Rail: { $first }
brief-purify-region = Purify { $number } ({ $cost })
brief-overseas-migration = Migration

help-start = Put your pawn in one of the cities in your hand. You keep the card.
help-drive = Go by carriage or boat to a neighbouring city.
help-train = Ride any distance along unbroken railway.
help-ship = Sail from one port to another, for a card of the destination's colour.
help-rail = Put a railway on a solid route that leaves your city.
help-build = Discard the card of your city, and the hospital of its colour comes here.
help-research = At a hospital, discard five city cards of its colour to research that disease.
help-purify = Put two tokens in a region beside you, for a card of a colour in that region or a researched one.
help-irrigate = Put one token in a region beside you, for no card.
help-peek = Show the top three player cards and put them back in any order.
help-swap = Trade a city card for one in the discards. One of the two must be your city's card.
help-prevent = Put the nurse's token in a region beside you. No cubes land in its cities.
help-spend = Choose the region that gives up a token to stop this cube.
help-protect = Choose the city that gets a token first.
help-decline = Say no. It costs nobody anything.
help-purify-agronomist = Put three tokens in a region beside you, for a card of a colour in that region or a researched one.
help-purify-royal-academy-scientist = Put two tokens in a region beside you, for any city card.
help-ship-sailor = Sail from one port to another, for no card. A pawn in your city may come too.
help-train-railwayman = Ride any distance along unbroken railway. A pawn in your city may come too.
help-rail-railwayman = Put a railway on a solid route that leaves your city. Once a turn, lay a second from where it ends.
help-treat-rural-doctor = Remove a cube from your city, and a second from there or from any city of a region beside you.
help-give-politician = Send the card of your city to a player anywhere, if they agree.

prompt-region = Which region?
prompt-line = Which route?
prompt-count = Place them all, or pick a smaller number.
prompt-discard = Which card do you take from the discards?
prompt-start-city = Where do you start?
prompt-rail-city = A railway to which city?
prompt-rail-more = Lay a second railway from there to which city? The green button lays only one.
prompt-ship-city = To which port?
prompt-ship-seat = Go alone with the green button, or pick a passenger.
prompt-train-seat = { prompt-ship-seat }
prompt-treat-city = Remove a second cube from which city?
prompt-research-card = Which cards will you discard?
prompt-swap-card = Which card do you give up?
prompt-spend-region = Which region gives up a token?
prompt-protect-city = Which city is protected first?
prompt-prevent-region = Which region does the nurse protect?
prompt-purify-water-region = Which region gets a token? The same one may get both.
prompt-overseas-migration-city = Remove a cube from which city?
prompt-overseas-migration-more = { prompt-treat-city }
prompt-ships-arrive-city = Which port?
prompt-ships-arrive-seat = Whose pawns?
prompt-travel-day-and-night-seat = Whose pawn?
prompt-mail-correspondence-seat = Who trades?
prompt-mail-correspondence-card = Which card does that player give up?
prompt-telegraph-message-card = Which cards are sent?
prompt-science-triumph-city = Where a city has several colours, which cube goes?
prompt-science-triumph-colour = { prompt-science-triumph-city }
borrow-when-the-plans-were-good = Which event?
set-pick-up-to-ships-arrive = Pick up to { $count } pawns
button-fewer-ships-arrive = Bring only { $count }
fewer-new-rails = ❗ That lays only { $count } of { $most } railways. Choose another, or confirm.
fewer-ring-railroads = { fewer-new-rails }
fewer-purify-water = ❗ That places only { $count } of { $most } tokens. Choose another region, or confirm.
fewer-ships-arrive = ❗ That brings { $count } of the { $most } pawns. Choose more, or confirm.
fewer-telegraph-message = ❗ That sends only { $count } of { $most } cards. Choose another, or confirm.

join-rail = {" → "}
join-train = {" + "}
join-ship = {" + "}
join-swap = {" ↔ "}
join-treat-1 = {" + "}
join-treat-2 = {" "}
join-new-rails = {" + "}
join-ring-railroads = {" + "}
join-purify-water = {" + "}
join-overseas-migration = {" "}
join-overseas-migration-2 = {" + "}
join-science-triumph = {" "}
join-science-triumph-1 = {": "}
join-science-triumph-3 = {" + "}
join-science-triumph-5 = {" + "}
join-science-triumph-7 = {" + "}
join-science-triumph-9 = {" + "}
join-mail-correspondence = {": "}
join-mail-correspondence-2 = {" ↔ "}
join-telegraph-message-1 = {" → "}
join-telegraph-message-2 = {": "}
join-telegraph-message-3 = {" + "}
join-ships-arrive-1 = {" ← "}
join-travel-day-and-night = {" → "}
join-when-the-plans-were-good-1 = {": "}
cost-colour = discard a { $colour } card
cost-card-and-hospital = discard { $card }; the hospital leaves { $origin }
cost-hospital = the hospital leaves { $origin }
cost-card-for-last-token = discard { $card } for the last token
cost-tokens-here =
    { $count ->
        [one] its last token
       *[other] has { $count } tokens
    }
cost-cubes =
    { $count ->
        [one] 1 cube
       *[other] { $count } cubes
    }
cost-gets = get { $card }
cost-from-city = from { $city }
cost-sends = sends
cost-receives = receives
cost-cities = { $cities }
cost-passenger = alone or with a passenger
cost-fewer-tokens = to place fewer tokens
cost-could-place = could place { $most }
cost-only-one-cube = only 1 of 2 cubes

decision-start = choose your start city
decision-prevent = place the nurse's token
decision-spend = choose which purification token is spent
decision-protect = choose which city is protected first
decision-free-move = will you take a free move?

request-mail-correspondence = { $verb }: trade { $seat }'s { $first } for { $other }'s { $last }
request-telegraph-message = { $verb }: send { $names } from { $seat } to { $other }
request-replayed = { $move } (by { $card })

## Roles

word-agronomist = Agronomist
word-nurse = Nurse
word-railwayman = Railwayman
word-sailor = Sailor
word-rural-doctor = Rural Doctor
word-royal-academy-scientist = Royal Academy Scientist
word-politician = Politician
role-agronomist = Purify places three tokens. For an action and no card, Irrigate places one.
role-nurse = Your token follows you into a region beside your pawn. No cubes land in that region's cities.
role-railwayman = Once a turn, lay two railways in a row for one action. You may take a passenger on the train.
role-sailor = Sail without a card. You may take a passenger.
role-rural-doctor = Treating removes a second cube, from your city or any city of a region beside you.
role-royal-academy-scientist = Purify with any city card. For an action, reorder the top three player cards.
role-politician = Give your city's card to a player anywhere. For an action, swap it into or out of the discards.

## Event cards

word-good-season = Good Season
word-government-mobilization = Government Mobilization
word-hospital-founding = Hospital Founding
word-mail-correspondence = Mail Correspondence
word-new-rails = New Rails
word-one-more-day = One More Day
word-overseas-migration = Overseas Migration
word-purify-water = Purify Water
word-ring-railroads = Ring Railroads
word-science-triumph = Science Triumph
word-second-chance = Second Chance
word-ships-arrive = Ships Arrive
word-telegraph-message = Telegraph Message
word-travel-day-and-night = Travel Day and Night
word-when-the-plans-were-good = When the Plans Were Good
help-good-season = The next infection step turns only the bottom card of the infection deck.
help-government-mobilization = Everyone may move once for no action. A ship still costs its card.
help-hospital-founding = Choose any city, and the hospital of its colour comes there.
help-mail-correspondence = Any two players trade one card each.
help-new-rails = Lay up to two railways on any solid routes.
help-one-more-day = The active player gets two more actions.
help-overseas-migration = Remove up to two cubes from anywhere.
help-purify-water = Put up to two tokens in any regions.
help-ring-railroads = Lay up to three railways between ports.
help-science-triumph = Remove a cube from each city of one region.
help-second-chance = Take the card of your city from the discards.
help-ships-arrive = Bring any pawns to one port.
help-telegraph-message = Any player sends one or two city cards to another.
help-travel-day-and-night = Move any pawn to any city, if its owner agrees.
help-when-the-plans-were-good = Play an event that is in the discards.

## The board in words, and the story

legend-unplaced = { $role } · choosing a start city
status-tracks = Researched { $cured }/4 · Outbreaks { $outbreaks }/{ $fatal } · Cards left { $cards }
status-goal =
    🔬 To win: research { $left ->
        [4] **4** diseases, each
        [1] **1** more disease ({ $colours }),
       *[other] **{ $left }** more diseases ({ $colours }), each
    } with { $size } cards at the hospital of their colour.
status-opening = Yet to choose a start city: { $seats }. { $seat } goes first.
status-spend = 💧 A { $colour } cube is about to land in { $city }, and more than one region could stop it.
status-protect = 💧 The { $colour } outbreak reaches more cities than a region has tokens for.
status-good-season = 🌤️ The next infection step turns only the bottom card.
details-cubes =
    { $colour } ({ $cured ->
        [true] researched,{ " " }
       *[false] { "" }
    }{ $supply } in supply): { $cities }
details-hospitals = Hospitals: { $cities }
details-rails = Railways ({ $supply } in supply): { $rails }
details-purification = Purification ({ $supply } in supply): { $regions }
details-prevention = The nurse protects { $region }
figure-cured = Researched
margin = The margin is 10 for each disease researched, less 1 for each outbreak.

event-started = { $seat } starts in { $city }.
event-moved =
    { $how_id ->
        [train] { $seat } took the train to { $city }.
        [ship] { $seat } sailed to { $city }.
        [ships-arrive] { $seat } sailed to { $city }.
       *[other] { $seat } travelled to { $city }.
    }
paid-moved = { $seat } sailed to { $city }, discarding { $cards }.
story-declined-government-mobilization = { $seat } chose not to move.
event-cured = 🔬 { $seat } researched the { $colour } disease!
paid-cured = 🔬 { $seat } researched the { $colour } disease, discarding { $cards }!
event-rail-laid = 🛤️ { $seat } laid a railway from { $origin } to { $city }.
event-hospital-built =
    { $origin_id ->
        [none] 🏥 { $seat } built the { $colour } hospital in { $city }.
       *[other] 🏥 { $seat } moved the { $colour } hospital from { $origin } to { $city }.
    }
paid-hospital-built =
    { $origin_id ->
        [none] 🏥 { $seat } built the { $colour } hospital in { $city }, discarding its card.
       *[other] 🏥 { $seat } moved the { $colour } hospital from { $origin } to { $city }, discarding { $cards }.
    }
event-purified =
    💧 { $seat } put { $count ->
        [one] a token
       *[other] { $count } tokens
    } in { $region }.
paid-purified =
    💧 { $seat } put { $count ->
        [one] a token
       *[other] { $count } tokens
    } in { $region }, discarding { $cards }.
event-token-spent = 💧 A token from { $region } kept a { $colour } cube out of { $city }.
story-token-spent = 💧 { $count } tokens from { $region } kept { $count } { $colour } cubes out of { $city }.
event-prevention-placed = 🛡️ { $seat } now protects { $region }.
paid-retrieved = { $seat } swapped { $cards } for { $card } from the discards.

reason-cures = All four diseases were researched, which wins at once, however many cubes are left.

## Refused moves and positions

refusal-start = Start in a city whose card you hold.
refusal-choose = Choose one of these: { $words }.
refusal-no-railway = No unbroken railway runs from { $origin } to { $city }.
refusal-no-railway-here = No railway leaves { $city }.
refusal-not-port = { $city } is not a port.
refusal-ship-colour = A ship takes a city card of the destination's colour: { $colour } for { $city }.
refusal-passenger = “{ $verb }” can carry only one passenger, who must be in { $city }. A free move carries none.
refusal-dashed = The route from { $origin } to { $city } is dashed, and cannot carry a railway.
refusal-has-railway = A railway already runs from { $origin } to { $city }.
refusal-no-rails = The supply has too few railways left.
refusal-rails-at-once = An action lays one railway. Only the railwayman lays two, once a turn.
refusal-hospital-card = A hospital takes the card of the city where you stand: { $city }.
refusal-hospital-here = { $city } already has its hospital.
refusal-no-hospital =
    { $colour_id ->
        [none] { $city } has no hospital.
       *[other] Research into { $colour } needs the { $colour } hospital, which is not in { $city }.
    }
refusal-already-cured = The { $colour } disease is already researched.
refusal-no-tokens = The supply has too few purification tokens left.
refusal-not-touching = { $region } does not touch { $city }.
refusal-purify-colour =
    { $colours_count ->
        [4] Purifying { $region } takes a city card of any colour.
       *[other] Purifying { $region } takes a city card of a colour in that region or a researched one: { $colours }.
    }
refusal-token-count = The number of tokens must be from 1 to { $most }.
refusal-second-cube = The second cube must be in { $city } or in a city of a region that touches it.
refusal-swap = Swap a city card in your hand for one in the discards. One of the two must be { $city }.
refusal-turn-ended = It is too late for more actions: the turn's cards have been drawn.
refusal-replay = Name an event in the discards that could be played now.
refusal-region-clean = No city of { $region } has a cube.
refusal-which-cube = { $city } has cubes of several colours: name the city, then one of them.
refusal-cannot-send = { $seat } cannot send “{ $card }”.
refusal-not-discarded = { $city } is not in the player discards.
setup-not-solid = { $path } must be two cities joined by a solid route, not { $value }.

## /rules

topic-overview = How to play
topic-overview-body =
    You are one team. **Research all four diseases** and everyone wins at once.

    Everyone starts in a city from their own hand, and whoever holds the oldest city goes first.

    {"**"}A turn**
    1. Take up to four actions: travel, lay a railway, treat, purify, build a hospital, share a card or research.
    2. End your turn to draw two cards. Keep at most seven.
    3. Two or more cities are infected, with one cube each.

    {"**"}To research** a disease, bring five city cards of its colour to the hospital of that colour. A researched disease goes on spreading, and is still treated one cube at a time.

    {"**"}Everyone loses** at the eighth outbreak, when a cube is needed and none of its colour is left, or when there are not two cards to draw.

    There are no flights, so lay railways early. A city with three cubes of one colour breaks out if it gets another: treat it, or purify a region beside it.
topic-actions = Actions
topic-actions-body =
    Each of these is one action.
    {"**"}Carriage**: { help-drive }
    {"**"}Train**: { help-train }
    {"**"}Ship**: { help-ship } Ports have an anchor.
    {"**"}Lay a railway**: { help-rail } There are 20, and anyone may ride them.
    {"**"}Treat**: { help-treat }
    {"**"}Purify**: { help-purify }
    {"**"}Build a hospital**: { help-build } Each colour has one.
    {"**"}Give or take a card**: Two players in one city may pass that city's card, if both agree.
    {"**"}Research**: { help-research }

    {"**"}Which card pays?** A hospital takes this very city's card. A ship takes the colour of where you are going. Purifying takes a colour of the region, or a researched one.
topic-purification = Regions and purification
topic-purification-body =
    A **region** is a numbered area of the map with routes all round it, dashed ones included.

    Each **token** in a region stops one cube, of any colour, from landing in any of its cities, and then returns to the supply of 14. It must be used, and it works against epidemics and outbreaks too: an epidemic against two tokens places one cube. Tokens never remove cubes that are already there.

    If several regions could stop a cube, the active player picks one. If an outbreak reaches more cities than a region has tokens for, the active player picks which are protected first.

    The **nurse's token** stops every cube in her region, is never used up, and saves the purification tokens there.
topic-timing = Events, hands and consent
topic-timing-body =
    {"**"}Events** cost no action, and anyone may play one on any turn, except while a card or a choice is being resolved. After a turn's actions they can be played between two epidemics and before each infection card. By default the game stops for a holder only after an epidemic: change that in `/settings`, or ask for one stop from your panel. Only 4, 5, 6 or 8 of the 15 are in a game of 2, 3, 4 or 5 players, and nobody knows which.

    {"**"}Hands** are open. The limit of seven applies as soon as you get a card.

    {"**"}Consent**: nobody's pawn or cards move without their agreement. A declined move costs nothing.
