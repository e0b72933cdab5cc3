bad-viewer = --as には 1〜{ $players } の席番号か spectator を指定してください。
bad-image = --image に棋譜のファイル自体が指定されています。board.png など別のファイルを指定してください。
bad-game = そのゲームはありません。選べるゲーム：{ $games }
move-refused = { $move }手目は受け付けられませんでした：{ $reason }
simulated = { $games }ゲーム、{ $moves }手、{ $seconds }秒
simulated-seat = プレイヤー{ $number }（{ $agent }）：{ $wins }勝

moving-bad-urls = 移行元を sqlite:///PATH、続けて移行先を postgresql://… の形で指定してください。
moving-no-source = { $path } にデータベースがありません。
moving-not-empty = 移行先にすでにデータがあるため、何もコピーしていません。空のデータベースを指定してください。
moving-not-copied = 「{ $table }」の行を正確にコピーできなかったため（{ $detail }）、何もコピーしていません。
moving-failed = { $cause ->
    [locked] データベースは使用中です。ボットを停止してからやり直してください。
    [newer] より新しいバージョンで書かれたデータベースがあります。先に Gamemaster を更新してください。
    [foreign] Gamemaster のものではないデータベースが指定されています。
   *[other] データベースを利用できませんでした（{ $detail }）。
    }何もコピーしていません。
moving-done = コピーと照合が完了しました（卓：{ $tables }、行：{ $rows }）。DATABASE_URL を移行先に変更して、ボットを起動してください。

demo-ready = デモを { $url } で実行中です（Ctrl+C で終了します。デモのゲームは保存されません）。
demo-port-taken = ポート { $port } は使えません。--port で別の番号を指定するか、--port を省いてください。
dotenv-stray = { $line }行目を設定として読めません。「名前=値」の形で書くか、コメントなら # で始めてください。
dotenv-not-passed-on = .env の { $name } は PostgreSQL に渡されません。環境変数に設定するか、DATABASE_URL に含めてください。
dotenv-misspelt = .env の { $name } は Gamemaster の設定ではないため無視されます。{ $meant } の間違いではありませんか？
dotenv-misnamed = ファイル .env.txt は読み込まれません。名前を .env に変更してください。
start-demo = DISCORD_TOKEN が設定されていないため、ブラウザーのデモを起動します。Discord で動かす方法は docs/hosting.md をご覧ください。

setting-discord-token = DISCORD_TOKEN に、空白や引用符などトークンには使われない文字が含まれています。= の後にトークンだけを貼り直してください。
setting-database-url = DATABASE_URL は sqlite:///PATH（スラッシュ3つとファイル名）か postgresql://USER:PASSWORD@HOST/NAME の形で指定してください。
setting-discord-api-url = DISCORD_API_URL は http://127.0.0.1:8080/api/v10 のような形で指定してください。Discord に直接つなぐ場合は不要です。
setting-shard-count = SHARD_COUNT には 1 以上の整数を指定してください。
setting-shard-ids = SHARD_IDS は 0,1 のように並べて指定してください。SHARD_COUNT も必要で、各番号は 0 から SHARD_COUNT - 1 までです。
setting-metrics-port = METRICS_PORT には 1〜65535 の整数を指定してください。
setting-metrics-host = METRICS_HOST には、127.0.0.1 のようなこのマシンのアドレスを、ポート番号なしで指定してください。
setting-log-level = LOG_LEVEL には DEBUG、INFO、WARNING、ERROR のいずれかを指定してください。
needs-postgres = PostgreSQL を使うには追加機能 postgres が必要です。次のコマンドでインストールしてください：{ $python } -m pip install asyncpg

token-missing = DISCORD_TOKEN が設定されていません。https://discord.com/developers/applications （アプリ > Bot > Reset Token）でトークンを取得し、このフォルダーの .env というファイルに DISCORD_TOKEN=… と書いてください。gamemaster demo ならトークンなしで試せます。
token-rejected = Discord が DISCORD_TOKEN を受け付けませんでした。https://discord.com/developers/applications （アプリ > Bot > Reset Token）で取得し直してください。クライアントシークレットや公開キーは使えません。環境変数の DISCORD_TOKEN は .env より優先されます。
gateway-bad-shard = Discord がこのシャードを受け付けませんでした（切断コード { $code }）。SHARD_COUNT と SHARD_IDS を直すか、両方とも削除してください。
gateway-more-shards = 参加サーバーの数に対してシャードが足りません（切断コード { $code }）。SHARD_COUNT を増やすか削除して、起動し直してください。
gateway-outdated = このバージョンの接続方法は Discord で使えなくなりました（切断コード { $code }）。Gamemaster を更新してください。
gateway-intents = 特権インテントは要求していませんが、Discord がインテントを拒否しました（切断コード { $code }）。https://discord.com/developers/applications の Bot ページを確認し、Gamemaster を更新してください。
gateway-closed = Discord が接続を切りました（切断コード { $code }）。ボットを起動し直してください。ゲームは失われません。
api-failed = Discord の API（{ $address }）を利用できませんでした（{ $detail }）。{ $proxied ->
    [yes] DISCORD_API_URL が正しいか、そのサーバーが動いているかを確認してください。
   *[no] このマシンの接続と https://discordstatus.com を確認して、やり直してください。
    }
