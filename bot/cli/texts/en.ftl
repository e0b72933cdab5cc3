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
start-demo = No DISCORD_TOKEN is set, so this is the browser demo. To run in Discord, see docs/hosting.md.

setting-discord-token = DISCORD_TOKEN holds a space, a quote or another character that no token has. Paste the token again, alone after the =.
setting-database-url = DATABASE_URL must be sqlite:///PATH, with three slashes and a file, or postgresql://USER:PASSWORD@HOST/NAME.
setting-discord-api-url = DISCORD_API_URL must be an address such as http://127.0.0.1:8080/api/v10. Leave it out to use Discord itself.
setting-shard-count = SHARD_COUNT must be a whole number, 1 or more.
setting-shard-ids = SHARD_IDS must be a list such as 0,1. It needs SHARD_COUNT, and each number must be from 0 to SHARD_COUNT - 1.
setting-metrics-port = METRICS_PORT must be a whole number from 1 to 65535.
setting-metrics-host = METRICS_HOST must be an address of this machine without a port, such as 127.0.0.1.
setting-log-level = LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.
needs-postgres = PostgreSQL needs the "postgres" extra. Install it with: { $python } -m pip install asyncpg

token-missing = DISCORD_TOKEN is not set. Get a token at https://discord.com/developers/applications (your app > Bot > Reset Token), and put DISCORD_TOKEN=… in a file named .env in this folder. "gamemaster demo" needs no token.
token-rejected = Discord rejected DISCORD_TOKEN. Get a new one at https://discord.com/developers/applications (your app > Bot > Reset Token; not the client secret or the public key). A DISCORD_TOKEN in the environment wins over the one in .env.
gateway-bad-shard = Discord refused this shard (close code { $code }). Correct SHARD_COUNT and SHARD_IDS, or remove both.
gateway-more-shards = The bot is in too many servers for its shards (close code { $code }). Raise SHARD_COUNT, or remove it and start again.
gateway-outdated = Discord no longer accepts how this release connects (close code { $code }). Upgrade Gamemaster.
gateway-intents = Discord refused the bot's intents (close code { $code }), though it asks for no privileged one. Check the Bot page at https://discord.com/developers/applications, and upgrade Gamemaster.
gateway-closed = Discord closed the connection (close code { $code }). Start the bot again; no game is lost.
api-failed = Discord's API at { $address } could not be used ({ $detail }). { $proxied ->
    [yes] Check DISCORD_API_URL, and that the server it names is running.
   *[no] Check this machine's connection and https://discordstatus.com, then try again.
    }
api-not-json = it answered with { $kind }, not JSON
cannot-monitor = The monitoring address cannot be used: { $detail }. Choose another, or remove METRICS_PORT.
database-full = The disk is full, so the database ({ $place }) cannot be written. Free some space, then try again.
database-locked = Another program has locked the database ({ $place }). Close it, then try again.
second-bot = Another Gamemaster is running on this database ({ $place }). Stop it first, or give this one its own DATABASE_URL. Several processes can share only PostgreSQL.
database-newer = A newer release wrote the database ({ $place }), which was left untouched. Upgrade Gamemaster, or restore a backup from before the upgrade.
database-foreign = The database ({ $place }) is not Gamemaster's, and was left untouched. Correct DATABASE_URL, or restore a backup.
database-unavailable = The database ({ $place }) cannot be used: { $detail }. Check DATABASE_URL and who may write there; if it is damaged, restore a backup.

doctor-settings = The settings are in order.
doctor-database = The database ({ $place }) is in order.
doctor-database-new = The database ({ $place }) will be made on the first start.
doctor-token = Discord accepts the token. The bot is { $name }.
doctor-endpoint = The app has an Interactions Endpoint URL, so no command or click would reach the bot. Clear it under General Information at https://discord.com/developers/applications.
doctor-code-grant = The app requires an OAuth2 code grant, so the invite link would fail. Turn that off under Bot at https://discord.com/developers/applications.
doctor-invite = To add the bot to a server, open:

backup-postgres = This command copies SQLite only. For PostgreSQL, use pg_dump.
backup-no-source = There is no database at { $place }. Run this in the bot's folder, or set DATABASE_URL.
backup-exists = { $path } already exists, and was left as it is. Choose a new name.
backup-done = Copied to { $path } and checked (open tables: { $tables }).

## --help

usage-gamemaster = A Discord bot that referees board games.
usage-start = Run the bot in Discord if DISCORD_TOKEN is set, and otherwise the demo.
usage-run = Run the bot in Discord. Needs DISCORD_TOKEN.
usage-demo = Play with the real bot in a local browser page. Needs no token.
usage-doctor = Check the settings, the database and the token, and print the invite link.
usage-backup = Copy the SQLite database. It is safe while the bot runs.
usage-move-database = Copy an SQLite database into PostgreSQL, whole. Stop the bot first.
usage-replay = Play a record's moves, and print or draw where they lead.
usage-simulate = Let computer players play each other, and count who wins.
usage-backup-file = A file that does not exist yet.
usage-replay-file = A record: a game in one JSON file.
usage-flag-lang = The language to speak.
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
