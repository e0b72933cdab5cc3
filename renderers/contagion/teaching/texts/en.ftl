## First-time notes

first-epidemic-struck = An epidemic adds three cubes to a new city and puts the used infection cards back on top of their deck, so the same cities will soon be hit again.
first-outbreak = A city breaks out instead of taking a fourth cube of one colour, and each neighbour gets one. The eighth outbreak loses the game, so treat cities with three first.

## The lessons that both games have

lesson-outbreaks = Outbreaks
lesson-epidemics = Epidemics
lesson-cards = Your hand and events
lesson-roles = Roles

mistake-ended-early = You ended your turn too soon. Unused actions are lost, so use them first.
mistake-cubes-left = You ended your turn with cubes still there. Each { word-treat } removes only one, but you may repeat an action.
mistake-left-three = A city with three cubes of one colour got another, and broke out into all its neighbours. Colours are counted separately, so two and two is safe for now. Treat the three first.
mistake-chain = Two neighbouring cities still had three cubes each, so one outbreak set off the next and lost the game. Treat the middle city, and no two full cities touch.
mistake-needed-card = You had four black cards, one short of a set, and discarded player cards never return to the deck. Nobody needs to collect blue now, so give up that card.
mistake-useful-card = Someone still has to collect five red cards, and there are only twelve. Nobody needs to collect blue now, so give up that card.
mistake-wasted-event = A discarded event does nothing. Playing it frees the same place in your hand, and costs no action.
mistake-too-late = The epidemic's city came up again, and the eighth outbreak lost the game. Once an infection card is turned it is too late for an event, so play it before.
mistake-out-of-cards = There were not two cards to draw, so the game was lost. Win before you end this turn.

exercise-outbreak = A city holds at most three cubes of one colour. Instead of a fourth it has an **outbreak**, and every neighbour gets a cube. The eighth outbreak loses the game.
exercise-outbreak-wrong = Go to the city with three cubes of one colour, treat it, and end your turn.
exercise-chain-task = Two more outbreaks lose the game. Make a chain impossible, then end your turn.
exercise-chain-wrong = Go to the middle city of the three, treat it, and end your turn.
exercise-epidemic-wrong = Treat the city that the epidemic struck, and end your turn.
exercise-hand-limit-task = Get down to seven cards without losing one that you need.
exercise-hand-limit-wrong = Discard the blue card, or play the event.
exercise-event = A ⭐ **event** costs no action, and you may play it on anyone's turn, but not once an infection card is face up. Your teammate has drawn an epidemic, and the game has stopped for you before cities are infected.
exercise-event-task = One more outbreak loses the game. Get safely to your own turn.
exercise-event-wrong = Play the event that changes the infection step.

## The glossary

term-action = Action, turn
term-action-body = A turn has up to four actions, in any mix and order. Ending it draws two player cards, and then infects cities.
term-cube = Disease cube, cube, supply
term-cube-body = A city holds up to three cubes of each colour, and a fourth makes it break out. Each colour has 24: everyone loses if one is needed and none is left.
term-infection-card = Infection card, infection deck, infect
term-infection-card-body = Each names a city, which gets one cube of its own colour. The card is then discarded, and cannot come up again until an epidemic puts the discards back on top.
term-infection-rate = Infection rate
term-infection-rate-body = How many infection cards are turned up after each turn. It is 2 at first, 3 from the third epidemic and 4 from the fifth.
term-outbreak = Outbreak
term-outbreak-body = A city that would get a fourth cube of one colour breaks out instead: each of its neighbours gets a cube of that colour. Everyone loses at the eighth outbreak.
term-chain = Chain reaction, chain, outbreak chain
term-chain-body = An outbreak that reaches a city with three cubes of its colour makes that one break out too, and each counts towards the eight. A city breaks out at most once for each infection card.
term-epidemic = Epidemic, intensify
term-epidemic-body = A card hidden in each part of the player deck. The infection rate advances, the city at the bottom of the infection deck gets three cubes, and the infection discards are shuffled back on top, so the same cities are hit again.
term-player-card = Player card, player deck, city card
term-player-card-body = You draw two after each turn: city cards, events and epidemics. The deck is never refilled, and everyone loses when there are not two to draw.
term-event = Event card, event
term-event-body = It costs no action, and can be played on anyone's turn, except while a card or a choice is being resolved. Each card says what it does.
term-hand-limit = Hand limit, hand, hand size
term-hand-limit-body = You may hold seven cards, events included. As soon as you have more, even on someone else's turn, discard or play events until you have seven.
term-role = Role, power
term-role-body = Each player has one, with a power of its own. Yours is shown with your hand, and you can pick one in the lobby.
term-consent = Consent, agreement
term-consent-body = Nobody's pawn or cards move without their agreement. A move that is declined costs nothing.
page-city = A { $colour } city, with routes to { $cities }.
