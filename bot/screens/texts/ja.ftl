## The table

status-lobby = 参加者募集中
status-playing = プレイ中
status-paused = 一時停止中
status-finished = ゲーム終了
status-abandoned = 途中終了
table-computer = コンピューター{ $number }
table-namesake = { $name }（{ $number }）
table-waiting-for = { $players }を待っています
with-deadline = { $text }（期限：{ $due }）
table-call = { $player }：{ $decision }
table-private-halt = ✋ イベントを持っている人は、**プレイ**を押して使うかパスしてください。
table-overdue = ⏰ { $seat }の持ち時間が切れました。どうするかは、ほかのプレイヤーが選べます。
table-end-proposed = 🏳️ { $seats }がゲームの終了に賛成しています。全員が賛成すると終了します。
table-away = 🏖️ { $seat }は { $until } まで不在です。その間、持ち時間は減りません。
table-seat-left = 🪑 { $name }が抜け、{ $seat }の席が空いています。誰でも手札ごと引き継げます。
table-seat-emptied = 🪑 { $name }が外され、{ $seat }の席が空いています。誰でも手札ごと引き継げます。
table-moved = {"**"}{ $game }**は { $channel } に移動しました。
table-someone = 参加者
summons-overdue = 🔔 { $players }：時間切れの人がいます。どうするか選んでください。
summons-open-seat = 🔔 { $players }：空席の番で止まっています。代わりの人を探すか、コンピューターに任せてください。
summons-vote = 🔔 { $players }：提案への回答をお願いします。
summons-stop = 🔔 { $players }：イベントを持っている人は、プレイを押して確認してください。
need-overdue = 時間切れの人がいます
need-open-seat = 空席の番で止まっています
need-vote = 提案への回答待ちです
need-stop = イベントを使えます
proposal-pace = 🗳️ ペースの変更が提案されています（{ $pace }）。{ $missing }の賛成が必要です。
proposal-return = 🗳️ { $name }が{ $number }番の席への復帰を希望しています。{ $missing }の賛成か、管理者の許可が必要です。
proposal-sit = 🗳️ { $name }が{ $number }番の席への参加を希望しています。招待制の卓なので、{ $missing }の賛成か、管理者の許可が必要です。
notice-undone = ↩️ { $seat }が1手戻しました。
notice-seat-open = 🪑 { $seat }の席が空きました。誰でも手札ごと引き継げます。
notice-substituted = 🪑 { $seat }が空席を引き継ぎました。
notice-paused = ⏸️ 一時停止中です。持ち時間は減りません。
notice-resumed = ▶️ ゲームを再開しました。
notice-settings =
    { $seat_id ->
        [none] ⚙️ 管理者
       *[other] ⚙️ { $seat }
    }が卓の設定を変更しました。内容は `/卓 設定` で確認できます。
notice-abandoned = 🏳️ ゲームは途中で終了しました。
notice-idle = 💤 しばらく動きがなかったため、ゲームを一時停止してチャンネルを空けました。**再開**を押すと続きから遊べます。
notice-played-on = ▶️ { $seat }が続行を選んだため、終了の提案は取り下げになりました。
notice-new-pace = ⚙️ 提案が通り、ペースを変更しました。
notice-pace-refused = 🗳️ ペースの変更は見送られました。
notice-return-refused = 🗳️ 参加の希望は見送られました。
note-consent = *{ $seat }は事前に同意していました。*
note-standing = *{ $seat }が予約していた手：*
note-timeout =
    { $about_id ->
        [consent] {"*"}{ $seat }の返事がないまま時間切れになり、依頼は流れました。*
        [secret] {"*"}時間切れのため、{ $seat }の分はランダムに決めました。*
       *[other] {"*"}時間切れのため、{ $seat }に代わって自動で答えました。*
    }
note-covered = *{ $seat }に代わって無難な手を指しました。*
note-forced = *{ $seat }の手は1つしかないため、自動で進めました。*
note-asks = ❓ { $seat }「みなさん、手札と狙いを教えてください。」
note-asks-aims = ❓ { $seat }「みなさん、狙いを教えてください。」
note-plan-followed = 💬 { $seat }「{ $other }の作戦で行きます。」
note-plan-declined = 💬 { $seat }「{ $other }の作戦より、先にやりたいことがあります。」
note-vote-dropped = *{ $seat }がプレイを続けたため、終了への賛成は取り消されました。*
alt-board = { $game }の盤面。{ $summary }
alt-hand = あなたの手札。{ $cards }
alt-chances = 手番ごとの勝率のグラフ。
alt-course = 手番ごとの推移のグラフ：{ $figures }
final-won = 🏆 { $seats }の勝利！
final-all-won = 🏆 全員の勝利！
final-lost = 💀 全員の敗北です。
final-turns = 手番数
log-heading = 📜 **第{ $first }〜{ $last }手番（全{ $total }手番）**
log-opening = 📜 **最初の手番の前**
replay-opening = 🎞️ **最初の手番の前**（全{ $total }手番）
replay-heading =
    { $turn ->
        [0] 🎞️ **開始時の盤面**（全{ $total }手番）
       *[other] 🎞️ **第{ $turn }手番の後**（全{ $total }手番）
    }
