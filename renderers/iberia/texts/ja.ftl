title = パンデミック：イベリア
title-name = イベリア
blurb = 1848年のイベリア半島で、鉄道を敷き、水を浄化しながら4つの疫病を研究します（2〜5人）

# A region's number follows this at once.
region = 地域
region-in-full = { $region }（{ $cities }）
word-regions-1-17 = 地域1〜17
word-regions-18-34 = 地域18〜34
label-count = { $count }枚だけ置く

word-start = 開始都市
word-drive = 馬車
word-train = 鉄道
word-ship = 船
word-rail = 線路の敷設
word-build = 病院の建設
word-research = 研究
word-purify = 浄化
word-irrigate = 灌漑
word-peek = 山札を見る
word-swap = カードの交換
word-prevent = 予防トークン
word-spend = トークンを使う
word-protect = 守る

help-start = 手札にある都市の1つにコマを置きます。カードは捨てません。
help-drive = 馬車かボートで隣の都市へ移動します。
help-train = 線路がつながっているかぎり、どこまでも移動できます。
help-ship = 行き先と同じ色の都市カードを捨てて、港から港へ移動します。
help-rail = 今いる都市から延びる実線に、線路を1本敷きます。
help-treat = 今いる都市の疫病コマを取り除きます。
help-build = 今いる都市のカードを捨てて、その色の病院をここに置きます。
help-research = 病院で同じ色の都市カードを5枚捨て、その色の疫病を研究します。
help-purify = 接する地域にトークンを2枚置きます。その地域にある色か、研究済みの色の都市カードを捨てます。
help-irrigate = カードを使わずに、接する地域へトークンを1枚置きます。
help-peek = プレイヤーカードの山札の上から3枚を公開し、好きな順に戻します。
help-swap = 手札と捨て札の都市カードを1枚ずつ入れ替えます。どちらかは今いる都市のカードです。
help-prevent = 接する地域に予防トークンを置きます。その地域の都市にはコマが置かれません。
help-spend = このコマを防ぐために、どの地域のトークンを使うか選びます。
help-protect = 先にトークンで守る都市を選びます。
help-decline = 断ります。誰も何も失いません。

prompt-colour = どの疫病にしますか？
prompt-region = どの地域にしますか？
prompt-line = どの区間にしますか？一覧の上から順に選んでください。
prompt-count = 置く枚数を減らしますか？
prompt-discard = 捨て札からどのカードを取りますか？
prompt-start-city = どの都市から始めますか？
prompt-rail-city = どの都市まで線路を敷きますか？
prompt-ship-city = どの港へ行きますか？
prompt-ship-card = どのカードを捨てますか？
prompt-ship-seat = 誰かを乗せていきますか？
prompt-train-seat = 誰かを乗せていきますか？
prompt-treat-city = 2個目のコマはどの都市から取り除きますか？
prompt-research-card = どのカードを使いますか？
prompt-purify-card = どのカードを捨てますか？
prompt-swap-card = どのカードを手放しますか？
prompt-spend-region = どの地域のトークンを使いますか？
prompt-protect-city = どの都市を先に守りますか？
prompt-prevent-region = 予防トークンをどの地域に置きますか？
prompt-purify-water-region = どの地域にしますか？2か所なら番号の小さいほうから選んでください。
prompt-overseas-migration-city = どの都市のコマを取り除きますか？一覧の上から順に選んでください。
prompt-ships-arrive-city = どの港にしますか？
prompt-ships-arrive-seat = 誰のコマを動かしますか？席順に選んでください。
prompt-travel-day-and-night-seat = 誰のコマを動かしますか？
prompt-mail-correspondence-seat = 誰が交換しますか？席順に選んでください。

