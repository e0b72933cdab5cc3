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
    [safeguard] 移行先に指定された { $detail } には、Gamemaster の PostgreSQL ドライバーが対応していません。削除して、代わりに sslmode=verify-full&sslrootcert=system を指定してください。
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
start-demo = DISCORD_TOKEN が設定されていないため、ブラウザーのデモを起動します。Discord で動かすには：python start.py setup

setting-discord-token = DISCORD_TOKEN に、空白や引用符などトークンには使われない文字が含まれています。= の後にトークンだけを貼り直してください。
setting-database-url = DATABASE_URL は sqlite:///PATH（スラッシュ3つとファイル名）か postgresql://USER:PASSWORD@HOST/NAME の形で指定してください。
setting-discord-api-url = DISCORD_API_URL は http://127.0.0.1:8080/api/v10 のような形で指定してください。Discord に直接つなぐ場合は不要です。
setting-shard-count = SHARD_COUNT には 1 以上の整数を指定してください。
setting-shard-ids = SHARD_IDS は 0,1 のように並べて指定してください。SHARD_COUNT も必要で、各番号は 0 から SHARD_COUNT - 1 までです。
setting-metrics-port = METRICS_PORT には 1〜65535 の整数を指定してください。
setting-metrics-host = METRICS_HOST には、127.0.0.1 のようなこのマシンのアドレスを、ポート番号なしで指定してください。
setting-log-level = LOG_LEVEL には DEBUG、INFO、WARNING、ERROR のいずれかを指定してください。
old-sqlite = この Python の SQLite は { $found } ですが、Gamemaster には { $needed } 以降が必要です。.venv を削除してから python.org の Python や新しい OS（Debian 12、Ubuntu 22.04）を使うか、Docker イメージまたは PostgreSQL を使ってください。
needs-postgres = PostgreSQL を使うには追加機能 postgres が必要です。次のコマンドでインストールしてください：{ $python } -m pip install asyncpg

token-missing = DISCORD_TOKEN が設定されていません。setup コマンドを使うと、案内に沿って設定できます。自分で設定する場合は、https://discord.com/developers/applications （アプリ > Bot > Reset Token）でトークンを取得し、このフォルダーの .env というファイルに DISCORD_TOKEN=… と書いてください。gamemaster demo ならトークンなしで試せます。
token-rejected = Discord が DISCORD_TOKEN を受け付けませんでした。https://discord.com/developers/applications （アプリ > Bot > Reset Token）で取得し直してください。クライアントシークレットや公開キーは使えません。環境変数の DISCORD_TOKEN は .env より優先されます。
run-held = ボットは停止しました。自動では再試行しません。原因を直してから起動し直してください（Compose の場合：docker compose -f deploy/compose.yaml up -d --force-recreate）。
gateway-bad-shard = Discord がこのシャードを受け付けませんでした（切断コード { $code }）。SHARD_COUNT と SHARD_IDS を直すか、両方とも削除してください。
gateway-more-shards = 参加サーバーの数に対してシャードが足りません（切断コード { $code }）。SHARD_COUNT を増やすか削除して、起動し直してください。
gateway-outdated = このバージョンの接続方法は Discord で使えなくなりました（切断コード { $code }）。Gamemaster を更新してください。
gateway-intents = 特権インテントは要求していませんが、Discord がインテントを拒否しました（切断コード { $code }）。https://discord.com/developers/applications の Bot ページを確認し、Gamemaster を更新してください。
gateway-closed = Discord が接続を切りました（切断コード { $code }）。ボットを起動し直してください。ゲームは失われません。
api-failed = Discord の API（{ $address }）を利用できませんでした（{ $detail }）。{ $proxied ->
    [yes] DISCORD_API_URL が正しいか、そのサーバーが動いているかを確認してください。
   *[no] このマシンの接続と https://discordstatus.com を確認して、やり直してください。
    }
