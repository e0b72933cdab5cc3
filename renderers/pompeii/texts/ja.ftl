title = ポンペイ滅亡
title-name = ポンペイ
blurb = ポンペイに市民を住まわせ、火山が噴火したら溶岩より先に門の外へ逃がします（2〜4人）

word-play = 入植
word-relative = 縁者
word-discard = 捨てる
word-omen = 前兆
word-lava = 溶岩
word-run = 移動
word-out = 脱出
word-scroll = 巻物
word-coin = コイン
word-vase = 壺
word-column = 柱
word-mask = 仮面
word-helmet = 兜
word-grey = 灰色
word-purple = 紫
word-turquoise = 青緑
word-brown = 茶色
word-volcano-god = 火山の神
word-porta-ercolano = エルコラーノ門
word-porta-vesuvio = ヴェスヴィオ門
word-porta-nola = ノーラ門
word-porta-marina = マリーナ門
word-porta-sarno = サルノ門
word-porta-stabia = スタビア門
word-porta-nocera = ノチェーラ門
word-row-1 = 1行目
word-row-2 = 2行目
word-row-3 = 3行目
word-row-4 = 4行目
word-row-5 = 5行目
word-row-6 = 6行目
word-row-7 = 7行目
word-closer = 脱出に近づく
label-card = { $card }番

help-play = カードを1枚出し、その番号の建物の空きにコマを1個置きます。
help-play-with-wild = カードを1枚出し、その番号の建物の空きにコマを1個置きます。ワイルドなら、どの空きにも置けます。
help-relative = 同じ色の別の建物か中立の建物に、追加のコマを置きます。一覧に2回出てくるマスには2人置けます。
help-relative-boxed = 同じ色の建物か中立の建物に、追加のコマを1個ずつ置きます。入植した区画には置けません。
help-discard = 置けるコマがないので、カードを1枚捨ててから1枚引きます。
help-omen = コマを1個、火山に投げ込みます。
help-omen-boxed = 相手のコマを1個、火山に投げ込みます。
help-lava = 引いたタイルを、同じマークの溶岩の隣に置きます。
help-lava-first = 各マークの1枚目は、そのマークのマスに置きます。
help-lava-two-faced = 両面タイルです。好きな面を選び、そのマークのタイルとして置きます。
help-run = コマは、そのマスにいるコマの数と同じ歩数まで動けます。
help-end = 残りの縁者を置かずに、または残りの移動をせずに、手番を終えます。
prompt-verb = どのコマを、どこへ動かしますか？
prompt-play-card = どのカードを出して、どこに入植しますか？
prompt-discard-card = どのカードを捨てますか？

prompt-square = どのマスにしますか？
prompt-play-square = どこに入植しますか？
prompt-relative-square = 縁者をどこに置きますか？
prompt-omen-square = どのコマを火山に投げ込みますか？
prompt-omen-seat = 誰のコマにしますか？
prompt-lava-square = 溶岩をどこに置きますか？
prompt-symbol = どちらの面を使いますか？
prompt-runner = どのコマを動かしますか？
prompt-destination = どこへ動かしますか？
fewer-relative = 縁者{ $most }人のうち{ $count }人を置きます。残りは、今選んでも、このあとで置いてもかまいません。

join-play = →
join-omen = の
join-run = →
cost-wild = ワイルド：空きならどこでも
cost-relatives = 縁者を{ $count }人呼べる
cost-relatives-unused = 縁者{ $count }人をあきらめる
cost-runs-unused = 残り{ $count }回の移動をやめる
cost-victims = { $seats }のコマ
cost-own-piece = 自分のコマ
cost-closes = { $gate }を塞ぐ
cost-kills =
    { $seats_count ->
        [0] { "" }
        [1] { $seats }のコマ{ $count }個
       *[other] { $seats }のコマ計{ $count }個
    }{ $own ->
        [0] { "" }
       *[other]
            { $count ->
                [0] { "" }
               *[other] と
            }自分のコマ{ $own }個
    }{ $gate_id ->
        [none] が犠牲になる
       *[other] が犠牲になり、{ $gate }も塞がる
    }
cost-range =
    { $out ->
        [0] { $steps }歩まで動ける
       *[other] { $steps }歩まで動けて、脱出できる
    }
cost-saves = コマが1個助かる
cost-ready =
    { $joins ->
        [0] 次の移動で脱出可能
       *[other] 合流、次で脱出可能
    }
cost-destination =
    { $joins ->
        [0] 脱出まで{ $steps }歩
       *[other] 合流、脱出まで{ $steps }歩
    }
