## The table

status-lobby = 参加者募集中
status-playing = プレイ中
status-paused = 一時停止中
status-finished = ゲーム終了
status-abandoned = 途中終了
table-computer = コンピューター{ $number }
table-namesake = { $name }（{ $number }）
table-waiting-for = { $players }を待っています
table-call = { $player }：{ $decision }
table-private-halt = ✋ イベントを持っている人は、**プレイ**を押して使うかパスしてください。
table-overdue = ⏰ { $seat }の持ち時間が切れました。どうするかは、ほかのプレイヤーが選べます。
table-end-proposed = 🏳️ { $seats }がゲームの終了に賛成しています。全員が賛成すると終了します。
notice-undone = ↩️ { $seat }が1手戻しました。
notice-seat-open = 🪑 { $seat }の席が空きました。誰でも手札ごと引き継げます。
notice-substituted = 🪑 { $seat }が空席を引き継ぎました。
notice-paused = ⏸️ 一時停止中です。持ち時間は減りません。
notice-resumed = ▶️ ゲームを再開しました。
notice-settings =
    { $seat_id ->
        [none] ⚙️ 管理者
       *[other] ⚙️ { $seat }
    }が卓の設定を変更しました（`/卓 設定` で確認できます）。
notice-abandoned = 🏳️ ゲームは途中で終了しました。
note-consent = *{ $seat }は事前に同意していました：*
note-standing = *{ $seat }は事前に選んでいました：*
note-timeout = *時間切れのため、{ $seat }に代わって自動で答えました：*
note-covered = *{ $seat }に代わって無難な手を指しました：*
alt-board = { $game }の盤面。{ $summary }
alt-hand = あなたの手札。{ $cards }
alt-course = 手番ごとの推移のグラフ：{ $figures }
final-won = 🏆 { $seats }の勝利！
final-all-won = 🏆 全員の勝利！
final-lost = 💀 全員の敗北です。
final-turns = 手番数
log-heading = 📜 **第{ $first }〜{ $last }手番（全{ $total }手番）**
replay-heading =
    { $turn ->
        [0] 🎞️ **開始時の盤面**（全{ $total }手番）
       *[other] 🎞️ **第{ $turn }手番の後**（全{ $total }手番）
    }
replay-animation = { $game }のリプレイ
hand-heading = 🃏 **{ $game }の手札**・{ $channel }
hand-departed = この{ $game }の卓には、もう参加していません。
trouble-channel = ⚠️ { $game }を遊んでいたチャンネル（{ $channel }）が見つかりません。
trouble-permissions = ⚠️ { $channel } に{ $game }の盤面を投稿できません。「チャンネルを見る」「（スレッドで）メッセージを送信」「埋め込みリンク」「ファイルを添付」「メッセージ履歴を読む」の権限が必要です。
trouble-locked = ⚠️ { $game }を遊んでいるスレッド（{ $channel }）がロックされています。
trouble-next = ゲームは保存されており、持ち時間も止まっています。解決後にそのチャンネルで、または同じサーバーの別のチャンネルで `/卓 再開` を使ってください。
trouble-short = ⚠️ この卓のチャンネルに投稿できません。投稿できるチャンネルで `/卓 再開` を使ってください。

## The lobby

lobby-heading = ## { $game }
lobby-players = **参加者：{ $count }人**（{ $least }〜{ $most }人）
lobby-vote = 🗳️ **{ $option }**は、全員がボタンを押したときだけ有効になります。
lobby-dms = -# 手札はDMで届きます。参加者なら誰でも「開始」を押せます。
lobby-pick = { $option }を選ぶ（選ばなければランダム）
lobby-started = **{ $game }**が始まりました。続きは下をご覧ください。
lobby-expired = **{ $game }**のロビーは、動きがなかったため閉じました。`/新規` で作り直せます。
lobby-closed = **{ $game }**のロビーは閉じました。
level-easy = やさしい
level-strong = つよい
pace-live = リアルタイム：1手番数分
pace-daily = のんびり：1手番1日
pace-none = 時間制限なし
pace-times =
    { $pace ->
        [live] リアルタイム
       *[other] のんびり
    }：手番{ $turn }、応答{ $reaction }
