title = Immune
title-name = immune
blurb = Pass on germs, outguess your friends and pair each illness with its cure (2–4 players)

word-draft = Take
word-exchange = Exchange
word-outguess = Aim and guess
word-strike = Strike and aim
word-aim = Aim
word-keep = Keep it
word-go = Go out
word-guess = Guess
word-pair = Pair
word-pair-and-end = Pair and end turn
word-disinfect = Disinfect
short-supermarket = Supermarket
label-given = give up { $card }
label-struck = strike { $card }

help-draft = One of the face-up cards goes into your hand.
help-exchange = Give up one of your pathogens and take the face-up one. You then aim the one that you gave up.
help-outguess = Guess right, and they catch it and you gain the QOL. Guess wrong, and you catch it and they gain QOL.
help-strike = Pay 1 QOL to rule one outing out, then aim and guess between the other two.
help-aim = Aim now and guess afterwards. You may pay 1 QOL to strike one outing.
help-keep = With everyone else in hospital, the pathogen joins your own row.
help-go = If they guess your outing, you catch it. If not, they do, and you gain the QOL.
help-guess = Guess right, and they catch it and you gain the QOL. Guess wrong, and you catch it and they gain QOL.
help-pair = Cure a stack with an adaptive card or a vaccine, or cover a single pathogen with an innate card.
help-pair-and-end = Pair every pathogen that you hold a card for, and end your turn.
help-disinfect = Spend a disinfectant to remove one card of an uncured stack from the game.
help-steroid = Spend a steroid to take a random adaptive card from another player.
help-end = Pay the toxicity of every stack that is neither cured nor covered.

prompt-pathogen = Which pathogen?
prompt-outing = Which outing?
prompt-given = Which pathogen will you give up?
prompt-struck = Which outing will you strike?
prompt-draft-card = Which card will you take?
prompt-outguess-seat = Aim at whom, and guess where?
prompt-outguess-outing = Where do you guess they will go?
prompt-strike-struck = Which outing will you strike?
prompt-strike-seat = Aim at whom, and guess where?
prompt-strike-outing = Where do you guess they will go?
prompt-aim-seat = Whom will you aim at?
prompt-aim-struck = Will you pay 1 QOL to strike an outing?
prompt-go-outing = Where will you go? It stays secret until you have both chosen.
prompt-guess-outing = Where do you guess they will go? It stays secret until you have both chosen.
prompt-pair-card = With which card?
prompt-steroid-seat = From whom will you take a card?

decision-draft = pick a starting card
decision-infection = your turn
decision-healing = treat your illnesses and end your turn
decision-go = you are the target, so pick an outing
decision-guess = guess the outing

standing-draft = Rank the cards that you want. At each pick, the best one left is taken for you and crossed off.
standing-draft-name = starting cards
standing-go-name = my outing
standing-go = Choose a secret outing in advance, for the next time that someone aims at you.
standing-end-name = ending my turn
standing-end = Have your turn ended for you whenever you hold nothing to play, even if you must then pay toxicity or go to hospital. If it doesn't end at once, the others may guess that you hold a cure.
join-pair = {" + "}
join-outguess = →
join-strike-1 = {", aim at "}
join-strike-2 = →

cost-innate =
    { $pathogens_count ->
        [1] covers { $pathogens }
       *[other] covers any of { $pathogens_count } kinds
    }
cost-vaccines = cures { $pathogens }
cost-disinfectant = removes a pathogen
cost-steroid = steals an adaptive card
cost-take = your ☠️ { $before } → { $after }
cost-take-curable = can cure the new one
cost-guess-later = guess later
cost-strike = pay { $qol } QOL
cost-immune = immune to it
cost-about-to-win = about to win
cost-keep = you get { $pathogen }
cost-reward = +{ $qol } QOL
cost-reward-immune = +{ $qol }, they're immune
cost-matches = matches { $cards }
cost-cures = cures
cost-covers = this turn only
cost-disinfect =
    { $left ->
        [0] spends the card
       *[other] spends the card, leaves { $left }
    }
