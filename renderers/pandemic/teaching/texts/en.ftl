briefing =
    🏆 **Win** together by curing all four diseases. A cure takes five cards of its colour, at a research station.
    💀 **Lose** at the eighth outbreak, or if the player cards or one colour's cubes run out.
    🔁 **A turn** is four actions. Then you draw two cards, and cities are infected.

## First-time notes

first-cured = A cured disease still spreads, but one { word-treat } now removes all its cubes from a city.
first-eradicated = A cured disease with no cubes on the board is eradicated: its infection cards now do nothing.

## Lessons

lesson-goal = The goal
lesson-turn = A turn, and travel
lesson-cures = Sharing cards and building stations

exercise-win = You are all one team, and you win by **curing four diseases**. A cure takes five city cards of one colour, handed in at any research station. Only red is left, and you hold five red cards.
exercise-win-task = { word-drive } to the station in Atlanta, and cure red.
exercise-win-done = The fourth cure wins at once, even with disease cubes still on the board. You all lose at the eighth outbreak, or if the cards to draw or one colour's cubes run out.
exercise-win-wrong = A cure can only be found at a research station. Go to Atlanta with one action, and cure with the other.
mistake-flew-on-the-cure = That flight cost a red card, and a cure takes five. Moving to a neighbouring city costs no card.

exercise-turn = Each turn you have **four actions**, in any mix. Moving along a line to the next city is one. So is { word-treat }, which removes one disease cube from the city where you stand.
exercise-turn-task = Remove both cubes from Miami, then end your turn.
exercise-turn-done = Every turn ends like this: you draw two player cards. Then two or more cards from the **infection deck** add a cube each to their cities. Treating buys the time to collect cards.
exercise-turn-wrong = Go to Miami, treat twice, and end your turn.

exercise-flights = City cards are also tickets. A **{ word-direct }** spends the card of the city you fly **to**. A **{ word-charter }** spends the card of the city you are **in**, and goes anywhere.
exercise-flights-task = Reach Delhi in two actions. There are two ways.
exercise-flights-done = You can fly to Kolkata and move next door, or move to Miami and charter from there. Each flight spends a card that a cure could use. The one flight that needs none is a { word-shuttle }, between two stations.
exercise-flights-wrong = Delhi is next to Kolkata, whose card you hold. Or stand in Miami, and its card will fly you anywhere.
mistake-flew-next-door = That flight spent the Miami card. Miami is next door: go there without a card, and then its card will fly you anywhere.

exercise-outbreak-task = Essen has three blue cubes; Madrid has two blue and two yellow. Prevent an outbreak, then end your turn.
exercise-outbreak-done = Both cities were infected, and neither broke out. You can't remove every cube, so go for the cities with three of one colour.

exercise-chain = An outbreak that spills into another city with three cubes sets off a **chain**, and each link counts. Istanbul, Baghdad and Karachi lie in a row, with three black cubes each.
exercise-chain-done = Karachi broke out, but Baghdad had room for the cube, so it stopped there. Outbreaks also drain the supply: there are only 24 cubes of each colour.

exercise-epidemic = Your teammate has drawn an **epidemic** from the player deck. It adds three cubes to a new city, then shuffles the used infection cards back **on top** of their deck. Here those were Bangkok, Lima, Moscow and Taipei, and two have come up already.
exercise-epidemic-task = Bangkok and Taipei each have three cubes. Treat the one whose card is still to come, then end your turn.
exercise-epidemic-done = Taipei was still on top of the deck. Bangkok's card can't come up again until the next epidemic, so it can wait. As epidemics add up, more cities are infected each turn.
mistake-returning-card = Taipei was one of the two returned cards still on top, so it was sure to come up. Bangkok's card is in the discards until the next epidemic, and can wait.

exercise-share = One player must hold all five cards of a cure. You may give or take a card only when you **both stand in the city on that card**. Your teammate waits in Paris with four blue cards.
exercise-share-task = Give your teammate the Paris card.
exercise-share-done = Your teammate now has five blue cards. Meetings cost actions, so agree early who collects which colour.
exercise-share-wrong = You must be in Paris too. Go by way of London or Madrid, then give the card.
mistake-spent-the-gift = You spent the very card that you came to give. Go by way of London or Madrid instead.

exercise-station = To build a **research station**, spend the card of the city where you stand. Any station will do for any colour. Only yellow is left to cure, but the deck has one card, and you lose if you can't draw two.
exercise-station-task = Cure yellow this turn. The only station so far is in Atlanta.
exercise-station-done = Just in time: Cairo was the one card to spare, for a station or for a flight to one. The player deck is the game's clock, so watch how many cards are left.
exercise-station-wrong = Cairo is next door, and its card is the only one you can spare. Go there, build, and cure.
mistake-spent-a-fifth = That spent one of your five yellow cards. Build with the one card that the cure doesn't need.
mistake-flew-on-the-station = The flight spent the Cairo card, which you need for the station. Cairo is next door, so go there without a card.

exercise-hand-limit = You may hold **seven cards**. With more, you must at once discard, or play a ⭐ event. You have just been given an eighth, and blue is already cured.
exercise-hand-limit-done = Discarding the blue card and playing the event both work. Cards of a cured colour are the ones to spend on flights and stations, too.

exercise-event-done = No city was infected, and now you have a turn to treat Mexico City. Just after an epidemic is often the best time for an event.

exercise-medic = In a real game everyone has a **role**, with a power that is shown with their hand. You are the { word-medic }: cubes of a cured disease vanish from each city you enter. Blue is cured, and its last cubes are in London, Essen and Milan.
exercise-medic-task = Clear London, Essen and Milan in three actions.
exercise-medic-done = A cured disease with no cubes left is **eradicated**, and never comes back. That helps, but only cures win. Other roles clear a cured colour from a city with one { word-treat }.
exercise-medic-wrong = Each action must take you into a city with blue cubes: London, then Essen, then Milan.
mistake-detour = Paris has no cubes, and you have no action to spare. Find a route that enters an infected city at every step.

## The glossary

term-station = Research station, station, lab
term-station-body = Cures are discovered here, and shuttle flights go from one to another. Atlanta starts with one. To build another, discard the card of the city that you are in. There are six.
term-eradication = Eradication, eradicate, eradicated
term-eradication-body = A cured disease with no cubes left on the board is eradicated: its cubes are never placed again. You need not eradicate anything to win.
