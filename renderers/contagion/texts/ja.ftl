word-blue = 青
word-yellow = 黄
word-black = 黒
word-red = 赤
word-epidemic = エピデミック
word-no-role = 役割なし
word-drive = 移動
word-treat = 治療
word-give = カードを渡す
word-take = カードをもらう
word-discard = 捨てる
word-order = 山札に戻す

help-drive = 隣の都市へ移動します。
help-treat = 今いる都市の病原体コマを取り除きます。
help-give = 今いる都市のカードを、同じ都市のプレイヤーに渡します（相手の同意が必要）。
help-take = 今いる都市のカードを、同じ都市のプレイヤーからもらいます（相手の同意が必要）。
help-discard = 手札を7枚まで減らします。代わりにイベントを使うこともできます。
help-order = 一番上にするカードから順に選んでください。
help-end = カードを2枚引き、都市の感染を処理します。

prompt-city = どの都市にしますか？
prompt-colour = どの病原体にしますか？
prompt-next-card = 次のカードはどれにしますか？

join-give = →
join-take = ←
cost-card = { $card }を捨てる
cost-its-card = そのカードを捨てる
cost-removes = { $count }個すべて
cost-actions-unused = 残り{ $count }アクション

decision-discard = 手札を7枚まで減らしてください
decision-order = カードを戻す順番を決めてください
decision-halt-shuffle = 感染カードの捨て札を混ぜる前にイベントを使えます
decision-halt-epidemic = 2枚目のエピデミックの前にイベントを使えます
decision-halt-first-card = 感染の処理の前にイベントを使えます
decision-halt-next-card = 次の感染カードの前にイベントを使えます
consent-covers = 事前に同意すると、仲間はルールの範囲で、あなたのコマを動かしたり、カードを渡したり、手札を受け取ったり交換したりできます。あなたのイベントや手番が勝手に使われることはありません。

option-epidemics = 山札に入れるエピデミックの枚数
option-epidemics-name = エピデミック
option-epidemics-4 = エピデミック4枚（入門）
option-epidemics-5 = エピデミック5枚（普通）
option-epidemics-6 = エピデミック6枚（英雄）
option-open_hands = 手札の公開
option-open_hands-computers = コンピューターは手札の相談ができないため、非公開だとかなり弱くなります。
option-open_hands-name = 手札公開
option-roles = 役割
option-roles-name = 役割

## The board in words

entry = **{ $name }**：{ $text }
legend = { $role }・{ $city }・手札{ $count }枚
status-tracks = 治療薬 { $cured }/4・アウトブレイク { $outbreaks }/{ $fatal }・山札 { $cards }枚
status-actions = { $seat }は{ $city }にいます（残り **{ $count }** アクション）。
status-request = { $seat }が{ $other }に同意を求めています：**{ $move }**
request-give = { $first }を{ $seat }へ
request-take = { $first }を{ $seat }から
request-travel = { $seats }を{ $first }へ
status-foreseen = 山札の上から：{ $cards }
details-epidemics = エピデミック { $count }/{ $level }・感染率 { $rate }
details-cubes =
    { $colour }（{ $cured ->
        [true] 治療薬あり、
       *[false] { "" }
    }ストック{ $supply }個）：{ $cities }
details-hand = { $seat }の手札：{ $cards }
details-infection-discards = 感染カードの捨て札：{ $cards }
details-player-discards = プレイヤーカードの捨て札：{ $cards }
hand-cities = 都市カード：{ $cards }
figure-cubes = 盤上の病原体コマ
figure-outbreaks = アウトブレイク
figure-epidemics = エピデミック
figure-cured = 治療薬
topic-infection = エピデミックとアウトブレイク
topic-infection-body =
    {"**"}エピデミック**のカードは、山札の中にほぼ等間隔で潜んでいます。引くと感染率が進み（2、2、2、3、3、4、4）、感染カードの山札の一番下の都市にコマが3個置かれます。さらに捨て札が混ぜられて山札の上に戻るため、一度感染した都市がまた狙われます。

    {"**"}アウトブレイク**は、同じ色の4個目のコマを置く代わりに起こります。隣のすべての都市にその色のコマが置かれ、連鎖することもあります。1枚の感染カードで同じ都市が2回アウトブレイクすることはありません。
