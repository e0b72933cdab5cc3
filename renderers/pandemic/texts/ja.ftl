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
word-eradicated = 根絶済み

help-direct = 行き先の都市カードを捨てて、その都市へ飛びます。
help-charter = 出発する都市のカードを捨てて、好きな都市へ飛びます。
help-shuttle = 調査基地から別の調査基地へ飛びます。
help-build = 今いる都市に調査基地を置きます。
help-cure = 調査基地で同じ色の都市カードをそろえて捨て、その色の治療薬を発見します。
help-dispatch = 好きなコマを、ほかのコマがいる都市へ送ります。
help-ops-flight = 手番に1回、都市カードを1枚捨てて調査基地から好きな都市へ飛びます。
help-plan = 捨て札のイベントを1枚保管し、もう一度使えるようにします。

join-airlift = →
join-dispatch = →
join-drive = ←
join-direct = ←
join-charter = ←
join-shuttle = ←
prompt-station = 調査基地は6つとも設置済みです。どれを移しますか？
prompt-cure-card = どのカードを使いますか？
prompt-ops-flight-card = どのカードを捨てますか？
prompt-drive-seat = 誰のコマを動かしますか？
prompt-direct-seat = 誰のコマを動かしますか？
prompt-charter-seat = 誰のコマを動かしますか？
prompt-shuttle-seat = 誰のコマを動かしますか？
prompt-dispatch-seat = 誰のコマを動かしますか？
prompt-airlift-seat = 誰のコマを動かしますか？

## Roles

word-medic = 衛生兵
word-scientist = 科学者
word-researcher = 研究員
word-dispatcher = 通信指令員
word-operations-expert = 作戦エキスパート
word-quarantine-specialist = 検疫官
word-contingency-planner = 危機管理官
role-medic = 1回の治療で同じ色のコマをすべて取り除きます。治療薬のある病原体は、都市にいるだけで消え、新たに置かれることもありません。
role-scientist = 治療薬の発見に必要なカードが、5枚ではなく4枚です。
role-researcher = 同じ都市のプレイヤーに、どの都市カードでも渡せます。相手の手番でも可能です。
role-dispatcher = 同意があれば、自分の手札を使ってほかのコマを動かせます。好きなコマを別のコマのいる都市へ送ることもできます。
role-operations-expert = カードなしで調査基地を置けます。手番に1回、都市カード1枚で調査基地から好きな都市へ飛べます。
role-quarantine-specialist = 自分のいる都市とその隣の都市では、コマが置かれず、アウトブレイクも起きません。
role-contingency-planner = 1アクションで、捨て札のイベント1枚を手札とは別に保管できます。使うとゲームから除外されます。

## Event cards

word-airlift = 空輸
word-government-grant = 政府の補助
word-forecast = 予測
word-one-quiet-night = 静かな夜
word-resilient-population = 人口回復
help-airlift = 持ち主の同意を得て、好きなコマを好きな都市へ動かします。
help-government-grant = カードを使わずに、好きな都市へ調査基地を置きます。
help-forecast = 感染カードの山札の上から6枚を公開し、好きな順に戻します。
help-one-quiet-night = 次の感染の処理を飛ばします。
help-resilient-population = 感染カードの捨て札1枚をゲームから除外します。

## The board in words, and the story

status-quiet-night = 🌙 次の感染の処理は行われません。
details-stations = 調査基地：{ $names }
details-eradicated = 根絶済み：{ $names }
details-stored = 保管中のイベント：{ $names }
details-immune = 除外された感染カード：{ $names }
hand-stored = 📋 保管中：{ $entry }

event-moved =
    { $how_id ->
        [drive] { $seat }が{ $city }へ移動しました。
        [dispatch] { $seat }が{ $city }で合流しました。
       *[other] { $seat }が{ $how }で{ $city }へ移動しました。
    }
event-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }に調査基地を設置しました。
       *[other] 🏥 { $seat }が{ $origin }の調査基地を{ $city }へ移しました。
    }
