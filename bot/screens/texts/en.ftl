## The table

status-lobby = gathering players
status-playing = in play
status-paused = paused
status-finished = game over
status-abandoned = ended early
table-computer = Computer { $number }
table-namesake = { $name } ({ $number })
table-waiting-for = waiting for { $players }
with-deadline = { $text } ⏳due { $due }
table-call = { $player }: { $decision }
table-private-halt = ✋ If you hold an event, press **Play** to use it or pass.
table-overdue = ⏰ { $seat } is out of time. Any other player may choose what happens.
table-end-proposed = 🏳️ { $seats } voted to end the game. It ends if everyone agrees.
table-away = 🏖️ { $seat } is away until { $until }, and their clock stands still.
table-seat-left = 🪑 { $seat } is open, as { $name } has left. Anyone can take it over, hand and all.
table-seat-emptied = 🪑 { $seat } is open, as { $name } was removed. Anyone can take it over, hand and all.
table-moved = {"**"}{ $game }** has moved to { $channel }.
table-someone = someone
summons-overdue = 🔔 { $players }: someone is out of time. Choose what happens.
summons-open-seat = 🔔 { $players }: the game is waiting on an open seat. Find a substitute, or give it to a computer.
summons-vote = 🔔 { $players }: a vote needs your answer.
summons-stop = 🔔 { $players }: if you hold an event, the game may be waiting for you.
need-overdue = someone is out of time
need-open-seat = an open seat holds it up
need-vote = a vote needs your answer
need-stop = an event may be played
proposal-pace = 🗳️ A new pace is proposed ({ $pace }). It needs the agreement of { $missing }.
proposal-return = 🗳️ { $name } asks to come back, in seat { $number }. It needs the agreement of { $missing }, or of a moderator.
proposal-sit = 🗳️ { $name } asks for seat { $number }. This table is by invitation, so it needs the agreement of { $missing }, or of a moderator.
notice-undone = ↩️ { $seat } took back a move.
notice-seat-open = 🪑 { $seat } is open. Anyone can take it over, hand and all.
notice-substituted = 🪑 { $seat } has taken over the open seat.
notice-paused = ⏸️ The game is paused, and no clock is running.
notice-resumed = ▶️ The game goes on.
notice-settings =
    { $seat_id ->
        [none] ⚙️ A moderator
       *[other] ⚙️ { $seat }
    } changed the table's settings: see `/table settings`.
notice-abandoned = 🏳️ The game was ended early.
notice-idle = 💤 Nobody has played for a long time, so the game is paused and this channel is free. **Resume** goes on from here.
notice-played-on = ▶️ { $seat } wants to play on, so the vote to end is off.
notice-new-pace = ⚙️ The new pace was agreed, and now applies.
notice-pace-refused = 🗳️ The new pace was turned down.
notice-return-refused = 🗳️ The request for a seat was turned down.
note-consent = *{ $seat } had consented in advance.*
note-standing = *{ $seat } had chosen in advance:*
note-timeout =
    { $about_id ->
        [consent] {"*"}Time ran out before { $seat } answered, so the request lapsed.*
        [secret] {"*"}Time ran out, so the table chose at random for { $seat }.*
       *[other] {"*"}Time ran out, so the table answered for { $seat }.*
    }
note-covered = *The others had a harmless move played for { $seat }.*
note-forced = *{ $seat } had only one move, so it was made for them.*
note-asks = ❓ { $seat }: “What do you hold, and what are you after?”
note-asks-aims = ❓ { $seat }: “What are you after?”
note-plan-followed = 💬 { $seat }: “Good plan, { $other }. I'll follow it.”
note-plan-declined = 💬 { $seat }: “Thanks, { $other }, but I see something more pressing.”
note-vote-dropped = *{ $seat } played on, which takes back their vote to end.*
alt-board = The board of { $game }. { $summary }
alt-hand = Your hand. { $cards }
alt-chances = A plot of each side's chance of winning, turn by turn.
alt-course = A plot, turn by turn, of: { $figures }
final-won = 🏆 Victory for { $seats }!
final-all-won = 🏆 You all win!
final-lost = 💀 You all lose.
final-turns = Turns
log-heading = 📜 **Turns { $first }–{ $last } of { $total }**
log-opening = 📜 **Before the first turn**
replay-opening = 🎞️ **Before the first turn** ({ $total } follow)
replay-heading =
    { $turn ->
        [0] 🎞️ **The deal** ({ $total } turns follow)
       *[other] 🎞️ **After turn { $turn } of { $total }**
    }
replay-animating = Making the animation. It will appear here.
replay-animation = { $game }, turn by turn
replay-go-to = Go to a turn: { $first }–{ $last }
replay-turn = Turn { $turn }
review-waiting = 📈 The review is about to be made. Running games go first, so it may take a minute.
review-making = 📈 Going through the game, turn by turn…
review-heading = 📈 **{ $game }** · the chance of winning, turn by turn
review-assumes = The chances are estimates, and assume that strong computers play on.
review-no-moments = No moment of this game stands out.
review-look-closer = Only you see where you could have done better. Tap a letter to look closer.
review-opening = Before the first turn
review-points = { $points } { $points ->
        [one] point
       *[other] points
    }
