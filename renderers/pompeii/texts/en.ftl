title = The Downfall of Pompeii
title-name = pompeii
blurb = Settle your people in Pompeii, then race them out as Vesuvius buries the city (2–4 players)

word-play = Play
word-relative = Relative
word-discard = Discard
word-omen = Omen
word-lava = Lava
word-run = Run
word-out = out
word-scroll = scroll
word-coin = coin
word-vase = vase
word-column = column
word-mask = mask
word-helmet = helmet
word-grey = grey
word-purple = purple
word-turquoise = turquoise
word-brown = brown
word-volcano-god = Volcano god
word-porta-ercolano = Porta Ercolano
word-porta-vesuvio = Porta Vesuvio
word-porta-nola = Porta di Nola
word-porta-marina = Porta Marina
word-porta-sarno = Porta di Sarno
word-porta-stabia = Porta di Stabia
word-porta-nocera = Porta Nocera
word-row-1 = Row 1
word-row-2 = Row 2
word-row-3 = Row 3
word-row-4 = Row 4
word-row-5 = Row 5
word-row-6 = Row 6
word-row-7 = Row 7
word-closer = Closer to safety
label-card = card { $card }

help-play = Play a card, and put a piece on a free place of its building.
help-play-with-wild = Play a card, and put a piece on a free place of its building. A wild card takes any free place.
help-relative = Put more pieces in neutral buildings, or others of the same colour. A square that is listed twice can take two.
help-relative-boxed = Put more pieces in neutral buildings or those of the same colour, one to a building, but not in the part that you settled in.
help-discard = You have no piece to place: discard a card and draw.
help-omen = Throw one piece into the volcano.
help-omen-boxed = Throw one of an opponent's pieces into the volcano.
help-lava = Lay the tile that was drawn next to its own symbol.
help-lava-first = A symbol's first tile goes on the square that shows it.
help-lava-two-faced = This tile has two faces. Pick either, and lay it as a tile of that symbol.
help-run = A piece goes up to as many steps as there are pieces on its square.
help-end = Give up the rest of your relatives or runs.
prompt-verb = Which piece runs, and where to?
prompt-play-card = Which card will you play, and where will your piece settle?
prompt-discard-card = Which card will you discard?

prompt-square = Which square?
prompt-play-square = Where will your piece settle?
prompt-relative-square = Where will your relatives settle?
prompt-omen-square = Which piece will you throw into the volcano?
prompt-omen-seat = Whose piece?
prompt-lava-square = Where will the lava flow?
prompt-symbol = Which face up?
prompt-runner = Which piece runs?
prompt-destination = Where to?
fewer-relative = That places { $count } of your { $most } relatives. You can pick more now, or place the rest afterwards.

join-play = {" → "}
join-omen = {": "}
join-run = {" → "}
cost-wild = wild: any free place
cost-relatives =
    { $count ->
        [one] brings 1 relative
       *[other] brings { $count } relatives
    }
cost-relatives-unused =
    { $count ->
        [one] give up 1 relative
       *[other] give up { $count } relatives
    }
cost-runs-unused =
    { $count ->
        [one] give up 1 run
       *[other] give up { $count } runs
    }
cost-victims = pieces of { $seats }
cost-own-piece = your own piece
cost-closes = closes { $gate }
cost-kills =
    kills { $seats_count ->
        [0] { "" }
        [1] { $count } of { $seats }'s
       *[other] { $count } among { $seats }
    }{ $own ->
        [0] { "" }
       *[other]
            { $count ->
                [0] { "" }
               *[other] { " and " }
            }{ $own } of yours
    }{ $gate_id ->
        [none] { "" }
       *[other] , closes { $gate }
    }
cost-range =
    { $steps ->
        [one] 1 step
       *[other] up to { $steps } steps
    }{ $out ->
        [0] { "" }
       *[other] , can get out
    }
cost-saves = saves a piece
cost-ready =
    { $joins ->
        [0] one run from safety
       *[other] joins { $joins }; out next run
    }
