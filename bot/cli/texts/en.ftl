bad-viewer = --as takes a seat from 1 to { $players }, or "spectator".
bad-image = --image names the record itself. Give another file, such as board.png.
bad-game = There is no such game. Choose from: { $games }
move-refused = Move { $move } was refused: { $reason }
simulated = { $games } games, { $moves } moves, { $seconds } seconds
simulated-seat = Seat { $number } ({ $agent }) won { $wins }

moving-bad-urls = Give the source as sqlite:///PATH, then the target as postgresql://…
moving-no-source = There is no database at { $path }.
moving-not-empty = The target already holds data, so nothing was copied. Use an empty database.
moving-not-copied = The rows of "{ $table }" could not be copied exactly ({ $detail }), so nothing was copied.
moving-failed = { $cause ->
    [locked] The database is in use. Stop the bot, then try again.
    [newer] A newer release wrote one of the databases. Upgrade Gamemaster first.
    [safeguard] The target asks for { $detail }, which Gamemaster's PostgreSQL driver cannot do. Remove it, and use sslmode=verify-full&sslrootcert=system.
    [foreign] One of the databases is not Gamemaster's.
   *[other] A database could not be used ({ $detail }).
    } Nothing was copied.
moving-done = Copied and checked (tables: { $tables }, rows: { $rows }). Set DATABASE_URL to the target, and start the bot.

demo-ready = The demo is running at { $url } (Ctrl+C stops it; its games are not kept).
demo-port-taken = Port { $port } cannot be used. Choose another with --port, or leave --port out.
dotenv-stray = Line { $line } is not a setting. Write NAME=value, or start a comment with #.
dotenv-not-passed-on = { $name } in .env is not passed on to PostgreSQL. Set it in the environment, or put it in DATABASE_URL.
dotenv-misspelt = .env sets { $name }, which Gamemaster ignores. Did you mean { $meant }?
dotenv-misnamed = There is a file .env.txt, which is not read. Rename it to .env.
start-demo = No DISCORD_TOKEN is set, so this is the browser demo. To run in Discord: python start.py setup

setting-discord-token = DISCORD_TOKEN holds a space, a quote or another character that no token has. Paste the token again, alone after the =.
setting-database-url = DATABASE_URL must be sqlite:///PATH, with three slashes and a file, or postgresql://USER:PASSWORD@HOST/NAME.
setting-discord-api-url = DISCORD_API_URL must be an address such as http://127.0.0.1:8080/api/v10. Leave it out to use Discord itself.
setting-shard-count = SHARD_COUNT must be a whole number, 1 or more.
setting-shard-ids = SHARD_IDS must be a list such as 0,1. It needs SHARD_COUNT, and each number must be from 0 to SHARD_COUNT - 1.
setting-metrics-port = METRICS_PORT must be a whole number from 1 to 65535.
setting-metrics-host = METRICS_HOST must be an address of this machine without a port, such as 127.0.0.1.
setting-log-level = LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.
old-sqlite = This Python has SQLite { $found }, and Gamemaster needs { $needed } or later. Use a Python from python.org or a newer system (Debian 12, Ubuntu 22.04), deleting .venv first; or the Docker image; or PostgreSQL.
needs-postgres = PostgreSQL needs the "postgres" extra. Install it with: { $python } -m pip install asyncpg

token-missing = DISCORD_TOKEN is not set. The "setup" command asks for it and saves it. Or get a token at https://discord.com/developers/applications (your app > Bot > Reset Token), and put DISCORD_TOKEN=… in a file named .env in this folder. "gamemaster demo" needs no token.
token-rejected = Discord rejected DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications (your app > Bot > Reset Token; not the client secret or the public key). A DISCORD_TOKEN in the environment wins over the one in .env.
run-held = The bot has stopped, and will not try again by itself. Correct that, then start it again (under Compose: docker compose -f deploy/compose.yaml up -d --force-recreate).
gateway-bad-shard = Discord refused this shard (close code { $code }). Correct SHARD_COUNT and SHARD_IDS, or remove both.
gateway-more-shards = The bot is in too many servers for its shards (close code { $code }). Raise SHARD_COUNT, or remove it and start again.
gateway-outdated = Discord no longer accepts how this release connects (close code { $code }). Upgrade Gamemaster.
gateway-intents = Discord refused the bot's intents (close code { $code }), though it asks for no privileged one. Check the Bot page at https://discord.com/developers/applications, and upgrade Gamemaster.
gateway-closed = Discord closed the connection (close code { $code }). Start the bot again; no game is lost.
api-failed = Discord's API at { $address } could not be used ({ $detail }). { $proxied ->
    [yes] Check DISCORD_API_URL, and that the server it names is running.
   *[no] Check this machine's connection and https://discordstatus.com, then try again.
    }
