track-cures = Research
supply-railways = Railways left
supply-tokens = Tokens left
supply-hospitals = Hospitals left