replay-animating = アニメーションを作成しています。できあがると、ここに表示されます。
replay-animation = { $game }のリプレイ
replay-go-to = 手番を選ぶ（{ $first }〜{ $last }）
replay-turn = 第{ $turn }手番
review-waiting = 📈 これから振り返りを作成します。進行中のゲームを優先するため、少し時間がかかることがあります。
review-making = 📈 ゲームを1手番ずつ調べています…
review-heading = 📈 **{ $game }**　勝率の移り変わり
review-assumes = 勝率は、その先を強いコンピューターがプレイした場合の推定値です。
review-no-moments = このゲームには、特に取り上げる場面はありません。
review-look-closer = あなたの改善点は、あなたにだけ表示されます。下のボタンで詳しく見られます。
review-opening = 最初の手番の前
review-points = { $points }ポイント
review-lucky-team = 運がチームに味方しました（勝率+{ review-points }）。
review-unlucky-team = チームは運に恵まれませんでした（勝率−{ review-points }）。
review-lucky = 運が{ $seat }に味方しました（勝率+{ review-points }）。
review-unlucky = { $seat }は運に恵まれませんでした（勝率−{ review-points }）。
review-good = { $seat }の好手です（勝率+{ review-points }）。
review-mistake = 別の手なら、勝率は約{ review-points }高かったはずです。
review-lapse = { $seat }には、もっと良い手がありました（勝率−{ review-points }）。
review-swing = この手番で、{ $seat }の勝率は{ $was }%から{ $now }%になりました。
review-swing-team = この手番で、チームの勝率は{ $was }%から{ $now }%になりました。
review-luck-share = そのうち{ review-points }が、引きの運によるものです。
review-lucky-too = 🎲 これとは別に、この手番は運で勝率が{ review-points }上がりました。
review-unlucky-too = 🎲 これとは別に、この手番は運で勝率が{ review-points }下がりました。
review-played = **実際の手：** { $moves }
review-better = **おすすめの手：**
review-better-for = **{ $seat }におすすめの手：**
review-good-steps = **{ $seat }の手とその狙い：**
review-drawn-as-plan = 図は当時の盤面に、この手順を番号で示しています。
review-drawn-as-played = 図は、この手順で進めたあとの盤面です。
review-choice-basis = 評価には、その時点で本人に見えていた情報だけを使っています。
review-luck-basis = 運とは、誰の選択にもよらない部分です。何が出たかだけでなく、何が出なかったかも含みます。
review-play-from = 「ここからやり直す」では、伏せられたカードを配り直して、この直前から自分だけで遊べます。戦績には残りません。
branch-tag = 振り返りからのやり直し
hand-heading-alone = 🃏 **{ $game }の手札**
hand-heading = 🃏 **{ $game }の手札**・{ $channel }
hand-seat = あなたは { $symbol } **プレイヤー{ $number }** です。
hand-departed = この{ $game }の卓には、もう参加していません。
trouble-channel = ⚠️ { $game }を遊んでいたチャンネル（{ $channel }）が見つかりません。
trouble-permissions = ⚠️ { $channel } に{ $game }の盤面を投稿できません。「チャンネルを見る」「（スレッドで）メッセージを送信」「埋め込みリンク」「ファイルを添付」「メッセージ履歴を読む」の権限が必要です。
trouble-locked = ⚠️ { $game }を遊んでいるスレッド（{ $channel }）がロックされています。
trouble-next = ゲームは保存されており、持ち時間も止まっています。解決後にそのチャンネルで、または同じサーバーの別のチャンネルで `/卓 再開` を使ってください。
trouble-short = ⚠️ この卓のチャンネルに投稿できません。投稿できるチャンネルで `/卓 再開` を使ってください。

## The lobby

lobby-heading = ## { $game }
lobby-players = **参加者：{ $count }人**（{ $least }〜{ $most }人で遊べます）
lobby-vote = 🗳️ **{ $option }**は、全員がボタンを押したときだけ有効になります。
lobby-dms = -# 手札はDMで届きます。参加者なら誰でも「開始」を押せます。
lobby-order-shuffled = -# 席順はランダムです。最初の手番はゲームのルールで決まります。
lobby-order-sun = -# 毎晩手番が回ってくるよう、席は時差の順に並べています。最初の手番はゲームのルールで決まります。
lobby-order-set = -# 席順は指定されています。最初の手番はゲームのルールで決まります。
lobby-invited = 🔁 { $player }：再戦しませんか？　「参加」を押してください。
order-heading = 🪑 **席順**　名前を押すと、その人の順番が1つ前になります（参加者のみ）。
order-bystander = { $role }になる人を選ぶ
lobby-pick = { $option }を選ぶ（選ばなければランダム）
lobby-started = **{ $game }**が始まりました。続きは下をご覧ください。
lobby-expired = **{ $game }**のロビーは、動きがなかったため閉じました。`/新規` で作り直せます。
lobby-closed = **{ $game }**のロビーは閉じました。
lobby-heading-named = ## { $game }「{ $name }」
lobby-alone = -# あなた専用の卓です。時間制限はなく、レーティングにも影響しません。
lobby-asked = ✉️ 招待中：{ $names }
lobby-invited-only = 🔒 招待された人だけが参加できます。
lobby-starts-itself = ⏱️ { $count }人そろうと、自動で始まります。
lobby-starts-at = ⏱️ 満席になりました。{ $when }に自動で始まります。
lobby-pick-newest = { $option }を選ぶ（最後に追加した席）
organise-invite = 招待する人を選ぶ…
organise-change = 設定を変える…
organise-people = 参加者・招待・卓主を管理…
organise-on = オンにする：{ $option }
organise-off = オフにする：{ $option }
organise-size = 定員{ $count }人
organise-hand-on = { $name }を卓主にする
organise-remove = { $name }を外す
organise-uninvite = { $name }への招待を取り消す
organise-name = 卓の名前（空欄なら名前なし）
organise-help = -# 招待の通知は1回だけです。相手が「参加」を押すまで席は埋まりません。
organise-away = -# 招待するには、卓のあるサーバーでこの画面を開いてください。
invitation = ✉️ { $players }：**{ $game }**への招待が届いています。
advert = 📣 { $role }：**{ $game }**の参加者を募集しています（残り{ $count }席）。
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
pace-times-slow =
    { $events ->
        [yes] のんびり：手番と応答は{ $turn }以内、イベントは{ $reaction }以内
       *[no] のんびり：手番と応答は{ $turn }以内
    }
