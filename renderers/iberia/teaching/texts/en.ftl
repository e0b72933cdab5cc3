briefing =
    🏆 **Win** together by researching all four diseases. Each takes five cards of its colour, at the hospital of that colour.
    💀 **Lose** at the eighth outbreak, or if the player cards or one colour's cubes run out.
    🔁 **A turn** is four actions. Then you draw two cards, and cities are infected.

## First-time notes

first-cured = A researched disease still spreads, and is still treated one cube at a time. Its cards can now pay to purify any region.
first-token-spent = Each purification token stops one new cube in any city around its region, and is then used up.

## Lessons

lesson-goal = The goal, and a turn
lesson-travel = Railways and ships
lesson-purification = Purifying water
lesson-hospitals = Sharing cards and building hospitals

exercise-win = You are all one team, and you win by **researching four diseases**. Each takes five city cards of its colour, handed in at the hospital of that colour. Only yellow is left, and you hold five yellow cards.
exercise-win-task = Go next door to the yellow hospital in Cuenca, and research.
exercise-win-done = Researching the fourth disease wins at once, even with disease cubes still on the board. You all lose at the eighth outbreak, or if the cards to draw or one colour's cubes run out.
exercise-win-wrong = Yellow can only be researched at the yellow hospital. Go to Cuenca with one action, and research with the other.
mistake-other-hospital = Toledo has the black hospital, which can only research black. The yellow one is in Cuenca.
mistake-spent-a-fifth = That spent a yellow card, and research takes all five. A carriage to a neighbouring city costs no card.

exercise-turn = Each turn you have **four actions**, in any mix. A carriage along a line to the next city is one. So is { word-treat }, which removes one disease cube from the city where you stand.
exercise-turn-task = Remove both cubes from Madrid, then end your turn.
exercise-turn-done = Every turn ends like this: you draw two player cards. Then two or more cards from the **infection deck** add a cube each to their cities. Treating buys the time to collect cards.
exercise-turn-wrong = Go to Madrid, treat twice, and end your turn.

exercise-railway = One action lays a **railway** on a solid line from your city, and you stay where you are. One action by **train** goes any distance along unbroken railway. The line from Vigo to Valencia has one gap, between you and Madrid.
exercise-railway-task = Close the gap to Madrid, then remove both cubes from Valencia.
exercise-railway-done = Now anyone can cross from coast to coast in one action, for no card. Railways stay for the whole game, so lay them early.
exercise-railway-wrong = It takes all four actions: a railway to Madrid, the train to Valencia, and two treatments.
mistake-left-the-gap = A carriage moves you one city and helps nobody else. Lay the missing railway first, and one train takes you all the way.

exercise-ship = A **ship** goes from one port ⚓ to any other in one action. It costs a city card of the **destination's colour**, whatever city the card names. You are in the port of Lisboa.
exercise-ship-task = Reach Granada, inland in the south, in two actions.
exercise-ship-done = Your Toledo card paid for a black port, and a carriage did the rest. Ships are fast, but each spends a card that research could use.
exercise-ship-wrong = Granada is not a port, but its neighbours Málaga and Almería are. Sail to one with your black card, then take a carriage.
mistake-overland = By carriage it is five actions to Granada. Look for a port next to it, and sail there.

exercise-outbreak-task = León has three red cubes; Cáceres has two blue and two black. Prevent an outbreak, then end your turn.
exercise-outbreak-done = Both cities were infected, and neither broke out. You can't remove every cube, so go for the cities with three of one colour.

exercise-chain = An outbreak that spills into another city with three cubes sets off a **chain**, and each link counts. Sevilla, Córdoba and Jaén lie in a row, with three black cubes each.
exercise-chain-done = Jaén broke out, but Córdoba had room for the cube, so it stopped there. Outbreaks also drain the supply: there are only 24 cubes of each colour.

exercise-epidemic = Your teammate has drawn an **epidemic** from the player deck. It adds three cubes to a new city, then shuffles the used infection cards back **on top** of their deck. Here those were Barcelona, Coimbra, Sevilla and Soria, and two have come up already.
exercise-epidemic-task = Barcelona and Soria each have three cubes. Treat the one whose card is still to come, then end your turn.
exercise-epidemic-done = Soria was still on top of the deck. Barcelona's card can't come up again until the next epidemic, so it can wait. As epidemics add up, more cities are infected each turn.
mistake-returning-card = Soria was one of the two returned cards still on top, so it was sure to come up. Barcelona's card is in the discards until the next epidemic, and can wait.