cost-destination =
    { $joins ->
        [0] { $steps } steps from safety
       *[other] joins { $joins }; { $steps } steps left
    }
cost-home =
    { $joins ->
        [0] { "" }
       *[other] joins { $joins };{ " " }
    }{ $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } from safety

decision-play = play a card
decision-discard = discard a card
decision-relative = place your relatives
decision-omen = choose the omen's victim
decision-lava = lay the lava tile
decision-run = run for the gates

option-rules = Which rules to play by
option-rules-name = rules
option-rules-standard = Standard rules
option-rules-boxed = Boxed rules (as printed)
option-double_sided = Add three two-faced lava tiles
option-double_sided-name = double_sided
option-double_sided-brief = Two-faced tiles
option-volcano_god = The last seat is the volcano god, who directs omens and lava (3 to 5 seats)
option-volcano_god-name = volcano_god
option-volcano_god-brief = Volcano god (3–5 seats)
option-meeples = Draw the pieces as meeples
option-meeples-name = meeples
option-meeples-brief = Meeples

## The board in words

status-settling = 🏠 Settle near the gates: most saved will win.
status-relatives = 🏠 Settle in busy buildings for relatives: most saved will win.
status-first-lava = 🔥 Steer the lava away from your pieces: most saved will win.
status-first-lava-under-god = 🔥 The volcano god steers the lava: most saved will win.
status-god = ⚡ You choose each omen's victim, and where the lava flows.
status-escape = 🏃 Get your pieces out of the gates: most saved wins.
status-eruption-later = 🌋 The eruption is due in **{ $soonest } to { $latest }** cards.
status-eruption-near =
    { $latest ->
        [0] 🌋 The eruption comes with the **next** draw.
        [1] 🌋 The eruption comes with the **next** draw.
       *[other] 🌋 The eruption could come with **any** of the last { $latest } cards.
    }
status-first-tiles = ⌛ This is tile **{ $number }** of the { $first } before anyone can run.
status-end =
    { $tiles ->
        [0] ⌛ This is the **last turn**. Whoever is left in the city dies.
        [1] ⌛ The game ends after **1** more tile, or when the city is empty ({ $inside } inside).
       *[other] ⌛ The game ends after **{ $tiles }** more tiles, or when the city is empty ({ $inside } inside).
    }
status-over = The ash has settled on Pompeii.
status-tile = { $seat } must lay the { $icons } **{ $tile }** tile.
status-tile-you = You must lay the { $icons } **{ $tile }** tile.
status-omen = { $seat } must choose a piece for the volcano.
status-omen-you = An omen: you must choose a piece for the volcano.
status-runs =
    { $seat } has { $count ->
        [one] **1** run
       *[other] **{ $count }** runs
    } left.
status-runs-you =
    You have { $count ->
        [one] **1** run
       *[other] **{ $count }** runs
    } left.
status-follow =
    { $seat } may place { $count ->
        [one] **1** relative
       *[other] **{ $count }** relatives
    } in { $colour } or neutral buildings.
status-follow-you =
    You may place { $count ->
        [one] **1** relative
       *[other] **{ $count }** relatives
    } in { $colour } or neutral buildings.
legend-settling = { $inside } in the city · { $supply } to place · { $dead } dead
legend-escape = **{ $saved }** saved · { $inside } in the city · { $dead } dead
details-options = Playing with: { $options }
details-double_sided = two-faced tiles
details-volcano_god = a volcano god
details-pieces = { $seat }: { $squares }
details-vacant = Free places: { $squares }
details-wild = Full buildings, whose cards are wild: { $cards }
details-lava = { $symbol } lava: { $squares }
details-gates = Open gates: { $gates }
details-bag = In the bag: { $tiles }
details-set-aside = Set aside: { $tiles }
hand-title = { "" }**Your cards, and their buildings:**
hand-card = 🏠 **{ $card }** ({ $colour }): { $squares }
hand-wild = 🃏 **{ $card }**: wild, as its building is full
figure-inside = In the city
figure-saved = Saved
margin = The margin is how many more people you saved than the best rival.
figure-dead = Dead
figure-lava = Lava tiles