duration-hours = { $count }時間
duration-minutes = { $count }分
duration-seconds = { $count }秒
language-en = English
language-ja = 日本語
language-auto = サーバーの言語（未設定なら卓を開く人の言語）
scope-mine = 参加中の卓
scope-server = このサーバーの卓（参加・観戦）
scope-finished = 終了した自分のゲーム
scope-past = このサーバーで終了したゲーム

## The panel

panel-since = 前回の操作のあとに起きたこと：
panel-so-far = これまでの流れ：
panel-seat = あなた：{ $symbol } **プレイヤー{ $number }**・{ $legend }
panel-note = 📝 { $note }
prompt-other = ほかの手
set-pick = { $count }つ選択（順不同）
set-pick-up-to = { $count }つまで選択（順不同）
set-fewer = ❗ { $most }つまで選べますが、まだ{ $count }つしか選んでいません。追加で選ぶか、このまま決定してください。
button-fewer =
    { $count ->
        [0] 選ばずに決定
       *[other] { $count }つだけで決定
    }
panel-lock = -# 🔒 の付いた手は取り消せません。
panel-overdue = ⏰ 持ち時間が切れています。ほかの人が対応を決めるまでは、そのままプレイできます。
hint = 💡 **{ $move }** — { $reason }
hint-pass = 💡 イベントは温存して、パスするのがおすすめです。
plan-heading = 🧭 **{ $seat }への作戦案**　まだ実行されません。投稿すると、使うカードも含めて全員に見えます。
plan-posted = 🧭 **{ $seat }の作戦案：** { $moves }
plan-posted-for = 🧭 **{ $seat }から{ $other }への作戦案：** { $moves }
plan-withdrawn = 🧭 「{ $move }」が提案時と同じ手ではなくなったため、{ $seat }の作戦案を取り下げました。
queue-heading = ⏩ **次の手番の予約**　ほかの人には見えません。手番が来たとき、どの手も予約時と同じ結果になるなら自動で実行し、そうでなければあなたを呼びます。⏩ の付いた手を選ぶと予約が完了します。
queue-set = ⏩ 次の手番を予約しています：{ $moves }
queue-misfit =
    ❕ { $why ->
        [declined] 「{ $move }」は同意されませんでした。
        [changed] 今の盤面では「{ $move }」の結果が変わるため、このままだと予約は実行されません。
       *[illegal] 今の盤面では「{ $move }」を指せないため、このままだと予約は実行されません。
    }
dropped =
    ❕ { $why ->
        [declined] 「{ $move }」に同意が得られなかったため、残りの予約を取り消しました。
        [changed] 「{ $move }」の場所、コスト、効果のどれかが変わったため、予約は実行しませんでした。
       *[illegal] 「{ $move }」を指せなくなったため、予約は実行しませんでした。
    }
dropped-all = ❕ 順位をつけた候補は、すべてなくなりました。
offer-heading = ⏩ 先に予約しておくと、みんなを待たせずに済みます。
consent-offer = 🤝 同意を求められると、返事をするまでゲームが止まります。この卓では前もって同意しておけます（「その他」からいつでも取り消せます）。
consent-given = 🤝 この卓では前もって同意しています。パネルの「その他」から取り消せます。
consent-any = 事前の同意は、あなたの同意が必要なすべての手に適用されます。
events-heading = ⏩ **イベントをいつ使いますか？**　確認のために止まると、数時間待たせることがあります。パネルからはいつでも使えます。
event-set = ⏩ 次のエピデミックの後に、{ $card }を自動で使います。
when-never = 確認しない：{ $card }
when-matters = エピデミック後に確認：{ $card }
when-always = 毎回確認：{ $card }
when-play = 次のエピデミック後に使う：{ $card }
plan-sent = 🧭 作戦案をみんなに伝えました。
plan-replaces = 作戦案は1人1件までです。投稿すると、{ $seat }への作戦案は取り下げられます。
plan-may-be-declined = コンピューターは、明らかに良い手がほかになければ作戦案に従います。
talk-heading = 💬 **相談**　発言はこのゲームを見られる全員に表示され、コンピューターも作戦に使います。発言より前の手は戻せなくなります。
talk-heard = それぞれの最新の発言（その後、手札が変わっていることがあります）：
talk-preview = 伝える内容：
talk-hushed = コンピューターは質問されたときだけ話します。それまではお互いの手札がわからないため、かなり弱くなります。
talk-sent = ✅ みんなに伝えました。
talk-asked = ✅ みんなに質問しました。
options-heading = ⚙️ **この卓での設定**　すべての卓に共通の設定は `/設定` にあります。
standing-next = 次の候補を追加
standing-random = ランダム
standing-on = オン
standing-unset = 予約はありません。そのつど確認します。
standing-set = 予約中：**{ $choice }**
standing-line = ⏩ 予約中（{ $verb }）：{ $choice }
standing-second = 第1候補が選べないときのために、第2候補も選べます。
standing-repeats = ❕ 毎回同じものを選ぶと、ほかの人に読まれます。
standing-now = 今まさに選ぶ番です。ここで押すと、予約ではなく**そのまま確定します**。
afterwards-ask = 1回使ったら、次からは確認する
afterwards-random = 1回使ったら、次からはランダム
afterwards-again = 毎回これを使う
rules-topics = ほかの項目
rules-which = どのゲームのルールを見ますか？

