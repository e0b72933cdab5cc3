title = パンデミック
title-name = パンデミック
blurb = 全員で協力し、世界に広がる4つの病原体の治療薬を見つけます（2〜4人）

word-direct = 直行便
word-charter = チャーター便
word-shuttle = シャトル便
word-build = 調査基地の設置
word-cure = 治療薬の発見
word-dispatch = 合流
word-ops-flight = 特別便
word-plan = イベントの保管
word-ask = カードを頼む
word-eradicated = 根絶済み
short-st-petersburg = ペテルブルク
brief-direct = 直行便：{ $first }
brief-charter = { $first }へ
brief-build = 基地の設置
brief-cure = { $colour }の治療薬を発見

help-direct = 行き先の都市カードを捨てて、その都市へ飛びます。
help-charter = 出発する都市のカードを捨てて、好きな都市へ飛びます。
help-shuttle = 調査基地から別の調査基地へ飛びます。
help-build = 今いる都市のカードを捨てて、そこに調査基地を設置します。
help-cure = 調査基地で同じ色の都市カードを5枚捨てて、その色の治療薬を発見します。
help-dispatch = 好きなポーンを、ほかのポーンがいる都市へ動かします。
help-ops-flight = 1手番に1回、好きな都市カードを1枚捨てて、調査基地から好きな都市へ飛びます。
help-plan = 捨て札のイベントを1枚保管し、もう一度使えるようにします。
help-treat = 今いる都市の病原体コマを1個取り除きます。治療薬がある色なら、すべて取り除きます。
help-take = 同じ都市にいる仲間から、その都市のカードをもらいます。研究員からは、どの都市カードでももらえます。
help-ask = 研究員に、都市カードを1枚選んで渡してもらいます。もらえなければ、アクションは減りません。
help-treat-medic = 今いる都市から、1色の病原体コマをすべて取り除きます。
help-cure-scientist = 調査基地で同じ色の都市カードを4枚捨てて、その色の治療薬を発見します。
help-give-researcher = 好きな都市カードを1枚、同じ都市にいる仲間に渡します。
help-build-operations-expert = カードを捨てずに、今いる都市に調査基地を設置します。
help-drive-dispatcher = 自分か、同意した仲間のポーンを、隣の都市へ動かします。
help-direct-dispatcher = 行き先の都市カードを捨てて、自分か仲間のポーンをその都市へ動かします。
help-charter-dispatcher = 動かすポーンがいる都市のカードを捨てて、そのポーンを好きな都市へ動かします。
help-shuttle-dispatcher = 自分か仲間のポーンを、調査基地から別の調査基地へ動かします。

join-airlift = →
join-dispatch = →
join-drive = ←
join-direct = ←
join-charter = ←
join-shuttle = ←
cost-any-pawn = 仲間も可
cost-other-pawn = 仲間のポーン
decision-offering = カードを渡しますか？
prompt-ask-seat = 誰に頼みますか？
prompt-take-card = どのカードをもらいますか？
prompt-station = 調査基地は6つとも設置済みです。どれを移しますか？
prompt-cure-card = どのカードを捨てますか？
prompt-plan-card = どのイベントを保管しますか？
prompt-resilient-population-city = どの都市の感染カードを除外しますか？
prompt-drive-seat = 誰のポーンを動かしますか？
prompt-direct-seat = 誰のポーンを動かしますか？
prompt-charter-seat = 誰のポーンを動かしますか？
prompt-shuttle-seat = 誰のポーンを動かしますか？
prompt-dispatch-seat = 誰のポーンを動かしますか？
prompt-airlift-seat = 誰のポーンを動かしますか？
prompt-drive-more = 自分が動くなら緑のボタンを、仲間を動かすならその名前を選んでください。
prompt-direct-more = { prompt-drive-more }
prompt-charter-more = { prompt-drive-more }
prompt-shuttle-more = { prompt-drive-more }

## Roles

word-medic = 衛生兵
word-scientist = 科学者
word-researcher = 研究員
word-dispatcher = 通信指令員
word-operations-expert = 作戦エキスパート
word-quarantine-specialist = 検疫官
word-contingency-planner = 危機管理官
role-medic = 1回の治療で、1色の病原体コマをすべて取り除きます。治療薬がある色は、その都市にいるだけで取り除かれ、新たに置かれることもありません。
role-scientist = 同じ色の都市カード4枚で、治療薬を発見できます（通常は5枚）。
role-researcher = 同じ都市にいる仲間に、どの都市カードでも渡せます。相手の手番に受け取ってもらうこともできます。
role-dispatcher = 同意を得て、仲間のポーンを自分のポーンと同じように動かせます（カードは自分が捨てます）。好きなポーンを、ほかのポーンがいる都市へ動かすこともできます。
role-operations-expert = カードを捨てずに調査基地を設置できます。1手番に1回、好きな都市カード1枚で、調査基地から好きな都市へ飛べます。
role-quarantine-specialist = 自分がいる都市とその隣の都市には、病原体コマが置かれず、アウトブレイクも起こりません。
role-contingency-planner = 1アクションで、捨て札のイベント1枚を手札とは別に保管できます。そのイベントは、使うとゲームから除外されます。

## Event cards