duration-hours = { $count }時間
duration-minutes = { $count }分
duration-seconds = { $count }秒
language-en = English
language-ja = 日本語
language-auto = サーバーの言語に合わせる
scope-mine = 自分の卓（全サーバー）
scope-server = このサーバーの卓

## The panel

panel-since = 前回のあなたの手以降：
panel-so-far = これまでの流れ：
panel-lock = -# 🔒 の付いた手は取り消せません。
hint = 💡 **{ $move }** — { $reason }
hint-pass = 💡 イベントは温存して、パスするのがおすすめです。
plan-heading = 🧭 **{ $seat }への作戦案**　まだ実行されません。投稿すると、使うカードも含めて全員に見えます。
plan-posted = 🧭 **{ $seat }の提案：**
plan-sent = 🧭 作戦案を盤面に載せました。
options-heading = ⚙️ **この卓での設定**　すべての卓に共通の設定は `/設定` にあります。
standing-next = 次の候補を追加
standing-random = ランダム
standing-unset = 未設定です。そのつど確認します。
standing-set = 設定中：**{ $choice }**
rules-topics = ほかの項目
rules-which = どのゲームのルールを見ますか？

## Buttons

button-play = プレイ
button-hand = 手札
button-rules = ルール
button-board = 盤面 / Board
button-watch = 観戦
button-unwatch = 観戦をやめる
button-log = ログ
button-show = チャンネルに表示
button-channel = 卓へ移動
button-join = 参加
button-leave = 抜ける
button-start = 開始
button-add-computer = コンピューターを追加：{ $level }
button-remove = コンピューターを外す
button-thread = 新しいスレッドで遊ぶ
button-always = この卓では常に同意
button-pass = パス
button-undo = 1手戻す
button-hint = ヒント
button-refresh = 更新
button-more = その他
button-back = 戻る
button-clear = 解除
button-stop-once = この手番で1回、イベント用に止める
button-consents = この卓では常に同意する
button-standing = 事前に決める：{ $verb }
button-plan = 作戦案
button-plan-post = 作戦案を投稿
button-plan-drop = 最後の手を消す
button-plan-play = この作戦を実行
button-wait = もう少し待つ
button-cover = 無難な手で進める
button-open-seat = 空席にする
button-sit = 空席を引き継ぐ
button-sit-in = { $number }番の席を引き継ぐ
button-seats = コンピューターに任せる
button-hand-over = { $seat } → コンピューター：{ $level }
button-quit = ゲームから抜ける
button-resume = 再開
button-end = 終了に賛成する
button-force-end = 管理者として今すぐ終了
button-play-on = 続ける
button-rematch = 再戦
button-replay = リプレイ
button-animate = アニメーション
button-first = 最初
button-previous = 前へ
button-next = 次へ
button-last = 最後
button-earlier = さかのぼる
button-latest = 最新
button-forget = データを削除する

## Private replies

reply-done = ✅ 完了しました。
reply-on = オン
reply-off = オフ
reply-opened = ✅ { $channel } にロビーを開きました。
reply-joined = ✅ 参加しました。
reply-dms = 手札はDMでお送りします（`/設定` でオフにできます）。
reply-no-dms = `/設定` でDMがオフなので、「手札」ボタンを使ってください。
reply-dms-closed = ✉️ DMを送れないため、「手札」ボタンを使ってください。DMを許可した後に `/設定` で何か変更すると、もう一度送ります。
reply-channel-busy = このチャンネルにはすでに卓があります。スレッドなら遊べます。
reply-watching = 👀 手番ごとの盤面をDMでお送りします。やめるには、もう一度「観戦」を押してください。
reply-not-watching = この卓の観戦をやめました。
reply-which-table = どのゲームをここで再開しますか？
reply-confirm-leave = このゲームから抜けますか？　あなたの席は、手札ごとほかの人が引き継げるようになります。
reply-left = ゲームから抜けました。
reply-hand-over = どの席をコンピューターに任せますか？　人に譲るときは `/卓 退出` で席を空けてください。
reply-open-seats = 次の席が空いています。コマと手札をそのまま引き継ぎます。
reply-confirm-end = 全員が賛成するか、チャンネルの管理者が決めると、ゲームは途中で終了します。再開はできません。
reply-table-settings =
    ペース：**{ $pace }**
    言語：**{ $language }**
    ヒント：**{ $hints }**
    -# `/卓 設定` のオプションで変更できます。