## Lessons

learn-which = 🎓 **どのゲームを覚えますか？**　どれも5分ほどで、画面はあなたにだけ表示されます。
learn-progress = **{ $game }**（修了 { $done }/{ $total }）
learn-heading = 🎓 **{ $game }**　本番と同じ画面で、実際に操作しながら覚えます。途中でやめても、続きから再開できます。
learn-typing = -# レッスン中に手を文字で入力するには、`/遊び方` の「手」オプションを使います。
learn-lesson = レッスン{ $number }：{ $title }
learn-pick = レッスンを選ぶ
learn-exercise =
    { $steps ->
        [1] 🎓 **{ $game }・レッスン{ $number }：{ $title }**
       *[other] 🎓 **{ $game }・レッスン{ $number }：{ $title }**（{ $step }/{ $steps }）
    }
learn-task = 🎯 **{ $task }**
learn-answer = 💡 解答例：{ $moves }
learn-finished = 🎉 レッスンはこれで最後です。さっそく1ゲーム遊んでみませんか？

## Buttons

button-play = プレイ
button-hand = 手札
button-rules = ルール
button-try-it = レッスンで試す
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
button-post = 新しい投稿で遊ぶ
button-allow-all = すべてのチャンネルを許可
button-always = この卓では常に同意
button-pass = パス
button-undo = 1手戻す
button-hint = ヒント
button-confirm-move = 決定
button-trip = { $first } → { $second }
button-refresh = 更新
button-more = その他
button-back = 戻る
button-clear = 予約を取り消す
button-turn-on = オンにする
button-stop-once = この手番中、イベントを使う機会に1回呼んでもらう
button-consents = この卓では常に同意する
button-standing = 予約：{ $verb }
button-plan = 作戦案
button-talk = 相談
button-plan-for = { $seat }への作戦案
button-say = この内容を伝える
button-ask-table = みんなに聞く
button-hush = コンピューターは質問時のみ話す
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
button-review = 振り返り
button-play-from = ここからやり直す
button-animate = アニメーション
button-first = 最初
button-previous = 前へ
button-next = 次へ
button-last = 最後
button-earlier = さかのぼる
button-latest = 最新
button-forget = データを削除する
button-order = 席順
button-reset-order = おまかせに戻す
button-removable = 参加者を外す
button-remove-person = 外す
button-unbar = 外した人の参加を許可する
button-agree-ahead = 前もって同意する
button-queue = 次の手番を予約
button-queue-set = ここまでを予約
button-withdraw-queue = 予約を取り消す
button-withdraw-plan = 作戦案を取り下げる
button-plan-play-of = { $seat }の作戦を実行
button-events = イベントの使いどき
button-keep-events = どれも確認しない
button-hand-over-mine = 自分の席をコンピューターに任せる
button-allow-pace = ペース変更に賛成
button-refuse-pace = 今のペースのまま
button-allow-return = 復帰を認める
button-refuse-return = 復帰を認めない
button-export = 棋譜
button-digest = 1日1回にする
button-every-turn = 手番ごとにする
button-away = 不在にする…
button-home = 不在を解除
button-whole-board = 全体図
button-close-up = 拡大図
button-learn = レッスン一覧
button-learn-game = 遊び方を覚える
button-learn-start = はじめる
button-learn-on = 続きから
button-other-games = ほかのゲーム
button-again = やり直す
button-show-me = 答えを見る
button-next-lesson = 次のレッスン
button-with-computer = やさしいコンピューターと協力して遊ぶ
button-against-computer = やさしいコンピューターと対戦する
button-organise = 招待・設定
button-options = 設定
button-lobby = ロビー
button-ask-name = 卓に名前を付ける
button-invited-only = 招待制にする
button-when-full = 満席で自動開始
button-advertise = @{ $role } に募集を通知
button-decline = 今回は見送る
button-add-seat = 自分の席を増やす
button-drop-seat = 自分の席を減らす
button-sit-too = { $number }番の席も担当する
button-turn-to = { $number }番の席へ
button-next-table = 次の卓へ（待ち{ $count }卓）
button-ask-end = このゲームをやめる
button-give-up = ギブアップする
button-allow-sit = 参加を認める
button-refuse-sit = 参加を認めない
button-moment = 次の山場
button-challenge-on = 続き：{ $game }
button-week-before = 前の週
button-this-week = 今週のチャレンジ
button-standings = 順位表
button-share-result = このチャンネルで共有
button-no-role = ロールへの通知をやめる
button-no-standings = 順位表の投稿をやめる

## Private replies

