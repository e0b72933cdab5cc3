# Other names for the words of both games. One that several legal moves share is read as a guess.

game-fillers = cube, cubes, disease, city, pawn, event, token, tokens, region, only, passenger, along

synonyms-drive = drive, move, go, walk, travel, head, take me, get to, car, ferry
synonyms-treat = heal, remove, clear
synonyms-give = give, hand, pass it, pass card, pass a card, pass the card, pass the, trade, trade cards, send, share, share knowledge
synonyms-take = take, get, receive, share, share knowledge
synonyms-discard = drop, throw away, dump
synonyms-order = put back, reorder, arrange, rearrange
synonyms-blue = blues
synonyms-yellow = yellows
synonyms-black = blacks
synonyms-red = reds