review-lucky-team = Luck was with the team (chance +{ review-points }).
review-unlucky-team = Luck was against the team (chance −{ review-points }).
review-lucky = Luck was with { $seat } (chance +{ review-points }).
review-unlucky = Luck was against { $seat } (chance −{ review-points }).
review-good = A fine choice by { $seat } (chance +{ review-points }).
review-mistake = Another move would have raised your chance by about { review-points }.
review-lapse = { $seat } missed a better move (chance −{ review-points }).
review-swing = Over this turn, { $seat }'s chance went from { $was }% to { $now }%.
review-swing-team = Over this turn, the team's chance went from { $was }% to { $now }%.
review-luck-share = Luck accounts for { review-points } of that.
review-lucky-too = 🎲 Besides, luck raised the chance by { review-points } in this turn.
review-unlucky-too = 🎲 Besides, luck lowered the chance by { review-points } in this turn.
review-played = **Played:** { $moves }
review-better = **Better:**
review-better-for = **Better, as seen from { $seat }'s seat:**
review-good-steps = **Played, and why, as seen from { $seat }'s seat:**
review-drawn-as-plan = The picture numbers these moves on the board as it stood.
review-drawn-as-played = The picture shows the board with these moves made.
review-choice-basis = Moves are judged only by what their player knew then.
review-luck-basis = Luck is what nobody chose: what turned up, and what might have but didn't.
review-play-from = Playing on starts a private, unrated game just before this, with the hidden cards dealt afresh.
branch-tag = played on from a review
hand-heading-alone = 🃏 **Your hand in { $game }**
hand-heading = 🃏 **Your hand in { $game }** · { $channel }
hand-seat = You are { $symbol } **player { $number }**.
hand-departed = You no longer have a seat in this game of { $game }.
trouble-channel = ⚠️ I can't find { $channel }, where your game of { $game } was.
trouble-permissions = ⚠️ I can't post your game of { $game } in { $channel }. I need View Channel, Send Messages (in Threads), Embed Links, Attach Files and Read Message History there.
trouble-locked = ⚠️ The thread { $channel }, with your game of { $game }, is locked.
trouble-next = The game is safe and its clocks have stopped. Use `/table resume` there once that is mended, or in another channel of the server.
trouble-short = ⚠️ I can't post in this game's channel. Use `/table resume` in one where I can.

## The lobby

lobby-heading = ## { $game }
lobby-players = **Players: { $count }** (needs { $least } to { $most })
lobby-vote = 🗳️ **{ $option }** applies only if every player presses its button.
lobby-dms = -# Your hand comes by DM. Any player can press Start.
lobby-order-shuffled = -# The seats are shuffled. The game's rules say who starts.
lobby-order-sun = -# The seats follow the sun, so that your turn is waiting each evening. The game's rules say who starts.
lobby-order-set = -# This seat order has been set. The game's rules say who starts.
lobby-invited = 🔁 { $player }: a rematch? Press Join.
order-heading = 🪑 **Seats.** A player can tap a name to move it up.
order-bystander = Who plays this part: { $role }?
lobby-pick = { $option } (optional; otherwise random)
lobby-started = **{ $game }** has begun. Follow it below.
lobby-expired = This lobby for **{ $game }** stood idle and has closed. `/new` opens another.
lobby-closed = This lobby for **{ $game }** has closed.
lobby-heading-named = ## { $game } · { $name }
lobby-alone = -# Only you are at this table. It has no clock, and is never rated.
lobby-asked = ✉️ Invited: { $names }
lobby-invited-only = 🔒 Only those who are invited can join.
lobby-starts-itself = ⏱️ It starts by itself once it has { $count } players.
lobby-starts-at = ⏱️ The table is full, and starts by itself { $when }.
lobby-pick-newest = { $option }, for the seat you took last
organise-invite = Invite people…
organise-change = Change a setting…
organise-people = Change owner, remove or uninvite…
organise-on = Turn on: { $option }
organise-off = Turn off: { $option }
organise-size = Up to { $count } players
organise-hand-on = Make { $name } the owner
organise-remove = Remove { $name }
organise-uninvite = Uninvite { $name }
organise-name = Its name (leave empty for none)
organise-help = -# An invitation pings once, and seats nobody until they press Join.
organise-away = -# To invite people, open this screen in the table's server.
invitation = ✉️ { $players }: you are invited to a game of **{ $game }**.
advert =
    { $count ->
        [1] 📣 { $role }: a table of **{ $game }** has a seat free.
       *[other] 📣 { $role }: a table of **{ $game }** has { $count } seats free.
    }
level-easy = easy
level-strong = strong
pace-live = Live: minutes a turn
pace-daily = Daily: a day a turn
pace-none = No clock
pace-times =
    { $pace ->
        [live] Live
       *[other] Daily
    }: { $turn } a turn, { $reaction } to react
pace-times-slow =
    { $events ->
        [yes] Daily: { $turn } a turn or answer, { $reaction } to play an event
       *[no] Daily: { $turn } a turn or answer
    }
duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
language-en = English
language-ja = 日本語
language-auto = The server's, or else the opener's
scope-mine = My tables
scope-server = This server's tables, to join or watch
scope-finished = My finished games
scope-past = This server's finished games

## The panel

panel-since = Since your last move:
panel-so-far = So far:
panel-seat = You are { $symbol } **player { $number }** · { $legend }
panel-note = 📝 { $note }
prompt-other = Other moves
set-pick = Pick { $count }, in any order
set-pick-up-to = Pick up to { $count }, in any order
set-fewer = ❗ You have picked only { $count } of the { $most } allowed. Pick more, or go on with fewer.
button-fewer =
    { $count ->
        [0] Pick none
       *[other] Go on with only { $count }
    }
panel-lock = -# A move marked 🔒 cannot be taken back.
panel-overdue = ⏰ You are out of time. You can still move, until the others decide otherwise.
hint = 💡 **{ $move }** — { $reason }
hint-pass = 💡 Keep your events for later, and pass.
plan-heading = 🧭 **A plan for { $seat }.** Nothing is played yet. Once you post it, everyone sees it, with any card it names.
plan-posted = 🧭 **{ $seat } suggests:** { $moves }
plan-posted-for = 🧭 **{ $seat } suggests to { $other }:** { $moves }
plan-withdrawn = 🧭 The plan from { $seat } is withdrawn, since “{ $move }” would no longer do the same.
queue-heading = ⏩ **Your next turn.** Only you see it. It is played when your turn comes, if every move would still do the same; otherwise you are asked. A move marked ⏩ completes it.
queue-set = ⏩ Your next turn is queued: { $moves }
queue-misfit =
    ❕ { $why ->
        [declined] “{ $move }” was not agreed to.
        [changed] As things stand, “{ $move }” would not do the same, so you would be asked.
       *[illegal] As things stand, “{ $move }” is not possible, so you would be asked.
    }
dropped =
    ❕ { $why ->
        [declined] “{ $move }” was not agreed to, so the rest of your queued turn was dropped.
        [changed] What you set in advance was not played: “{ $move }” would now have another place, cost or effect.
       *[illegal] What you set in advance was not played: “{ $move }” is not possible now.
    }
dropped-all = ❕ Nothing that you ranked is left.
offer-heading = ⏩ **Before you go:** what you set now, the table won't have to wait for.
consent-offer = 🤝 Each request for your consent holds the game up until you answer. You can agree now, for this table, and take it back under More.
consent-given = 🤝 You consent in advance at this table. More, on your panel, takes it back.
consent-any = Consent in advance covers every move that would ask you.
events-heading = ⏩ **When would you play your events?** Stopping to ask you can cost the table hours. You can always play one from your panel.
event-set = ⏩ { $card } will be played for you after the next epidemic.
when-never = Don't stop for it: { $card }
when-matters = Ask after an epidemic: { $card }
when-always = Ask at every chance: { $card }
when-play = Play after the next epidemic: { $card }
plan-sent = 🧭 Your plan is on the board.
plan-replaces = You can have one plan at a time, so this will replace your plan for { $seat }.
plan-may-be-declined = A computer follows a plan unless it sees a clearly better one.
talk-heading = 💬 **Table talk.** Everyone who can see this game sees what is said, and computers plan by it. Once something is said, earlier moves can't be undone.
talk-heard = What each said last, though hands may have changed since:
talk-preview = You could say:
talk-hushed = Computers now speak only if asked. They can't plan by each other's secret hands until then, so they play far worse.
talk-sent = ✅ You have told the table.
talk-asked = ✅ You have asked the table.
options-heading = ⚙️ **At this table.** `/settings` has what applies to all your tables.
standing-next = Add your next choice
standing-random = At random
standing-on = On
standing-unset = Nothing is set, so you will be asked.
standing-set = Set: **{ $choice }**
standing-line = ⏩ Set in advance ({ $verb }): { $choice }
standing-second = Tap a second choice, in case the first is ruled out.
standing-repeats = ❕ If you choose the same every time, the others will notice.
standing-now = You are being asked now, so **this is your pick**, not one for later.
afterwards-ask = Use it once, then ask me
afterwards-random = Use it once, then choose at random
afterwards-again = Use it every time
rules-topics = More topics
rules-which = Which game's rules?

## Lessons

learn-which = 🎓 **Which game would you like to learn?** Each takes about five minutes, and only you see it.
learn-progress = **{ $game }** · { $done } of { $total } lessons done
learn-heading = 🎓 **{ $game }.** In each lesson you make the moves yourself, as you would in a game. You can stop at any time, and go on later.
learn-typing = -# To type a move in a lesson, use the “move” option of `/learn`.
learn-lesson = Lesson { $number }: { $title }
learn-pick = Go to a lesson
learn-exercise =
    { $steps ->
        [1] 🎓 **{ $game } · Lesson { $number }: { $title }**
       *[other] 🎓 **{ $game } · Lesson { $number }: { $title }** ({ $step }/{ $steps })
    }
learn-task = 🎯 **{ $task }**
learn-answer = 💡 One way to do it: { $moves }
learn-finished = 🎉 That was the last lesson. Ready for a real game?