reply-done = ✅ 完了しました。
reply-on = オン
reply-off = オフ
reply-opened = ✅ { $channel } にロビーを開きました。
reply-joined = ✅ 参加しました。
reply-joined-in = ✅ { $channel } の卓に参加しました。
reply-declined = 招待を見送りました。
reply-handed-on = 👑 { $seat }が卓主になりました。
reply-advertised = 📣 募集を通知しました。
reply-not-pinged-again = { $name }を再び招待しました。通知は1つの卓につき1回だけなので、今回は送っていません。
reply-asked-to-sit = この卓への参加には許可が必要なため、参加者に確認しています。
reply-confirm-end-alone = この{ $game }のゲームをやめますか？　再開はできません。
reply-confirm-give-up = { $game }をギブアップしますか？　1回きりの挑戦を使ったことになり、順位は最下位になります。
reply-dms = -# 手札のDMは `/設定` で止められます。
reply-no-dms = `/設定` でDMがオフなので、「手札」ボタンを使ってください。
reply-dms-closed = ✉️ DMを送れないため、「手札」ボタンを使ってください。DMを許可した後に `/設定` で何か変更すると、もう一度送ります。
reply-busy-post = この投稿にはすでに卓があります。新しい投稿なら遊べます。
reply-kept-to-forum = このサーバーでは { $channels } でのみ遊べます。{ $forum } に新しい投稿を作れます。
thread-name = { $game }（{ $opener }）
reply-busy-thread = このチャンネルにはすでに卓があります。スレッドなら遊べます。
reply-watching = 👀 手番ごとの盤面をDMでお送りします。
reply-watching-daily = 👀 1日1回のまとめと最終結果をDMでお送りします。
reply-not-watching = この卓の観戦をやめました。
reply-which-table = どのゲームをここで再開しますか？
reply-confirm-leave = このゲームから抜けますか？　あなたの席は、手札ごとほかの人が引き継げるようになります。
reply-confirm-hand-over = 自分の席をコンピューターに任せますか？　後から戻ることはできません。
reply-leaving-loses = 途中で抜けると、最下位として記録されます。
reply-remove = 誰を外しますか？
reply-nobody-to-remove = 外せる人はいません。
reply-confirm-remove = { $seat }をこの卓から外しますか？　許可がない限り戻れなくなります。
reply-asked-to-return = この卓から外されているため、復帰してよいか参加者に確認しています。
reply-pace-proposed = 🗳️ 提案中：**{ $pace }**　盤面のボタンで全員が賛成すると適用されます。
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
    -# この3つは、`/サーバー` の「言語」「ペース」「スレッド」オプションで変更できます。
server-anywhere = チャンネル：**制限なし**
server-kept-to = チャンネル：{ $channels } とそのスレッドのみ
server-choose = 遊べるチャンネルを限定する…
server-add = ここで遊べるようにする
server-add-forum = このフォーラムで遊べるようにする（1ゲーム1投稿）
server-remove = 一覧から外す
server-role = 募集の通知先：{ $role }（1時間に1回まで）
server-no-role = 募集の通知先：**なし**
server-choose-role = 募集を通知するロールを選ぶ…
server-standings = 週間チャレンジの順位表の投稿先：{ $channel }
server-no-standings = 週間チャレンジの順位表の投稿先：**なし**
server-choose-standings = 順位表を投稿するチャンネルを選ぶ…
server-permitted = ✅ このチャンネルでは、ゲームに必要な権限がそろっています。
server-no-threads = ⚠️ { $channel } にスレッドや投稿を作るには、次の権限も必要です：**{ $names }**
reply-test-over = このテストは終了しています。メッセージは管理者が削除できます。
reply-export = { $ended }に終了した{ $game }の棋譜です。`gamemaster replay { $file }` で再生できます。
reply-confirm-forget = あなたのID、名前、設定、成績と、ひとりで遊んだゲームを完全に削除します。ほかの進行中のゲームの席は空席になり、ゲーム自体は残ります。Discordに投稿済みのメッセージは消えません。今週のチャレンジに再挑戦できるようにはなりません。
reply-forgotten = 削除しました。あなたのID、名前、設定、成績はもう残っていません。

settings-heading =
    ⚙️ **あなたの設定**（すべての卓に共通）
    おやすみ時間中は通知音が鳴らず、持ち時間も減りません（リアルタイムの卓を除く）。
    「常に同意する」をオンにすると、協力ゲームで同意を求められたとき、自動で「はい」と答えます。
    -# ほかのタイムゾーンや時間帯は、`/設定` のオプションで指定できます。
settings-quiet-offer = 🌙 タイムゾーンを選ぶと、夜は通知音が鳴らず、持ち時間も減りません。
settings-quiet-on = 🌙 下のおやすみ時間の間は、通知音が鳴らず、持ち時間も減りません。
settings-saved = ✅ 保存しました。
settings-zone = タイムゾーン
settings-zone-is = 🕘 タイムゾーンは**{ $zone }**です（現在 { $time }）。
settings-zone-needed = ❕ タイムゾーンを選ぶと、おやすみ時間が有効になります。
settings-zone-assumed = ❕ タイムゾーンを選ぶまで、おやすみ時間はUTCで数えます。
settings-which-zone = 当てはまるタイムゾーンが複数あります。どれですか？
settings-away-until = 🏖️ { $until } まで不在です。
away-heading = 🏖️ **不在の設定**　持ち時間が止まり、参加中の卓にも知らせます（リアルタイムの卓を除く）。続けて{ $days }日まで設定でき、不在中でもプレイはできます。
away-last-day = 不在の最終日
settings-local-time = 現在 { $time }
settings-night = おやすみ時間：{ $start }時〜{ $end }時
settings-no-night = おやすみ時間なし
settings-language-auto = 言語：Discordに合わせる
settings-language-en = English
settings-language-ja = 日本語
settings-stops-never = イベントの確認：しない
settings-stops-matters = イベントの確認：エピデミック後
settings-stops-always = イベントの確認：毎回
settings-dms = DMを受け取る
settings-remind_by_dm = リマインドはDMで
settings-always_consents = 常に同意する
settings-auto_moves = 選択肢が1つなら自動で実行
settings-notes = 初めての出来事を解説