api-refused = Discord refused a request (code { $code }): { $reason } Trying again won't help. Upgrade Gamemaster, or report this line as a bug.
api-not-json = it answered with { $kind }, not JSON
cannot-monitor = The monitoring address cannot be used: { $detail }. Choose another, or remove METRICS_PORT.
database-full = The disk is full, so the database ({ $place }) cannot be written. Free some space, then try again.
database-locked = Another program has locked the database ({ $place }). Close it, then try again.
second-bot = Another Gamemaster is running on this database ({ $place }). Stop it first, or give this one its own DATABASE_URL. Several processes can share only PostgreSQL.
database-newer = A newer release wrote the database ({ $place }), which was left untouched. Upgrade Gamemaster, or restore a backup from before the upgrade.
database-foreign = The database ({ $place }) is not Gamemaster's, and was left untouched. Correct DATABASE_URL, or restore a backup.
database-parameter = DATABASE_URL has a parameter that neither Gamemaster nor PostgreSQL knows ({ $detail }). Remove it from the address.
database-malformed = PostgreSQL cannot be used, since the URL is malformed. Copy DATABASE_URL again, and write any special character in its password as %XX.
database-certificate = A certificate file that DATABASE_URL needs is missing. Name your provider's with sslrootcert=PATH, or trust this machine's own with sslrootcert=system.
database-safeguard = DATABASE_URL asks for { $detail }, which Gamemaster's PostgreSQL driver cannot do. Remove it, and check the server's identity with sslmode=verify-full&sslrootcert=system and sslrootcert instead.
database-unavailable = The database ({ $place }) cannot be used: { $detail }. Check DATABASE_URL and who may write there; if it is damaged, restore a backup.

doctor-settings = The settings are in order.
doctor-database = The database ({ $place }) is in order.
doctor-database-new = The database ({ $place }) will be made on the first start.
doctor-token = Discord accepts the token. The bot is { $name }.
doctor-endpoint = The app has an Interactions Endpoint URL, so no command or click would reach the bot. Clear it under General Information at https://discord.com/developers/applications.
doctor-code-grant = The app requires an OAuth2 code grant, so the invite link would fail. Turn that off under Bot at https://discord.com/developers/applications.
doctor-invite = To add the bot to a server, open:
doctor-bad-channel = --channel takes a channel's link or its id. In Discord, right-click or long-press the channel, and choose Copy Link.
doctor-no-venue = No game can be played there. Name a server's text, voice or forum channel, or a thread.
doctor-channel = The bot can see the channel.
doctor-permissions = It has the permissions that one game needs there.
doctor-lacks = The bot lacks these permissions there: { $names }. Grant them under Edit Channel > Permissions.
doctor-thread = It opened a thread, and wrote in it.
doctor-picture = It sent a picture.
doctor-message = It sent a message without a picture.
doctor-edit = It replaced the picture.
doctor-keep = It edited the text, and the picture stayed.
doctor-buttons = It added a button.
doctor-press = Press that button within { $seconds } seconds, or Ctrl+C to skip the rest: { $link }
doctor-update = It heard the press and updated the message.
doctor-private = It answered you privately, with a picture.
doctor-dm = It sent you a DM.
doctor-deletion = It deleted its messages.
doctor-failed = { $step ->
    [channel] The bot could not look at the channel.
    [thread] It could not open a thread and write in it.
    [picture] It could not send a picture.
    [message] It could not send a plain message either.
    [edit] It could not replace the picture.
    [keep] It could not edit the text and keep the picture.
    [buttons] It could not add a button.
    [press] It could not listen for a press.
    [update] It could not update the message that you pressed.
    [private] It could not answer you privately.
    [dm] It could not send you a DM.
    [deletion] It could not delete all its test messages, so please delete those that are left.
   *[tidying] It could not put its test thread away, so please delete that.
    } { $cure }