cost-home =
    { $joins ->
        [0] 脱出まで{ $steps }歩
       *[other] 先客{ $joins }人、脱出まで{ $steps }歩
    }

decision-play = カードを出してください
decision-discard = カードを捨ててください
decision-relative = 縁者を置いてください
decision-omen = 火山に投げ込むコマを選んでください
decision-lava = 溶岩タイルを置いてください
decision-run = コマを逃がしてください

option-rules = 使うルール
option-rules-name = ルール
option-rules-standard = 標準ルール
option-rules-boxed = 製品版ルール
option-double_sided = 両面の溶岩タイル3枚を加える
option-double_sided-name = 両面タイル
option-double_sided-brief = 両面タイル3枚
option-volcano_god = 最後の席が火山の神になり、前兆と溶岩を操る（3〜5人）
option-volcano_god-name = 火山の神
option-volcano_god-brief = 火山の神（3〜5人）
option-meeples = コマをミープルで表示する
option-meeples-name = ミープル
option-meeples-brief = ミープル表示

## The board in words

status-settling = 🏠 門の近くに入植しましょう。噴火のあと、多く脱出させた人の勝ちです。
status-relatives = 🏠 先客の多い建物に入ると縁者を呼べます。多く脱出させた人の勝ちです。
status-first-lava = 🔥 溶岩を自分のコマから遠ざけましょう。多く脱出させた人の勝ちです。
status-first-lava-under-god = 🔥 火山の神が溶岩を流しています。多く脱出させた人の勝ちです。
status-god = ⚡ 前兆の犠牲になるコマと、溶岩の置き場所は、あなたが決めます。
status-escape = 🏃 コマを門の外へ逃がしましょう。多く脱出させた人の勝ちです。
status-eruption-later = 🌋 カードをあと**{ $soonest }〜{ $latest }**枚引くと噴火します。
status-eruption-near =
    { $latest ->
        [0] 🌋 **次に**カードを引くと噴火します。
        [1] 🌋 **次に**カードを引くと噴火します。
       *[other] 🌋 **いつ噴火してもおかしくありません**（山札はあと{ $latest }枚）。
    }
status-first-tiles = ⌛ タイルを{ $first }枚置くまで、コマは動かせません（今は**{ $number }**枚目）。
status-end =
    { $tiles ->
        [0] ⌛ これが**最後の手番**です。市内に残ったコマは犠牲になります。
       *[other] ⌛ タイル（あと**{ $tiles }**枚）か、市内のコマ（あと{ $inside }個）がなくなると終了です。
    }
status-over = ポンペイは灰の下に眠りました。
status-tile = { $seat }が{ $icons }**{ $tile }**のタイルを置きます。
status-tile-you = 置くのは{ $icons }**{ $tile }**のタイルです。
status-omen = { $seat }が火山に投げ込むコマを選びます。
status-omen-you = 前兆が出ました。火山に投げ込むコマを選んでください。
status-runs = { $seat }はあと**{ $count }**回移動できます。
status-runs-you = あと**{ $count }**回移動できます。
status-follow = { $seat }は、{ $colour }の建物か中立の建物に、縁者をあと**{ $count }**人置けます。
status-follow-you = { $colour }の建物か中立の建物に、縁者をあと**{ $count }**人置けます。
# No-break spaces keep each number with its label.
legend-settling = 市内{"\u00A0"}{ $inside }・手元{"\u00A0"}{ $supply }・犠牲{"\u00A0"}{ $dead }
legend-escape = 脱出{"\u00A0"}**{ $saved }**・市内{"\u00A0"}{ $inside }・犠牲{"\u00A0"}{ $dead }
details-options = 設定：{ $options }
details-double_sided = 両面タイル
details-volcano_god = 火山の神
details-pieces = { $seat }：{ $squares }
details-vacant = 空きのあるマス：{ $squares }
details-wild = 満員の建物（カードはワイルド）：{ $cards }
details-lava = { $symbol }の溶岩：{ $squares }
details-gates = 通れる門：{ $gates }
details-bag = 袋の中：{ $tiles }
details-set-aside = 除外したタイル：{ $tiles }
hand-title = { "" }**あなたの手札と、入植できる建物**
hand-card = 🏠 **{ $card }番**（{ $colour }）：{ $squares }
hand-wild = 🃏 **{ $card }番**：建物が満員のためワイルド
figure-inside = 市内のコマ
figure-saved = 脱出
margin = スコアは、最も多く脱出させた相手との人数の差です。
figure-dead = 犠牲
figure-lava = 溶岩タイル

## In pictures

