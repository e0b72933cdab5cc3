seat = Seat { $number }
none = none
hand-empty = You hold no cards.
list-separator = { ", " }
with-cost = { $label } ({ $cost })
verb-with-words = { $verb }: { $words }

word-accept = Yes
word-decline = No
word-continue = Continue
word-end = End turn
help-accept = Agree to the request.
help-decline = Turn the request down. It costs nobody anything.
help-continue = Go on without playing a card.

prompt-verb = What will you do?
prompt-seat = Which player?
prompt-card = Which card?

decision-turn = your turn
decision-consent = your consent is needed

event-turn-began = { $seat }'s turn
event-game-ended =
    { $seats_count ->
        [0] 💀 The game is lost.
       *[other] 🏆 The game is won by { $seats }.
    }

## Refused moves

refusal-game-over = The game is over.
refusal-no-seat = A move starts with a seat's number, which { $text } does not.
refusal-no-such-seat = There is no seat { $number }.
refusal-no-words = The move is empty.
refusal-too-long = That is too long for a move: the limit is { $most } characters.
refusal-too-many-words = That is too long for a move: the limit is { $most } words.
refusal-unknown-verb = “{ $word }” is not a move in this game.
refusal-not-now = “{ $verb }” is not possible right now.
refusal-not-your-turn = It is { $seat }'s turn.
refusal-choice-open = The game is waiting for { $seats } to decide something first.
refusal-unfinished = “{ $verb }” needs more words.
refusal-extra-word = The move is already whole before “{ $word }”.
refusal-not-offered = “{ $word }” is not one of the choices for “{ $verb }” here.
refusal-unread = “{ $text }” could not be read as part of a move. Type one move at a time.
refusal-negated = Type what you want to do, rather than what you don't.
refusal-ambiguous = “{ $text }” could mean: { $words }.
refusal-ambiguous-player = “{ $text }” could mean: { $seats }.
refusal-unknown-player = Nobody here is called “{ $text }”. The players are { $seats }.

## Typed moves

typed-question =
    { $count ->
        [one] ❓ You typed “{ $text }”. Is this the move that you mean?
       *[other] ❓ You typed “{ $text }”. Which move do you mean?
    }
typed-quote = -# You typed “{ $text }”.
typed-example = -# You typed “{ $text }”. A move that you could type now is **{ $move }**

# Lists of what may be typed. Both languages' lists are always read.
synonyms-accept = y, yeah, yep, ok, okay, sure, agree, consent, allow, go ahead, fine
synonyms-decline = n, nope, refuse, reject, deny, no thanks, pass, skip
synonyms-continue = pass, skip, no, no thanks, go on, carry on
synonyms-end = done, finish, finished, pass, skip
myself = me, myself
others = teammate, partner, opponent, rival, enemy
seat-colour-1 = orange
seat-colour-2 = green
seat-colour-3 = purple
seat-colour-4 = white
seat-colour-5 = brown
typed-tools = undo, take back, take it back, hint
# The t is that of don't.
negations =
    not, never, cannot, without, dont, cant, wont, don't, can't, won't, shan't, doesn't, didn't
    isn't, aren't, haven't, mustn't, needn't, couldn't, shouldn't, wouldn't
# Words that say nothing about a move. A negation is never one.
fillers =
    a, an, the, to, into, onto, on, in, at, of, for, by, via, and, then, over, up, here, it, its
    i, i'll, i'd, i'm, i am, my, our, we, let's, will, would, like, want, wanna, can, do, make
    play, use, choose, pick, card, cards, turn, action, player, please, pls, thanks, now, just
    again, another, once more, s, one of, guy
synonyms-topic-overview = win, lose, winning, losing, how to win, goal
marks-goal = towards
marks-origin = from
marks-means = with, using, discard, discarding, paying, spending

## Files and set-ups

file-unreadable = The file cannot be read: { $cause }
file-unwritable = The file cannot be written: { $cause }
file-too-big = The file is larger than the limit of 1 MB.
file-empty = The file is empty.
file-not-unicode = The file is not Unicode text. Save it as UTF-8.
file-not-json = The file is not valid JSON at line { $line }, column { $column }, near { $near }.
file-number-too-long = The file holds a number with thousands of digits.
file-too-deep = The file is nested more than { $most } levels deep.
file-repeated-key = The key { $name } is given twice.
setup-missing = { $path } is missing.
setup-unknown-key = { $path } has the unknown key { $name }. Known keys: { $choices }
setup-not-object = { $path } must be an object, not { $value }.
setup-not-list = { $path } must be a list, not { $value }.
setup-not-text = { $path } must be a string, not { $value }.
setup-not-flag = { $path } must be true or false, not { $value }.
setup-not-integer = { $path } must be a whole number from { $low } to { $high }, not { $value }.
setup-not-one-of = { $path } cannot be { $value }. Choose from: { $choices }
setup-too-long = { $path } has more than { $most } entries.
setup-repeated = { $path } names the same thing twice: { $value }
setup-two-rests = { $path } may hold "..." only once.
setup-one-a-seat = { $path } needs one entry for each of the { $players } seats.
setup-newer-format = The record has format { $value }, which needs a newer Gamemaster.
setup-damaged = The saved game is too damaged to read: { $cause }
setup-bad-task = { $path } cannot happen in this position.
audit-card = The card { $card } is in { $count } places; it must be in exactly one.
audit-role = More than one seat has the role { $role }.
audit-too-many = The position has too many of { $thing }: the most is { $most }.
