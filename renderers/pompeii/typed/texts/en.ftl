game-fillers = piece, pieces, square, tile, number, building, gate, volcano, face

synonyms-play = settle, place, put
synonyms-relative = relatives, settle, place, put, bring
synonyms-discard = drop, throw away
synonyms-omen = sacrifice, throw, kill
synonyms-lava = lay, place, put
synonyms-run = move, go, walk, flee
synonyms-out = escape, exit, leave, outside, save
