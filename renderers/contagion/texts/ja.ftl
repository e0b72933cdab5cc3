# コマ alone could be a pawn or a cube, so it is never used. Iberia has its own terms for these two.
-cube = 病原体コマ
-disease = 病原体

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
label-event = 「{ $card }」を使う
brief-give-with = { $seats }に{ $first }を渡す
brief-take-with = { $seats }から{ $first }をもらう
brief-build = 建設

help-drive = 隣の都市へ移動します。
help-treat = 今いる都市の{ -cube }を1個取り除きます。
help-give = 今いる都市のカードを、同じ都市にいる仲間に渡します。相手の同意が必要です。
help-take = 今いる都市のカードを、同じ都市にいる仲間からもらいます。相手の同意が必要です。
help-discard = 手札を7枚まで減らします。代わりにイベントを使うこともできます。
help-order = 並び順をまとめて選ぶか、一番上にするカードから1枚ずつ選びます。
help-end = プレイヤーカードを2枚引いてから、感染の処理を行います。

prompt-city = どの都市にしますか？
prompt-colour = どの色の{ -disease }にしますか？
prompt-payment = どのカードを捨てますか？
prompt-next-card = 上からどの順に戻しますか？

join-give = →
join-take = ←
cost-card = { $card }を捨てる
cost-its-card = 1枚消費
cost-cards = { $count }枚消費
cost-keeps = { $cards }は残す
cost-if-held = 相手が持っていれば
cost-same-order = 今の順番のまま
cost-fewest-cubes-first = { -cube }が少ない都市から
cost-removes = { $count }個すべて
cost-actions-unused = { $count }アクションを使わない

decision-discard = 手札を7枚まで減らしてください
decision-order = カードを戻す順番を決めてください
decision-halt-shuffle = 感染カードの捨て札をシャッフルする前に、イベントを使えます
decision-halt-epidemic = 2枚目のエピデミックの前に、イベントを使えます
decision-halt-first-card = 感染の処理の前に、イベントを使えます
decision-halt-next-card = 次の感染カードをめくる前に、イベントを使えます
consent-covers = 前もって同意しておくと、仲間はルールの範囲内で、あなたのポーンを動かしたり、あなたとカードをやり取りしたりできます。あなたのイベントや手番が勝手に使われることはありません。手札が非公開のとき、カードを求められたら毎回確認します。

option-epidemics = 山札に入れるエピデミックの枚数
option-epidemics-name = エピデミック
option-epidemics-4 = エピデミック4枚（入門）
option-epidemics-5 = エピデミック5枚（普通）
option-epidemics-6 = エピデミック6枚（英雄）
option-open_hands = 手札の公開
option-open_hands-name = 手札公開
option-roles = 役割
option-roles-name = 役割

## The board in words

entry = **{ $name }**：{ $text }
legend = { $role }・{ $city }・手札{ $count }枚
status-tracks = 治療薬 { $cured }/4・アウトブレイク { $outbreaks }/{ $fatal }・山札 { $cards }枚
status-goal =
    { $left ->
        [4] 🧪 治療薬を**4**つ発見すれば勝利です。
       *[other] 🧪 治療薬をあと**{ $left }**つ（{ $colours }）発見すれば勝利です。
    }同じ色のカード{ $size }枚を調査基地へ運びましょう。
status-danger = 🚨 アウトブレイクがあと**{ $outbreaks }**回起きるか、残り**{ $turns }**手番（山札{ $cards }枚）が終わるか、{ -cube }（{ $colour }は残り**{ $cubes }**個）が足りなくなると敗北です。
status-actions =
    { $count ->
        [0] { $seat }はアクションを使い切りました。
       *[other] { $seat }のアクションは残り**{ $count }**回です。
    }
status-my-actions =
    { $count ->
        [0] アクションを使い切りました。手番を終了して、カードを引きましょう。
       *[other] アクションは残り**{ $count }**回です。
    }
status-hand-limit = { $seat }の手札は{ $count }枚で、上限の{ $limit }枚を超えています。捨てる代わりに、イベントを使って減らすこともできます。
status-request = 🤝 { $seat }が{ $other }に同意を求めています。**{ $move }**
request-give = { $first }のカードを{ $seat }に渡す
request-take = { $first }のカードを{ $seat }からもらう
request-travel = { $verb }：{ $seats }のポーンを{ $first }へ動かす
status-foreseen-infections = 感染カードの山札の上から順に：{ $cards }
status-foreseen = プレイヤーカードの山札の上から順に：{ $cards }
card-with-cubes = { $card }（{ $count }個）
details-epidemics = エピデミック { $count }/{ $level }・感染率 { $rate }
details-cubes =
    { $cured ->
        [true] { $colour }（治療薬あり・残り{ $supply }個）：{ $cities }
       *[false] { $colour }（残り{ $supply }個）：{ $cities }
    }
details-hand = { $seat }の手札：{ $cards }
details-infection-discards = 感染カードの捨て札：{ $cards }
details-player-discards = プレイヤーカードの捨て札：{ $cards }
hand-cities = 都市カード：{ $cards }
hand-power = あなたの能力：{ $text }
figure-cubes = 盤上の{ -cube }
figure-outbreaks = アウトブレイク
figure-epidemics = エピデミック
figure-cured = 治療薬
margin = スコアは、治療薬1つにつき10点、アウトブレイク1回につきマイナス1点です。
topic-infection = エピデミックとアウトブレイク
topic-infection-body =
    {"**"}エピデミック**のカードは、プレイヤーカードの山札にほぼ等間隔で入っています。引くと感染率マーカーが1つ進み（2、2、2、3、3、4、4）、感染カードの山札の一番下の都市に{ -cube }を3個置きます。さらに、感染カードの捨て札をシャッフルして山札の上に戻すため、一度感染した都市がまたすぐに感染します。

    {"**"}アウトブレイク**は、1つの都市に同じ色の4個目の{ -cube }を置くことになったときに起こります。4個目を置く代わりに、隣のすべての都市にその色を1個ずつ置きます。そこでも4個目になれば連鎖します。ただし、1枚の感染カードで同じ都市に2回起こることはありません。