join-rail = →
join-swap = ↔
join-treat-1 = ＋
join-treat-2 = {" "}
join-new-rails = ＋
join-ring-railroads = ＋
join-purify-water = ＋
join-overseas-migration = {" "}
join-overseas-migration-2 = ＋
join-mail-correspondence = ：
join-mail-correspondence-2 = ↔
join-telegraph-message-1 = →
join-telegraph-message-2 = ：
join-telegraph-message-3 = ＋
join-ships-arrive-1 = ←
join-travel-day-and-night = →
cost-colour = { $colour }のカードを捨てる
cost-card-and-hospital = { $card }を捨て、{ $origin }から移設
cost-hospital = { $origin }から移設
cost-card-for-last-token = { $card }を捨てて最後の1枚
cost-tokens-here = 残り{ $count }枚
cost-cubes = コマ{ $count }個
cost-gets = { $card }を得る
cost-from-city = { $city }から
cost-sends = 送る人
cost-receives = 受け取る人

decision-start = 開始都市を選んでください
decision-prevent = 予防トークンを置いてください
decision-spend = 使う浄化トークンを選んでください
decision-protect = 先に守る都市を選んでください
decision-free-move = アクションなしで1回移動しますか？

request-mail-correspondence = { $seat }の{ $first }と{ $other }の{ $last }を交換
request-telegraph-message = { $names }を{ $seat }から{ $other }へ
request-replayed = { $move }（「{ $card }」で使用）

## Roles

word-agronomist = 農学者
word-nurse = 看護師
word-railwayman = 鉄道員
word-sailor = 船乗り
word-rural-doctor = 地方医師
word-royal-academy-scientist = 王立科学者
word-politician = 政治家
role-agronomist = 浄化でトークンを3枚置けます。1アクションで、カードなしに1枚置くこともできます。
role-nurse = 移動するたびに、接する地域へ予防トークンを置き直します。その地域の都市にはコマが置かれません。
role-railwayman = 手番に1回、1アクションで線路を2本続けて敷けます。鉄道では1人を乗せていけます。
role-sailor = カードなしで船に乗れ、1人を乗せていけます。
role-rural-doctor = 治療のとき、今いる都市か、接する地域の都市から、コマをもう1個取り除けます。
role-royal-academy-scientist = どの都市カードでも浄化できます。1アクションで、山札の上から3枚を並べ替えられます。
role-politician = 今いる都市のカードを、どこにいる人にも渡せます。1アクションで手札と捨て札の都市カードを交換できます（どちらかは今いる都市）。

## Event cards

word-good-season = 穏やかな季節
word-government-mobilization = 政府の動員
word-hospital-founding = 病院の設立
word-mail-correspondence = 郵便のやり取り
word-new-rails = 新しい線路
word-one-more-day = もう一日
word-overseas-migration = 海外移住
word-purify-water = 水の浄化
word-ring-railroads = 環状鉄道
word-science-triumph = 科学の勝利
word-second-chance = 二度目の機会
word-ships-arrive = 船の到着
word-telegraph-message = 電報
word-travel-day-and-night = 昼夜兼行
word-when-the-plans-were-good = 計画が順調だった頃
help-good-season = 次の感染の処理では、山札の一番下の1枚だけをめくります。
help-government-mobilization = 全員がアクションなしで1回移動できます。船のカードは必要です。
help-hospital-founding = 病院を、同じ色の好きな都市に置きます。
help-mail-correspondence = 好きな2人が、カードを1枚ずつ交換します。
help-new-rails = 好きな実線に、線路を2本まで敷きます。
help-one-more-day = 手番の人のアクションが2回増えます。
help-overseas-migration = 好きな都市から、コマを合計2個まで取り除きます。
help-purify-water = 好きな地域に、トークンを合計2枚まで置きます。
help-ring-railroads = 港どうしを結ぶ実線に、線路を3本まで敷きます。
help-science-triumph = 地域を1つ選び、その各都市からコマを1個ずつ取り除きます。
help-second-chance = 自分がいる都市のカードを、捨て札から手札に加えます。
help-ships-arrive = 好きなコマをいくつでも、1つの港に集めます。
help-telegraph-message = 好きな人が、都市カードを2枚までほかの1人に送ります。
help-travel-day-and-night = 好きなコマを好きな都市へ動かします。
help-when-the-plans-were-good = 捨て札にあるイベントを1枚使います。

## The board in words, and the story