word-airlift = 空輸
word-government-grant = 政府の補助
word-forecast = 予測
word-one-quiet-night = 静かな夜
word-resilient-population = 人口回復
help-airlift = 好きなポーン1つを好きな都市へ動かします。仲間のポーンには同意が必要です。
help-government-grant = 都市カードを捨てずに、好きな都市に調査基地を設置します。
help-forecast = 感染カードの山札の上から6枚を公開し、好きな順に戻します。
help-one-quiet-night = 次の感染の処理を行いません。
help-resilient-population = 感染カードの捨て札1枚をゲームから除外します。

## The board in words, and the story

status-quiet-night = 🌙 次の感染の処理は行われません。
status-offering = 🤝 { $seat }が{ $other }に、都市カードを1枚選んで渡してほしいと頼んでいます。
details-stations = 調査基地：{ $names }
details-eradicated = 根絶済み：{ $names }
details-stored = 保管中のイベント：{ $names }
details-immune = 除外された感染カード：{ $names }
hand-stored = 📋 保管中のイベント　{ $entry }

event-moved =
    { $how_id ->
        [drive] { $seat }が{ $city }へ移動しました。
        [dispatch] { $seat }が{ $city }へ移動して、仲間と合流しました。
       *[other] { $seat }が{ $how }で{ $city }へ移動しました。
    }
paid-moved = { $seat }が{ $how }で{ $city }へ移動しました（捨てたカード：{ $cards }）。
event-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }に調査基地を設置しました。
       *[other] 🏥 { $seat }が{ $origin }の調査基地を{ $city }へ移しました。
    }
paid-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }のカードを捨てて、調査基地を設置しました。
       *[other] 🏥 { $seat }が{ $city }のカードを捨てて、{ $origin }の調査基地を{ $city }へ移しました。
    }
paid-cured = 🧪 { $seat }が{ $cards }のカードを捨てて、{ $colour }の治療薬を発見しました！
event-eradicated = 🎉 { $colour }の病原体を根絶しました！
event-stored = { $seat }が「{ $card }」を保管しました。
event-immunised = { $city }の感染カードがゲームから除外されました。

refusal-no-station = { $city }には調査基地がありません。
refusal-station-here = { $city }にはすでに調査基地があります。
refusal-stations-left = 調査基地を移せるのは、6つとも設置済みのときだけです。
refusal-stations-out = 調査基地は6つとも設置済みです。移す基地を指定してください。
refusal-dispatch = 「合流」の行き先は、ほかのポーンがいる別の都市から選んでください。
refusal-already-stored = すでに「{ $card }」を保管しています。
refusal-plan = 保管できるのは、捨て札にあるイベントだけです。
refusal-ask = カードを頼めるのは、同じ都市にいて、非公開の手札を持っている研究員だけです。
refusal-not-discarded = { $city }は感染カードの捨て札にありません。

## /rules

topic-overview = 遊び方
topic-overview-body =
    全員が1つのチームです。**4つの治療薬**がそろった瞬間に、全員の勝利となります。

    {"**"}手番の流れ**
    1. 移動、治療、調査基地の設置、知識の共有（カードの受け渡し）、治療薬の発見の中から、アクションを4回まで行います。
    2. 手番を終了してカードを2枚引きます。手札は7枚までです。
    3. 感染率と同じ枚数（最初は2枚）の感染カードをめくり、その都市に病原体コマを1個ずつ置きます。

    {"**"}治療薬**は、同じ色の都市カード5枚を調査基地に持ち込むと発見できます。

    8回目のアウトブレイクが起きたとき、置くはずの病原体コマが足りないとき、プレイヤーカードを2枚引けないときは、**全員の敗北**です。

    同じ色の病原体コマが3個ある都市は、あと1個でアウトブレイクします。優先して治療しましょう。
topic-actions = アクション
topic-actions-body =
    どれも1アクションです。
    {"**"}移動**：{ help-drive }
    {"**"}直行便**：{ help-direct }
    {"**"}チャーター便**：{ help-charter }
    {"**"}シャトル便**：{ help-shuttle }
    {"**"}調査基地の設置**：{ help-build }6つとも設置済みなら、1つを移します。
    {"**"}治療**：{ help-treat }
    {"**"}知識の共有**：同じ都市にいる2人が同意すれば、その都市のカードを渡したり、もらったりできます。
    {"**"}治療薬の発見**：{ help-cure }

    治療薬がある色の病原体コマが盤上からなくなると**根絶**となり、二度と置かれません。
topic-timing = イベント・手札・同意
topic-timing-body =
    {"**"}イベント**はアクションを消費せず、誰の手番でも使えます。ただし、カードや選択の処理中は使えません。アクション終了後は、2枚のエピデミックの間と、各感染カードの前に使えます。「人口回復」はエピデミックで捨て札をシャッフルする直前にも使えます。初期設定では、イベントを使うかどうかの確認は、エピデミックの後にだけ行います。`/設定` で変更できるほか、パネルの「その他」から1回だけ確認を頼むこともできます。

    {"**"}手札**は、エピデミック4枚なら公開です。5枚以上では、ロビーで全員が同意しないかぎり非公開です。7枚の上限は、カードを受け取った時点ですぐに適用されます。

    {"**"}同意**：本人の同意なしにポーンやカードが動くことはありません。断られてもアクションは減りません。