reply-server =
    このサーバーの新しい卓：
    言語：**{ $language }**
    ペース：**{ $pace }**
    常にスレッドを使う：**{ $threads }**
reply-export = このゲームの棋譜です。`gamemaster replay { $file }` で再生できます。
reply-confirm-forget = あなたのID、名前、設定、成績を完全に削除します。進行中のゲームの席は空席になり、ゲーム自体は残ります。Discordに投稿済みのメッセージは消えません。
reply-forgotten = 削除しました。あなたに関するデータはもうありません。

settings-heading =
    ⚙️ **あなたの設定**（すべての卓に共通）
    おやすみ時間中は通知音が鳴らず、持ち時間も減りません（リアルタイムの卓を除く）。
    -# ほかのタイムゾーンや時間帯は、`/設定` のオプションで指定できます。
settings-quiet-offer = 🌙 このゲームは数日かかることがあります。タイムゾーンを選ぶと、夜間は通知音が鳴らず、持ち時間も減りません。設定は任意で、後から `/設定` でも変更できます。
settings-saved = ✅ 保存しました。
settings-zone = タイムゾーン
settings-local-time = 現在 { $time }
settings-night = おやすみ時間：{ $start }時〜{ $end }時
settings-no-night = おやすみ時間なし
settings-language-auto = 言語：Discordに合わせる
settings-language-en = Language: English
settings-language-ja = 言語：日本語
settings-stops-never = イベントの確認：しない
settings-stops-matters = イベントの確認：エピデミックの後だけ
settings-stops-always = イベントの確認：毎回
settings-dms = DMを受け取る
settings-remind_by_dm = リマインドはDMで
settings-always_consents = 常に同意する

games-heading-mine = 🎲 **あなたの卓（{ $count }）**
games-heading-server = 🎲 **このサーバーの卓（{ $count }）**
games-none-mine = 参加中の卓はありません。`/新規` で始められます。
games-none-server = このサーバーに、あなたが見られる卓はありません。`/新規` で始められます。
stats-heading = 📊 **あなたの成績**（勝利数/プレイ数）
stats-game = **{ $game }** { $wins }/{ $games }
stats-leaders = ランキング：{ $game }
stats-leader = { $place }. **{ $name }** { $points }（{ $games }戦）
stats-no-leaders = このサーバーでは、2人以上で遊んだゲームがまだ終わっていません。
stats-method = -# このサーバーの対人戦から求めたOpenSkillのレーティングです。

guide =
    {"**"}Gamemaster**は、チャットで遊ぶボードゲームの進行役です。数分でも、数週間かけても遊べます。
    1. `/新規` でロビーを開きます。友だちに**参加**してもらうかコンピューターを追加して、**開始**を押します。
    2. 呼ばれたら**プレイ**を押します。自分だけに見えるパネルに、指せる手が並びます。
    3. 手札はDMで届き、手番ごとに新しい盤面が投稿されます。

    `/プレイ` パネルを開く、または手を入力・`/戻す` 1手戻す
    `/盤面` `/手札` `/ログ` `/ルール` 自分だけに表示・`/観戦` DMで観戦
    `/卓一覧` 参加中の卓・`/成績` 勝敗とランキング
    `/卓` 一時停止、再開、退出、交代、終了、リプレイ、棋譜、再戦
    `/設定` 言語、おやすみ時間、DM・`/データ削除` 自分のデータを削除
    `/サーバー` サーバーの既定値

