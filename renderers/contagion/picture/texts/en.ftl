track-cures = Cures
track-supply = Cubes left
track-outbreaks = Outbreaks
track-rate = Infection rate
track-epidemics = Epidemics
track-cards = Cards left


verdict-won = Victory
verdict-lost = Defeat

card-stored = Stored: { $card }
cards-held =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
no-city-cards = No city cards

key-pawn = Pawn
key-cube = Cube
key-three-cubes = 3 cubes: at risk
key-choice = Can choose
key-subject = This city
key-journey = Last move
key-plan = Step of the plan
key-infected = Just infected
key-epidemic = Epidemic
key-outbreak = Outbreak
key-spread = Spread
key-spared = Infection stopped
key-treated = Treated
key-built = Built here
key-cured = Cure found here
key-shared = Card shared
key-actions = Actions left
key-sealed = Cured