## In pictures

picture-settling = Settling
picture-relatives = Relatives and omens
picture-first-lava = Eruption
picture-escape = Escape
picture-over = The end
picture-cards = Cards left: { $count }
picture-tiles = Tiles left: { $count }
picture-tile = Tile to lay
picture-saved = Saved
picture-inside = In city
picture-supply = To place
picture-dead = Dead
picture-wild = Wild

## The story

event-settled =
    { $wild ->
        [0] { $seat } played card { $card } and settled on { $square }.
       *[other] { $seat } played card { $card } as a wild card and settled on { $square }.
    }
event-relative-settled = A relative of { $seat }'s settled on { $square }.
event-discarded = { $seat } had no piece to place, and discarded card { $card }.
event-drew = { $seat } drew card { $card }.
event-rumbled = 🌋 **AD 79: Vesuvius rumbles.** From now on, settlers bring relatives.
event-omen-drawn = ⚡ { $seat } drew an omen.
event-omen-passed = It found no victim.
event-sacrificed = 💀 { $seat } threw { $other }'s piece on { $square } into the volcano.
story-sacrificed-own = 💀 { $seat } threw their own piece on { $square } into the volcano.
event-erupted =
    🌋 **Vesuvius erupts!** { $cause_id ->
        [ad79] { $seat } drew the second AD 79.
        [deck-empty] The deck ran out.
       *[all-wild] { $seat } held only wild cards.
    }
event-escape-began = 🏃 **The escape begins.** Each tile is now followed by two runs.
event-tile-drawn = The { $tile } tile was drawn.
event-tile-set-aside = A { $tile } tile had nowhere to go, and was set aside.
event-lava-laid = 🔥 { $seat } laid { $symbol } lava on { $square }.
event-gate-closed = ⛔ { $gate } is closed.
event-died = 💀 { $seat } lost { $squares_count } on { $squares }.
event-ran = { $seat } ran from { $origin } to { $square }.
event-escaped = 🚪 { $seat } saved a piece from { $origin }, through { $gate }.
event-stopped = { $seat } gave up the rest of the turn.
story-relatives =
    👪 { $count ->
        [one] A relative
       *[other] Relatives
    } followed, to { $squares }.
story-loss = { $count } of { $seat }'s pieces
story-died-lava = 💀 It killed { $losses }.
story-died-cut-off = 💀 Cut off from every gate on { $squares }: { $losses }.
story-died-left-behind = 💀 Left in the city: { $losses }.

reason-city-empty = Nobody is left in the city.
reason-bag-empty = The last lava tile was drawn.
tie-broken = { $seats } are level on { $saved } saved, so fewest dead decides: the winner lost { $dead }.
tie-shared = { $seats } are level on { $saved } saved, so fewest dead decides. The winners are level there too, on { $dead }.

## Hints

advice-relatives =
    Settling on { $square } lets { $count ->
        [one] a relative
       *[other] { $count } relatives
    } follow.
advice-company = On { $square } you make a crowd of { $crowd }, which runs further; { $gate } is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } away.
advice-near-gate = From { $square } it is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } out through { $gate }.
advice-discard = You have no piece to place, so any card will do.
advice-omen = It takes a piece of { $seat }'s that is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } from safety.
advice-own-piece = Only your own pieces are in the city, so one must go.
advice-only-site = The tile has nowhere else to go.
advice-kills =
    { $own ->
        [0] It kills only the others' pieces: { $count } in all.
       *[other] It kills { $count } of the others' pieces, and { $own } of yours.
    }
