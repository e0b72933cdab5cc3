## The briefing

briefing =
    🏆 Reach 15 QOL or cure 5 kinds of pathogen, then stay healthy for a round, with nothing uncured.
    🎯 After picking 3 starting cards, on each turn you aim a pathogen at someone and guess their outing: whoever loses catches it.
    ☠️ Then you treat your pathogens with matching cards. The rest cost QOL, and if you can't pay, you miss a turn in hospital.
briefing-hosted = 🃏 This table uses its host's own deck. `/rules` shows each card.

## First-time notes

first-aimed = The target secretly picks an outing, and the attacker guesses it. The winner gains that outing's QOL, and the loser catches the pathogen.
first-caught = An uncured pathogen costs its toxicity ☠️ in QOL at the end of each of its owner's turns. A card with a matching symbol treats it.
first-covered = An innate card only stops toxicity for one turn, and then returns to the hand. The pathogen is still uncured.
first-cured = A cure is for good: more of that pathogen does its owner no harm.
first-admitted = A player in hospital can't be aimed at, and spends their next turn only drawing two adaptive cards. Their pathogens stay.
first-readied = A player who is about to win can only be stopped by a pathogen that they haven't cured, before their next turn.

## Lessons

lesson-goal = How to win
exercise-win = You win by being **healthy with 15 QOL** (quality of life, the game's points). Healthy means that every pathogen in front of you is **cured**. You have the QOL, but you also have influenza. You treat a pathogen by **pairing** it with a card.
exercise-win-task = Cure your influenza, then end your turn.
exercise-win-done = You are about to win! Everyone else gets one turn to make you ill. If you are still healthy when your next turn starts, the game is yours.
exercise-win-wrong = Pair the influenza with your IgG B cell, and then end your turn.
mistake-only-covered = The NK cell only covers influenza for one turn, so you are still ill. The IgG B cell cures it.
mistake-still-ill = You ended your turn ill, and that cost you QOL too. First pair the influenza with a card that cures it.

lesson-outings = A turn, and outings
exercise-turn = Each turn you gain 1 QOL, draw a card and turn up a pathogen, which you **aim** at someone. They secretly pick an **outing**: guess it, and they catch the pathogen while you gain the outing's QOL. Then you treat your own pathogens.
exercise-turn-task = This rival always picks the outing worth most. Guess it, then cure your norovirus and end your turn.
exercise-turn-done = That is a whole turn: aim, guess, treat and end. Your right guess earned 3 QOL, but real rivals are harder to read!
exercise-turn-wrong = You ended your turn ill, which costs QOL. After the guess, pair your norovirus with the IgA B cell.
mistake-needless-exchange = That swapped a pathogen that you can cure for one that you can't. Exchanging has its own lesson: for now, just guess.
mistake-wrong-guess = A wrong guess turns it round: you catch the pathogen, and they gain the QOL. Which outing is worth most?
mistake-struck-favourite = You paid 1 QOL to strike the party, which is just where you knew they would go. Simply guess it.
exercise-go-out = Now your rival aims at you, and you pick the outing. **If they guess wrong**, you gain its QOL and they catch their own pathogen.
exercise-go-out-task = This rival always guesses the outing worth most. Gain all the QOL that you safely can.
exercise-go-out-done = You gain 2 QOL, and they keep the malaria. In a real game, vary your outings so that nobody can read you.
exercise-go-out-wrong = Safe, but worth only 1 QOL. Another outing was just as safe, and pays more.
mistake-guessed = They guessed it, so you caught malaria and they took the 3 QOL. The best outing is also the most obvious.

lesson-curing = Cures and steroids
exercise-cure = An **adaptive card** or a **vaccine** cures one kind of pathogen for good, even a stack of several. A pathogen shows the symbols of the cards that match it. Adaptive cards are secret, so the picture leaves them out. Being healthy with **five kinds cured** is the other way to win.
exercise-cure-task = You have cured three kinds. Cure your influenza and your malaria too.
exercise-cure-done = Five kinds cured, so you don't need 15 QOL. You are also **immune** to them: catching one again does you no harm.
exercise-cure-wrong = You ended your turn with a cure still in your hand. You may use any number of cards in a turn.
mistake-wasted-cure = A cure stays with its pathogen, so nothing is left for the malaria. The vaccine fits only influenza: use it there.
exercise-steal = A **steroid** takes a random adaptive card from another player's hand. Nothing that you hold cures your cholera, but your rival has one hidden card.
exercise-steal-task = Cure your cholera.
exercise-steal-done = A lucky steal! It won't always fit, but you keep the card and your rival loses it. The steroid is used up.
exercise-steal-wrong = Your cholera is still uncured. Use the steroid, and then the card that it brings.
mistake-no-immunity = A disinfectant removes the card, but that is no cure: you aren't immune, and it doesn't count towards five.

lesson-toxicity = Toxicity and hospital
exercise-hospital =
    Ending a turn costs the **toxicity** ☠️ of each uncured kind. If you can't pay, you miss a turn in **hospital**.
    An **innate card**, like your NK cell, covers one pathogen for this turn, but not a stack of two or more. A **disinfectant** removes one card, but never Ebola.
exercise-hospital-task = You have 2 QOL and 9 toxicity. End your turn without going to hospital.
exercise-hospital-done = You paid only 1, as a stack counts once. The disinfectant is used up, but the NK cell is back in your hand, to use every turn.
exercise-hospital-wrong = Cover the Ebola, disinfect the measles, and then end your turn.
mistake-ebola-left = That leaves Ebola's 5 toxicity, and it can't be disinfected. Keep the NK cell for it.
mistake-stack-thinned = A disinfectant removes only one card, so the other norovirus still costs as much. Use it on something worse.
mistake-admitted = You couldn't pay, so you lose all your QOL, and your next turn is only drawing two cards. Use both the NK cell and the disinfectant first.

lesson-exchanging = Exchanging
exercise-swap = Before you aim, you may **exchange** once: take the face-up pathogen, and give up one of yours to aim instead. Yours must be uncured, and not in a stack. Exchange is under **Other moves**.
exercise-swap-task = The face-up roundworm has toxicity 1. Lower your toxicity as far as you can.
exercise-swap-done = Your toxicity fell from 6 to 3, and now you have malaria to aim. Guess wrong, though, and it comes back.
exercise-swap-wrong = That saves only 1 toxicity. Give up the pathogen with the highest number beside its ☠️.
mistake-no-exchange = A guess aims the face-up pathogen, and then it is too late to exchange. Exchange first: it is under Other moves.
exercise-swap-immune = You have turned up Ebola, the worst pathogen of all. But look at what you have **already cured**.
exercise-swap-immune-task = Become healthy before you aim.
exercise-swap-immune-done = You are immune, so the Ebola joins your cured stack and costs nothing. Always check for this before you aim.
exercise-swap-immune-wrong = Exchange your blood fluke for the Ebola, to which you are immune.

lesson-aiming = Aiming, and stopping a win
exercise-target = Your rivals become **immune** too. Before you aim, look at what each has cured: those pathogens have a ✅, and Whole board names them.
exercise-target-task = Aim the measles at someone whom it can make ill.
exercise-target-done = If your guess is right, they will have 3 toxicity to deal with. You can aim at anyone who isn't in hospital.
exercise-target-wrong = Aim at the rival who hasn't cured measles.
mistake-immune-target = That rival has cured measles, so even a right guess wouldn't make them ill.
exercise-block = Your rival wins next turn unless they catch something that they **haven't cured**. As you aim, you may pay 1 QOL to **strike** one outing, which leaves only two to guess from.
exercise-block-task = Aim so that you have the best chance of stopping them.
exercise-block-done = Cholera would stop them, and your guess has a one in two chance. When someone is about to win, that is well worth 1 QOL.
exercise-block-wrong = Exchange your cholera, then strike an outing and guess.
mistake-harmless-aim = They are immune to tuberculosis, so they win even if you guess right. Exchange it for something that they haven't cured.
mistake-no-strike = The right pathogen, but only a one in three chance. Strike an outing before you guess, and it is one in two.

lesson-draft = Your starting cards
exercise-draft = A game begins with everyone taking **three starting cards**, one at a time. Innate cards, vaccines, disinfectants and steroids can only be had now. You already took a disinfectant.
exercise-draft-task = Take one card that you can use every turn, and one that cures for good.
exercise-draft-done = A good mix: an innate card for many turns, a vaccine for one sure cure, and a disinfectant for emergencies. Adaptive cards will come one a turn.
exercise-draft-wrong = Those two do the same job. Take one innate card, which covers pathogens every turn, and one vaccine, which cures.
mistake-used-once = That card can be useful, but it works only once and cures nothing. Look for an innate card and a vaccine.

## The glossary

term-pathogen = Pathogen, germ, infection
term-pathogen-body = Its card shows its toxicity ☠️, and the symbols of the cards that meet it. It stays in your row, and costs QOL each turn until it is cured.
term-toxicity = Toxicity, skull
term-toxicity-body = When your turn ends, you pay this much QOL for each stack that is neither cured nor covered. If you cannot pay it all, you go to hospital.
term-stack = Stack
term-stack-body = Pathogens of one kind form one stack, which counts once for toxicity and for cures. A stack of two or more can be neither covered nor exchanged.
term-outing = Outing, going out
term-outing-body = Whoever is aimed at secretly picks one, and the attacker guesses it. The winner of that guess gains the outing's QOL, and the loser catches the pathogen.
term-immunity = Immunity, immune, cured, cure
term-immunity-body = Once you have cured a pathogen, more of it joins the cured stack and does you no harm.
term-about-to-win = About to win, winning
term-about-to-win-body = End your turn healthy, with 15 QOL or 5 kinds cured. You win when your next turn starts, unless someone has given you a pathogen that you have not cured.
term-innate = Innate card, innate immunity, cover, covered
term-innate-body = It covers one single, uncured pathogen, which then costs nothing this turn. That is no cure, and the card returns to your hand.
term-adaptive = Adaptive card, adaptive immunity
term-adaptive-body = You draw one each turn, and keep it secret. Paired with a pathogen that shows its symbol, it cures the whole stack for good.
term-vaccine = Vaccine
term-vaccine-body = A starting card that cures one kind of pathogen for good, as an adaptive card does.
term-qol = QOL, quality of life, points, score
term-qol-body = Quality of life, the game's score. You start with 3, and gain 1 each turn and more by winning a guess. Toxicity takes it away. One way to win needs 15.
term-healthy = Healthy, health
term-healthy-body = Every pathogen in your row is cured, or you have none. One that is only covered does not count as cured.
term-hospital = Hospital, hospital stay
term-hospital-body = If you cannot pay your toxicity, you lose all your QOL and go to hospital. Nobody can aim at you there, and your next turn is only drawing two adaptive cards.
