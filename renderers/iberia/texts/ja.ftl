title = パンデミック：イベリア
title-name = イベリア
blurb = 1848年のイベリア半島で、鉄道を敷き、水を浄化しながら4つの疫病を研究します（2〜5人）

-cube = 疫病コマ
-disease = 疫病

# A region's number follows this at once.
region = 地域
region-in-full = { $region }（{ $cities }）
word-regions-1-17 = 地域1〜17
word-regions-18-34 = 地域18〜34
label-count = { $count }枚だけ置く

option-epidemics-5 = エピデミック5枚（標準）
option-epidemics-6 = エピデミック6枚（上級）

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
short-santiago-de-compostela = サンティアゴ
short-andorra-la-vella = アンドラ
short-palma-de-mallorca = パルマ
brief-drive = 馬車：{ $first }
brief-train = 鉄道：{ $first }
brief-research = 研究：{ $colour }
brief-rail = 敷設：{ $first }
brief-purify-region = 浄化{ $number }（{ $cost }）
brief-overseas-migration = 海外移住

help-start = 手札にある都市を1つ選んで、ポーンを置きます。カードは捨てません。
help-drive = 馬車かボートで隣の都市へ移動します。
help-train = 線路がつながっている都市なら、どこへでも移動できます。
help-ship = 行き先と同じ色の都市カードを捨てて、港から港へ移動します。
help-rail = 今いる都市から延びる実線に、線路を1本敷きます。
help-build = 今いる都市のカードを捨てて、その都市と同じ色の病院を建てます。
help-research = 病院と同じ色の都市カードを5枚捨てて、その色の疫病を研究します。
help-purify = 都市カードを1枚捨てて、今いる都市に接する地域に浄化トークンを2枚置きます。使えるのは、その地域にある色か研究済みの色のカードです。
help-irrigate = カードを捨てずに、今いる都市に接する地域に浄化トークンを1枚置きます。
help-peek = プレイヤーカードの山札の上から3枚を公開し、好きな順に戻します。
help-swap = 手札の都市カード1枚を、捨て札の都市カード1枚と交換します。どちらかは、今いる都市のカードでなければなりません。
help-prevent = 今いる都市に接する地域に予防トークンを置きます。その地域の都市には、疫病コマが置かれません。
help-spend = 疫病コマを防ぐために、どの地域の浄化トークンを使うか選びます。
help-protect = 浄化トークンで先に守る都市を選びます。
help-decline = 断ります。断っても、カードやアクションは減りません。
help-purify-agronomist = 都市カードを1枚捨てて、今いる都市に接する地域に浄化トークンを3枚置きます。使えるのは、その地域にある色か研究済みの色のカードです。
help-purify-royal-academy-scientist = 好きな都市カードを1枚捨てて、今いる都市に接する地域に浄化トークンを2枚置きます。
help-ship-sailor = カードを捨てずに、港から港へ移動します。同じ都市の仲間を1人連れていけます。
help-train-railwayman = 線路がつながっている都市なら、どこへでも移動できます。同じ都市の仲間を1人連れていけます。
help-rail-railwayman = 今いる都市から延びる実線に、線路を敷きます。1手番に1回、その先に続けてもう1本敷けます。
help-treat-rural-doctor = 今いる都市の疫病コマを1個取り除き、さらに、今いる都市かそこに接する地域の都市から、もう1個取り除きます。
help-give-politician = 今いる都市のカードを、どこにいる仲間にでも渡せます。相手の同意が必要です。