legend-unplaced = { $role }・開始都市を選択中
status-tracks = 研究 { $cured }/4・アウトブレイク { $outbreaks }/{ $fatal }・山札 { $cards }枚
status-opening = 開始都市をまだ選んでいない人：{ $seats }。最初の手番は{ $seat }です。
status-spend = 💧 { $city }に{ $colour }のコマが置かれようとしています。防げる地域が複数あります。
status-protect = 💧 { $colour }のアウトブレイクが広がる都市に対して、地域のトークンが足りません。
status-good-season = 🌤️ 次の感染の処理では、一番下の1枚だけをめくります。
details-cubes =
    { $colour }（{ $cured ->
        [true] 研究済み、
       *[false] { "" }
    }ストック{ $supply }個）：{ $cities }
details-hospitals = 病院：{ $cities }
details-rails = 線路（ストック{ $supply }本）：{ $rails }
details-purification = 浄化トークン（ストック{ $supply }枚）：{ $regions }
details-prevention = 予防トークン：{ $region }
figure-cubes = 盤上の疫病コマ
figure-cured = 研究済み

event-started = { $seat }は{ $city }から始めます。
event-moved =
    { $how_id ->
        [train] { $seat }が鉄道で{ $city }へ移動しました。
        [ship] { $seat }が船で{ $city }へ移動しました。
        [ships-arrive] { $seat }が船で{ $city }へ移動しました。
       *[other] { $seat }が{ $city }へ移動しました。
    }
event-cured = 🔬 { $seat }が{ $colour }の疫病の研究を終えました！
event-rail-laid = 🛤️ { $seat }が{ $origin }から{ $city }へ線路を敷きました。
event-hospital-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }に{ $colour }の病院を建てました。
       *[other] 🏥 { $seat }が{ $colour }の病院を{ $origin }から{ $city }へ移しました。
    }
event-purified = 💧 { $seat }が{ $region }に浄化トークンを{ $count }枚置きました。
event-token-spent = 💧 { $region }のトークンが、{ $city }の{ $colour }のコマを防ぎました。
event-prevention-placed = 🛡️ { $seat }が{ $region }に予防トークンを置きました。
event-retrieved = { $seat }が捨て札から{ $card }を手札に加えました。

reason-cures = 4つの疫病の研究がすべて終わりました。
reason-cubes = 疫病コマが足りなくなりました。

## Refused moves and positions

refusal-start = 開始都市は、手札にある都市から選んでください。
refusal-choose = 次の中から選んでください：{ $words }
refusal-no-railway = { $origin }から{ $city }まで線路がつながっていません。
refusal-no-railway-here = { $city }には線路が通っていません。
refusal-not-port = { $city }は港ではありません。
refusal-ship-colour = 船には、行き先と同じ色の都市カードが必要です（{ $city }は{ $colour }）。
refusal-passenger = 「{ $verb }」で行き先の後に指定できるのは、{ $city }にいる同乗者だけです。イベントによる移動では誰も乗せられません。
refusal-dashed = { $origin }と{ $city }の間は破線なので、線路を敷けません。
refusal-has-railway = { $origin }と{ $city }の間には、すでに線路があります。
refusal-no-rails = 線路のストックが足りません。
refusal-rails-at-once = 1アクションで敷ける線路は1本です。2本敷けるのは鉄道員だけで、手番に1回までです。
refusal-hospital-card = 病院の建設には、今いる都市（{ $city }）そのもののカードが必要です。
refusal-hospital-here = { $city }にはすでに病院があります。
refusal-no-hospital =
    { $colour_id ->
        [none] { $city }には病院がありません。
       *[other] { $colour }の研究には{ $colour }の病院が必要ですが、{ $city }にはありません。
    }
