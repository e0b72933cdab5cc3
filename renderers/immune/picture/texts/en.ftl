key-toxicity = Toxicity
key-symbol = etc.: cards that match
key-vaccine = Vaccine
key-resistant = Can't be disinfected
key-covered = Covered this turn
key-struck = Struck
key-turn = Turn
key-latest = Just changed
key-choice = Can choose

pile-pathogens = Pathogen deck
pile-adaptive = Adaptive deck

face-disinfectant =
    Removes a
    pathogen
face-steroid =
    Steals
    a card
