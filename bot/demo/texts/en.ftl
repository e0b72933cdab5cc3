channel = games
user-1 = Alice
user-2 = Bob
user-3 = Carol
user-4 = Dave
user-5 = Erin

page-title = Gamemaster demo
page-other-language = 日本語
# The page puts a name in place of the %.
page-awaited = The table is waiting for %. Switch →
page-play-as = Play as
page-dms = Direct messages
page-welcome = Welcome to the table
page-how = This page stands in for Discord; the bot behind it is the real one. Pick a game below. Then add a computer player, or switch to another of the five users and press Join.
page-no-dms = Your hand will come here once a game starts.
page-prompt = Type / for commands
page-select = Select
page-send = Send
page-earlier = Show earlier messages
page-private = Only you can see this
page-dismiss = Dismiss
page-thinking = Gamemaster is thinking…
page-yes = Yes
page-no = No
page-no-command = No such command here.
page-stopped = The demo has stopped. Start it again to play a new game.
