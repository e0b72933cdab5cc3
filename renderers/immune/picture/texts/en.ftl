key-toxicity = Toxicity
key-symbol = Symbols: cards that match
key-vaccine = Vaccine
key-resistant = Can't be disinfected
key-covered = Covered this turn
key-struck = Ruled out
key-latest = Just changed
key-choice = Can choose

face-disinfectant =
    Removes a
    pathogen
face-steroid =
    Steals
    a card