topic-roles = 役割
topic-events = イベントカード

## The story

event-moved = { $seat }が{ $city }へ移動しました。
event-treated = { $seat }が{ $city }から{ $colour }の{ -cube }を{ $count }個取り除きました。
event-cured = 🧪 { $seat }が{ $colour }の治療薬を発見しました！
event-spent = { $seat }が{ $cards }のカードを捨てました。
event-discarded = { $seat }が{ $card }のカードを捨てました。
event-shared = { $seat }が{ $other }にカードを渡しました。
event-drew = { $seat }がカードを{ $count }枚引きました。
event-received = { $seat }が{ $cards }のカードを手に入れました。
event-retrieved = { $seat }が捨て札から{ $card }のカードを手札に加えました。
event-told = 💬 { $seat }「{ $words }」
talk-gap = {""}
talk-holds = 手札に{ $cards }があります。
talk-holds-none = 必要な都市カードは持っていません。
talk-collecting = { $colour }のカードを集めています。
talk-no-aim = 今は、集めている色はありません。
talk-whole = { $colour }のカードがそろいました。
talk-wants = { $other }さん、{ $card }のカードをもらえませんか？
talk-meet = { $other }さん、{ $card }で合流して、そのカードをもらえませんか？
event-played = ⭐ { $seat }が「{ $card }」を使いました。
event-asked =
    { $verb_id ->
        [ask] { $seat }が{ $other }に、カードを1枚譲ってほしいと頼みました。
       *[other] { $seat }が{ $other }に「{ $verb }」への同意を求めました。
    }
event-accepted = { $seat }が同意しました。
event-declined = { $seat }が断りました。
event-fell-through = 指定されたカードが手札になかったため、何も起こりませんでした。
event-epidemic-struck =
    { $city_id ->
        [none] ☣️ **エピデミック発生！**
       *[other] ☣️ **{ $city }でエピデミック発生！**
    } 感染率は{ $rate }です。
event-intensified = 感染カードの捨て札をシャッフルして、山札の上に戻しました。
event-infected =
    { $cubes ->
        [1] 🦠 { $city }の感染カードが出ました。
       *[other] 🦠 { $city }の感染カードが出ました（各{ $cubes }個）。
    }
event-prevented = 🛡️ { $city }は感染を免れました（{ $cause }）。
event-outbreak = 💥 **{ $city }でアウトブレイク**（{ $colour }、{ $count }回目）
event-infection-skipped = 🌙 感染の処理は行われませんでした。
event-foreseen =
    { $deck_id ->
        [infection] 感染カードの山札は上から{ $cards }の順でした。
       *[player] プレイヤーカードの山札は上から{ $cards }の順でした。
    }
event-reordered = { $seat }が{ $cards }の順に戻しました。
story-drew = { $seat }が{ $cards }のカードを引きました。
story-shared = { $seat }が{ $other }に{ $cards }のカードを渡しました。
story-event-card = 「{ $card }」
story-stopped = 🦠 { $city }の感染カードが出ました。

reason-cures = 4つの治療薬がすべてそろいました。盤上に{ -cube }が残っていても、その時点で勝利です。
reason-outbreaks = アウトブレイクが上限の8回に達しました。アウトブレイクは、同じ色の{ -cube }が3個ある都市がさらに感染すると起こります。
reason-cubes = 置くはずの{ -cube }が足りなくなりました。その色は、24個すべてが盤上に出ています。
reason-cards = 山札切れです。手番の終わりに引くプレイヤーカードが、2枚残っていませんでした。

## Refused moves

refusal-not-held = 「{ $card }」のカードは手札にありません。
refusal-event-timing = 「{ $card }」は、処理中のカードや選択が終わるまで使えません。
refusal-other-role = 「{ $verb }」は、ほかの役割の能力です。
refusal-no-actions = アクションが残っていません。手番を終了してください。
refusal-already-there = そのポーンはすでに{ $city }にいます。
refusal-not-adjacent = { $city }は{ $origin }の隣ではありません。
refusal-next-to-no-pawn = { $city }の隣には誰もいません。
refusal-no-cubes = { $city }に{ $colour }の{ -cube }はありません。
refusal-no-cubes-at-all = { $city }には、取り除ける{ -cube }がありません。
refusal-nobody-here = { $city }にはほかのプレイヤーがいません。
refusal-cannot-share = そのカードは受け渡しできません。役割の能力を使う場合を除き、ここで受け渡せるのは{ $city }のカードだけです。
refusal-needs-this-card = 「{ $verb }」には、ポーンがいる都市（{ $city }）のカードが必要です。
refusal-needs-city-card = 手札の都市カードが1枚必要です。
refusal-already-cured = { $colour }の治療薬はすでに発見されています。
refusal-set-size = 同じ色の都市カードがちょうど{ $count }枚必要です。
refusal-once-a-turn = その能力は、この手番ではもう使えません。
refusal-order = { $cards }を、上に置くものから順に1回ずつ指定してください。