cost-one-of =
    { $count ->
        [1] steal their only adaptive card
       *[other] steal 1 of { $count } adaptive cards
    }
cost-toxicity = pay { $qol } QOL
cost-hospital =
    { $qol ->
        [0] go to hospital
       *[other] lose { $qol } QOL, go to hospital
    }

## The table in words

status-draft = { $seat } is picking starting card { $number } of { $picks }.
status-draft-you = Pick starting card { $number } of { $picks }.
status-infection = { $seat } is trying to pass on { $pathogen }.
status-infection-you = Try to pass on { $pathogen }.
status-may-exchange = Try to pass on { $pathogen }, or first exchange it for one of yours.
status-no-target = With everyone else in hospital, { $seat } must keep { $pathogen }.
status-no-target-you = With everyone else in hospital, you must keep { $pathogen }.
status-outing = { $seat } is aiming { $pathogen } at { $other }.
status-outing-you = You are aiming { $pathogen } at { $other }.
status-targeted = { $seat } is aiming { $pathogen } at you.
status-struck = 🚫 { $outing } has been struck, so nobody can choose it.
status-healing = { $seat } must treat or pay for { $pathogens }.
status-healing-you = Treat what you can, or pay its ☠️ in QOL: { $pathogens }
status-pairs = { "" }**Pair and end turn** plays { $pairs }.
pair = { $card } on { $pathogen }
status-treated = { $seat } has no toxicity to pay.
status-treated-you = You have no toxicity to pay.
status-goals = 🏆 Win by staying healthy with **{ $qol } QOL** (best so far: { $most_qol }) or **{ $pairs } cured** (best: { $most_pairs }).
status-deck =
    { $cards ->
        [1] ⌛ The smaller deck ends with the **next** card. Then most QOL wins.
       *[other] ⌛ The smaller deck ends in **{ $cards }** cards. Then most QOL wins.
    }
status-about-to-win = 🏁 **{ $seats } will win next turn unless made ill.**
status-about-to-win-you = 🏁 **Stay healthy until your next turn, and you win.**
pathogen-with-symbols = **{ $name }** (☠️{ $toxicity } { $symbols })
outing-with-reward = { $name } ({ $qol } QOL)
legend = { $qol } QOL · { $pairs }/{ $goal } cured
legend-toxicity = { $legend } · ☠️{ $toxicity } toxicity
details-decks = Cards left: { $pathogens } pathogen · { $adaptive } adaptive
details-outings = Outings: { $outings }
legend-hospital = { $legend } · 🏥 in hospital
legend-about-to-win = { $legend } · 🏁 about to win
details-pool = On offer: { $cards }
details-row = { $seat }'s row: { $stacks }
details-hand = { $seat }'s hand: { $cards }
details-adaptive =
    { $count ->
        [1] 1 adaptive card
       *[other] { $count } adaptive cards
    }
stack-cured = ✅ { $name } (cured by { $card })
stack-covered = 🛡️ { $name } (covered by { $card })
copies = { $name } ×{ $count }
hand-title = { "" }**Your cards, and what each does:**
hand-entry = { $card }: { $text }
hand-either =
    { $count ->
        [2] { $others } or { $last }
       *[other] one of { $others } or { $last }
    }
hand-could-cure = cures { $pathogens }
hand-could-cover = covers { $pathogens }
hand-cures = ✅ **cures your { $pathogens }**
hand-covers = ✅ **covers your { $pathogens }**
hand-removes = ✅ **can remove your { $pathogens }**
figure-qol = Highest QOL
margin = The margin is your lead in QOL over the best rival.
figure-cured = Kinds cured in all
figure-uncured = Kinds uncured in all
figure-hospital = In hospital

## Pictures