refusal-already-cured = { $colour }の疫病はすでに研究済みです。
refusal-no-tokens = 浄化トークンのストックが足りません。
refusal-not-touching = { $region }は{ $city }に接していません。
refusal-purify-colour = { $region }の浄化には、その地域にある色か研究済みの色（{ $colours }）の都市カードが必要です。
refusal-token-count = トークンの枚数は1〜{ $most }で指定してください。
refusal-second-cube = 2個目のコマは、{ $city }か、そこに接する地域の都市から選んでください。
refusal-swap = 交換できるのは手札と捨て札の都市カードで、どちらかは{ $city }でなければなりません。
refusal-turn-ended = この手番はすでにカードを引いたため、アクションは増やせません。
refusal-replay = 捨て札にあり、今使えるイベントを指定してください。
refusal-no-cubes-at-all = { $city }には取り除けるコマがありません。
refusal-region-clean = { $region }の都市にはコマがありません。
refusal-which-cube = { $city }には複数の色のコマがあります。都市に続けて、そのうちの1色を指定してください。
refusal-cannot-send = { $seat }は「{ $card }」を送れません。
refusal-not-discarded = { $city }はプレイヤーカードの捨て札にありません。
setup-not-solid = { $path } には実線で結ばれた2つの都市を指定してください（現在は { $value }）。

## /rules

topic-overview = 遊び方
topic-overview-body =
    全員が1つのチームです。**4つの疫病の研究**が終わった瞬間に、全員の勝利となります。

    各自が手札にある都市から出発し、最も古い都市のカードを持つ人が最初の手番です。

    {"**"}手番の流れ**
    1. 移動、線路の敷設、治療、浄化、病院の建設、カードの受け渡し、研究から、4回までアクションを行います。
    2. 手番を終了してカードを2枚引きます。手札は7枚までです。
    3. 2つ以上の都市が感染し、コマが1個ずつ置かれます。

    {"**"}研究**は、同じ色の都市カード5枚をその色の病院に持ち込むと行えます。研究した疫病も広がり続け、治療も1個ずつのままです。

    8回目のアウトブレイクが起きる、置くべきコマが足りない、カードを2枚引けない、のどれかで**全員の敗北**です。

    飛行機はないので、線路は早めに敷きましょう。同じ色のコマが3個ある都市は、あと1個でアウトブレイクします。治療するか、接する地域を浄化してください。
topic-actions = アクション
topic-actions-body =
    どれも1アクションです。
    {"**"}馬車**：{ help-drive }
    {"**"}鉄道**：{ help-train }
    {"**"}船**：{ help-ship }港には錨の印があります。
    {"**"}線路の敷設**：{ help-rail }線路は全部で20本あり、誰でも使えます。
    {"**"}治療**：{ help-treat }
    {"**"}浄化**：{ help-purify }
    {"**"}病院の建設**：{ help-build }病院は各色1つです。
    {"**"}カードの受け渡し**：同じ都市にいる2人が同意すれば、その都市のカードを受け渡せます。
    {"**"}研究**：{ help-research }

    {"**"}捨てるカードの違い**：病院は今いる都市そのもの、船は行き先の色、浄化はその地域にある色か研究済みの色です。
topic-purification = 地域と浄化
topic-purification-body =
    {"**"}地域**とは、経路（破線を含む）に囲まれた区画のことで、地図に番号が書かれています。

    地域の**浄化トークン**は、その地域の都市に置かれるはずのコマを、色を問わず1枚につき1個防ぎ、ストック（全14枚）に戻ります。使わずに残すことはできません。エピデミックやアウトブレイクにも効くので、トークンが2枚あればエピデミックのコマは1個で済みます。すでにあるコマは減りません。

    防げる地域が複数あるときは、手番の人が選びます。アウトブレイクが広がる都市に対して地域のトークンが足りないときも、先に守る都市を手番の人が選びます。

    看護師の**予防トークン**は、その地域へのコマをすべて防ぎます。なくなることはなく、浄化トークンも減りません。
topic-timing = イベント・手札・同意
topic-timing-body =
    {"**"}イベント**はアクションを消費せず、誰の手番でも使えます。ただし、カードや選択の処理中は使えません。アクション終了後は、2枚のエピデミックの間と、各感染カードの前に使えます。初期設定では、ゲームが止まって確認するのはエピデミックの後だけです。`/settings` で変更するか、パネルから1回だけ停止を予約できます。15枚のうちゲームに入るのは、2・3・4・5人でそれぞれ4・5・6・8枚で、どれが入ったかは誰にも分かりません。

    {"**"}手札**は公開です。7枚の上限は、カードを受け取った時点ですぐに適用されます。

    {"**"}同意**：本人の同意なしにコマやカードが動くことはありません。断られてもアクションは減りません。
