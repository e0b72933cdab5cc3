## The briefing

briefing =
    🏆 Get the most pieces out through the gates. In a tie, fewer dead wins.
    🏠 Until the eruption, play a card each turn and put a piece in that building.
    🌋 After it, lay a lava tile each turn. From the seventh tile on, you then run twice.
briefing-under-god =
    🏆 Get the most pieces out through the gates. In a tie, fewer dead wins.
    🏠 Until the eruption, play a card each turn and put a piece in that building.
    🌋 After it, the volcano god lays a lava tile each turn. From the seventh tile on, you then run twice.
briefing-god =
    🌋 You have no pieces or cards, and neither win nor lose.
    ⚡ Whenever someone draws an omen, you choose the piece that dies.
    🔥 After the eruption you lay every lava tile, while the others race for the gates.
briefing-boxed = 📦 The boxed rules change relatives, omens and running twice. See Options in `/rules`.

## First-time notes

first-rumbled = Settling in an occupied building now brings relatives: extra pieces to place. The next AD 79 is the eruption.
first-wild = A card whose building is full is wild: its piece may take any free place, but brings no relatives.
first-omen-drawn = An omen sends one piece into the volcano, where it counts as dead. Its player then draws again.
first-erupted = Cards are over. Each turn now starts with a lava tile, which kills the pieces under it. Nobody runs for six tiles.
first-escape-began = A piece runs as many steps as there are pieces on its square. Leaving through a gate takes one more step.
first-cut-off = A piece with no path left to an open gate dies at once, even with no lava on it.

## Lessons

lesson-goal = Get out alive
exercise-gate = Vesuvius is burying Pompeii, and whoever gets **the most pieces out** wins. Yours are 🟠, and your rival's are 🟢. The gates are the arrows in the wall, and one that you can reach now is blue.
exercise-gate-task = You have one run. Get a piece out of the city.
exercise-gate-done = Saved, for one point! That was the game's second half. In the first, everyone moves into the city.
exercise-gate-wrong = Nobody got out. Your piece on g7 is already at a gate, one step from safety.
mistake-still-inside = A gate's square is still inside the city: leaving it takes one more step. Your piece on g7 can take that step now.

lesson-settling = Settling
exercise-settle = Before the eruption, a turn is one card: **put a piece in the building with that number**, then draw. You will have to flee from there, one step at a time, so choose well.
exercise-settle-task = Settle on a square that is next to a gate's square.
exercise-settle-done = From f7 it is only two steps out. Good homes are near a gate, and far from the six red symbols where lava will start.
exercise-settle-wrong = That is a long way from any gate. Look for a green arrow with one of your cards' buildings beside it.
mistake-diagonal = Close, but that only touches the gate's square at a corner, and pieces never move diagonally.
mistake-by-lava-start = That is far from a gate, and right beside a red symbol, where lava will start.

lesson-relatives = Relatives and wild cards
exercise-relatives = Two “AD 79” cards in the deck herald the eruption. Once the first is drawn, settlers bring **relatives**. For each piece already in the building, whoever owns it, you place one more of your own. They go to other buildings of the same colour, or to neutral ones, which have no number.
exercise-relatives-task = Place three pieces this turn.
exercise-relatives-done = Three pieces from one card! The more you settle, the more you can save. But each piece that you place may bring your rival a relative too.
exercise-relatives-wrong = Settle in a building that already holds two pieces, then place both relatives.
mistake-one-relative = Building 4 held one piece, so only one relative follows. Find a building with two, counting all of its squares.
mistake-empty-building = That building was empty, so no relative follows. Find one that already holds two pieces.
mistake-relatives-left = Relatives that you don't place this turn never come. Place both.
exercise-wild = When a building is full, its card is **wild**. The piece may take any free place in the city, but brings no relatives.
exercise-wild-task = Settle on g1, a neutral building beside a gate.
exercise-wild-done = Building 7 was full, so its card could go anywhere. Don't hoard wild cards: if you start a turn with nothing else, the volcano erupts.
exercise-wild-wrong = That was the right card, but g1 is in the top row, just right of the gate.
mistake-not-wild = That card's building had room, so the piece had to go there. Which of your cards has a full building?

lesson-omens = Omens and the eruption
exercise-omen = You have drawn an **omen**. You must throw one piece into the volcano, and it can be anyone's. Then you draw again.
exercise-omen-task = Throw in a piece of your rival's that is next to a gate's square.
exercise-omen-done = That one would probably have escaped. Then you drew the second AD 79: **the eruption**. Settling is over, and lava tiles take the place of cards.
exercise-omen-wrong = That piece was far from any gate, and might have died anyway. Take one that is likely to escape: look along the wall.
mistake-own-victim = That was your own piece! Yours are 🟠, and your rival's are 🟢.

lesson-lava = Lava
exercise-bury = Each turn now starts with a **lava tile**, which kills every piece under it. A symbol's first tile goes on the square with that symbol, and later ones go next to a matching tile. Nobody runs during the first six.
exercise-bury-task = Bury your rival's pieces, but none of your own.
exercise-bury-done = Two fewer for your rival to save. Your piece on e3 was a shield for theirs: sharing a square makes both owners slow to bury it.
exercise-bury-wrong = That square was empty. The lava can also reach one where only your rival stands.
mistake-own-lava = Lava kills every piece on its square, yours too.