## Refusals

deny-no-table = このチャンネルには卓がありません。`/新規` で始めるか、`/卓一覧` で参加中の卓を確認してください。
deny-no-such-table = その卓はもうありません。
deny-elsewhere = その卓には参加しておらず、ここはその卓のチャンネルでもありません。
deny-not-in-server = サーバーのチャンネルでのみ使えます。
deny-not-started = ゲームはまだ始まっていません。
deny-closed = そのロビーは閉じています。`/新規` で作り直せます。
deny-status-lobby = ゲームはまだ始まっていません。
deny-status-playing = ゲームはすでに進行中です。
deny-status-paused = 一時停止中です。`/卓 再開` で再開できます。
deny-status-finished = ゲームは終了しています。
deny-status-abandoned = その卓は閉じています。
deny-still-running = 終了したゲームでのみ使えます。
deny-not-seated = このゲームには参加していません。`/盤面`、`/ログ`、`/観戦` で様子を見られます。
deny-already-seated = すでに参加しています。
deny-full = 満席です。
deny-too-few = { $count }人以上必要です。友だちを誘うか、コンピューターを追加してください。
deny-taken = 「{ $choice }」はほかの人が選んでいます。
deny-stale = 古いボタンだったため、何も変更していません。
deny-not-yours = ほかのプレイヤー用のボタンです。
deny-table-continues = 確認中の全員がパスすると、自動で先へ進みます。
deny-no-undo = 戻せる手がありません。戻せるのは、何かが公開されるか、ほかの人が動く前の自分の手だけです。
deny-no-hint = ヒントは、ヒントが有効な卓で、自分が選ぶ番のときに使えます。
deny-your-own-turn = 待たれているのはあなたです。「プレイ」を押してください。
deny-not-overdue = そのプレイヤーは時間切れではありません。
deny-seat-taken = その席は空いていません。
deny-no-open-seat = 空席はありません。参加者が `/卓 退出` を使うと席が空きます。
deny-last-person = 残っている人はあなただけです。やめるには `/卓 終了` を使ってください。
deny-not-in-charge = 参加者か、このチャンネルの管理者だけが使えます。
deny-not-manager = 「サーバー管理」の権限が必要です。
deny-cannot-post = このチャンネルに投稿する権限がありません。
deny-nothing-to-resume = ここで再開できる一時停止中のゲームはありません。
deny-channel-busy = このチャンネルにはすでに卓があります。
deny-no-threads = ここではスレッドを作れませんでした。テキストチャンネルで試してください。
deny-permissions = 先に、このチャンネルでボットに次の権限を与えてください：**{ $names }**
deny-nothing-to-plan = 今は作戦案を立てられる手番がありません。
deny-plan-reveals = 作戦案に入れられるのは、何かが公開されたり、ほかの人の判断が必要になったりする手前までです。
deny-plan-empty = 作戦案にまだ手がありません。
deny-plan-stale = その作戦はもう実行できません。
deny-plan-not-yours = この作戦を実行できるのは{ $seat }だけです。
deny-dms-off = 観戦はDMで届きますが、`/設定` でDMがオフになっています。
deny-too-many-watchers = この卓の観戦者は上限の{ $count }人です。同じ盤面をチャンネルで見られます。
deny-too-many-tables = 1人が同時に参加できる卓は{ $count }までです。どれかを終えるか抜けてください。
deny-too-fast = 操作が速すぎるため、この操作は受け付けませんでした。
deny-no-topic = 該当する項目がありません。入力中に出る候補から選んでください。
deny-no-zone = タイムゾーンを特定できません。候補から選んでください（例：Asia/Tokyo）。
deny-busy = 卓が混み合っていて、何も変更できませんでした。もう一度お試しください。
deny-store =
    { $cause ->
        [full] ボットのディスクがいっぱいの
        [locked] ボットのデータベースがほかのプログラムにロックされている
       *[other] ボットのデータベースが応答しない
    }ため、保存できませんでした。もう一度試し、続くようならボットの運営者に知らせてください。
