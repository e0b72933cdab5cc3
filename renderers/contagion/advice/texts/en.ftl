## Travel

advice-towards =
    { $verb_id ->
        [treat] On the way to treat { $subject } in { $city }.
        [cure] On the way to { $city }, to cure { $subject } this turn.
        [research] On the way to { $city }, to research { $subject } this turn.
        [give] Meet in { $city } to hand over a { $subject } card this turn.
        [take] Meet in { $city } to pick up a { $subject } card this turn.
        [build] On the way to build in { $city }.
        [purify] On the way to purify the water around { $city }.
       *[other] On the way to { $city }. The next step there is “{ $verb }”.
    }
advice-meet = Brings the { $card } card nearer to changing hands ({ $seats }).
advice-lab = Carries the { $subject } cards nearer to where they can be handed in.
advice-site = Head for { $city }, whose card can build a hospital.
advice-hotspot = Head for { $city }, which will soon need treating.
advice-post = Head for { $city }, a better place to end the turn.

## Actions and answers

advice-treat = These { $subject } cubes are the most useful to remove within reach.
advice-cure = You hold a whole { $subject } set: cure it now.
advice-give = { $other } is better placed to collect { $subject }.
advice-take = This card brings your { $subject } set closer.
advice-build = Building in { $subject } gives a handy place to hand in a set of cards.
advice-plan = { $subject } is worth an action to play a second time.
advice-end =
    { $count ->
        [0] No actions are left.
       *[other] This is a good place to wait.
    }
advice-as-planned = A teammate suggested it.
advice-discard = { $subject } is the card that the team will miss least.
advice-order = The cities that can best take a cube go first.
advice-accept = What { $other } asks for does no serious harm.
advice-decline = That would break up a whole { $subject } set.
advice-offer = { $subject } is the card that does the team most good in { $other }'s hand.
advice-nothing-to-give = You hold no city card that can be spared.

## Pandemic's events

advice-airlift = { $other } is needed in { $subject }, and this saves the journey.
advice-government-grant = A station in { $subject } shortens the team's journeys.
advice-one-quiet-night = The coming infection cards are likely to hurt.
advice-forecast = Dangerous cities are near the top of the deck: put them off.
advice-resilient-population = { $subject } is the most dangerous card that could come back.

## Iberia's actions and choices

advice-research = You hold a whole { $subject } set: research it now.
advice-rail = A railway to { $subject } will shorten later journeys.
advice-purify = Cubes are likely to come to { $subject }, and this card can be spared.
advice-irrigate = Cubes are likely to come to { $subject }, and this costs no card.
advice-swap = { $subject } is of more use to the research.
advice-peek = A spare action can put the next cards in the right hands.
advice-deal = This order puts off any epidemic and deals the cards where they help.
advice-start = { $subject } is the best placed for the first turns.
advice-prevent = Of the regions beside this city, { $subject } has the most to fear from the coming cards.
advice-protect = A cube would do the most harm in { $subject }.
advice-spend = A token will be missed least in { $subject }.
advice-stay = No free move improves on where you are.

## Iberia's events

advice-good-season = The coming infection cards are likely to hurt.
advice-government-mobilization = A free move each puts the team in better places.
advice-hospital-founding = A hospital in { $subject } is close to the player collecting its colour.
advice-mail-correspondence = This trade brings the { $subject } set closer.
advice-new-rails = These railways shorten the most journeys.
advice-one-more-day = There is good work for two more actions.
advice-overseas-migration = The cubes in { $subject } are among the most dangerous.
advice-purify-water = Cubes are likely to come to { $subject }.
advice-ring-railroads = These railways shorten the most journeys along the coast.
advice-science-triumph = Clearing { $subject } does the most good.
advice-second-chance = { $subject } is worth having back.
advice-ships-arrive = Help is needed in { $subject }, and this saves the journey.
advice-telegraph-message = This brings the { $subject } set closer without a meeting.
advice-travel-day-and-night = Help is needed in { $subject }, and this saves the journey.
advice-when-the-plans-were-good = { $subject } is worth playing again now.
