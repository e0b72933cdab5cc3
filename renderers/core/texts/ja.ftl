seat = プレイヤー{ $number }
none = なし
hand-empty = 手札はありません。
list-separator = 、
with-cost = { $label }（{ $cost }）
verb-with-words = { $verb }：{ $words }

word-accept = はい
word-decline = いいえ
word-continue = 続行
word-end = 手番終了
help-accept = 提案に同意します。
help-decline = 提案を断ります。断っても誰も損をしません。
help-continue = カードを使わずに先へ進みます。

prompt-verb = どうしますか？
prompt-seat = どのプレイヤーにしますか？
prompt-card = どのカードにしますか？

decision-turn = あなたの手番です
decision-consent = 同意を求められています

event-turn-began = { $seat }の手番
event-game-ended =
    { $seats_count ->
        [0] 💀 敗北しました。
       *[other] 🏆 { $seats }の勝利です。
    }

## Refused moves

refusal-game-over = ゲームは終了しています。
refusal-no-seat = 指し手は席番号から始めてください：{ $text }
refusal-no-such-seat = { $number }番の席はありません。
refusal-no-words = 指し手が空です。
refusal-too-long = 入力が長すぎます（{ $most }文字まで）。
refusal-too-many-words = 入力が長すぎます（{ $most }語まで）。
refusal-unknown-verb = このゲームに「{ $word }」という行動はありません。
refusal-not-now = 今は「{ $verb }」を選べません。
refusal-not-your-turn = 今は{ $seat }の手番です。
refusal-choice-open = 先に{ $seats }の選択を待つ必要があります。
refusal-unfinished = 「{ $verb }」の指定が足りません。
refusal-extra-word = 「{ $word }」以降は余分です。
refusal-not-offered = 今の「{ $verb }」では「{ $word }」を選べません。
refusal-unread = 「{ $text }」の部分を読み取れませんでした。1回に入力できるのは1手です。
refusal-negated = しないことではなく、することを入力してください。
refusal-ambiguous = 「{ $text }」に当てはまるものが複数あります：{ $words }
refusal-ambiguous-player = 「{ $text }」に当てはまる人が複数います：{ $seats }
refusal-unknown-player = 「{ $text }」という名前の人はいません。参加者は{ $seats }です。

## Typed moves

typed-question =
    { $count ->
        [1] ❓ 「{ $text }」は、この手のことですか？
       *[other] ❓ 「{ $text }」は、どの手のことですか？
    }
typed-quote = -# 入力された内容は「{ $text }」です。
typed-example = -# 入力された内容は「{ $text }」です。今なら、たとえば「**{ $move }**」と入力できます。

# Lists of what may be typed. A verb is also read in its other forms: 渡す as 渡して.
synonyms-accept = うん、いいよ、いいです、同意、了解、承諾、承認、賛成、オーケー、どうぞ
synonyms-decline = いや、だめ、断る、拒否、反対、パス、スキップ
synonyms-continue = パス、スキップ、いいえ、続ける、使わない
synonyms-end = 手番終了、ターン終了、終了、終わる、終える、おわる、エンド、完了、パス、スキップ
others = 仲間、味方、相手、敵
seat-colour-1 = オレンジ、橙
seat-colour-2 = 緑、みどり
seat-colour-3 = 紫
seat-colour-4 = 白
seat-colour-5 = 茶、茶色
typed-tools = 戻す、1手戻す、一手戻す、元に戻す、やり直す、取り消し、取り消す、ヒント
negations = ない、ません、なく、せず、やめ
myself = 自分、私、わたし、僕、俺
# Particles, verb endings and other words that say nothing about a move. A negation is never one.
fillers =
    を、に、の、と、は、が、も、や、そして、それから
    する、し、ます、です、て、た、だ、たい、よう、ましょう、ください、下さい、お願い、おねがい、ね、よ
    使う、使用、選ぶ、選択、行う、実行、プレイ、カード、手番、ターン、アクション、プレイヤー、ここ、この
    さん、くん、ちゃん、もう一度、もう一回、さらに、1個、一個、番、思う
synonyms-topic-overview = 勝ち方、勝利、勝ち、負け、敗北、目的
marks-goal = へ、まで
marks-origin = から、より
marks-means = で、を使って、を使い、を捨てて

## Files and set-ups

file-unreadable = ファイルを読み込めません：{ $cause }
file-unwritable = ファイルを書き込めません：{ $cause }
file-too-big = ファイルが上限の1 MBを超えています。
file-empty = ファイルが空です。
file-not-unicode = ファイルの文字コードがUnicodeではありません。UTF-8で保存してください。
file-not-json = JSONとして読めません（{ $line }行{ $column }文字目、{ $near } 付近）。
file-number-too-long = ファイルに数千桁の数値が含まれています。
file-too-deep = ファイルの入れ子が{ $most }段を超えています。
file-repeated-key = キー { $name } が重複しています。
setup-missing = { $path } がありません。
setup-unknown-key = { $path } に不明なキー { $name } があります。使えるキー：{ $choices }
setup-not-object = { $path } にはオブジェクトを指定してください（現在の値：{ $value }）。
setup-not-list = { $path } には配列を指定してください（現在の値：{ $value }）。
setup-not-text = { $path } には文字列を指定してください（現在の値：{ $value }）。
setup-not-flag = { $path } には true か false を指定してください（現在の値：{ $value }）。
setup-not-integer = { $path } には { $low } から { $high } までの整数を指定してください（現在の値：{ $value }）。
setup-not-one-of = { $path } に { $value } は指定できません。選べる値：{ $choices }
setup-too-long = { $path } の要素が{ $most }個を超えています。
setup-repeated = { $path } に同じものが2回含まれています：{ $value }
setup-two-rests = { $path } に "..." を書けるのは1回だけです。
setup-one-a-seat = { $path } には{ $players }席ぶんの要素が必要です。
setup-newer-format = この棋譜（形式 { $value }）を読むには、新しいGamemasterが必要です。
setup-damaged = 保存されたゲームが壊れていて読み込めません: { $cause }
setup-bad-task = { $path } はこの局面では起こりえません。
audit-card = カード { $card } が{ $count }か所にあります。1か所だけにしてください。
audit-role = 役割 { $role } が複数の席に割り当てられています。
audit-too-many = { $thing } が多すぎます（上限は{ $most }）。