api-refused = Discord がリクエストを拒否しました（コード { $code }）：{ $reason } やり直しても結果は同じです。Gamemaster を更新するか、この行を不具合として報告してください。
api-not-json = 応答が JSON ではなく { $kind } でした
cannot-monitor = 監視用のアドレスを使えません：{ $detail }。別のアドレスを指定するか、METRICS_PORT を削除してください。
database-full = ディスクがいっぱいで、データベース（{ $place }）に書き込めません。空きを作ってからやり直してください。
database-locked = データベース（{ $place }）をほかのプログラムがロックしています。そのプログラムを終了してからやり直してください。
second-bot = このデータベース（{ $place }）では、すでに別の Gamemaster が動いています。先にそちらを止めるか、こちらの DATABASE_URL を変えてください。複数のプロセスで共有できるのは PostgreSQL だけです。
database-newer = データベース（{ $place }）はより新しいバージョンで書かれているため、手を付けていません。Gamemaster を更新するか、更新前のバックアップを復元してください。
database-foreign = データベース（{ $place }）は Gamemaster のものではないため、手を付けていません。DATABASE_URL を直すか、バックアップを復元してください。
database-parameter = DATABASE_URL に、Gamemaster も PostgreSQL も解釈できないパラメーターがあります（{ $detail }）。アドレスから削除してください。
database-malformed = DATABASE_URL の形式が正しくないため、PostgreSQL を利用できません。もう一度コピーし、パスワード内の記号は %XX の形で書いてください。
database-certificate = DATABASE_URL に必要な証明書ファイルが見つかりません。sslrootcert=パス で提供元の証明書を指定するか、sslrootcert=system でこのマシンの証明書を使ってください。
database-safeguard = DATABASE_URL の { $detail } には、Gamemaster の PostgreSQL ドライバーが対応していません。削除して、代わりに sslmode=verify-full&sslrootcert=system と sslrootcert で接続先を検証してください。
database-unavailable = データベース（{ $place }）を利用できません：{ $detail }。DATABASE_URL と書き込み権限を確認してください。破損している場合はバックアップを復元してください。

doctor-settings = 設定に問題はありません。
doctor-database = データベース（{ $place }）に問題はありません。
doctor-database-new = データベース（{ $place }）は初回の起動時に作成されます。
doctor-token = トークンは有効です。ボット名は { $name } です。
doctor-endpoint = アプリに Interactions Endpoint URL が設定されているため、コマンドやボタンの操作がボットに届きません。https://discord.com/developers/applications の General Information で空欄にしてください。
doctor-code-grant = アプリが OAuth2 のコードグラントを要求しているため、招待リンクが使えません。https://discord.com/developers/applications の Bot ページでオフにしてください。
doctor-invite = ボットをサーバーに追加するには、次のリンクを開いてください：
doctor-bad-channel = --channel にはチャンネルのリンクか ID を指定してください。Discord でチャンネルを右クリック（または長押し）して「リンクをコピー」を選ぶと取得できます。
doctor-no-venue = そのチャンネルでは遊べません。サーバーのテキスト・ボイス・フォーラムのチャンネルか、スレッドを指定してください。
doctor-channel = ボットからチャンネルが見えています。
doctor-permissions = ゲームに必要な権限がそろっています。
doctor-lacks = ボットに次の権限がありません：{ $names }。「チャンネルの編集」の「権限」で許可してください。
doctor-thread = スレッドを作成して書き込めました。
doctor-picture = 画像を送信できました。
doctor-message = 画像なしのメッセージは送信できました。
doctor-edit = 画像を差し替えられました。
doctor-keep = 画像を残したまま本文を編集できました。
doctor-buttons = ボタンを付けられました。
doctor-press = { $seconds }秒以内にそのボタンを押してください（Ctrl+C で残りを省略します）：{ $link }
doctor-update = ボタンの操作が届き、メッセージを更新できました。
doctor-private = あなただけに見える返信を画像付きで送れました。
doctor-dm = DM を送れました。
doctor-deletion = テスト用のメッセージを削除できました。
doctor-failed = { $step ->
    [channel] チャンネルを確認できませんでした。
    [thread] スレッドの作成または書き込みができませんでした。
    [picture] 画像を送信できませんでした。
    [message] 画像なしのメッセージも送信できませんでした。
    [edit] 画像を差し替えられませんでした。
    [keep] 画像を残したまま本文を編集できませんでした。
    [buttons] ボタンを付けられませんでした。
    [press] ボタンの操作を受け取る接続ができませんでした。
    [update] ボタンが押されたメッセージを更新できませんでした。
    [private] あなただけに見える返信を送れませんでした。
    [dm] DM を送れませんでした。
    [deletion] テスト用のメッセージを削除しきれなかったため、残りは手動で削除してください。
   *[tidying] テスト用のスレッドを片付けられなかったため、手動で削除してください。
    }{ $cure }
