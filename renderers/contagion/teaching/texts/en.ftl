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
exercise-chain-task = One more outbreak is all you can afford. Make a chain impossible, then end your turn.
exercise-chain-wrong = Go to the middle city of the three, treat it, and end your turn.
exercise-epidemic-wrong = Treat the city that the epidemic struck, and end your turn.
exercise-hand-limit-task = Get down to seven cards without losing one that you need.
exercise-hand-limit-wrong = Discard the blue card, or play the event.
exercise-event = A ⭐ **event** costs no action, and you may play it on anyone's turn, but not once an infection card is face up. Your teammate has drawn an epidemic, and the game has stopped for you before cities are infected.
exercise-event-task = One more outbreak loses the game. Get safely to your own turn.
exercise-event-wrong = Play the event that changes the infection step.