api-not-json = 応答が JSON ではなく { $kind } でした
cannot-monitor = 監視用のアドレスを使えません：{ $detail }。別のアドレスを指定するか、METRICS_PORT を削除してください。
database-full = ディスクがいっぱいで、データベース（{ $place }）に書き込めません。空きを作ってからやり直してください。
database-locked = データベース（{ $place }）をほかのプログラムがロックしています。そのプログラムを終了してからやり直してください。
second-bot = このデータベース（{ $place }）では、すでに別の Gamemaster が動いています。先にそちらを止めるか、こちらの DATABASE_URL を変えてください。複数のプロセスで共有できるのは PostgreSQL だけです。
database-newer = データベース（{ $place }）はより新しいバージョンで書かれているため、手を付けていません。Gamemaster を更新するか、更新前のバックアップを復元してください。
database-foreign = データベース（{ $place }）は Gamemaster のものではないため、手を付けていません。DATABASE_URL を直すか、バックアップを復元してください。
database-unavailable = データベース（{ $place }）を利用できません：{ $detail }。DATABASE_URL と書き込み権限を確認してください。破損している場合はバックアップを復元してください。

doctor-settings = 設定に問題はありません。
doctor-database = データベース（{ $place }）に問題はありません。
doctor-database-new = データベース（{ $place }）は初回の起動時に作成されます。
doctor-token = トークンは有効です。ボット名は { $name } です。
doctor-endpoint = アプリに Interactions Endpoint URL が設定されているため、コマンドやボタンの操作がボットに届きません。https://discord.com/developers/applications の General Information で空欄にしてください。
doctor-code-grant = アプリが OAuth2 のコードグラントを要求しているため、招待リンクが使えません。https://discord.com/developers/applications の Bot ページでオフにしてください。
doctor-invite = ボットをサーバーに追加するには、次のリンクを開いてください：

backup-postgres = このコマンドでコピーできるのは SQLite だけです。PostgreSQL には pg_dump を使ってください。
backup-no-source = { $place } にデータベースがありません。ボットのフォルダーで実行するか、DATABASE_URL を設定してください。
backup-exists = { $path } はすでに存在するため、上書きしていません。別の名前を指定してください。
backup-done = { $path } にコピーし、検査しました（進行中の卓：{ $tables }）。

## --help

usage-gamemaster = ボードゲームの進行役を務める Discord ボットです。
usage-start = DISCORD_TOKEN があれば Discord でボットを、なければデモを起動します。
usage-run = Discord でボットを起動します。DISCORD_TOKEN が必要です。
usage-demo = 手元のブラウザで本物のボットと遊べます。トークンは不要です。
usage-doctor = 設定・データベース・トークンを点検し、招待リンクを表示します。
usage-backup = SQLite のデータベースをコピーします。ボットの稼働中でも安全です。
usage-move-database = SQLite のデータベースを丸ごと PostgreSQL へコピーします。先にボットを止めてください。
usage-replay = 棋譜の手を進め、その結果を表示または描画します。
usage-simulate = コンピューターどうしで対局させ、勝ち数を数えます。
usage-backup-file = コピー先（まだ存在しないファイル）
usage-replay-file = 棋譜（1ゲーム分の JSON ファイル）
usage-flag-lang = 表示する言語
usage-flag-as_json = 文章の代わりに JSON を出力します。
usage-flag-viewer = この席（または観戦者）に見える情報だけを表示します。
usage-flag-image = 盤面を画像に保存します。
usage-flag-game = { $games } のいずれか
usage-flag-players = 人数
usage-flag-games = ゲーム数
usage-flag-seed = シードが同じなら、同じゲームになります。
usage-flag-agents = 席ごとに random・easy・strong から指定します。1つだけなら全席に使います。
usage-flag-option = ゲームのオプション。複数回指定できます。
usage-flag-jobs = 並列に動かすプロセス数
usage-flag-port = 省略すると 8765、使用中なら空いているポートを使います。
usage-flag-no_browser = ブラウザを開かず、アドレスだけを表示します。
usage-flag-source_url = sqlite:///PATH
usage-flag-target_url = postgresql://…（空のデータベース）