lesson-running = Running
exercise-crowds = From the seventh tile on, you **run twice** after laying your tile. A piece goes up to **as many steps as there are pieces on its square**: one if alone, two in a pair, and so on, whoever owns them. It can't cross lava.
exercise-crowds-task = Lay the tile, then save two pieces.
exercise-crowds-done = The crowd of three on f6 gave three steps: g6, g7 and out. The pair on g6 gave two. That is why it pays to settle in crowds.
exercise-crowds-wrong = Two saves need both runs. Your pieces on f6 and g6 can each get out in one.
mistake-own-gate = Lava on a gate's square closes it for everyone, and that was your own way out.
exercise-join = Your two runs normally use different pieces. But a piece that **stops on an occupied square may run again**, with the steps of its new crowd.
exercise-join-task = Your pieces all stand alone. Save one with your two runs.
exercise-join-done = One step to join the pair, then three steps out. Your rival's pieces speed you up as much as your own do.
exercise-join-wrong = Nobody got out. Run from f5 to f6, and then run that same piece again.
mistake-ran-alone = That piece stopped on an empty square, so it can't run again this turn. Join a crowd.
mistake-small-crowd = A pair gives two steps, and the way out from g5 takes three. There is a bigger crowd, nearer to the gate.

lesson-cut-off = Cut off
exercise-seal = Lava needn't touch a piece to kill it. A piece with **no path left to an open gate** dies at once.
exercise-seal-task = Kill three of your rival's pieces with this one tile.
exercise-seal-done = That corner had only one way out, and you closed it. Your rival will try the same on you.
exercise-seal-wrong = That didn't trap anyone. Your rival's three pieces in the top row have only one way out.
mistake-only-buried = That buried two. The three in the top row all depend on one gate: can the lava reach it?
exercise-dead-end = Your rival lays the next tile, and it could show any symbol. Before you run, look for pieces of yours that are **beside lava, or in a dead end**.
exercise-dead-end-task = Use your last run so that the next tile can't kill any of your pieces.
exercise-dead-end-done = No single tile can bury e1, or cut it off. Move the piece in danger first: a safe one can wait a turn.
exercise-dead-end-wrong = One tile on d1 would still cut off the whole dead end. Get your piece past that square.
mistake-could-wait = That piece was in no danger, and could have waited. Now one tile on d1 cuts off your other piece.
mistake-beside-lava = On d1 your piece is still next to lava, so a coin tile could bury it. It had two steps.

lesson-ending = The end, and ties
exercise-tie = The game ends when the city is empty or the tiles run out. If players saved equally many, **fewer dead wins**. Your last piece in the city may always run twice.
exercise-tie-task = You have saved 9 and your rival 10, with 9 dead each. Win the game this turn.
exercise-tie-done = You both saved 10, but you lost 9 and your rival 10, so you win! Anyone left in the city at the end counts as dead too.
exercise-tie-wrong = Your piece is still inside. It needs both runs: one to the gate's square on a5, and one out.
mistake-rival-spared = Your rival's piece on k5 will step out next turn, for 11 saved. You can only reach 10, so stop it with this tile.

## The glossary

term-building = Building, neutral building, neutral, card
term-building-body = Each card has the number of a building, and playing it puts a piece on a free place there. Neutral buildings have no number: only relatives and wild cards can fill them.
term-relative = Relatives, relative
term-relative-body = Once the first AD 79 has been drawn, settling in a building lets you place one more piece for each that was already there. They go in other buildings of that colour, or in neutral ones. Boxed rules count only the part that you settle in, and allow one to a building.
term-wild = Wild card, wild, joker
term-wild-body = A card whose building is full. It settles on any free place, but brings no relatives. If you start a turn with only wild cards, Vesuvius erupts.
term-omen = Omen
term-omen-body = Whoever draws one of the seven throws any one piece into the volcano, and draws again. Under boxed rules it must be an opponent's.
term-tile = Lava tile, tile, symbol, scroll, coin, vase, column, mask, helmet
term-tile-body = After the eruption, each turn starts by laying one. A symbol's first tile goes on the square that shows it, and later ones beside a tile of the same symbol. Pieces under a tile die.
term-run = Running, run, range, steps, diagonal, diagonally
term-run-body = From the seventh tile on you have two runs a turn. A piece goes up to as many steps as there are pieces on its square, never diagonally. The two runs use different pieces, unless the first ended among others or the piece is your last. Boxed rules let a piece run twice only if it began the turn alone, or is your last.
term-gate = Gate, exit, saved
term-gate-body = The seven green arrows in the wall. One more step from a gate's square saves a piece. A gate is closed once lava covers its square.
term-cut-off = Cut off, trapped, surrounded
term-cut-off-body = A piece with no path left to an open gate dies at once, as if lava had covered it.
term-ad79 = AD 79, A.D. 79
term-ad79-body = Two cards in the deck. The first lets relatives come and omens fall. The second, among the last 16 cards (11 with four players), makes Vesuvius erupt.
term-eruption = Eruption, Vesuvius, volcano, erupt
term-eruption-body = It comes with the second AD 79, or when a player starts a turn with only wild cards. Settling ends, cards and unplaced pieces leave the game, and lava tiles take their place.
term-tie = Tie-break, tie, draw, dead
term-tie-body = Most saved wins. Among players who are level, fewest dead wins, counting those left in the city. Any who are still level share the win.
term-volcano-god = Volcano god, god
term-volcano-god-body = An option. The last seat has no pieces, cards or score: it picks every omen's victim and lays every tile.