picture-settling = 入植
picture-relatives = 縁者と前兆
picture-first-lava = 噴火
picture-escape = 脱出
picture-over = ゲーム終了
picture-cards = 山札 残り{ $count }枚
picture-tiles = タイル 残り{ $count }枚
picture-tile = 置くタイル
picture-saved = 脱出
picture-inside = 市内
picture-supply = 手元
picture-dead = 犠牲
picture-wild = ワイルド

## The story

event-settled =
    { $wild ->
        [0] { $seat }が{ $card }番のカードを出し、{ $square }に入植しました。
       *[other] { $seat }が{ $card }番のカードをワイルドとして出し、{ $square }に入植しました。
    }
event-relative-settled = { $seat }の縁者が{ $square }に入植しました。
event-discarded = { $seat }は置けるコマがなく、{ $card }番のカードを捨てました。
event-drew = { $seat }が{ $card }番のカードを引きました。
event-rumbled = 🌋 **A.D.79：火山が鳴動しています。** これからは入植者が縁者を呼び寄せます。
event-omen-drawn = ⚡ { $seat }が前兆カードを引きました。
event-omen-passed = 犠牲になるコマはありませんでした。
event-sacrificed = 💀 { $seat }が{ $square }にいた{ $other }のコマを火山に投げ込みました。
story-sacrificed-own = 💀 { $seat }が{ $square }にいた自分のコマを火山に投げ込みました。
event-erupted =
    🌋 **ヴェスヴィオス火山が噴火しました！** { $cause_id ->
        [ad79] { $seat }が2枚目のA.D.79を引きました。
        [deck-empty] 山札が尽きました。
       *[all-wild] { $seat }の手札がすべてワイルドになりました。
    }
event-escape-began = 🏃 **脱出開始です。** これからはタイルを置いた後に2回移動できます。
event-tile-drawn = { $tile }のタイルが引かれました。
event-tile-set-aside = { $tile }のタイルは置ける場所がなく、除外されました。
event-lava-laid = 🔥 { $seat }が{ $square }に{ $symbol }の溶岩を置きました。
event-gate-closed = ⛔ { $gate }が塞がれました。
event-died = 💀 { $seat }のコマ{ $squares_count }個が犠牲になりました（{ $squares }）。
event-ran = { $seat }がコマを{ $origin }から{ $square }へ動かしました。
event-escaped = 🚪 { $seat }のコマが{ $origin }から{ $gate }を抜けて脱出しました。
event-stopped = { $seat }が手番を切り上げました。
story-relatives = 👪 縁者を{ $count }人呼び寄せました（{ $squares }）。
story-loss = { $seat }のコマ{ $count }個
story-died-lava = 💀 { $losses }が溶岩にのまれました。
story-died-cut-off = 💀 { $losses }が、逃げ道を断たれて犠牲になりました（{ $squares }）。
story-died-left-behind = 💀 { $losses }が、市内に取り残されて犠牲になりました。

reason-city-empty = 市内に誰もいなくなりました。
reason-bag-empty = 溶岩タイルが尽きました。
tie-broken = { $seats }は脱出させたコマが{ $saved }個で並んだため、犠牲が{ $dead }個と最も少ない人の勝ちです。
tie-shared = { $seats }は脱出させたコマが{ $saved }個で並びました。犠牲が{ $dead }個と最も少ない人どうしで、勝利を分け合います。

## Hints

advice-relatives = { $square }に入植すると、縁者を{ $count }人呼べます。
advice-company = { $square }のコマが{ $crowd }個になるので、遠くまで動けます。{ $gate }の外までは{ $steps }歩です。
advice-near-gate = { $square }からは{ $steps }歩で{ $gate }の外に出られます。
advice-discard = 置けるコマがないので、どのカードを捨ててもかまいません。
advice-omen = 脱出まであと{ $steps }歩の位置にいる、{ $seat }のコマを取り除けます。
advice-own-piece = 市内には自分のコマしかないので、1個を選ぶしかありません。
advice-only-site = このタイルを置ける場所はほかにありません。
advice-kills =
    { $own ->
        [0] 相手のコマだけを{ $count }個巻き込めます。
       *[other] 自分のコマも{ $own }個失いますが、相手のコマを{ $count }個巻き込めます。
    }
advice-least-harm = 自分のコマを失いますが、ほかのマスに置くよりはましです。
advice-closes = 誰も巻き込まずに、{ $gate }を塞げます。
advice-spreads = 誰も巻き込まずに、溶岩を広げられます。
advice-rescue = { $origin }には次の溶岩が来るかもしれません。今のうちに{ $gate }から逃がしましょう。
advice-save = { $gate }からコマを1個脱出させられます。
advice-ready = { $square }からなら、あと1回の移動で{ $gate }から脱出できます。
advice-flee = { $origin }には次の溶岩が来るかもしれませんが、{ $square }には届きません。
advice-join = { $square }で合流するとコマが{ $crowd }個になり、次は遠くまで動けます。
advice-approach = { $square }からは{ $steps }歩で{ $gate }の外に出られます。
advice-stay = 今より有利になる移動はありません。