games-heading-mine = 🎲 **あなたの卓（{ $count }）**
games-heading-server = 🎲 **このサーバーの卓**
games-none-mine = 参加中の卓はありません。`/新規` で始められます。
games-none-server = このサーバーに、あなたが見られる卓はありません。`/新規` で卓を開くか、`/チャレンジ` でひとりで遊べます。
games-awaited = 🔔 **{ $decision }**（{ $since }から）
games-heading-finished = 🏁 **終了したゲーム**
games-none-finished = 終了したゲームはまだありません。
games-open-finished = 選ぶとリプレイや棋譜を見られます
games-heading-past = 🏁 **このサーバーで終了したゲーム**
games-none-past = あなたが見られるチャンネルで終了したゲームは、まだありません。
games-other = ほかの一覧…
games-in-dm = ひとり用
games-seats = { $count }/{ $most }人
games-open-seat = 進行中・空席あり
games-invited-only = 🔒 招待制
games-pace-live = リアルタイム
games-pace-daily = のんびり
games-pace-none = 時間制限なし
games-won = 🏆 勝利
games-lost = 💀 敗北
stats-solo = -# 👤 うち、ひとり用・複数席のゲーム（レーティング対象外）：{ $wins }/{ $games }
stats-heading = 📊 **あなたの成績**（勝利数/プレイ数）
stats-game = **{ $game }** { $wins }/{ $games }
stats-uncounted = -# 勝敗なし：{ $count }
stats-leaders = ランキング：{ $game }
stats-leader = { $place }. **{ $name }** { $points }（{ $games }戦）
stats-no-leaders = このサーバーでは、2人以上で遊んだゲームがまだ終わっていません。
stats-method = -# このサーバーの対人戦から求めたOpenSkillのレーティングです。
challenge-heading = 🗓️ **週間チャレンジ**（{ $week }の週）
challenge-rules = サーバーの全員が、ゲームごとに同じ配札で競います。挑戦は**1回だけ**で、ほかの人には見えず、ヒントもありません。協力ゲームは全席をひとりで、対戦ゲームはつよいコンピューターを相手に遊びます。ゲーム名を押すと挑戦が始まります。締め切りは{ $closes }です。
challenge-tag = 週間チャレンジ
challenge-tag-open = 週間チャレンジ（締め切り：{ $when }）
challenge-tag-closed = 週間チャレンジ（締め切り後のため順位なし）
typed-other-table = 🔔 ほかの卓でもあなたの番です。ここで入力した手は、ひとりで遊んでいる{ $game }の手になります。
challenge-game = - **{ $game }**：{ $state }
challenge-untried = 未挑戦
challenge-unfinished = プレイ中
challenge-won = 🏆 勝利・スコア { $margin }・{ $turns }手番
challenge-lost = 💀 敗北・スコア { $margin }・{ $turns }手番
challenge-gave-up = 🏳️ ギブアップ
challenge-late = { $result }（締め切り後のため順位なし）
challenge-placed = { $result }（{ $count }人中{ $place }位）
challenge-see = 順位表を見る…
challenge-share = 🗓️ 週間チャレンジ「{ $game }」（{ $week }の週）：{ $result }（パー：{ $par }）
challenge-opens = -# リプレイと棋譜は、締め切り（{ $when }）を過ぎると見られます。
standings-so-far = 🏆 **{ $game }の途中順位**（{ $week }の週）
standings-final = 🏆 **{ $game }の最終順位**（{ $week }の週）
standings-nobody = 最後まで遊んだ人はいません。
standings-par = 🤖 パー（つよいコンピューターの成績）：{ $result }
standings-par-name = パー
standings-playing = プレイ中：{ $count }人
standings-method = -# 順位は勝敗、スコア、手番数（勝ちは少ないほど、負けは多いほど上位）の順で決まります。{ $margin }
standings-replay = 挑戦を選んでリプレイや棋譜を見る…

guide-new = ここでロビーを開く…
guide =
    {"**"}Gamemaster**は、チャットで遊ぶボードゲームの進行役です。数分でも、数週間かけても遊べます。
    1. `/新規` でロビーを開きます。友だちに**参加**してもらうかコンピューターを追加して、**開始**を押します。ボットとのDMなら、ひとりで遊べます。
    2. 呼ばれたら**プレイ**を押します。自分だけに見えるパネルに、指せる手が並びます。
    3. 手札はDMで届き、手番ごとに新しい盤面が投稿されます。

    `/遊び方` 5分のレッスンでゲームを覚える
    `/プレイ` パネルを開く、手を入力する
    `/戻す` 1手戻す
    `/盤面` `/手札` `/ログ` `/ルール` 自分だけに表示
    `/観戦` DMで観戦
    `/卓一覧` 参加中の卓、参加・観戦できる卓
    `/チャレンジ` 同じ配札で競う週間チャレンジ
    `/成績` 勝敗とランキング
    `/卓` 一時停止、再開、退出、交代、外す、終了、リプレイ、棋譜、再戦
    `/設定` 言語、おやすみ時間、不在、DM
    `/データ削除` 自分のデータを削除
    `/サーバー` サーバーの既定値

## Refusals