label-pathogens = Pathogen
label-adaptive = Adaptive
label-innate = Innate
label-vaccines = Vaccine
label-treatments = Treatment
label-outings = Outing
label-draft = Starting cards: three each
label-qol = QOL
label-cured-stacks = Kinds cured
label-cured = Cured
label-healthy = Healthy
label-hospital = In hospital
label-about-to-win = About to win!
label-winner = Winner!
label-due = Toxicity { $toxicity }
label-choosing = Choosing…
label-chosen = Chosen
label-last-outing = Last outing
label-hit = Guessed right
label-miss = Guessed wrong
label-match = Match!

## The story

event-drafted = { $seat } took { $card }.
event-earned = { $seat } gained { $qol } QOL.
event-drew =
    { $count ->
        [1] { $seat } drew an adaptive card.
       *[other] { $seat } drew { $count } adaptive cards.
    }
event-received = { $seat } drew { $cards }.
story-income = { $seat } gained { $qol } QOL and drew { $cards }.
story-hidden-income = { $seat } gained { $qol } QOL and drew an adaptive card.
event-turned-up = 🦠 { $seat } turned up **{ $pathogen }**.
event-exchanged = 🔄 { $seat } took { $taken } and put out **{ $given }** instead.
event-aimed =
    { $struck_id ->
        [none] 🎯 { $seat } aimed { $pathogen } at { $other }.
       *[other] 🎯 { $seat } aimed { $pathogen } at { $other }, and paid 1 QOL to strike { $struck }.
    }
event-chose = 🤫 { $seat } has chosen.
event-sealed = 🤫 { $seat } secretly chose { $outing }.
story-guessed = 🤫 { $seat } secretly guessed { $outing }.
event-went-out = 🎭 { $seat } picked **{ $pick }**, and { $other } guessed **{ $guess }**.
story-hit = 🎭 { $seat } picked **{ $pick }**, and { $other } guessed **{ $guess }**. Right!
story-miss = 🎭 { $seat } picked **{ $pick }**, and { $other } guessed **{ $guess }**. Wrong!
event-caught =
    { $immune_id ->
        [true] 💪 { $seat } got { $pathogen }, but is immune.
       *[false] 🤒 { $seat } caught { $pathogen }.
    }
event-cured = ✅ { $seat } cured { $pathogen } with { $card }.
event-covered = 🛡️ { $seat } covered { $pathogen } with { $card }.
event-disinfected = 🧴 { $seat } disinfected one { $pathogen } card.
event-stole = 💊 { $seat } used a steroid to take a card from { $other }.
event-changed-hands = 💊 { $seat } used a steroid to take { $card } from { $other }.
event-paid = ☠️ { $seat } lost { $qol } QOL to toxicity.
event-admitted = 🏥 { $seat } had { $qol } QOL against { $toxicity } toxicity, and went to hospital.
event-discharged = { $seat } left hospital.
event-readied = 🏁 **{ $seat } will win by staying healthy for one round!**
event-thwarted = { $seat } is no longer about to win.

reason-qol = Healthy for a whole round with 15 QOL or more.
reason-pairs = Healthy for a whole round with five or more kinds cured.
reason-deck = A deck ran out: most QOL wins, then most kinds cured.

## Hints

advice-innate = It comes back every turn, and stops the toxicity of one pathogen at a time: { $pathogens }.
advice-vaccines = It is a sure cure for { $pathogens }, and nobody can steal it.
advice-disinfectant = It gets rid of a pathogen that you cannot cure.
advice-steroid = It gives you one more adaptive card, and a rival one fewer.
advice-exchange = { $taken } is easier for you to live with than { $given }.
advice-exchange-immune = You are immune to { $taken }, so this gets rid of { $given } for nothing.
advice-exchange-curable = You hold a cure for { $taken }, and can aim { $given } instead.
advice-aim = { $seat } is the best player to aim { $pathogen } at.
advice-aim-at-rival = Guess the outing right, and { $seat } catches { $pathogen }.
advice-strike = Raising the chance of a right guess to one in two is worth 1 QOL.
advice-stop = { $seat } wins next turn unless they fall ill.
advice-keep = Everyone else is in hospital, so there is nobody to aim at.
advice-go = { $outing } pays { $qol } QOL unless it is guessed. Vary your picks.
advice-guess = { $outing } pays you { $qol } QOL if they go there. Vary your guesses.
advice-cure =
    { $lacking ->
        [0] Curing { $pathogen } ends its toxicity for good.
        [1] Curing { $pathogen } makes five kinds cured.
       *[other] Curing { $pathogen } ends its toxicity for good, and counts towards five kinds cured.
    }