deny-corrupt = この卓の保存データが壊れているため、ゲームを止めました。ボットの運営者に知らせてください。チャンネルの管理者は `/卓 終了` で卓を片付けられます。
deny-bug = ボット側で問題が起きました（記録済みです）。「プレイ」を押すと現在の状況を確認できます。
word-permission-view_channel = チャンネルを見る
word-permission-send_messages = メッセージを送信
word-permission-send_messages_in_threads = スレッドでメッセージを送信
word-permission-embed_links = 埋め込みリンク
word-permission-attach_files = ファイルを添付
word-permission-read_message_history = メッセージ履歴を読む
word-permission-create_public_threads = 公開スレッドの作成

## Commands

command-new-name = 新規
command-new = ゲームのロビーを開きます
command-play-name = プレイ
command-play = 操作パネルを開くか、手を入力します
command-undo-name = 戻す
command-undo = 直前の自分の手を取り消します
command-board-name = 盤面
command-board = 盤面、捨て札、誰を待っているかを見ます
command-hand-name = 手札
command-hand = 自分の手札を見ます
command-log-name = ログ
command-log = これまでの出来事を読みます
command-watch-name = 観戦
command-watch = この卓をDMで観戦します（もう一度で解除）
command-rules-name = ルール
command-rules = ゲームのルールを読みます
command-help-name = ヘルプ
command-help = このボットの使い方
command-games-name = 卓一覧
command-games = 参加中の卓を、自分の番のものから表示します
command-settings-name = 設定
command-settings = 言語、おやすみ時間、DM、イベントの確認、同意の設定
command-stats-name = 成績
command-stats = 自分の成績と、このサーバーのランキング
command-forget-me-name = データ削除
command-forget-me = ボットが持つあなたのデータを削除します
command-server-name = サーバー
command-server = このサーバーの新しい卓の既定値を決めます
command-table-name = 卓
command-table = このチャンネルの卓を管理します
command-pause-name = 一時停止
command-pause = ゲームと持ち時間を止めます
command-resume-name = 再開
command-resume = 止まっているゲームをここで再開します
command-leave-name = 退出
command-leave = 自分の席を空けます
command-substitute-name = 交代
command-substitute = 空席を引き継ぐか、コンピューターに任せます
command-end-name = 終了
command-end = ゲームを途中で終了します
command-table-settings-name = 設定
command-table-settings = 卓のペース、言語、ヒントを確認・変更します
command-rematch-name = 再戦
command-rematch = 同じゲームと顔ぶれでロビーを開きます
command-replay-name = リプレイ
command-replay = ゲームを手番ごとに振り返ります
command-export-name = 棋譜
command-export = 終了したゲームの棋譜を受け取ります
parameter-move-name = 手
parameter-move = 「移動 シカゴ」のように入力します。省略するとボタンで選べます
parameter-topic-name = 項目
parameter-topic = ゲーム、ルール、カードの名前
parameter-pace-name = ペース
parameter-pace = プレイヤーの持ち時間
parameter-language-name = 言語
parameter-language = チャンネルに投稿するメッセージの言語
parameter-turn_minutes-name = 手番の分数
parameter-turn_minutes = 1手番の持ち時間（分）
parameter-reaction_seconds-name = 応答の秒数
parameter-reaction_seconds = 同意、イベント、秘密の選択の持ち時間（秒）
parameter-hints-name = ヒント
parameter-hints = ヒントのボタンを表示するかどうか
parameter-threads-name = スレッド
parameter-threads = ゲームごとに必ずスレッドを作るかどうか
parameter-scope-name = 範囲
parameter-scope = どの卓を表示するか
parameter-time_zone-name = タイムゾーン
parameter-time_zone = あなたのタイムゾーン（例：Asia/Tokyo）
parameter-quiet_from-name = おやすみ開始
parameter-quiet_from = おやすみ時間が始まる時刻（時）
parameter-quiet_until-name = おやすみ終了
parameter-quiet_until = おやすみ時間が終わる時刻（時）