deny-no-table = このチャンネルには卓がありません。`/新規` で始めるか、`/卓一覧` で参加中の卓を確認してください。
deny-no-such-table = その卓はもうありません。
deny-elsewhere = その卓には参加しておらず、ここからは見られません。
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
deny-seat-kept = 残りの席は、招待された人のために確保されています。
deny-too-few = { $count }人以上必要です。友だちを誘うか、コンピューターを追加してください。
deny-taken = 「{ $choice }」はほかの人が選んでいます。
deny-stale = 古いボタンだったため、何も変更していません。
deny-already-played = その操作は済んでいるため、2回目は無視しました。
deny-sent-twice = 同じ入力が続いたため、2回目は無視しました。繰り返すには、数秒待つか、「もう一度」を付けて送ってください。
deny-not-a-move = それは手としては入力できません。手を戻すには `/戻す` を、ヒントはパネルのボタンを使ってください。
deny-not-yours = ほかのプレイヤー用のボタンです。
deny-table-continues = 確認中の全員がパスすると、自動で先へ進みます。
deny-no-undo = 戻せる手がありません。戻せるのは、何かが公開されるか、ほかの人が動く前の自分の手だけです。
deny-no-hint = ヒントを使えるのは、`/卓 設定` でヒントがオンの卓で、自分が選ぶ番のときだけです。
deny-your-own-turn = 待たれているのはあなたです。「プレイ」を押してください。
deny-not-overdue = そのプレイヤーは時間切れではありません。
deny-seat-taken = その席は空いていません。
deny-had-another-seat = このゲームでは{ $number }番の席に座っていたため、ほかの席には座れません。
deny-removed = この卓からは外されています。外した人が「席順」から許可すると、また参加できます。
deny-not-owner = この操作ができるのは、卓主（👑）か、このチャンネルの管理者だけです。
deny-invited-only = この卓は招待制です。卓主（👑）に招待を頼んでください。
deny-not-invited = この卓への招待は届いていません。
deny-cannot-invite = { $player } はボットであるか、このチャンネルを見られないため、招待しませんでした。
deny-too-many-invited = 返事待ちの招待は、1つの卓につき{ $count }人までです。
deny-too-many-seated = その設定では{ $count }人までしか遊べませんが、すでにそれより多く参加しています。
deny-live-starts-by-hand = リアルタイムの卓は全員がそろっている必要があるため、自動では開始できません。
deny-no-role = このサーバーには募集の通知先がありません。管理者が `/サーバー` でロールを指定できます。
deny-advertised = この卓の募集は通知済みです。
deny-advert-closed = 募集を通知できるのは、誰でも参加できる卓だけです。
deny-role-resting = このロールには少し前に通知したばかりです。<t:{ $at }:R>にまた通知できます。
deny-role-everyone = 全員への通知はできません。募集を知りたい人のためのロールを作ってください。
deny-role-unmentionable = そのロールには通知できません。ロールの設定で、誰でもメンションできるようにしてください。
deny-limit-lobby = ロビーを開けるのは1時間に{ $count }回までです。<t:{ $at }:R>にもう一度お試しください。
deny-limit-review = 新しい振り返りを作成できるのは1時間に{ $count }回までです。<t:{ $at }:R>にもう一度お試しください。
deny-no-review = 振り返りを見られるのは、最後までプレイしたゲームだけです。
deny-branch-rematch = もう一度遊ぶには、元のゲームの振り返りから「ここからやり直す」を選んでください。
deny-review-failed = このゲームの振り返りは作成できませんでした。リプレイは見られます。
deny-limit-invitation = 招待できるのは1日に{ $count }人までです。<t:{ $at }:R>にもう一度お試しください。
deny-limit-advert = 募集を通知できるのは1日に{ $count }回までです。<t:{ $at }:R>にもう一度お試しください。
deny-too-many-in-dms = DMで同時に遊べるゲームは{ $count }卓までです。`/卓一覧` から、どれかを最後まで遊ぶか、終了してください。
deny-one-seat-each = 1人で複数の席を担当できるのは、協力ゲームだけです。
deny-alone-no-clock = ひとり用のゲームに時間制限はありません。いつでも続きから遊べます。
deny-alone-no-others = このゲームはひとり用です。
deny-rematch-in-dm = DMで遊んだゲームの再戦は、DMでのみできます。
deny-nothing-awaits = あなたを待っている卓は、ほかにありません。
deny-challenge-once = この配札には挑戦済みです。挑戦できるのは1回だけです。
deny-challenge-closed = その週のチャレンジは終了しました。今週の配札は `/チャレンジ` にあります。
deny-challenge-sealed = 今週の配札がわかってしまうため、締め切りの後に見られるようになります。
deny-challenge-no-hints = 週間チャレンジではヒントを使えません。
deny-challenge-own-play = 週間チャレンジは、コンピューターに任せられません。
deny-asked-today = 参加の希望はすでに伝えてあります。希望を出せるのは1日1回です。
deny-cannot-remove = 参加者を外せるのは、卓主（👑）か、このチャンネルの管理者だけです。
deny-not-a-member = このゲームのサーバーに参加していないため、あなたの席は空席になりました。
deny-no-open-seat = 空席はありません。参加者が `/卓 退出` を使うと席が空きます。
deny-last-person = 残っている人はあなただけです。やめるには `/卓 終了` を使ってください。
deny-not-in-charge = 参加者か、このチャンネルの管理者だけが使えます。
deny-not-manager = 「サーバー管理」の権限が必要です。
deny-cannot-post = このチャンネルに投稿する権限がありません。
deny-nothing-to-resume = ここで再開できる一時停止中のゲームはありません。
deny-cannot-see = { $seat }がこのチャンネルを見られないため、ここでは再開できません。
deny-another-server = 再戦は、そのゲームを遊んだサーバーでのみ始められます。
deny-channel-busy = このチャンネルにはすでに卓があります。
deny-no-threads = ここではスレッドを作れませんでした。テキストチャンネルで試してください。
deny-no-tag = { $channel } はタグが必須ですが、ボットが使えるタグがありません。管理者に、モデレーター専用でないタグを追加してもらってください。
deny-permissions = 先に、このチャンネルでボットに次の権限を与えてください：**{ $names }**
deny-permissions-in = 先に、{ $channel } でボットに次の権限を与えてください：**{ $names }**
deny-private-thread = ボットがこのプライベートスレッドに入っていないため、投稿できません。ここで { $bot } をメンションしてボットを追加してから、もう一度試してください。
deny-not-added = このサーバーにはコマンドだけが追加されていて、ボット本体がいないため投稿できません。サーバーの管理者が次のリンクから追加できます：<{ $link }>
deny-locked = このスレッドはロックされているため、投稿できません。管理者に解除してもらうか、別のチャンネルを使ってください。
deny-other-channels = このサーバーでは { $channels } でのみ遊べます。そちらで試してください。
deny-too-many-channels = 指定できるチャンネルは{ $count }個までです。先にどれかを一覧から外してください。
deny-discord = Discordがボットの返信を受け付けませんでした（記録済みです）。直前に指した手は有効です。`/プレイ` で現在の状況を確認できます。
deny-nothing-to-plan = 今は作戦案を立てられる手番がありません。
deny-nothing-to-queue = 今は次の手番を予約できません。
deny-plan-reveals = 作戦案に入れられるのは、何かが公開されたり、ほかの人の判断が必要になったりする手前までです。
deny-plan-empty = 作戦案にまだ手がありません。
deny-nobody-to-talk-to = このゲームには、相談できる仲間がいません。
deny-nothing-to-say = 今は伝えることがありません。
deny-already-said = その内容はもう伝えてあります。
deny-remark-changed = 伝える内容が変わりました。下の内容をもう一度確認してください。
deny-talked-enough = 発言と質問は、合計で1手番につき{ $count }回までです。
deny-plan-stale = その作戦はもう実行できません。
deny-plan-not-yours = この作戦を実行できるのは{ $seat }だけです。
deny-dms-off = 観戦はDMで届きますが、`/設定` でDMがオフになっています。
deny-dms-closed = 観戦はDMで届きますが、あなたにDMを送れませんでした。このサーバーからのDMを許可して、もう一度お試しください。
deny-too-many-watchers = この卓の観戦者は上限の{ $count }人です。同じ盤面をチャンネルで見られます。
deny-too-many-tables = 1人が同時に参加できるのは{ $count }卓までです。どれかを終えるか抜けてください。
deny-too-fast = 操作が速すぎるため、この操作は受け付けませんでした。
deny-restarting = ボットが再起動中のため、この操作は受け付けませんでした。1分ほどしてからもう一度お試しください。
deny-swamped = ボットが混み合っているため、この操作は受け付けませんでした。1分ほどしてからもう一度お試しください。
deny-hint-coming = いまヒントを考えています。少しお待ちください。
deny-hint-busy = ヒントが順番待ちになっています。少ししてからもう一度お試しください。
deny-animation-coming = いまアニメーションを作成しています。できあがるまでお待ちください。
deny-animation-busy = アニメーションの作成が混み合っています。1分ほどしてからもう一度お試しください。
deny-no-topic = 該当する項目がありません。入力中に出る候補から選んでください。
deny-no-game = そのゲームは見つかりませんでした。入力中に出る候補から選んでください。
deny-no-lesson = 開いているレッスンがありません。`/遊び方` で始められます。
deny-no-zone = そのタイムゾーンは見つかりませんでした。都市名、国名、時差で入力してください（例：東京、UTC+9）。
deny-away-date = { $first } から { $last } までの日付を入力するか、候補から選んでください。
deny-away-used-up = 不在にできる日数の上限に達しています。戻ってから1週間たつと、また設定できます。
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
word-permission-create_posts = 投稿を作成
word-permission-connect = 接続

