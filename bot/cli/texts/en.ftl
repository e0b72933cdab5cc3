bad-viewer = --as takes a seat from 1 to { $players }, or "spectator".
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