## Buttons

button-play = Play
button-hand = Hand
button-rules = Rules
button-try-it = Try it in a lesson
button-board = Board / 盤面
button-watch = Watch
button-unwatch = Stop watching
button-log = Log
button-show = Show to channel
button-channel = Go to the table
button-join = Join
button-leave = Leave
button-start = Start
button-add-computer = Add computer: { $level }
button-remove = Remove computer
button-thread = Play in a new thread
button-post = Play in a new post
button-allow-all = Allow every channel
button-always = Always, at this table
button-pass = Pass
button-undo = Undo
button-hint = Hint
button-confirm-move = Confirm
button-trip = { $first } → { $second }
button-refresh = Refresh
button-more = More
button-back = Back
button-clear = Clear
button-turn-on = Turn on
button-stop-once = Stop once this turn for my events
button-consents = Always consent at this table
button-standing = Set in advance: { $verb }
button-plan = Plan
button-talk = Talk
button-plan-for = Plan for { $seat }
button-say = Say that
button-ask-table = Ask the others
button-hush = Computers speak only if asked
button-plan-post = Post the plan
button-plan-drop = Remove last step
button-plan-play = Play this plan
button-wait = Keep waiting
button-cover = Play a harmless move
button-open-seat = Open the seat
button-sit = Take the open seat
button-sit-in = Take seat { $number }
button-seats = Give it to a computer
button-hand-over = { $seat } → computer: { $level }
button-quit = Leave the game
button-resume = Resume
button-end = Vote to end the game
button-force-end = End it now, as a moderator
button-play-on = Play on
button-rematch = Rematch
button-replay = Replay
button-review = Review
button-play-from = Play on from here
button-animate = Animation
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
button-earlier = Earlier
button-latest = Latest
button-forget = Forget me
button-order = Seats
button-reset-order = Let the table decide
button-removable = Remove someone
button-remove-person = Remove them
button-unbar = Let those removed come back
button-agree-ahead = Agree in advance
button-queue = Queue my next turn
button-queue-set = Queue this much
button-withdraw-queue = Withdraw my queued turn
button-withdraw-plan = Withdraw my plan
button-plan-play-of = Play the plan from { $seat }
button-events = When to play my events
button-keep-events = Don't stop for any of these
button-hand-over-mine = Give my seat to the computer
button-allow-pace = Agree to the pace
button-refuse-pace = Keep this pace
button-allow-return = Let them back
button-refuse-return = Don't let them back
button-export = Export
button-digest = Once a day instead
button-every-turn = Every turn instead
button-away = Away…
button-home = I am back
button-whole-board = Whole board
button-close-up = Close-up
button-learn = Lessons
button-learn-game = Learn to play
button-learn-start = Start
button-learn-on = Go on
button-other-games = Other games
button-again = Try again
button-show-me = Show me how
button-next-lesson = Next lesson
button-with-computer = Play with an easy computer
button-against-computer = Play against an easy computer
button-organise = Invite & set up
button-options = Options
button-lobby = Lobby
button-ask-name = Name the table
button-invited-only = By invitation only
button-when-full = Start when full
button-advertise = Ping @{ $role }
button-decline = Not this time
button-add-seat = Another seat for me
button-drop-seat = One seat fewer
button-sit-too = Play seat { $number } too
button-turn-to = To seat { $number }
button-next-table = Next table ({ $count } waiting)
button-ask-end = End this game
button-give-up = Give up
button-allow-sit = Let them in
button-refuse-sit = Don't let them in
button-moment = Next big moment
button-challenge-on = Go on: { $game }
button-week-before = Earlier week
button-this-week = This week's challenge
button-standings = Standings
button-share-result = Share in this channel
button-no-role = Ping no role
button-no-standings = Don't post standings

## Private replies

reply-done = ✅ Done.
reply-on = on
reply-off = off
reply-opened = ✅ Your lobby is open in { $channel }.
reply-joined = ✅ You have a seat.
reply-joined-in = ✅ You have a seat, in { $channel }.
reply-declined = You have turned the invitation down.
reply-handed-on = 👑 { $seat } now owns this lobby.
reply-advertised = 📣 I have pinged the role.
reply-not-pinged-again = { $name } is invited again, but is pinged only once for a table.
reply-asked-to-sit = You can't just sit down at this table, so I have asked its players whether you may.
reply-confirm-end-alone = End this game of { $game }? It can't be restarted.
reply-confirm-give-up = Give up on { $game }? It counts as your one try at this deal, and ranks last.
reply-dms = -# Your hand comes by DM; `/settings` turns that off.
reply-no-dms = Your DMs are off in `/settings`, so use the Hand button.
reply-dms-closed = ✉️ I can't send you DMs, so use the Hand button. Once they are open, change anything in `/settings` and I will try again.
reply-busy-post = This post already has a table. Yours can have a post of its own.
reply-kept-to-forum = This server keeps games to { $channels }. I can open a post for yours in { $forum }.
thread-name = { $game } · { $opener }
reply-busy-thread = This channel already has a table. Yours can go in a thread.
reply-watching = 👀 I will send you each turn's board by DM.
reply-watching-daily = 👀 I will send you one digest a day by DM, and the result.
reply-not-watching = You are no longer watching this table.
reply-which-table = Which game shall go on here?
reply-confirm-leave = Leave this game? Your seat, with its hand, will be open for someone else to take.
reply-confirm-hand-over = Give your own seat to the computer? You can't take it back.
reply-leaving-loses = Leaving counts as last place.
reply-remove = Whom shall I remove?
reply-nobody-to-remove = There is nobody else to remove.
reply-confirm-remove = Remove { $seat } from this table? They can come back only if they are let in again.
reply-asked-to-return = You were removed from this table, so I have asked the players whether you may come back.
reply-pace-proposed = 🗳️ Proposed: **{ $pace }**. It applies once every player has agreed, on the board.
reply-left = You have left the game.
reply-hand-over = Which seat shall the computer play? To pass yours to a person, use `/table leave`; they can then take it.
reply-open-seats = These seats are open. You take over the seat's pieces and hand.
reply-confirm-end = A game ends early if every player votes for it, or if someone who manages the channel ends it. It can't be restarted.
reply-table-settings =
    Pace: **{ $pace }**
    Language: **{ $language }**
    Hints: **{ $hints }**
    -# Change them with the options of `/table settings`.