prompt-region = どの地域にしますか？
prompt-line = どの区間に線路を敷きますか？
prompt-count = 浄化トークンをすべて置くか、減らすなら枚数を選んでください。
prompt-discard = 捨て札からどのカードを取りますか？
prompt-start-city = どの都市から始めますか？
prompt-rail-city = どの都市まで線路を敷きますか？
prompt-rail-more = 2本目は、そこからどの都市まで敷きますか？　1本だけなら緑のボタンを押してください。
prompt-ship-city = どの港へ行きますか？
prompt-ship-seat = 1人で行くなら緑のボタンを、仲間を連れていくならその名前を選んでください。
prompt-train-seat = { prompt-ship-seat }
prompt-treat-city = 2個目の疫病コマは、どの都市から取り除きますか？
prompt-research-card = どのカードを捨てますか？
prompt-swap-card = どのカードを手放しますか？
prompt-spend-region = どの地域の浄化トークンを使いますか？
prompt-protect-city = どの都市を先に守りますか？
prompt-prevent-region = 予防トークンをどの地域に置きますか？
prompt-purify-water-region = どの地域に浄化トークンを置きますか？　同じ地域に2枚置くこともできます。
prompt-overseas-migration-city = どの都市の疫病コマを取り除きますか？
prompt-overseas-migration-more = { prompt-treat-city }
prompt-ships-arrive-city = どの港にしますか？
prompt-ships-arrive-seat = 誰のポーンを動かしますか？
prompt-travel-day-and-night-seat = 誰のポーンを動かしますか？
prompt-mail-correspondence-seat = 誰のカードを交換しますか？
prompt-mail-correspondence-card = その人のどのカードを交換しますか？
prompt-telegraph-message-card = どのカードを送りますか？
prompt-science-triumph-city = 複数の色がある都市では、どの疫病コマを取り除きますか？
prompt-science-triumph-colour = { prompt-science-triumph-city }
borrow-when-the-plans-were-good = どのイベントを使いますか？
set-pick-up-to-ships-arrive = { $count }人まで選択
button-fewer-ships-arrive = { $count }人だけで決定
fewer-new-rails = ❗ 線路は{ $most }本まで敷けますが、選んだのは{ $count }本です。追加で選ぶか、このまま決定してください。
fewer-ring-railroads = { fewer-new-rails }
fewer-purify-water = ❗ 浄化トークンは{ $most }枚まで置けますが、選んだのは{ $count }枚分です。追加で選ぶか、このまま決定してください。
fewer-ships-arrive = ❗ { $most }人のうち{ $count }人を動かします。追加で選ぶか、このまま決定してください。
fewer-telegraph-message = ❗ カードは{ $most }枚まで送れますが、選んだのは{ $count }枚です。追加で選ぶか、このまま決定してください。

join-rail = →
join-train = ＋
join-ship = ＋
join-swap = ↔
join-treat-1 = ＋
join-treat-2 = の
join-new-rails = ＋
join-ring-railroads = ＋
join-purify-water = ＋
join-overseas-migration = の
join-overseas-migration-2 = ＋
join-science-triumph = の
join-science-triumph-1 = ：
join-science-triumph-3 = ＋
join-science-triumph-5 = ＋
join-science-triumph-7 = ＋
join-science-triumph-9 = ＋
join-mail-correspondence = の
join-mail-correspondence-2 = ↔
join-telegraph-message-1 = →
join-telegraph-message-2 = ：
join-telegraph-message-3 = ＋
join-ships-arrive-1 = ←
join-travel-day-and-night = →
join-when-the-plans-were-good-1 = ：
cost-colour = { $colour }を1枚捨てる
cost-card-and-hospital = { $card }を捨てて、{ $origin }から移設
cost-hospital = { $origin }から移設
cost-card-for-last-token = { $card }を捨てて、最後の1枚を置く
cost-tokens-here = 残り{ $count }枚
cost-cubes = 疫病コマ{ $count }個
cost-gets = { $card }を手札に加える
cost-from-city = { $city }から
cost-sends = 送る人
cost-receives = 受け取る人
cost-cities = { $cities }
cost-passenger = 1人で、または仲間と
cost-fewer-tokens = 置く枚数を減らす
cost-could-place = 最大{ $most }枚
cost-only-one-cube = 2個のうち1個だけ

decision-start = 開始都市を選んでください
decision-prevent = 予防トークンを置いてください
decision-spend = 使う浄化トークンを選んでください
decision-protect = 先に守る都市を選んでください
decision-free-move = アクションを使わずに1回移動しますか？