event-eradicated = 🎉 { $colour }の病原体を根絶しました！
event-stored = { $seat }が「{ $card }」を保管しました。
event-immunised = { $city }の感染カードがゲームから除外されました。

refusal-no-station = { $city }には調査基地がありません。
refusal-station-here = { $city }にはすでに調査基地があります。
refusal-stations-left = 調査基地を移せるのは、6つとも設置済みのときだけです。
refusal-stations-out = 調査基地は6つとも設置済みです。移す基地を指定してください。
refusal-dispatch = 合流で送れるのは、ほかのコマがいる別の都市だけです。
refusal-already-stored = すでに「{ $card }」を保管しています。
refusal-plan = 保管できるのは、捨て札にあるイベントだけです。
refusal-not-discarded = { $city }は感染カードの捨て札にありません。

## /rules

topic-overview = 遊び方
topic-overview-body =
    全員が1つのチームです。**4つの治療薬**がそろった瞬間に、全員の勝利となります。

    {"**"}手番の流れ**
    1. 移動、治療、調査基地の設置、カードの受け渡し、治療薬の発見から、4回までアクションを行います。
    2. 手番を終了してカードを2枚引きます。手札は7枚までです。
    3. 2つ以上の都市が感染し、コマが1個ずつ置かれます。

    {"**"}治療薬**は、同じ色の都市カード5枚を調査基地に持ち込むと発見できます。

    8回目のアウトブレイクが起きる、置くべきコマが足りない、カードを2枚引けない、のどれかで**全員の敗北**です。

    同じ色のコマが3個ある都市は、あと1個でアウトブレイクします。優先して治療しましょう。
topic-actions = アクション
topic-actions-body =
    どれも1アクションです。
    {"**"}移動**：{ help-drive }
    {"**"}直行便**：{ help-direct }
    {"**"}チャーター便**：{ help-charter }
    {"**"}シャトル便**：{ help-shuttle }
    {"**"}調査基地の設置**：今いる都市のカードを捨てます。6つとも設置済みなら、1つをここへ移します。
    {"**"}治療**：今いる都市のコマを1個取り除きます。治療薬がある色ならすべて取り除きます。
    {"**"}カードの受け渡し**：同じ都市にいる2人が同意すれば、その都市のカードを受け渡せます。
    {"**"}治療薬の発見**：調査基地で、同じ色の都市カードを5枚捨てます。

    治療薬のある病原体が盤上からなくなると**根絶**となり、二度と置かれません。
topic-infection = エピデミックとアウトブレイク
topic-infection-body =
    {"**"}エピデミック**のカードは、山札の中にほぼ等間隔で潜んでいます。引くと感染率が進み（2、2、2、3、3、4、4）、感染カードの山札の一番下の都市にコマが3個置かれます。さらに捨て札が混ぜられて山札の上に戻るため、一度感染した都市がまた狙われます。

    {"**"}アウトブレイク**は、同じ色の4個目のコマを置く代わりに起こります。隣のすべての都市にその色のコマが置かれ、連鎖することもあります。1枚の感染カードで同じ都市が2回アウトブレイクすることはありません。
topic-timing = イベント・手札・同意
topic-timing-body =
    {"**"}イベント**はアクションを消費せず、誰の手番でも使えます。ただし、カードや選択の処理中は使えません。アクション終了後は、2枚のエピデミックの間と、各感染カードの前に使えます。「人口回復」はエピデミックで捨て札を混ぜる直前にも使えます。初期設定では、ゲームが止まって確認するのはエピデミックの後だけです。`/settings` で変更するか、パネルから1回だけ停止を予約できます。

    {"**"}手札**は、エピデミック4枚なら公開です。5枚以上では、ロビーで全員が同意しないかぎり非公開です。7枚の上限は、カードを受け取った時点ですぐに適用されます。

    {"**"}同意**：本人の同意なしにコマやカードが動くことはありません。断られてもアクションは減りません。