advice-cover = Covering { $pathogen } saves { $toxicity } QOL, and the card comes back.
advice-disinfect = { $pathogen } costs you more than the disinfectant is worth.
advice-steal = { $seat } may hold a card that you need.
advice-end = Nothing in your hand is worth playing now.

## Refused moves

refusal-during-draft = “{ $verb }” must wait until everyone has their starting cards.
refusal-during-infection = “{ $verb }” is not possible now: first aim the face-up pathogen at someone.
refusal-during-outing = “{ $verb }” is not possible until the pick and the guess are both in.
refusal-during-healing = “{ $verb }” is not possible now: treat your illnesses or end your turn.
refusal-all-taken = Every { $card } has been taken.
refusal-exchanged = You have already exchanged this turn.
refusal-not-in-row = You have no { $card } in your row.
refusal-cured = Your { $card } is already cured.
refusal-same-kind = { $card } is already face up: exchange a pathogen of another kind.
refusal-stack = You have more than one { $card }, and only a single card can be exchanged.
refusal-yourself = Choose another player, not yourself.
refusal-in-hospital = { $seat } is in hospital, where nobody can aim at them.
refusal-no-target = Everyone else is in hospital, so you must keep the pathogen.
refusal-must-aim = You can keep the pathogen only when everyone else is in hospital.
refusal-cannot-strike = Striking an outing costs 1 QOL, and you have none.
refusal-struck = { $outing } has been struck: it can be neither picked nor guessed.
refusal-chosen = You have already chosen, and cannot change it.
refusal-you-guess = You are the attacker: guess where the target goes.
refusal-you-go = You are the target: pick where to go.
refusal-not-held = You hold no { $card }.
refusal-no-match = { $card } does not match { $pathogen }. These do: { $cards }.
refusal-no-remedy = You hold nothing that meets { $card }. It needs one of: { $cards }.
refusal-no-pairs = You hold nothing to pair with your pathogens.
refusal-choice-of-pairs = There is more than one way to pair your cards, so choose each pair yourself.
refusal-covered = { $card } is already covered. To cure it you need one of: { $cards }.
refusal-too-many-to-cover = An innate card cannot cover a stack. To cure { $card } you need one of: { $cards }.
refusal-resistant = { $card } cannot be disinfected.
refusal-nothing-to-take = { $seat } holds no adaptive card.

## Decks and positions

deck-bad-id = { $path } cannot be { $value }. An id is up to { $most } letters (a–z), digits and single hyphens, and starts with a letter.
deck-reserved-id = { $path } cannot be { $value }, which is a word of the game's moves.
deck-bad-name = { $path } cannot be { $value }. A name is up to { $most } letters, digits, spaces and { $marks }, has a letter in it, and does not start with punctuation.
deck-taken = { $path } cannot be { $value }, which already names the card { $card }.
deck-no-cure = { $path } must name at least one adaptive card, or the pathogen could never be cured.
deck-outings = { $path } must have exactly { $needed } outings, not { $count }.
deck-short-pile = { $path } needs at least { $needed } cards, counting copies, but has { $count }.
deck-short-draft = { $path } needs at least { $needed } innate, vaccine and treatment cards for the draft, counting copies, but has { $count }.
setup-wrong-phase = { $path } cannot be { $value } in the phase "{ $phase }".
setup-bad-target = { $path } must be another seat that is not in hospital, not { $value }.

## /rules