request-mail-correspondence = { $verb }：{ $seat }の{ $first }と{ $other }の{ $last }を交換する
request-telegraph-message = { $verb }：{ $names }のカードを{ $seat }から{ $other }へ送る
request-replayed = { $move }（「{ $card }」で使用）

## Roles

word-agronomist = 農学者
word-nurse = 看護師
word-railwayman = 鉄道員
word-sailor = 船乗り
word-rural-doctor = 地方医師
word-royal-academy-scientist = 王立科学者
word-politician = 政治家
role-agronomist = 浄化で置ける浄化トークンが3枚になります。カードを捨てずに、1アクションで1枚置くこともできます（灌漑）。
role-nurse = 移動するたびに、その都市に接する地域へ予防トークンを置き直します。その地域の都市には、疫病コマが置かれません。
role-railwayman = 1手番に1回、1アクションで線路を2本続けて敷けます。鉄道で移動するとき、仲間を1人連れていけます。
role-sailor = カードを捨てずに船で移動できます。そのとき、仲間を1人連れていけます。
role-rural-doctor = 治療のとき、今いる都市かそこに接する地域の都市から、疫病コマをもう1個取り除けます。
role-royal-academy-scientist = どの色の都市カードでも浄化できます。1アクションで、プレイヤーカードの山札の上から3枚を並べ替えられます。
role-politician = 今いる都市のカードを、どこにいる仲間にでも渡せます。1アクションで、手札と捨て札の都市カードを交換できます（どちらかは今いる都市のカード）。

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
help-good-season = 次の感染の処理では、感染カードの山札の一番下の1枚だけをめくります。
help-government-mobilization = 全員が、アクションを使わずに1回移動できます。船に乗るには、通常どおりカードが必要です。
help-hospital-founding = 好きな都市に、その都市と同じ色の病院を建てます。
help-mail-correspondence = 2人を選び、その2人がカードを1枚ずつ交換します。
help-new-rails = 好きな実線に、線路を2本まで敷きます。
help-one-more-day = 手番のプレイヤーのアクションが2回増えます。
help-overseas-migration = 好きな都市から、疫病コマを合計2個まで取り除きます。
help-purify-water = 好きな地域に、浄化トークンを合計2枚まで置きます。
help-ring-railroads = 港どうしを結ぶ実線に、線路を3本まで敷きます。
help-science-triumph = 地域を1つ選び、その各都市から疫病コマを1個ずつ取り除きます。
help-second-chance = 自分がいる都市のカードを、捨て札から手札に加えます。
help-ships-arrive = 港を1つ選び、好きな数のポーンをそこへ集めます。
help-telegraph-message = 2人を選び、一方がもう一方に都市カードを2枚まで送ります。
help-travel-day-and-night = 好きなポーン1つを好きな都市へ動かします。仲間のポーンには同意が必要です。
help-when-the-plans-were-good = 捨て札にあるイベントを1枚使います。

## The board in words, and the story

legend-unplaced = { $role }・開始都市を選択中
status-tracks = 研究 { $cured }/4・アウトブレイク { $outbreaks }/{ $fatal }・山札 { $cards }枚
status-goal =
    { $left ->
        [4] 🔬 疫病を**4**つ研究すれば勝利です。
       *[other] 🔬 疫病をあと**{ $left }**つ（{ $colours }）研究すれば勝利です。
    }同じ色のカード{ $size }枚を、その色の病院へ運びましょう。
status-opening = { $seats }が開始都市を選んでいます。最初の手番は{ $seat }です。
status-spend = 💧 { $city }に{ $colour }の疫病コマが置かれようとしています。浄化トークンで防げる地域が複数あります。
status-protect = 💧 { $colour }のアウトブレイクが広がります。浄化トークンが足りないため、すべての都市は守れません。
status-good-season = 🌤️ 次の感染の処理では、感染カードの山札の一番下の1枚だけをめくります。
details-cubes =
    { $cured ->
        [true] { $colour }（研究済み・残り{ $supply }個）：{ $cities }
       *[false] { $colour }（残り{ $supply }個）：{ $cities }
    }