reply-server =
    New tables in this server:
    Language: **{ $language }**
    Pace: **{ $pace }**
    Always in a thread: **{ $threads }**
    -# To change these three, send `/server` with its “language”, “pace” or “threads” option.
server-anywhere = Channels: **any**
server-kept-to = Channels: only { $channels }, with their threads
server-choose = Keep games to chosen channels…
server-add = Allow games here
server-add-forum = Allow games in this forum, one post a game
server-remove = Take it off the list
server-role = A lobby's owner may ping: { $role }, once an hour at most
server-no-role = A lobby's owner may ping: **no role**
server-choose-role = A role to ping for open tables…
server-standings = Weekly standings go to: { $channel }
server-no-standings = Weekly standings go to: **no channel**
server-choose-standings = A channel for weekly standings…
server-permitted = ✅ I have the permissions that a game needs in this channel.
server-no-threads = ⚠️ To open a thread or post in { $channel }, I also need: **{ $names }**.
reply-test-over = That test is over. A moderator can delete its message.
reply-export = Here is the record of the game of { $game } that ended { $ended }. `gamemaster replay { $file }` plays it back.
reply-confirm-forget = This deletes your id, name, settings and statistics for good, with the games that you played alone. Your seats in other games open for others, and those games stay whole. Messages already in Discord stay there. It gives no second try at this week's challenge.
reply-forgotten = Done. I no longer hold your id, name, settings or results.

settings-heading =
    ⚙️ **Your settings**, for every table.
    In your quiet hours, pings are silent and your clocks stand still (live tables aside).
    “Always consent” says yes for you whenever a teammate's move needs your consent.
    -# For another time zone or other hours, use the options of `/settings`.
settings-quiet-offer = 🌙 Pick your time zone, and at night your pings are silent and your clock stops.
settings-quiet-on = 🌙 In the quiet hours below, your pings are silent and your clocks stand still.
settings-saved = ✅ Saved.
settings-zone = Time zone
settings-zone-is = 🕘 Your time zone is **{ $zone }**, where it is { $time }.
settings-zone-needed = ❕ Pick your time zone, and these quiet hours will begin.
settings-zone-assumed = ❕ Your quiet hours are counted in UTC until you pick your time zone.
settings-which-zone = That could be more than one time zone. Which is yours?
settings-away-until = 🏖️ You are away until { $until }.
away-heading = 🏖️ **Away.** Your clocks stand still, and your tables are told (live tables aside). You can be away for { $days } days at a stretch, and still play if you like.
away-last-day = My last day away
settings-local-time = It is { $time } there
settings-night = Quiet from { $start }:00 to { $end }:00
settings-no-night = No quiet hours
settings-language-auto = Language: as in Discord
settings-language-en = English
settings-language-ja = 日本語
settings-stops-never = Stop for my events: never
settings-stops-matters = Stop for my events: after an epidemic
settings-stops-always = Stop for my events: always
settings-dms = Send me DMs
settings-remind_by_dm = Remind me by DM
settings-always_consents = Always consent
settings-auto_moves = Play my only move
settings-notes = Explain new things

