track-cures = Cures
track-supply = Cubes left
track-outbreaks = Outbreaks
track-rate = Infection rate
track-epidemics = Epidemics
track-cards = Cards left

key-infected = Just infected
key-epidemic = Epidemic
key-outbreak = Outbreak
key-treated = Treated
key-spared = Spared

verdict-won = Victory
verdict-lost = Defeat

card-stored = Stored: { $card }
cards-held =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
no-city-cards = No city cards
