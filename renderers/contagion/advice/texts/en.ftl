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
       *[other] On the way to { $city }, for “{ $verb }”.
    }
advice-meet = Brings { $seats } nearer to trading { $card }.
advice-lab = Carries a whole { $subject } set nearer to where it can be handed in.
advice-hotspot = Gets nearer to { $city }, which will soon need treating.
advice-post = { $city } is a better place to end the turn.

## Actions and answers

advice-treat = These { $subject } cubes are the most useful to remove within reach.
advice-cure = You hold a whole { $subject } set: cure it now.
advice-give = { $other } is better placed to collect { $subject }.
advice-take = This card brings your { $subject } set closer.
advice-build = Building in { $subject } saves travel for the rest of the game.
advice-plan = { $subject } is worth an action to play a second time.
advice-end =
    { $count ->
        [0] No actions are left.
       *[other] This is a good place to wait.
    }
advice-discard = { $subject } is the card that the cures need least.
advice-order = The cities that can best take a cube go first.
advice-accept = What { $other } asks for does no serious harm.
advice-decline = Giving up { $subject } would set a cure far back.

## Pandemic's events

advice-airlift = { $other } is needed in { $subject }, and this saves the journey.
advice-government-grant = A station in { $subject } shortens the team's journeys.
advice-one-quiet-night = The coming infection cards are likely to hurt.
advice-forecast = Dangerous cities are near the top of the deck: put them off.
advice-resilient-population = { $subject } is the most dangerous card that could come back.
