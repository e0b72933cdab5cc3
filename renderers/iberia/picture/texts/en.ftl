track-cures = Research
supply-railways = Railways left
supply-tokens = Tokens left
supply-hospitals = Hospitals left

key-port = Port
key-railway = Railway
key-dashed = Takes no railway
key-hospital = Hospital
key-region = Region
key-tokens = Purification
key-nurse = Prevention
key-cured = Researched here
key-sealed = Researched
key-purified = Just purified
key-railed = Just laid
key-region-choice = Region to choose
key-route-choice = Route to choose