topic-overview = How to play
topic-overview-body =
    Live the best life in a world full of germs. **You win** if you are **healthy** (every pathogen in your row is cured) with **15 QOL** or **5 kinds cured**, both at the end of your turn and at the start of your next.

    Everyone starts with 3 QOL (quality of life) and picks three starting cards. Then, on **your turn**:
    1. Gain 1 QOL, draw an adaptive card and turn up a pathogen.
    2. **Aim** it at someone. They secretly pick an outing and you guess it. Whoever loses gets the pathogen, and the other gets the outing's QOL.
    3. **Heal**: pair pathogens with cards that show the same symbol.
    4. Pay the **toxicity** ☠️ of what you could not treat. If you cannot, you spend a turn in hospital.

    If a deck runs out first, most QOL wins, then most kinds cured.

    The rulebook lists no cards, so the standard deck is this project's own, and differs from the one in the box.
topic-infection = Aiming and outings
topic-infection-body =
    {"**"}Exchange.** Once a turn, before aiming, you may swap the face-up pathogen for one of another kind in your row, if that one is single and uncured. Taking one that you are immune to is a free way to get well.

    {"**"}Aim** at any other player who is not in hospital. If there is nobody, you keep the pathogen. For 1 QOL you may **strike** one outing, which can then be neither picked nor guessed.

    {"**"}Pick and guess** are both secret, are made in either order, cannot be taken back, and are revealed together.
    - Right: the target gets the pathogen, and the attacker gains the outing's QOL.
    - Wrong: the attacker gets the pathogen, and the target gains the QOL of the outing that they picked.

    Pathogens of one kind form one **stack**, which counts once for toxicity and for cures.
topic-healing = Healing
topic-healing-body =
    Do any of these, as often as you like, or none. A pathogen shows the symbols of the cards that meet it.

    {"**"}Adaptive card or vaccine**: cures a whole stack for good, even a covered one. More of that pathogen will do you no harm.
    {"**"}Innate card**: covers a single, uncured pathogen, so that it costs nothing this turn. It is not a cure. The card returns when your turn ends.
    {"**"}Disinfectant**: removes one card of an uncured stack from the game, covered or not. Some pathogens resist it: in the standard deck, Ebola.
    {"**"}Steroid**: takes a random adaptive card from another player, even one in hospital. Only you two see which.

    Adaptive cards in hand are secret. Their number, and the starting cards, are public.
topic-winning = Hospital and winning
topic-winning-body =
    {"**"}Toxicity.** When your turn ends, pay the toxicity of each stack that is neither cured nor covered. Paying your last QOL is fine. If you cannot pay it all, you lose what you have and go to hospital.

    {"**"}In hospital** nobody can aim at you. On your next turn you only draw two adaptive cards and leave.

    {"**"}Winning takes a round.** End your turn healthy with 15 QOL or 5 kinds cured, and you are about to win. Everyone else gets one turn to give you a pathogen that you have not cured. If none does, you win.

    {"**"}The last card** of either deck ends the game at once. Most QOL wins, then most kinds cured. Players who are still level share the win.
topic-deck = About the cards
topic-deck-standard =
    The rulebook has no card list. It says only which cells meet influenza, that Ebola cannot be disinfected, and what the three outings are. **Every other card, count and value here is this project's own**, chosen to agree with textbook immunology. A host who owns the box can supply its cards instead.

    In real life, passing an illness on does not make you better!
topic-deck-hosted = This table plays with **its host's deck**. The rulebook has no card list, so the standard deck is this project's own, and a host may replace it.

page-pathogens =
    {"**"}Toxicity:** { $toxicity }
    {"**"}Cured by:** { $cures }
    {"**"}Covered by:** { $innate }
page-resistant = It cannot be disinfected.
page-adaptive = An adaptive card. It **cures** one stack for good: { $pathogens }
page-innate = An innate card. Each turn it can **cover** a single pathogen: { $pathogens }
page-vaccines = A vaccine. It **cures** one stack for good: { $pathogens }
page-outings = An outing. Whoever wins the guess gains **{ $qol } QOL** if the target picked it.
page-copies = **Copies:** { $count }

