word-blue = blue
word-yellow = yellow
word-black = black
word-red = red
word-epidemic = Epidemic
word-no-role = No role
word-drive = Drive
word-treat = Treat
word-give = Give a card
word-take = Take a card
word-discard = Discard
word-order = Put back
label-event = Play { $card }
brief-give-with = Give { $first } to { $seats }
brief-take-with = Take { $first } from { $seats }
brief-build = Build

help-drive = Move to a neighbouring city.
help-treat = Remove a cube from your city.
help-give = Hand the card of your city to a player who is there with you, if they agree.
help-take = Ask a player who is with you for the card of your city.
help-discard = Go down to seven cards. You may play an event instead.
help-order = Choose a whole order, or one card at a time from the top.
help-end = Draw two cards, then infect cities.

prompt-city = Which city?
prompt-colour = Which disease?
prompt-payment = Which card will you discard?
prompt-next-card = In what order, from the top?

join-give = {" → "}
join-take = {" ← "}
cost-card = discard { $card }
cost-its-card = uses card
cost-cards = uses { $count } cards
cost-keeps = keeps { $cards }
cost-if-held = if they hold it
cost-same-order = leave them as they are
cost-fewest-cubes-first = cities with the fewest cubes first
cost-removes = all { $count } cubes
cost-actions-unused =
    { $count ->
        [one] 1 action unused
       *[other] { $count } actions unused
    }

decision-discard = discard down to seven cards
decision-order = put the cards back in order
decision-halt-shuffle = an event may be played before the infection discards are shuffled
decision-halt-epidemic = an event may be played before the second epidemic
decision-halt-first-card = an event may be played before cities are infected
decision-halt-next-card = an event may be played before the next infection card
consent-covers = Consent in advance lets teammates move your pawn, give you cards, and take or swap cards from your hand where the rules allow. It never plays your events or your turn, and never answers a guess at a secret hand.

option-epidemics = How many epidemics are in the deck
option-epidemics-name = epidemics
option-epidemics-4 = 4 epidemics (introductory)
option-epidemics-5 = 5 epidemics (standard)
option-epidemics-6 = 6 epidemics (heroic)
option-open_hands = Open hands
option-open_hands-name = open_hands
option-roles = Role
option-roles-name = roles

## The board in words