## Refused moves

refusal-due-play = 今はカードを出して入植してください。
refusal-due-discard = 置けるコマがないので、カードを1枚捨ててください。
refusal-due-relative = 縁者を置くか、手番を終了してください。
refusal-due-omen = 先に、火山に投げ込むコマを選んでください。
refusal-due-lava = 先に溶岩タイルを置いてください。
refusal-due-run = コマを動かすか、手番を終了してください。
refusal-god-only = 今は火山の神の選択を待っています。
refusal-god-waits = 火山の神が動くのは、前兆か溶岩タイルが引かれたときだけです。
refusal-no-such-square = 「{ $word }」というマスは市内にありません。
refusal-not-held = 「{ $card }」のカードは手札にありません。
refusal-other-building = { $card }番のカードで置けるのは、その番号の建物（{ $squares }）だけです。
refusal-full = { $square }には空きがありません。
refusal-no-building = { $square }には建物がありません。
refusal-other-colour = この縁者を置けるのは、{ $colour }の建物か中立の建物だけです。
refusal-relative-standard = 縁者は、入植したのとは別の建物に置いてください。
refusal-relative-boxed = 1回の手番に置ける縁者は、1つの建物につき1人までです。入植した区画には置けません。
refusal-too-many-relatives = 今、一度に置ける縁者は{ $count }人までです。
refusal-too-few-places = { $square }には、その人数ぶんの空きがありません。
refusal-place-later = { $square }に置く人数を減らしてください。残りの縁者は、このあと続けて置けます。
refusal-nobody-there = { $square }にはコマがありません。
refusal-other-victim = { $square }で選べるのは、{ $seats }のコマだけです。
refusal-own-piece = 製品版ルールでは、前兆で選べるのは相手のコマだけです。
refusal-under-lava = { $square }は溶岩に覆われています。
refusal-first-tile = { $symbol }の最初のタイルは{ $square }に置きます。
refusal-reserved = { $square }は、{ $symbol }の最初のタイルのために空けておくマスです。
refusal-not-touching = { $square }は{ $tile }の溶岩と辺で接していません。
refusal-other-face = { $square }に置ける面は{ $symbols }だけです。
refusal-not-yours = { $square }にあなたのコマはありません。
refusal-resting-standard = { $square }のコマは動いたばかりです。続けて動けるのは、ほかのコマと合流したときか、最後の1個のときだけです。
refusal-resting-boxed = { $square }のコマは動いたばかりです。続けて動けるのは、手番の初めに単独でいたときか、最後の1個のときだけです。
refusal-gate-too-far = { $origin }から門の外までは{ $needed }歩かかりますが、動けるのは{ $steps }歩までです。
refusal-same-square = 元のマスとは別のマスへ動かしてください。
refusal-too-far = { $square }には届きません。{ $origin }のコマが動けるのは{ $steps }歩までで、溶岩は通れません。

audit-pieces = { $number }番の席のコマが、手元・脱出・犠牲を合わせて{ $most }個を超えています。
audit-cards = カード { $card } が多すぎます（上限は{ $most }枚）。
audit-tiles = タイル { $tile } が多すぎます（上限は{ $most }枚）。
audit-early-lava = フェイズ { $phase } では position.lava を空にしてください。
audit-under-lava = position.pieces.{ $square } は溶岩の下にあります。
audit-places = position.pieces.{ $square } のコマが、そのマスの定員（{ $most }）を超えています。

## Rules

topic-overview = 遊び方
topic-overview-body =
    { "" }**ポンペイから最も多くの市民を脱出させた人の勝ちです。** ゲームは前半と後半に分かれます。

    { "" }**1. 入植**：手番ではカードを1枚出し、その番号の建物にコマを置きます。1枚目のA.D.79が出た後は、先客のいる建物に入ると縁者を呼べるようになり、前兆でコマが火山に投げ込まれます。

    { "" }**2. 脱出**：2枚目のA.D.79が出ると火山が噴火します。手番では溶岩タイルを1枚置き、その下のコマは犠牲になります。7枚目からは、続けて自分のコマを2回、門へ向けて動かします。混み合ったマスのコマほど遠くまで動けます。

    市内が無人になるか、タイルが尽きると終了です。脱出させた数が同じなら犠牲の少ない人が勝ち、それも同じなら勝利を分け合います。

    { "" }**コツ**：門に近く、人が多く、溶岩の出る6つのマークから遠い場所が有利です。相手と同じマスにいれば、溶岩で狙われにくくなります。
