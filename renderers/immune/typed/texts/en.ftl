game-fillers = pathogen, against, out, outing, strike, striking

synonyms-draft = take, get
synonyms-exchange = swap, trade, give up
synonyms-aim = target, attack, infect
synonyms-go = go out, visit
synonyms-guess = predict
synonyms-pair = cure, heal, treat, cover, match
synonyms-disinfect = disinfectant, sterilise, sterilize
synonyms-steroid = steroids, steal
synonyms-influenza = flu
synonyms-influenza-vaccine = flu vaccine, flu shot, flu jab
synonyms-tuberculosis = TB
synonyms-ebola = Ebola fever
synonyms-measles = rubeola
synonyms-cholera = Vibrio cholerae
synonyms-malaria = Plasmodium
synonyms-supermarket = market, shop, shops
