bad-viewer = --as には 1〜{ $players } の席番号か spectator を指定してください。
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