doctor-report = This report holds no token, id or name. If you report a bug, paste it in:
cure-no-channel = There is no channel with that id. Right-click or long-press the channel, choose Copy Link, and give that.
cure-no-access = Add the bot to that server with the link below, and give it View Channel there. To add it to a private thread, mention it in that thread.
cure-permission = { $step ->
    [thread] Give it Create Public Threads (in a forum, Create Posts) and Send Messages in Threads. Without them, a channel holds one game at a time.
    [picture] Give it Send Messages (in a thread, Send Messages in Threads) and Attach Files there.
    [edit] Give it Attach Files there.
    [message] Give it Send Messages there, or in a thread Send Messages in Threads.
   *[other] Check its permissions there against those of the link below.
    }
cure-locked = The thread is locked. Unlock it, or try another channel.
cure-tag = This forum demands a tag, and has none that the bot may use. Add one that is not for moderators only.
cure-uploads = Discord has barred uploads in that server. Boards will come as text until that is lifted.
cure-automod = The server's AutoMod blocked it. Exempt the bot's role under Server Settings > AutoMod.
cure-answered = Another program with this token answered first, probably an older Gamemaster. Stop that, and try again.
cure-too-late = The answer took over 3 seconds to reach Discord. Check this machine's connection and load.
cure-dms = You don't accept DMs from that server's members. Allow them in its Privacy Settings, or use the Hand button when you play.
cure-later = Discord says that DMs are being opened too fast. Try again in a few minutes.
cure-unexpected = Discord accepted the request, but did something that Gamemaster does not expect. Please send the report below as a bug.
skipped-no-threads = No thread was tried, since this kind of channel has none.
skipped-no-message = An update, a private answer and a DM were not tried, since there is no button to press.
skipped-no-wait = An update, a private answer and a DM were not tried, since --wait is 0.
skipped-few-logins = An update, a private answer and a DM were not tried, since the bot has few logins left today. Try tomorrow.
skipped-not-pressed = An update, a private answer and a DM were not tried, since no press was heard. If you did press, Discord may have sent it only to a running bot: stop that, and try again.
skipped-thread-kept = The test thread was closed and not deleted, since deleting takes Manage Threads, which the bot doesn't ask for. You can delete it.
skipped-interrupted = The remaining steps were not tried, since you pressed Ctrl+C.
trial-thread = Gamemaster test
trial-message = Gamemaster's host is testing this channel. The test clears up after itself.
trial-edited = Gamemaster's host is testing this channel. If that is you, press the button when it comes.
trial-button = Test
trial-pressed = The press arrived. The results are in the terminal.
trial-private = Only you can see this, as with your panel in a game. You can dismiss it.
trial-dm = Your hand will come here in a game. This test message deletes itself.

setup-no-terminal = "setup" asks questions, so it needs a terminal. Without one: get a token at https://discord.com/developers/applications (your app > Bot > Reset Token), set DISCORD_TOKEN in the environment or in a file named .env in this folder, run "{ $program } doctor", open the link that it prints, and run "{ $program } run".
setup-where =
    The bot needs a token, which is its password for Discord.
      1. Open https://discord.com/developers/applications and choose your bot's application. If you have none, press New Application: its name becomes the bot's.
      2. On the left, choose Bot. Press Reset Token, then Copy.
    The other switches can stay as they are. While Public Bot is on, anyone with its link can add the bot to a server.
setup-paste = Paste the token and press Enter (nothing will show):
setup-empty = Nothing was pasted. In some terminals, pasting takes a right-click or Ctrl+Shift+V.
setup-rejected = Discord does not accept that. It must be the token from the Bot page, pasted once: not the client secret, the public key or the application id.
setup-old-rejected = Discord does not accept the token that is set now.
setup-keep = The token that is set belongs to { $name }. Keep it?
setup-saved =
    { $system ->
        [nt] The token is saved in { $path }. Keep that folder to yourself.
       *[other] The token is saved in { $path }, for your account alone.
    }