exercise-purify = A **region** is a numbered area with lines all round it. **{ word-purify }** puts two tokens in a region beside you, for a card of the colour of any city around it. Each token stops one new cube in any of those cities.
exercise-purify-task = Protect both Valencia and Albacete with one action, then end your turn.
exercise-purify-done = Two tokens stopped two outbreaks, and were used up. Tokens never remove cubes, so both cities still have three.
exercise-purify-wrong = Put two tokens in region 26, which touches both cities, and end your turn.
mistake-unprotected = No token was there to stop that fourth cube. Only region 26 touches both Valencia and Albacete, and it needs both tokens.

exercise-purify-again = Tokens work on epidemics too: two have just cut the three cubes for Burgos to one. Once a colour is **researched**, its cards can pay to purify **any** region. Blue is researched, and region 14 is all red.
exercise-purify-again-task = Purify region 14 again, and keep your four red cards.
exercise-purify-again-done = A card that research no longer needs now guards five cities. A researched disease still spreads, so put its cards to work like this.
exercise-purify-again-wrong = Purify region 14 from Vitoria-Gasteiz, and pay with the blue Lisboa card.
mistake-paid-in-red = That spent a red card, when you were one short of five. Blue is researched, so Lisboa can pay for any region.

exercise-share = One player must hold all five cards to research. You may give or take a card only when you **both stand in the city on that card**. Your teammate waits in the port of Valencia with four yellow cards.
exercise-share-task = Give your teammate the Valencia card.
exercise-share-done = Your teammate now has five yellow cards. Meetings cost actions, so agree early who collects which colour.
exercise-share-wrong = You must be in Valencia too. Sail there with the Girona card, then give the Valencia card.
mistake-spent-the-gift = You spent the very card that you came to give. Any yellow card pays for a ship to Valencia, so use Girona.

exercise-hospital = To build a **hospital**, spend the card of the very city where you stand: the one hospital of that colour comes there. Only black is left to research, but the deck is empty, and you lose if you can't draw two cards.
exercise-hospital-task = Build the black hospital and research black in this turn.
exercise-hospital-done = That took six black cards: one to build and five to research. The player deck is the game's clock, so watch how many cards are left.
exercise-hospital-wrong = Huelva is a black city next door, and you hold its card. Go there, build, and research.
mistake-blue-hospital = Évora is blue, so that only moved the blue hospital. Build in a black city whose card you hold.
mistake-not-its-card = Badajoz is black, but building there takes the Badajoz card itself. Go to a black city whose card you hold.

exercise-hand-limit = You may hold **seven cards**. With more, you must at once discard, or play a ⭐ event. You have just been given an eighth, and blue is already researched.
exercise-hand-limit-done = Discarding the blue card and playing the event both work. Cards of a researched colour are the ones to spend on ships and purifying, too.

exercise-event-done = Only the bottom card was turned, and now you have a turn to deal with Cuenca. Just after an epidemic is often the best time for an event. { word-one-more-day } was not offered, because it only works before a turn is ended.

exercise-nurse = In a real game everyone has a **role**, with a power that is shown with their hand. You are the { word-nurse }: after each move you put your token in a region beside you. No cube can land in the cities around it.
exercise-nurse-task = Protect both Coimbra and Évora with one move, then end your turn.
exercise-nurse-done = The nurse's token stopped both cubes, and is never used up. A real game begins with everyone choosing a start city from their hand: look for one near the worst infections.
exercise-nurse-wrong = Go to Cáceres, put your token in region 10, and end your turn.
mistake-unguarded = Your token's region did not touch both cities. Region 10 does, and you can reach it from Cáceres.

## The glossary

term-hospital = Hospital
term-hospital-body = Each colour has one, and its disease can be researched only there. Discard the card of the city that you are in, and the hospital of that city's colour is built there, or moves there.
term-port = Port, harbour, anchor
term-port-body = A city marked with an anchor. A ship sails from one port to any other, for a city card of the destination's colour.
term-railway = Railway, railroad, track, dashed line, dashed
term-railway-body = One action lays a railway on a solid route that leaves your city. Anyone can then ride any distance along unbroken railway, for one action and no card. There are 20, and a dashed route takes none.
term-region = Region
term-region-body = A numbered area of the map with routes all round it, dashed ones included. Tokens in it protect the cities on its edge.
term-token = Purification token, purification, token, water, drop
term-token-body = Each stops one cube, of any colour, from landing in a city of its region, and is then used up. It works against epidemics and outbreaks too, but removes no cube that is already there. There are 14.