doctor-report = 次のレポートにトークン・ID・名前は含まれません。不具合を報告するときに貼り付けてください：
cure-no-channel = その ID のチャンネルはありません。チャンネルを右クリック（または長押し）して「リンクをコピー」を選び、そのリンクを指定してください。
cure-no-access = 下のリンクでボットをそのサーバーに追加し、「チャンネルを見る」を許可してください。プライベートスレッドには、その中でボットをメンションすると追加できます。
cure-permission = { $step ->
    [thread] 「公開スレッドの作成」（フォーラムでは「投稿を作成」）と「スレッドでメッセージを送信」を許可してください。許可しない場合、同時に遊べるのは1チャンネルにつき1ゲームです。
    [picture] 「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）と「ファイルを添付」を許可してください。
    [edit] 「ファイルを添付」を許可してください。
    [message] 「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）を許可してください。
   *[other] そのチャンネルでのボットの権限を、下のリンクが求める権限と見比べてください。
    }
cure-locked = スレッドがロックされています。解除するか、別のチャンネルで試してください。
cure-tag = このフォーラムはタグが必須ですが、ボットが使えるタグがありません。モデレーター専用でないタグを追加してください。
cure-uploads = そのサーバーでは Discord がアップロードを制限しています。解除されるまで、盤面は文章で投稿されます。
cure-automod = サーバーの AutoMod にブロックされました。サーバー設定の AutoMod で、ボットのロールを対象外にしてください。
cure-answered = 同じトークンを使う別のプログラム（おそらく古い Gamemaster）が先に応答しました。そちらを止めてからやり直してください。
cure-too-late = 応答が Discord に届くまでに3秒以上かかりました。このマシンの回線と負荷を確認してください。
cure-dms = そのサーバーのメンバーからの DM を受け取らない設定になっています。サーバーの「プライバシー設定」で許可するか、ゲーム中は「手札」ボタンを使ってください。
cure-later = DM を開く頻度が高すぎると Discord に判断されました。数分後にやり直してください。
cure-unexpected = Discord はリクエストを受け付けましたが、結果が Gamemaster の想定と違います。下のレポートを不具合として報告してください。
skipped-no-threads = この種類のチャンネルにはスレッドがないため、スレッドは試していません。
skipped-no-message = 押せるボタンがないため、メッセージの更新、あなただけに見える返信、DM は試していません。
skipped-no-wait = --wait が 0 のため、メッセージの更新、あなただけに見える返信、DM は試していません。
skipped-few-logins = ボットの今日のログイン回数が残りわずかなため、メッセージの更新、あなただけに見える返信、DM は試していません。明日やり直してください。
skipped-not-pressed = ボタンの操作が届かなかったため、メッセージの更新、あなただけに見える返信、DM は試していません。押したのに届かない場合は、実行中のボットだけに送られた可能性があります。ボットを止めてやり直してください。
skipped-thread-kept = テスト用のスレッドはクローズしました（削除には「スレッドの管理」権限が必要です）。不要なら手動で削除してください。
skipped-interrupted = Ctrl+C が押されたため、残りの項目は確認していません。
trial-thread = Gamemaster のテスト
trial-message = Gamemaster の運営者がこのチャンネルをテストしています。テスト用のメッセージは、終了後に自動で削除されます。
trial-edited = Gamemaster の運営者がこのチャンネルをテストしています。運営者の方は、ボタンが出たら押してください。
trial-button = テスト
trial-pressed = ボタンの操作が届きました。結果はターミナルに表示されます。
trial-private = ゲーム中の操作パネルと同じく、これはあなただけに見えています。閉じてかまいません。
trial-dm = ゲーム中は、ここに手札が届きます。このテスト用のメッセージは自動で消えます。

setup-no-terminal = setup は対話形式のため、ターミナルが必要です。ターミナルを使えない場合は、https://discord.com/developers/applications （アプリ > Bot > Reset Token）でトークンを取得し、環境変数かこのフォルダーの .env に DISCORD_TOKEN を設定してください。その後「{ $program } doctor」が表示するリンクを開き、「{ $program } run」で起動します。
setup-where =
    ボットが Discord にログインするには、パスワードにあたる「トークン」が必要です。
      1. https://discord.com/developers/applications を開き、ボットのアプリケーションを選びます。まだなければ New Application を押します（付けた名前がボットの名前になります）。
      2. 左のメニューで Bot を選び、Reset Token、Copy の順に押します。
    ほかの項目は変更しなくてかまいません。Public Bot がオンの間は、リンクを知っている人なら誰でもボットをサーバーに追加できます。