topic-settling = 入植
topic-settling-body =
    { "" }**カードを1枚出し**、その番号の建物の空きにコマを置きます。建物が満員ならカードは**ワイルド**になり、中立の建物を含むどの空きにも置けますが、縁者は呼べません。

    1枚目のA.D.79が出た後は**縁者**を呼べます。その建物に先にいたコマ（色は問いません）1個につき1個を、同じ色の別の建物か中立の建物に置けます。縁者がさらに縁者を呼ぶことはありません。

    最後に**カードを引きます**。**前兆**を引いたら、好きなコマを1個火山に投げ込み、もう1枚引きます。

    手元にコマがないときは、カードを1枚捨てて引きます。

    2枚目のA.D.79が引かれるか、手番の初めに手札がワイルドだけだと、**火山が噴火します**。2枚目のA.D.79は山札の最後の16枚（4人では11枚）のどこかにあります。カードと手元のコマは片付け、次の人が最初のタイルを引きます。
topic-lava = 溶岩
topic-lava-body =
    手番の初めに袋からタイルを1枚引きます。マークは📜巻物、🪙コイン、🏺壺、🏛️柱、🎭仮面、🪖兜の6種類です。

    - 各マークの**最初のタイル**は、そのマークのマスに置きます。それまでほかの溶岩はそこに置けません。
    - **2枚目以降**は、同じマークのタイルと辺で接する、溶岩のないマスに置きます。
    - 置ける場所のないタイルは除外し、手番を続けます。

    タイルの下のコマは**犠牲**になります。通れる門への道をすべて断たれたコマも同じです。門のマスが覆われると、その門は通れません。

    最初の6枚の間は誰も移動しません。コマがなくなった人もタイルは置き続けます。
topic-escape = 脱出
topic-escape-body =
    7枚目からは、タイルを置いた後に**2回移動**できます。

    コマは、**そのマスにいるコマの数**（色を問わず、自分も含む）と同じ歩数まで動けます。進めるのは上下左右で、溶岩には入れません。1つのマスには何個でも入れます。

    門のマスから**もう1歩**進むと脱出です。

    2回の移動には**別々のコマ**を使います。ただし、1回目でほかのコマがいるマスに止まったコマと、市内に残る自分の最後のコマは、続けて動けます。歩数はその時点で数え直します。

    市内が無人になるか、最後のタイルを引いた手番が終わるとゲーム終了で、市内に残ったコマは犠牲になります。
topic-picture = 盤面の見方
topic-picture-body =
    マスは列と行で呼びます。北西の端が**a1**、南東の端が**k7**です。

    - **建物**には番号と色があります。番号のない砂色の建物は中立です。ひと続きのブロックが1区画で、白抜きの丸は空きを表します。噴火後の建物はルールに関係しないため、薄く表示します。
    - **コマ**には席の番号が書かれています。大人数のマスでは、合計と、席ごとの個数を表示します。
    - **門**は城壁にある緑の矢印です。塞がれると×印に変わります。
    - 通りにある**赤いマーク**は、それぞれの溶岩が出る場所です。
    - **赤いタイル**は溶岩です。
    - **白い枠**と矢印は直前の動き、黒い札はそこで犠牲になったコマの数です。
    - 選択中は、選べるマスに**青い枠**が付き、今すぐ出られる門も青くなります。
topic-options = オプション
topic-options-body =
    { options-boxed }
    - 2人で遊ぶとき、コマは各自30個ではなく36個です。
    { options-rest }
topic-options-body-pieces =
    { "" }**この卓では、コマは各自{ $pieces }個です。**

    { options-boxed }
    { options-rest }
options-boxed = { "" }**製品版ルール**は、標準ルールと次の点が異なります。
options-rest =
    - 縁者の数は、建物全体ではなく入植した区画のコマで数えます。縁者は各建物に1人までで、同じ建物のもう一方の区画にも置けます。
    - 前兆で選べるのは相手のコマだけです。
    - 同じコマが2回動けるのは、手番の初めに単独でいたときか、最後の1個のときだけです。

    { "" }**両面タイル**：袋にタイルを3枚加えます。置く人が好きな面を選びます。

    { "" }**火山の神**：最後の席はコマ・カード・得点を持たず、前兆で投げ込むコマと溶岩の置き場所をすべて決めます。

    { "" }**ミープル**：コマの見た目だけが変わります。