topic-roles = 役割
topic-events = イベントカード

## The story

event-moved = { $seat }が{ $city }へ移動しました。
event-treated = { $seat }が{ $city }の{ $colour }のコマを{ $count }個取り除きました。
event-cured = 🧪 { $seat }が{ $colour }の治療薬を発見しました！
event-spent = { $seat }が{ $cards }を捨てました。
event-discarded = { $seat }が{ $card }を捨てました。
event-shared = { $seat }が{ $other }にカードを渡しました。
event-drew = { $seat }がカードを{ $count }枚引きました。
event-received = { $seat }が{ $cards }を手に入れました。
event-played = ⭐ { $seat }が「{ $card }」を使いました。
event-asked = { $seat }が{ $other }に同意を求めました（{ $verb }）。
event-accepted = { $seat }が同意しました。
event-declined = { $seat }が断りました。
event-fell-through = 指定されたカードが手札になかったため、何も起こりませんでした。
event-epidemic-struck =
    { $city_id ->
        [none] ☣️ **エピデミック発生！**
       *[other] ☣️ **{ $city }でエピデミック発生！**
    } 感染率は{ $rate }です。
event-intensified = 感染カードの捨て札が山札の上に戻りました。
event-infected =
    { $cubes ->
        [1] 🦠 感染：{ $city }
       *[other] 🦠 感染（コマ{ $cubes }個）：{ $city }
    }
event-prevented = 🛡️ { $city }は感染を免れました（{ $cause }）。
event-outbreak = 💥 **{ $city }でアウトブレイク**（{ $colour }、{ $count }回目）
event-infection-skipped = 🌙 感染の処理は行われませんでした。
event-foreseen = 山札の上のカード：{ $cards }
event-reordered = { $seat }が{ $cards }の順に戻しました。
story-drew = { $seat }が{ $cards }を引きました。
story-shared = { $seat }が{ $other }に{ $cards }を渡しました。
story-paid = { $line }（捨て札：{ $cards }）

reason-cures = 4つの治療薬がすべてそろいました。
reason-outbreaks = 8回目のアウトブレイクが起きました。
reason-cubes = 病原体コマが足りなくなりました。
reason-cards = プレイヤーカードが尽きました。

## Refused moves

refusal-not-held = 「{ $card }」は手札にありません。
refusal-event-timing = 「{ $card }」は、処理中のカードや選択が終わるまで使えません。
refusal-other-role = 「{ $verb }」はほかの役割の能力です。
refusal-no-actions = アクションが残っていません。手番を終了してください。
refusal-already-there = そのコマはすでに{ $city }にいます。
refusal-not-adjacent = { $city }は{ $origin }の隣ではありません。
refusal-no-cubes = { $city }に{ $colour }のコマはありません。
refusal-nobody-here = { $city }にはほかのプレイヤーがいません。
refusal-cannot-share = そのカードは受け渡しできません。役割の能力がなければ、{ $city }のカードを持ち主から渡すことしかできません。
refusal-needs-this-card = 「{ $verb }」には、コマがいる都市（{ $city }）のカードが必要です。
refusal-needs-city-card = 手札の都市カードが1枚必要です。
refusal-already-cured = { $colour }の治療薬はすでに発見されています。
refusal-set-size = 同じ色の都市カードがちょうど{ $count }枚必要です。
refusal-once-a-turn = その能力はこの手番ですでに使いました。
refusal-order = 次のカードを、上にするものから1回ずつ指定してください：{ $cards }