details-hospitals = 病院：{ $cities }
details-rails = 線路（ストック{ $supply }本）：{ $rails }
details-purification = 浄化トークン（ストック{ $supply }枚）：{ $regions }
details-prevention = 予防トークン：{ $region }
figure-cured = 研究済み
margin = スコアは、研究した疫病1つにつき10点、アウトブレイク1回につきマイナス1点です。

event-started = { $seat }は{ $city }から始めます。
event-moved =
    { $how_id ->
        [train] { $seat }が鉄道で{ $city }へ移動しました。
        [ship] { $seat }が船で{ $city }へ移動しました。
        [ships-arrive] { $seat }が船で{ $city }へ移動しました。
       *[other] { $seat }が{ $city }へ移動しました。
    }
paid-moved = { $seat }が{ $cards }のカードを捨てて、船で{ $city }へ移動しました。
story-declined-government-mobilization = { $seat }は移動しませんでした。
event-cured = 🔬 { $seat }が{ $colour }の疫病の研究を終えました！
paid-cured = 🔬 { $seat }が{ $cards }のカードを捨てて、{ $colour }の疫病の研究を終えました！
event-rail-laid = 🛤️ { $seat }が{ $origin }から{ $city }へ線路を敷きました。
event-hospital-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }に{ $colour }の病院を建てました。
       *[other] 🏥 { $seat }が{ $colour }の病院を{ $origin }から{ $city }へ移しました。
    }
paid-hospital-built =
    { $origin_id ->
        [none] 🏥 { $seat }が{ $city }のカードを捨てて、{ $colour }の病院を建てました。
       *[other] 🏥 { $seat }が{ $city }のカードを捨てて、{ $colour }の病院を{ $origin }から{ $city }へ移しました。
    }
event-purified = 💧 { $seat }が{ $region }に浄化トークンを{ $count }枚置きました。
paid-purified = 💧 { $seat }が{ $cards }のカードを捨てて、{ $region }に浄化トークンを{ $count }枚置きました。
event-token-spent = 💧 { $region }の浄化トークンを使って、{ $city }への{ $colour }の感染を防ぎました。
story-token-spent = 💧 { $region }の浄化トークンを{ $count }枚使って、{ $city }に置かれる{ $colour }の疫病コマを{ $count }個防ぎました。
event-prevention-placed = 🛡️ { $seat }が{ $region }に予防トークンを置きました。
paid-retrieved = { $seat }が{ $cards }のカードを、捨て札の{ $card }のカードと交換しました。

reason-cures = 4つの疫病の研究がすべて終わりました。盤上に疫病コマが残っていても、その時点で勝利です。

## Refused moves and positions

refusal-start = 開始都市は、手札にある都市から選んでください。
refusal-choose = { $words }の中から選んでください。
refusal-no-railway = { $origin }から{ $city }まで線路がつながっていません。
refusal-no-railway-here = { $city }には線路が通っていません。
refusal-not-port = { $city }は港ではありません。
refusal-ship-colour = 船には、行き先と同じ色の都市カードが必要です（{ $city }は{ $colour }）。
refusal-passenger = 「{ $verb }」で連れていけるのは、{ $city }にいる仲間1人だけです。イベントによる移動では、誰も連れていけません。
refusal-dashed = { $origin }と{ $city }の間は破線なので、線路を敷けません。
refusal-has-railway = { $origin }と{ $city }の間には、すでに線路があります。
refusal-no-rails = 線路のストックが足りません。
refusal-rails-at-once = 1アクションで敷ける線路は1本です。2本敷けるのは鉄道員だけで、1手番に1回までです。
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
refusal-purify-colour =
    { $colours_count ->
        [4] { $region }の浄化には、都市カードが1枚必要です。色は問いません。
       *[other] { $region }の浄化には、その地域にある色か研究済みの色（{ $colours }）の都市カードが必要です。
    }