setup-paste = トークンを貼り付けて Enter を押してください（画面には表示されません）：
setup-empty = 何も貼り付けられていません。ターミナルによっては、右クリックか Ctrl+Shift+V で貼り付けます。
setup-rejected = このトークンは使えません。Bot ページのトークンを1回だけ貼り付けてください。クライアントシークレット、公開キー、アプリケーション ID は使えません。
setup-old-rejected = 現在設定されているトークンは、Discord に受け付けられませんでした。
setup-keep = 現在のトークンは { $name } のものです。このまま使いますか？
setup-saved =
    { $system ->
        [nt] トークンを { $path } に保存しました。このフォルダーはほかの人と共有しないでください。
       *[other] トークンを { $path } に保存しました（読めるのはあなたのアカウントだけです）。
    }
setup-unwritable = { $path } に書き込めなかったため、変更していません（{ $detail }）。書き込めるフォルダーで実行してください。
setup-overridden = 環境変数に別の DISCORD_TOKEN が設定されており、.env より優先されます。ボットを起動する前に削除してください。
setup-when-mended = 変更を保存したら Enter を押してください。
setup-waiting = ボットが追加されるのを待っています…（Ctrl+C で中断できます。トークンは保存済みです）
setup-not-added = ボットはまだどのサーバーにも入っていません。リンクを開いてから、もう一度「{ $program } setup」を実行してください。
setup-joined = ボットが参加しているサーバー：{ $servers }
setup-what-next =
    ボットを起動する：{ $program } run
    起動後にチャンネルで入力：/ヘルプ
    先に動作を確認する：{ $program } doctor --channel リンク
setup-start-now = 今すぐボットを起動しますか？
setup-stopped = セットアップは完了していません。続けるには、もう一度「{ $program } setup」を実行してください。

backup-postgres = このコマンドでコピーできるのは SQLite だけです。PostgreSQL には pg_dump を使ってください。
backup-no-source = { $place } にデータベースがありません。ボットのフォルダーで実行するか、DATABASE_URL を設定してください。
backup-exists = { $path } はすでに存在するため、上書きしていません。別の名前を指定してください。
backup-done = { $path } にコピーし、検査しました（進行中の卓：{ $tables }）。

## --help

usage-line = 使い方：{ $command } [オプション]
usage-heading-commands = コマンド：
usage-heading-arguments = 引数：
usage-heading-options = オプション：
usage-at-least = { $text }（{ $least } 以上）
usage-between = { $text }（{ $least }〜{ $most }）
usage-default = { $text }［既定値：{ $default }］
usage-bad-lang = --lang と GAMEMASTER_LANG には en か ja を指定してください。
usage-bad-number = { $name } には整数を指定してください。{ $about }
usage-bad-value = { $name } の値が正しくありません。{ $about }
usage-missing = { $name }（{ $about }）が指定されていません。
usage-no-such-flag = { $name } というオプションはありません。
usage-flag-value = { $name } に必要な値がないか、不要な値が付いています。
usage-no-such-command = 「{ $name }」というコマンドはありません。
usage-too-many = 引数が多すぎます。空白を含む引数は引用符で囲んでください。
usage-guess = { $text }{ $guess } の間違いではありませんか？
usage-see-help = ヘルプ：{ $command } --help
usage-gamemaster = ボードゲームの進行役を務める Discord ボットです。
usage-start = DISCORD_TOKEN があれば Discord でボットを、なければデモを起動します。
usage-setup = トークンの設定からサーバーへの追加、初回の起動までを順に案内します。
usage-run = Discord でボットを起動します。DISCORD_TOKEN が必要です。
usage-demo = 手元のブラウザで本物のボットと遊べます。トークンは不要です。
usage-doctor = 設定・データベース・トークンを検査し、招待リンクを表示します。--channel を付けると、Discord 上でも動作を試します。
usage-backup = SQLite のデータベースをコピーします。ボットの稼働中でも安全です。
usage-move-database = SQLite のデータベースを丸ごと PostgreSQL へコピーします。先にボットを止めてください。
usage-replay = 棋譜の手を進め、その結果を表示または描画します。
usage-simulate = コンピューターどうしで対局させ、勝ち数を数えます。
usage-backup-file = コピー先（まだ存在しないファイル）
usage-replay-file = 棋譜（1ゲーム分の JSON ファイル）
usage-flag-hold = 再起動しても直らない問題が起きたとき、終了せずに待機します（Docker 用）。
usage-flag-help = このヘルプを表示します。
usage-flag-channel = チャンネルのリンクまたは ID。ボットがそこに投稿し、終わったら片付けます。
usage-flag-wait = テスト用のボタンが押されるのを待つ秒数。0 なら待ちません。
usage-flag-lang = 表示する言語。省略すると GAMEMASTER_LANG、それもなければ英語です。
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