games-heading-mine = 🎲 **Your tables ({ $count })**
games-heading-server = 🎲 **Tables in this server**
games-none-mine = You have no tables. `/new` opens one.
games-none-server = This server has no tables that you can see. `/new` opens one, and `/challenge` has a deal to play alone.
games-awaited = 🔔 **{ $decision }** (asked { $since })
games-heading-finished = 🏁 **Your finished games**
games-none-finished = You have no finished games yet.
games-open-finished = Open one, to replay or export it
games-heading-past = 🏁 **Games finished in this server**
games-none-past = No game has finished in a channel that you can see.
games-other = Other lists…
games-in-dm = alone
games-seats = { $count } of { $most } seats taken
games-open-seat = under way, with an open seat
games-invited-only = 🔒 by invitation
games-pace-live = live
games-pace-daily = daily
games-pace-none = no clock
games-won = 🏆 won
games-lost = 💀 lost
stats-solo = -# 👤 Of those, alone or with several seats (never rated): { $wins }/{ $games }
stats-heading = 📊 **Your finished games** (won/played)
stats-game = **{ $game }** { $wins }/{ $games }
stats-uncounted = -# Neither won nor lost: { $count }
stats-leaders = Leaderboard: { $game }
stats-leader = { $place }. **{ $name }** { $points } (played { $games })
stats-no-leaders = No game between two or more people has finished in this server yet.
stats-method = -# OpenSkill ratings from this server's games between people.
challenge-heading = 🗓️ **Weekly challenge** · week of { $week }
challenge-rules = Everyone in this server gets the same deal of each game. You play it privately, **once**, with no hints: every seat in a cooperative game, and against strong computers in the others. Tapping a game starts your try. The week closes { $closes }.
challenge-tag = weekly challenge
challenge-tag-open = weekly challenge, closes { $when }
challenge-tag-closed = weekly challenge, closed: this try is no longer ranked
typed-other-table = 🔔 Another table is waiting for you too. What you type here goes to your own game of { $game }.
challenge-game = - **{ $game }**: { $state }
challenge-untried = not tried
challenge-unfinished = still playing
challenge-won = 🏆 won, margin { $margin }, { $turns } turns
challenge-lost = 💀 lost, margin { $margin }, { $turns } turns
challenge-gave-up = 🏳️ gave up
challenge-late = { $result } (late, unranked)
challenge-placed = { $result } (#{ $place } of { $count })
challenge-see = See the standings…
challenge-share = 🗓️ { $game } challenge, week of { $week }: { $result } (par: { $par })
challenge-opens = -# Its replay and export open when the week closes, { $when }.
standings-so-far = 🏆 **{ $game }: standings so far** · week of { $week }
standings-final = 🏆 **{ $game }: final standings** · week of { $week }
standings-nobody = Nobody has finished.
standings-par = 🤖 Par, by the strong computer: { $result }
standings-par-name = Par
standings-playing = Still playing: { $count }
standings-method = -# Ranked by result, then margin, then turns: fewer for a win, more for a loss. { $margin }
standings-replay = Open a try, to replay or export it…

guide-new = Open a lobby here…
guide =
    {"**"}Gamemaster** referees board games in this chat, over minutes or weeks.
    1. `/new` opens a lobby. Friends press **Join**, or you add computers, then **Start**. In a DM with me, you play alone.
    2. When you are pinged, press **Play**. Your private panel shows only legal moves.
    3. Your hand comes by DM, and a new board follows each turn.

    `/learn` teaches a game in five minutes
    `/play` opens the panel, or takes a typed move
    `/undo` takes a move back
    `/board` `/hand` `/log` `/rules` answer privately
    `/watch` follows a game by DM
    `/games` lists your tables, and those to join or watch
    `/challenge` is a weekly deal to play alone, the same for the whole server
    `/stats` counts your wins
    `/table` pauses, resumes, leaves, substitutes, removes, ends, replays, exports or rematches
    `/settings` sets language, quiet hours, time away and DMs
    `/forget-me` deletes your data
    `/server` sets a server's defaults

## Refusals

deny-no-table = There is no table in this channel. `/new` opens one, and `/games` lists yours.
deny-no-such-table = That table no longer exists.
deny-elsewhere = You have no seat at that table, and can't see it from here.
deny-not-in-server = That works only in a server's channel.
deny-not-started = The game has not started yet.
deny-closed = That lobby has closed. `/new` opens another.
deny-status-lobby = The game has not started yet.
deny-status-playing = The game is already under way.
deny-status-paused = The game is paused. `/table resume` sets it going.
deny-status-finished = The game is over.
deny-status-abandoned = That table has closed.
deny-still-running = That is only for a game that is over.
deny-not-seated = You have no seat in this game. You can follow it with `/board`, `/log` and `/watch`.
deny-already-seated = You already have a seat.
deny-full = The table is full.
deny-seat-kept = The seats that are left are kept for those invited.
deny-too-few = The game needs at least { $count } players. Invite a friend, or add a computer.
deny-taken = Someone else has chosen { $choice }.
deny-stale = That button was out of date, so nothing changed.
deny-already-played = That was done, so this second tap changed nothing.
deny-sent-twice = That move was made a moment ago, so this copy was ignored. To make it again, wait a few seconds, or add “again”.
deny-not-a-move = That is not a move. Use `/undo` to take one back, or the panel's button for a hint.
deny-not-yours = That button is for another player.
deny-table-continues = The table goes on by itself once everyone who was asked has passed.
deny-no-undo = There is nothing to undo. You can take back your own moves until something is revealed or someone else acts.
deny-no-hint = Hints are for when it is your move, at a table that has them on in `/table settings`.
deny-your-own-turn = It is you they are waiting for: press Play.
deny-not-overdue = That player is not out of time.
deny-seat-taken = That seat is not open.
deny-had-another-seat = You have had seat { $number } in this game, so you can't take another.
deny-removed = You were removed from this table. Whoever removed you can let you back, under Seats.
deny-not-owner = Only the lobby's owner (👑), or someone who manages this channel, can do that.
deny-invited-only = This table is by invitation. Ask its owner (👑) for one.
deny-not-invited = You have no invitation to this table.
deny-cannot-invite = { $player } is a bot, or can't see this channel, so I have not invited them.
deny-too-many-invited = A table can have at most { $count } unanswered invitations.
deny-too-many-seated = That allows only { $count } players, and more are seated.
deny-live-starts-by-hand = A live game needs everyone there, so someone has to press Start.
deny-no-role = This server has no role to ping. Someone who manages it can name one in `/server`.
deny-advertised = The role has already been pinged for this table.
deny-advert-closed = The role is pinged only for a table that anyone can join.
deny-role-resting = The role was pinged a short while ago. It can be pinged again <t:{ $at }:R>.
deny-role-everyone = I never ping everyone. Make a role for people who want to hear of games.
deny-role-unmentionable = That role can't be pinged. In its settings, allow anyone to mention it.
deny-limit-lobby = You can open { $count } lobbies an hour. Try again <t:{ $at }:R>.
deny-limit-review = You can ask for { $count } new reviews an hour. Try again <t:{ $at }:R>.
deny-no-review = Only a game that was played to its end has a review.
deny-branch-rematch = To try it again, use **Play on from here** in the first game's review.
deny-review-failed = This game's review could not be made. Its replay still works.
deny-limit-invitation = You can invite { $count } people a day. Try again <t:{ $at }:R>.
deny-limit-advert = You can ping a role { $count } times a day. Try again <t:{ $at }:R>.
deny-too-many-in-dms = You can have { $count } games open in this DM. `/games` lists them: finish or end one first.
deny-one-seat-each = Only in a cooperative game can one person have several seats.
deny-alone-no-clock = A game that you play alone has no clock. It waits for as long as you like.
deny-alone-no-others = This game is for one person alone.
deny-rematch-in-dm = That game was played in a DM, so its rematch is too.
deny-nothing-awaits = No other table is waiting for you.
deny-challenge-once = You have had your one try at this deal.
deny-challenge-closed = That week has closed. `/challenge` has this week's deals.
deny-challenge-sealed = That would give this week's deal away, so it opens once the week has closed.
deny-challenge-no-hints = A weekly challenge has no hints.
deny-challenge-own-play = A weekly challenge is for you to play yourself.
deny-asked-today = You have already asked for a seat here. You can ask once a day.
deny-cannot-remove = Only a lobby's owner, or someone who manages this channel, can remove a player.
deny-not-a-member = You are no longer in this game's server, so your seat has been opened.
deny-no-open-seat = No seat is open. A player opens theirs with `/table leave`.
deny-last-person = You are the only person left here. To stop, use `/table end`.
deny-not-in-charge = Only a player, or someone who manages this channel, can do that.
deny-not-manager = That takes the Manage Server permission.
deny-cannot-post = You may not post in this channel.
deny-nothing-to-resume = There is no paused game of yours to resume here.
deny-cannot-see = { $seat } can't see this channel, so the game can't go on here.
deny-another-server = A rematch stays in the server where the game was played.
deny-channel-busy = This channel already has a table.
deny-no-threads = I could not open a thread here. Try a text channel.
deny-no-tag = { $channel } demands a tag, and has none that I may use. A moderator can add one that is not for moderators only.
deny-permissions = I need these permissions here first: **{ $names }**.
deny-permissions-in = I need these permissions in { $channel } first: **{ $names }**.
deny-private-thread = I am not in this private thread, so I can't post here. Mention me ({ $bot }) in a message here, which adds me, and try again.
deny-not-added = My commands are installed in this server, but I am not a member of it, so I can't post. Someone who manages it can add me: <{ $link }>
deny-locked = This thread is locked, so I can't post in it. A moderator can unlock it, or you can use another channel.
deny-other-channels = This server keeps games to { $channels }. Please go there.
deny-too-many-channels = Games can be kept to at most { $count } channels. Take one off the list first.
deny-discord = Discord did not accept my answer, and that has been logged. Any move that you just made still counts: `/play` shows how the game stands.
deny-nothing-to-plan = There is no turn to plan right now.
deny-nothing-to-queue = Your next turn can't be queued right now.
deny-plan-reveals = A plan must stop before anything is revealed or another player has to decide.
deny-plan-empty = The plan has no steps yet.
deny-nobody-to-talk-to = There is no teammate to talk to in this game.
deny-nothing-to-say = You have nothing to tell just now.
deny-already-said = You have said that already.
deny-remark-changed = What you would say has changed. Please read it again below.
deny-talked-enough = You can speak or ask { $count } times in one turn.
deny-plan-stale = That plan is no longer possible.
deny-plan-not-yours = Only { $seat } can play this plan.
deny-dms-off = Watching works by DM, and you have DMs off in `/settings`.
deny-dms-closed = Watching works by DM, and Discord won't let me send you one. Allow DMs from this server and try again.
deny-too-many-watchers = This table already has { $count } watchers. The channel shows the same boards.
deny-too-many-tables = A player can have at most { $count } open tables. Finish or leave one first.
deny-too-fast = That was too many clicks at once, so this one was ignored.
deny-restarting = The bot is restarting, so nothing was done. Try again in a minute.
deny-swamped = The bot is overloaded, so nothing was done. Try again in a minute.
deny-hint-coming = Your hint is already on its way.
deny-hint-busy = Too many people are waiting for hints. Try again in a moment.
deny-animation-coming = An animation is already being made for you.
deny-animation-busy = Too many animations are being made just now. Try again in a minute.
deny-no-topic = No topic matches that. Pick one from the list that appears as you type.
deny-no-game = I don't know that game. Pick one from the list that appears as you type.
deny-no-lesson = You have no lesson open. `/learn` starts one.
deny-no-zone = I don't know that time zone. Type a city, a country or an offset, such as Tokyo or UTC+9.
deny-away-date = Give one date from { $first } to { $last }, or pick it from the list.
deny-away-used-up = You have been away for as long as is allowed. You can go again after a week back.
deny-busy = The table is very busy, and nothing changed. Try again.
deny-store =
    { $cause ->
        [full] The bot's disk is full
        [locked] The bot's database is locked by another program
       *[other] The bot's database is not answering
    }, so that could not be saved. Try again, and tell whoever hosts the bot if it goes on.
deny-corrupt = This table's saved game is damaged, so it has stopped. Tell whoever hosts the bot. Someone who manages the channel can free it with `/table end`.
deny-bug = Something went wrong on my side, and it has been logged. Press Play to see how the game stands.
word-permission-view_channel = View Channel
word-permission-send_messages = Send Messages
word-permission-send_messages_in_threads = Send Messages in Threads
word-permission-embed_links = Embed Links
word-permission-attach_files = Attach Files
word-permission-read_message_history = Read Message History
word-permission-create_public_threads = Create Public Threads
word-permission-create_posts = Create Posts
word-permission-connect = Connect

## Commands

with-mentions = { $name } ({ $mentions })
command-new-name = new
command-new = Open a lobby for a game
command-play-name = play
command-play = Open your move panel, or type a move
command-undo-name = undo
command-undo = Take back your last move
command-board-name = board
command-board = See the board, the discards and who is awaited
command-hand-name = hand
command-hand = See your hand
command-log-name = log
command-log = Read what has happened
command-watch-name = watch
command-watch = Follow this table by DM, or stop
command-rules-name = rules
command-rules = Read a game's rules, or look up a card, role, action or term
command-learn-name = learn
command-learn = Learn a game in a few short lessons
command-help-name = help
command-help = How this bot works
command-games-name = games
command-games = List your tables, tables to join or watch, and finished games
command-challenge-name = challenge
command-challenge = Play this week's deal, the same for the whole server, and see the standings
command-settings-name = settings
command-settings = Your language, time zone, quiet hours, time away, DMs and more
command-stats-name = stats
command-stats = Your wins, and this server's leaderboards
command-forget-me-name = forget-me
command-forget-me = Delete what the bot holds about you
command-server-name = server
command-server = Set this server's defaults and channels for games, and check my permissions here
command-table-name = table
command-table = Manage this channel's table
command-pause-name = pause
command-pause = Pause the game and its clocks
command-resume-name = resume
command-resume = Resume a paused game, here
command-leave-name = leave
command-leave = Give up your seat
command-substitute-name = substitute
command-substitute = Take an open seat, or give one to the computer
command-remove-name = remove
command-remove = Remove someone from the table
command-end-name = end
command-end = End the game early
command-table-settings-name = settings
command-table-settings = See or change the table's pace, language and hints
command-rematch-name = rematch
command-rematch = Open a lobby with the same game and players
command-replay-name = replay
command-replay = Step through the game turn by turn
command-export-name = export
command-export = Get the record of a game that is over
parameter-move-name = move
parameter-move = A move, such as "drive chicago"; leave it out for buttons
parameter-game-name = game
parameter-game = The game to learn
parameter-topic-name = topic
parameter-topic = A game, rule or card
parameter-pace-name = pace
parameter-pace = How much time players have
parameter-language-name = language
parameter-language = The language of the channel's messages
parameter-turn_minutes-name = turn_minutes
parameter-turn_minutes = Minutes for a turn
parameter-reaction_seconds-name = reaction_seconds
parameter-reaction_seconds = Seconds to give consent, play an event or make a secret choice
parameter-hints-name = hints
parameter-hints = Whether players have a Hint button
parameter-threads-name = threads
parameter-threads = Whether every game opens a thread of its own
parameter-scope-name = scope
parameter-scope = Whose tables
parameter-time_zone-name = time_zone
parameter-time_zone = A city, a country or an offset, such as Tokyo or UTC+9
parameter-quiet_from-name = quiet_from
parameter-quiet_from = The hour at which your quiet hours begin
parameter-quiet_until-name = quiet_until
parameter-quiet_until = The hour at which they end
parameter-away_until-name = away_until
parameter-away_until = Your last day away. Your clocks stand still until it ends.