biology-of-virus = A virus can multiply only inside a living cell.
biology-of-bacterium = A bacterium is a single cell without a nucleus, and multiplies by dividing.
biology-of-fungus = Fungi include yeasts and moulds, and are most dangerous to people with weak immunity.
biology-of-parasite = A parasite lives in or on another living thing, at its expense.
biology-of-adaptive = Adaptive immunity learns to recognise one particular germ, and remembers it.
biology-of-innate = Innate immunity acts within hours against many kinds of germ, without having met them before.
biology-of-vaccines = A vaccine teaches the immune system to recognise a germ without causing its disease.
biology-of-outings = Meeting people is good for well-being, and also gives germs a chance to spread.
biology-influenza = The influenza virus infects the airways, and its surface proteins change so often that its vaccine is reviewed every year.
biology-ebola = The thread-shaped Ebola virus spreads through body fluids and causes a severe, often fatal fever.
biology-measles = The measles virus spreads through the air more easily than almost any other, and can erase some of the body's immune memory.
biology-norovirus = Norovirus causes vomiting and diarrhoea, and soap and water remove it better than alcohol gel does.
biology-tuberculosis = The tuberculosis bacillus grows slowly, usually in the lungs, and can survive inside the macrophages that swallow it.
biology-pneumococcus = The pneumococcus, a common cause of pneumonia, wears a sugary capsule that makes it hard to swallow until antibodies coat it.
biology-cholera = The cholera bacterium spreads in contaminated water, and its toxin makes the gut pour out fluid.
biology-candida = Candida is a yeast that lives harmlessly on many people, and can overgrow when their defences weaken.
biology-malaria = The malaria parasite is carried by mosquitoes, and multiplies first in the liver and then in red blood cells.
biology-roundworm = Roundworms hatch from swallowed eggs, and can grow to about 30 cm in the small intestine.
biology-schistosome = Blood fluke larvae leave freshwater snails, burrow through the skin and grow up inside veins.
biology-igg = These B cells give rise to IgG, the commonest antibody in blood, which blocks germs and marks them to be eaten.
biology-iga = These B cells give rise to IgA, the antibody that guards the moist linings of the gut and airways.
biology-ige = These B cells give rise to IgE, the antibody that helps to fight worms and also triggers allergies.
biology-th1 = Th1 cells release interferon gamma, which helps macrophages to kill the germs hiding inside them.
biology-th2 = Th2 cells direct the defence against worms, by calling up eosinophils and IgE.
biology-th17 = Th17 cells summon neutrophils against fungi and bacteria that live outside cells.
biology-killer-t = Killer T cells recognise infected cells by fragments of the germ on their surface, and destroy them.
biology-nk-cell = Natural killer cells destroy virus-infected cells without needing to have met the virus before.
biology-macrophage = Macrophages swallow germs and dead cells, and show pieces of them to T cells.
biology-neutrophil = Neutrophils, the commonest white blood cells, rush to an infection to swallow bacteria and fungi.
biology-eosinophil = Eosinophils release toxic proteins onto parasites that are too big to swallow.
biology-influenza-vaccine = The influenza vaccine prompts antibodies against the strains expected in the coming season.
biology-measles-vaccine = The measles vaccine is a weakened live virus, and two doses protect about 97 people in 100.
biology-bcg-vaccine = BCG, a weakened relative of the tuberculosis bacillus, protects young children from the worst forms of the disease.
biology-pneumococcus-vaccine = The pneumococcal vaccine teaches the body to make antibodies against the bacterium's sugary capsule.
biology-disinfectant = Disinfection kills germs directly, so it leaves no immune memory.
biology-steroid = Corticosteroids calm inflammation by damping the immune system, which can make infections more likely.
biology-supermarket = Short visits to roomy places give germs in the air fewer chances to spread.
biology-restaurant = Shared meals can spread germs through food and hands as well as through the air.
biology-party = Crowds talking and singing indoors fill the air with tiny droplets that can carry germs.