advice-least-harm = It costs you pieces, but the other squares look no better.
advice-closes = It closes { $gate }, and kills nobody.
advice-spreads = It spreads the lava, and kills nobody.
advice-rescue = The next tile could land on { $origin }, so get out through { $gate } now.
advice-save = It saves a piece, through { $gate }.
advice-ready = From { $square }, one more run gets out through { $gate }.
advice-flee = The next tile could land on { $origin }, but not on { $square }.
advice-join = It makes a crowd of { $crowd } on { $square }, so its next run is longer.
advice-approach = From { $square } it is { $steps } steps out through { $gate }.
advice-stay = No run would leave your pieces better placed.

## Refused moves

refusal-due-play = You must play a card now.
refusal-due-discard = You have no piece to place, so you must discard a card.
refusal-due-relative = Place a relative, or end your turn.
refusal-due-omen = You must first choose the omen's victim.
refusal-due-lava = You must first lay the lava tile.
refusal-due-run = Run with a piece, or end your turn.
refusal-god-only = The game is waiting for the volcano god.
refusal-god-waits = The volcano god acts only on omens and lava tiles, and neither is waiting.
refusal-no-such-square = “{ $word }” is not a square of the city.
refusal-not-held = You do not hold card { $card }.
refusal-other-building = Card { $card } must go to its own building: { $squares }.
refusal-full = { $square } has no free place.
refusal-no-building = There is no building on { $square }.
refusal-other-colour = These relatives must go to { $colour } or neutral buildings.
refusal-relative-standard = Relatives must go to another building than the one that you settled in.
refusal-relative-boxed = Each building takes one relative a turn, and the part that you settled in takes none.
refusal-too-many-relatives =
    { $count ->
        [one] Name only one square: you can place one relative with this move.
       *[other] Name at most { $count } squares: you have no more relatives than that.
    }