refusal-token-count = 浄化トークンの枚数は、1〜{ $most }で指定してください。
refusal-second-cube = 2個目の疫病コマは、{ $city }か、そこに接する地域の都市から選んでください。
refusal-swap = 交換できるのは手札と捨て札の都市カードで、どちらかは{ $city }のカードでなければなりません。
refusal-turn-ended = この手番はすでにカードを引いたため、アクションは増やせません。
refusal-replay = 捨て札にあり、今使えるイベントを指定してください。
refusal-region-clean = { $region }の都市には、疫病コマがありません。
refusal-which-cube = { $city }には複数の色の疫病コマがあります。都市に続けて、取り除く色を指定してください。
refusal-cannot-send = { $seat }は「{ $card }」を送れません。
refusal-not-discarded = { $city }はプレイヤーカードの捨て札にありません。
setup-not-solid = { $path } には実線で結ばれた2つの都市を指定してください（現在は { $value }）。

## /rules

topic-overview = 遊び方
topic-overview-body =
    全員が1つのチームです。**4つの疫病の研究**が終わった瞬間に、全員の勝利となります。

    各自が手札にある都市から出発し、最も古い都市のカードを持つ人が最初の手番です。

    {"**"}手番の流れ**
    1. 移動、線路の敷設、治療、浄化、病院の建設、知識の共有（カードの受け渡し）、研究の中から、アクションを4回まで行います。
    2. 手番を終了してカードを2枚引きます。手札は7枚までです。
    3. 感染率と同じ枚数（最初は2枚）の感染カードをめくり、その都市に疫病コマを1個ずつ置きます。

    {"**"}研究**は、同じ色の都市カード5枚をその色の病院に持ち込むと行えます。研究した疫病も広がり続け、治療も1個ずつのままです。

    8回目のアウトブレイクが起きたとき、置くはずの疫病コマが足りないとき、プレイヤーカードを2枚引けないときは、**全員の敗北**です。

    飛行機はないので、線路は早めに敷きましょう。同じ色の疫病コマが3個ある都市は、あと1個でアウトブレイクします。治療するか、接する地域を浄化してください。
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
    {"**"}知識の共有**：同じ都市にいる2人が同意すれば、その都市のカードを渡したり、もらったりできます。
    {"**"}研究**：{ help-research }

    {"**"}捨てるカードの違い**：病院は今いる都市そのもの、船は行き先の色、浄化はその地域にある色か研究済みの色です。
topic-purification = 地域と浄化
topic-purification-body =
    {"**"}地域**とは、経路（破線を含む）に囲まれた区画のことで、地図に番号が書かれています。

    地域の**浄化トークン**は、その地域の都市に置かれるはずの疫病コマを、色を問わず1枚につき1個防ぎ、ストック（全14枚）に戻ります。使わずに残すことはできません。エピデミックやアウトブレイクにも効くので、2枚あれば、エピデミックで置く疫病コマは1個で済みます。すでにある疫病コマは減りません。

    防げる地域が複数あるときは、どの地域の浄化トークンを使うかを手番のプレイヤーが選びます。アウトブレイクで浄化トークンが足りないときも、先に守る都市を手番のプレイヤーが選びます。

    看護師の**予防トークン**は、その地域の都市への感染をすべて防ぎます。何度防いでもなくならず、その間は浄化トークンも減りません。
topic-timing = イベント・手札・同意
topic-timing-body =
    {"**"}イベント**はアクションを消費せず、誰の手番でも使えます。ただし、カードや選択の処理中は使えません。アクション終了後は、2枚のエピデミックの間と、各感染カードの前に使えます。初期設定では、イベントを使うかどうかの確認は、エピデミックの後にだけ行います。`/設定` で変更できるほか、パネルの「その他」から1回だけ確認を頼むこともできます。15枚のうちゲームに入るのは、2・3・4・5人でそれぞれ4・5・6・8枚で、どれが入ったかは誰にも分かりません。

    {"**"}手札**は公開です。7枚の上限は、カードを受け取った時点ですぐに適用されます。

    {"**"}同意**：本人の同意なしにポーンやカードが動くことはありません。断られてもアクションは減りません。