## Commands

with-mentions = { $name }（{ $mentions }）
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
command-rules = ルールを読んだり、カード・役割・アクション・用語を調べたりします
command-learn-name = 遊び方
command-learn = 短いレッスンでゲームの遊び方を覚えます
command-help-name = ヘルプ
command-help = このボットの使い方
command-games-name = 卓一覧
command-games = 参加中の卓、参加・観戦できる卓、終了したゲームを表示します
command-challenge-name = チャレンジ
command-challenge = サーバー全員が同じ配札で競う週間チャレンジと、その順位表
command-settings-name = 設定
command-settings = 言語、タイムゾーン、おやすみ時間、不在、DMなどの設定
command-stats-name = 成績
command-stats = 自分の成績と、このサーバーのランキング
command-forget-me-name = データ削除
command-forget-me = ボットが持つあなたのデータを削除します
command-server-name = サーバー
command-server = 新しい卓の既定値と遊べるチャンネルを決め、ボットの権限を確認します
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
command-remove-name = 外す
command-remove = 参加者を卓から外します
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
parameter-game-name = ゲーム
parameter-game = 覚えたいゲーム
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
parameter-time_zone = 都市名、国名、時差（例：東京、UTC+9）
parameter-quiet_from-name = おやすみ開始
parameter-quiet_from = おやすみ時間が始まる時刻（時）
parameter-quiet_until-name = おやすみ終了
parameter-quiet_until = おやすみ時間が終わる時刻（時）
parameter-away_until-name = 不在の最終日
parameter-away_until = この日の終わりまで持ち時間が止まります