refusal-too-few-places = { $square } has too few free places for that many.
refusal-place-later = Name { $square } fewer times, and place the other relatives with your next move.
refusal-nobody-there = There is no piece on { $square }.
refusal-other-victim = On { $square } the omen can only take a piece from: { $seats }.
refusal-own-piece = Under the boxed rules an omen takes an opponent's piece.
refusal-under-lava = { $square } is under lava.
refusal-first-tile = The first { $symbol } tile must go on { $square }.
refusal-reserved = { $square } is kept for the first { $symbol } tile.
refusal-not-touching = { $square } shares no edge with { $tile } lava.
refusal-other-face = On { $square } this tile can only show: { $symbols }.
refusal-not-yours = You have no piece on { $square }.
refusal-resting-standard = The piece on { $square } has just run. It could go again only if it had joined another piece, or were your last.
refusal-resting-boxed = The piece on { $square } has just run. It could go again only if it had started alone, or were your last.
refusal-gate-too-far = The way out from { $origin } takes { $needed } steps, counting the gate, and a piece there has { $steps }.
refusal-same-square = A run must end on another square.
refusal-too-far =
    { $square } is out of reach: a piece on { $origin } has { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, and cannot cross lava.

audit-pieces = Seat { $number } has more than its { $most } pieces, counting the supply, the saved and the dead.
audit-cards = The position has too many of the card { $card }: the most is { $most }.
audit-tiles = The position has too many { $tile } tiles: the most is { $most }.
audit-early-lava = position.lava must be empty in the phase { $phase }.
audit-under-lava = position.pieces.{ $square } is under lava.
audit-places = position.pieces.{ $square } has more pieces than the square's { $most } places.

## Rules

topic-overview = How to play
topic-overview-body =
    { "" }**Get the most people out of Pompeii alive.** The game has two halves.

    { "" }**1. Settle.** On your turn, play a card and put a piece in the building with that number. Once the first AD 79 card turns up, settling in a busy building brings relatives along, and omens throw pieces into the volcano.

    { "" }**2. Flee.** When the second AD 79 turns up, Vesuvius erupts. On your turn you lay a lava tile, which kills the pieces under it. After the first six tiles, you then run two of your pieces towards the gates. The bigger the crowd on a square, the further a piece runs from it.

    The game ends when the city is empty or the tiles run out. Most saved wins, then fewest dead; players still level share the win.

    { "" }**Tips.** Settle near gates, in crowds, and away from the six symbols where lava starts. Sharing a square makes its other owners slow to bury it.
topic-settling = Settling
topic-settling-body =
    { "" }**Play a card** and put a piece on a free place of that building. If the building is full, the card is **wild**: use any free place, neutral ones too, but bring no relatives.

    { "" }**Relatives** come once the first AD 79 has been drawn. For each piece, of any colour, that was already in the building, you may place one more: in another building of the same colour, or in a neutral one. Relatives bring none of their own.

    Then you **draw**. An **omen** makes you throw any one piece into the volcano, and draw again.

    With no piece left to place, you discard a card and draw.

    { "" }**Vesuvius erupts** when the second AD 79 is drawn, or when a player starts a turn with only wild cards. The second AD 79 is among the last 16 cards (11 with four players). Cards and unplaced pieces leave the game, and the next player draws the first tile.
topic-lava = Lava
topic-lava-body =
    Each turn starts with a tile from the bag. It shows one of six symbols: 📜 scroll, 🪙 coin, 🏺 vase, 🏛️ column, 🎭 mask or 🪖 helmet.

    - A symbol's **first tile** goes on the square that shows it. Until then no other lava may go there.
    - **Later tiles** go on a free square that shares an edge with a tile of the same symbol.
    - A tile with nowhere to go is set aside, and the turn goes on.

    Pieces under a tile **die**. So does every piece that is left with no path to an open gate. A gate is closed once its square is covered.

    Nobody moves during the first six tiles. A player with no pieces left still lays tiles.
topic-escape = Escape
topic-escape-body =
    From the seventh tile on, you have **two runs** after the tile.

    A piece runs up to **as many steps as there are pieces on its square**, of any colour and counting itself. Steps go up, down, left or right, never onto lava. A square holds any number of pieces.

    Stepping out of a gate's square is **one more step**, and saves the piece.

    The two runs use **different pieces**, unless the first ended on a square that already held a piece, or the piece is your last in the city. Its range is then counted afresh.

    When the city is empty, or after the turn that drew the last tile, the game ends and whoever is still inside dies.
topic-picture = Reading the board
topic-picture-body =
    Squares are named by column and row, from **a1** in the north-west to **k7**.

    - **Buildings** show their number and colour. Neutral ones are sand-coloured and have no number. Each block is one part of a building. Hollow circles are free places. After the eruption buildings no longer matter, and fade.
    - **Pieces** show their seat's number. In a big crowd, each seat has one piece with a count beside it, under the total.
    - **Gates** are the green arrows in the city wall. A cross replaces the arrow once a gate is closed.
    - **Red symbols** on the streets show where each kind of lava starts.
    - **Red tiles** are lava.
    - **White frames** and arrows mark the last moves, and a black tag counts the pieces that just died there.
    - While you choose, **blue frames** mark the squares that you may pick, and a gate that you can get out of now is blue.
topic-options = Options
topic-options-body =
    { options-boxed }
    - With two players, each has 36 pieces instead of 30.
    { options-rest }
topic-options-body-pieces =
    { "" }**At this table, each player has { $pieces } pieces.**

    { options-boxed }
    { options-rest }
options-boxed = { "" }**Boxed rules** follow the printed game where it differs from the standard rules:
options-rest =
    - Relatives are counted in the part that you settle in, not the whole building. At most one goes to each building, and one may go to the same building's other part.
    - An omen must take an opponent's piece.
    - A piece runs twice only if it stood alone as the turn began, or is your last.

    { "" }**Two-faced tiles:** three more tiles join the bag. Whoever lays one picks its face.

    { "" }**Volcano god:** the last seat has no pieces, cards or score. It picks every omen's victim and lays every tile.

    { "" }**Meeples** change only how the pieces are drawn.