setup-unwritable = { $path } could not be written ({ $detail }), and was left as it is. Run this in a folder that you may write in.
setup-overridden = Another DISCORD_TOKEN is set in the environment, and it wins over .env. Remove it before you start the bot.
setup-when-mended = Press Enter once you have saved that change.
setup-waiting = Waiting for you to add it… (Ctrl+C stops; the token stays saved)
setup-not-added = The bot is in no server yet. Open the link, then run "{ $program } setup" again.
setup-joined = The bot is in: { $servers }
setup-what-next =
    Start the bot, now or later:    { $program } run
    Then type in a Discord channel: /help
    To test a channel first:        { $program } doctor --channel LINK
setup-start-now = Start the bot now?
setup-stopped = Set-up is not finished. Run "{ $program } setup" again to go on.

backup-postgres = This command copies SQLite only. For PostgreSQL, use pg_dump.
backup-no-source = There is no database at { $place }. Run this in the bot's folder, or set DATABASE_URL.
backup-exists = { $path } already exists, and was left as it is. Choose a new name.
backup-done = Copied to { $path } and checked (open tables: { $tables }).

## --help

usage-line = Usage: { $command } [OPTIONS]
usage-heading-commands = Commands:
usage-heading-arguments = Arguments:
usage-heading-options = Options:
usage-at-least = { $text } At least { $least }.
usage-between = { $text } From { $least } to { $most }.
usage-default = { $text } [default: { $default }]
usage-bad-lang = --lang and GAMEMASTER_LANG take en or ja.
usage-bad-number = { $name } takes a whole number. { $about }
usage-bad-value = The value of { $name } is not valid. { $about }
usage-missing = { $name } is missing. { $about }
usage-no-such-flag = There is no option { $name }.
usage-flag-value = { $name } was given without the value that it needs, or with one that it doesn't take.
usage-no-such-command = There is no command "{ $name }".
usage-too-many = There are too many arguments. Put quotes round one that has spaces.
usage-guess = { $text } Did you mean { $guess }?
usage-see-help = For help: { $command } --help
usage-gamemaster = A Discord bot that referees board games.
usage-start = Run the bot in Discord if DISCORD_TOKEN is set, and otherwise the demo.
usage-setup = Put the bot in your server, step by step: the token, the invitation and the first start.
usage-run = Run the bot in Discord. Needs DISCORD_TOKEN.
usage-demo = Play with the real bot in a local browser page. Needs no token.
usage-doctor = Check the settings, the database and the token, and print the invite link. With --channel, try the bot in Discord too.
usage-backup = Copy the SQLite database. It is safe while the bot runs.
usage-move-database = Copy an SQLite database into PostgreSQL, whole. Stop the bot first.
usage-replay = Play a record's moves, and print or draw where they lead.
usage-simulate = Let computer players play each other, and count who wins.
usage-backup-file = A file that does not exist yet.
usage-replay-file = A record: a game in one JSON file.
usage-flag-hold = After a fault that no restart would mend, wait and don't exit. It is for Docker.
usage-flag-help = Show this help.
usage-flag-channel = A channel's link or id. The bot posts there, and clears up afterwards.
usage-flag-wait = How long to wait for you to press the test button. With 0, it doesn't wait.
usage-flag-lang = The language to speak. By default GAMEMASTER_LANG, or English.
usage-flag-as_json = Print JSON, not words.
usage-flag-viewer = Show only what this viewer sees.
usage-flag-image = Draw the board.
usage-flag-game = One of: { $games }.
usage-flag-players = How many seats.
usage-flag-games = How many games.
usage-flag-seed = The same seed gives the same games.
usage-flag-agents = One of random, easy, strong for each seat, or one for all.
usage-flag-option = An option of the game. It can be repeated.
usage-flag-jobs = How many processes play.
usage-flag-port = By default 8765, or any free one.
usage-flag-no_browser = Only print the demo's address.
usage-flag-source_url = sqlite:///PATH
usage-flag-target_url = postgresql://…, an empty database