entry = **{ $name }**: { $text }
legend =
    { $role } · { $city } · { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
status-tracks = Cures { $cured }/4 · Outbreaks { $outbreaks }/{ $fatal } · Cards left { $cards }
status-goal =
    🧪 To win: { $left ->
        [4] **4** cures, each
        [1] **1** more cure ({ $colours }),
       *[other] **{ $left }** more cures ({ $colours }), each
    } from { $size } cards of one colour at a station.
status-danger =
    🚨 You lose after { $outbreaks ->
        [one] **1** more outbreak
       *[other] **{ $outbreaks }** more outbreaks
    }, after { $turns ->
        [one] **1** turn
       *[other] **{ $turns }** turns
    } ({ $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }), or if cubes run out (**{ $cubes }** { $colour } left).
status-actions =
    { $seat } has { $count ->
        [0] no actions
        [one] **1** action
       *[other] **{ $count }** actions
    } left.
status-my-actions =
    { $count ->
        [0] You have no actions left. End your turn to draw cards.
        [one] You have **1** action left.
       *[other] You have **{ $count }** actions left.
    }
status-hand-limit = { $seat } holds { $count } cards and may keep { $limit }. Playing an event counts as well as discarding.
status-request = 🤝 { $seat } asks for { $other }'s consent. **{ $move }**
request-give = Give the { $first } card to { $seat }
request-take = Take the { $first } card from { $seat }
request-travel = { $verb }: move { $seats } to { $first }
status-foreseen-infections = The infection deck, from the top: { $cards }
status-foreseen = The player deck, from the top: { $cards }
card-with-cubes =
    { $card } ({ $count ->
        [one] 1 cube
       *[other] { $count } cubes
    })
details-epidemics = Epidemics { $count }/{ $level } · Infection rate { $rate }
details-cubes =
    { $colour } ({ $cured ->
        [true] cured,{ " " }
       *[false] { "" }
    }{ $supply } in supply): { $cities }
details-hand = { $seat } holds: { $cards }
details-infection-discards = Infection discards: { $cards }
details-player-discards = Player discards: { $cards }
hand-cities = City cards: { $cards }
hand-power = Your power: { $text }
figure-cubes = Cubes on the board
figure-outbreaks = Outbreaks
figure-epidemics = Epidemics
figure-cured = Cures
margin = The margin is 10 for each cure, less 1 for each outbreak.
topic-infection = Epidemics and outbreaks
topic-infection-body =
    {"**"}An epidemic** is a card hidden in each part of the player deck. The infection rate advances (2, 2, 2, 3, 3, 4, 4), the city at the bottom of the infection deck gets three cubes, and the infection discards are shuffled back on top: the cities already hit are the next to be hit again.

    {"**"}An outbreak** happens instead of a fourth cube of one colour. Every neighbour gets a cube of that colour, and may break out in turn. A city breaks out at most once for each infection card.
topic-roles = Roles
topic-events = Event cards

## The story

event-moved = { $seat } moved to { $city }.
event-treated =
    { $seat } removed { $count } { $colour } { $count ->
        [one] cube
       *[other] cubes
    } from { $city }.
event-cured = 🧪 { $seat } found the cure for { $colour }!
event-spent = { $seat } discarded { $cards }.
event-discarded = { $seat } discarded { $card }.
event-shared = { $seat } passed a card to { $other }.
event-drew =
    { $seat } drew { $count ->
        [one] a card
       *[other] { $count } cards
    }.
event-received = { $seat } got { $cards }.
event-retrieved = { $seat } took { $card } from the discards.
event-told = 💬 { $seat }: “{ $words }”
talk-gap = {" "}
talk-holds = I hold { $cards }.
talk-holds-none = I hold no city card that we need.
talk-collecting = I'm collecting { $colour }.
talk-no-aim = I'm not collecting a colour just now.
talk-whole = I have the whole set for { $colour }.
talk-wants = { $other }, I could use your { $card } card.
talk-meet = { $other }, I could use your { $card } card, if we can meet there.
event-played = ⭐ { $seat } played { $card }.
event-asked =
    { $verb_id ->
        [ask] { $seat } asked { $other } for a card.
       *[other] { $seat } asked for { $other }'s consent ({ $verb }).
    }
event-accepted = { $seat } agreed.
event-declined = { $seat } declined.
event-fell-through = The card that was named is not in that hand, so nothing happened.
event-epidemic-struck =
    { $city_id ->
        [none] ☣️ **Epidemic!**
       *[other] ☣️ **Epidemic in { $city }!**
    } The infection rate is { $rate }.
event-intensified = The infection discards went back on top of the deck.
event-infected =
    { $cubes ->
        [one] 🦠 Infected: { $city }.
       *[other] 🦠 Infected with { $cubes } cubes: { $city }.
    }
event-prevented = 🛡️ { $city } was spared ({ $cause }).
event-outbreak = 💥 **Outbreak { $count } in { $city }** ({ $colour }).
event-infection-skipped = 🌙 No city was infected.
event-foreseen =
    { $deck_id ->
        [infection] The top infection cards were { $cards }.
       *[player] The top player cards were { $cards }.
    }
event-reordered = { $seat } put them back as { $cards }.
story-drew = { $seat } drew { $cards }.
story-shared = { $seat } passed { $cards } to { $other }.
story-event-card = { $card }
story-stopped =
    { $city_count ->
        [one] 🦠 Infection card: { $city }.
       *[other] 🦠 Infection cards: { $city }.
    }

reason-cures = All four diseases were cured, which wins at once, however many cubes are left.
reason-outbreaks = The eighth outbreak struck, and that ends the game. A city breaks out when it would get a fourth cube of one colour.
reason-cubes = A cube had to be placed, but all 24 of its colour were already on the board.
reason-cards = Time ran out: a turn ended with fewer than two player cards left to draw.

## Refused moves

refusal-not-held = You do not hold { $card }.
refusal-event-timing = { $card } must wait until the card or choice in progress is resolved.
refusal-other-role = “{ $verb }” belongs to another role.
refusal-no-actions = You have no actions left. End your turn.
refusal-already-there = The pawn is already in { $city }.
refusal-not-adjacent = { $city } is not next to { $origin }.
refusal-next-to-no-pawn = { $city } is not next to any pawn.
refusal-no-cubes = { $city } has no { $colour } cubes.
refusal-no-cubes-at-all = { $city } has no cube to remove.
refusal-nobody-here = No other pawn is in { $city }.
refusal-cannot-share = That card cannot pass between you. Without a role's power, only the { $city } card can, from the player who holds it.
refusal-needs-this-card = “{ $verb }” takes the card of the city where the pawn stands, { $city }.
refusal-needs-city-card = That takes a city card from your hand.
refusal-already-cured = The { $colour } disease is already cured.
refusal-set-size = That takes exactly { $count } different city cards of one colour.
refusal-once-a-turn = That power has been used this turn.
refusal-order = Name each of these once, top first: { $cards }.
