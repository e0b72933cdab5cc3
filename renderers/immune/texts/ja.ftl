title = イミューン
title-name = イミューン
blurb = 病原体をうつし合い、お出かけ場所を読み合い、免疫で病気を治すカードゲーム（2〜4人）

word-draft = 取る
word-exchange = 交換
word-outguess = 狙って予想
word-strike = 除外して狙う
word-aim = 狙う
word-keep = 引き取る
word-go = 出かける
word-guess = 予想
word-pair = ペアにする
word-pair-and-end = 全部ペアにして手番終了
word-disinfect = 殺菌する
# In full it would not fit a phone's button beside a player's name.
short-supermarket = スーパー
label-given = { $card }を手放す
label-struck = { $card }を除外

help-draft = 表向きのカードから1枚を選んで手札に加えます。
help-exchange = 手元の病原体を1枚手放し、代わりに場の病原体を引き取ります。相手を狙うのは、手放したほうの病原体です。
help-outguess = 当たれば相手が感染し、あなたがQOLを得ます。外れるとあなたが感染し、相手がQOLを得ます。
help-strike = QOLを1払ってお出かけ場所を1つ除外し、残りの2つから予想します。
help-aim = 狙う相手だけを先に決め、予想はあとで行います。QOLを1払うと、お出かけ場所を1つ除外できます。
help-keep = ほかの全員が入院中のときは、病原体を自分で引き取ります。
help-go = 場所を当てられると、あなたが感染します。当てられなければ相手が感染し、あなたがQOLを得ます。
help-guess = 当たれば相手が感染し、あなたがQOLを得ます。外れるとあなたが感染し、相手がQOLを得ます。
help-pair = 獲得免疫カードかワクチンで病原体を治します。重なっていない病原体なら、自然免疫カードで抑えることもできます。
help-pair-and-end = 対応するカードのある病原体をすべてペアにして、手番を終えます。
help-disinfect = 殺菌カードを使い、まだ治していない病原体を1枚、ゲームから取り除きます。
help-steroid = ステロイドを使い、相手の獲得免疫カードをランダムに1枚奪います。
help-end = 治しても抑えてもいない病原体の毒性を合計し、その値だけQOLを払います。

prompt-pathogen = どの病原体にしますか？
prompt-outing = どのお出かけ場所にしますか？
prompt-given = どの病原体を手放しますか？
prompt-struck = どのお出かけ場所を除外しますか？
prompt-draft-card = どのカードを取りますか？
prompt-outguess-seat = 誰を狙い、どこと予想しますか？
prompt-outguess-outing = 相手はどこへ出かけると思いますか？
prompt-strike-struck = どのお出かけ場所を除外しますか？
prompt-strike-seat = 誰を狙い、どこと予想しますか？
prompt-strike-outing = 相手はどこへ出かけると思いますか？
prompt-aim-seat = 誰を狙いますか？
prompt-aim-struck = QOLを1払って、お出かけ場所を1つ除外しますか？
prompt-go-outing = どこへ出かけますか？　2人とも選び終えるまで公開されません。
prompt-guess-outing = 相手はどこへ出かけると思いますか？　2人とも選び終えるまで公開されません。
prompt-pair-card = どのカードとペアにしますか？
prompt-steroid-seat = 誰からカードを奪いますか？

decision-draft = 最初の手札を1枚選んでください
decision-infection = あなたの手番です
decision-healing = 病原体に対処して、手番を終えてください
decision-go = 狙われています。お出かけ場所を選んでください
decision-guess = お出かけ場所を予想してください

standing-draft = ほしいカードに順位をつけておくと、あなたの番が来るたびに、残っている中でいちばん上のカードを自動で取ります。
standing-draft-name = 最初の手札
standing-go-name = お出かけ場所
standing-go = 次に狙われたときのお出かけ場所を、あらかじめこっそり決めておけます。
standing-end-name = 手番の自動終了
standing-end = 使えるカードがないときは、手番を自動で終了します。毒性でQOLを払うときや、入院するときも同じです。手番がすぐに終わらないと、治せるカードがあることを相手に気づかれるかもしれません。
join-pair = ＋
join-outguess = →
join-strike-1 = 、
join-strike-2 = →

cost-innate =
    { $pathogens_count ->
        [1] { $pathogens }を抑える
       *[other] { $pathogens_count }種類のどれかを抑える
    }
cost-vaccines = { $pathogens }を治す
cost-disinfectant = 病原体を1枚取り除く
cost-steroid = 獲得免疫カードを1枚奪う
cost-take = 毒性 { $before }→{ $after }
cost-take-curable = 引き取る病原体は治せる
cost-guess-later = 予想はあとで
cost-strike = QOLを{ $qol }払う
cost-immune = 相手は免疫あり
cost-about-to-win = 相手は勝利目前
cost-keep = { $pathogen }が手元に来る
cost-reward = QOL+{ $qol }
cost-reward-immune = +{ $qol }、相手は平気
cost-matches = { $cards }が使える
cost-cures = 治す
cost-covers = この手番だけ抑える
cost-disinfect =
    { $left ->
        [0] 殺菌カードを使う
       *[other] 殺菌カードを使うが、{ $left }枚残る
    }
cost-one-of =
    { $count ->
        [1] 1枚しかない獲得免疫カードを奪う
       *[other] 獲得免疫カード{ $count }枚のうち1枚を奪う
    }
cost-toxicity = QOLを{ $qol }払う
cost-hospital =
    { $qol ->
        [0] 入院する
       *[other] QOLを{ $qol }失って入院する
    }

## The table in words

status-draft = { $seat }が最初の手札を選んでいます（{ $picks }枚のうち{ $number }枚目）。
status-draft-you = 最初の手札を選びます（{ $picks }枚のうち{ $number }枚目）。
status-infection = { $seat }が{ $pathogen }をうつす相手を選んでいます。
status-infection-you = 場の{ $pathogen }を誰かにうつしましょう。
status-may-exchange = 場の{ $pathogen }を誰かにうつしましょう。先に手元の病原体と交換することもできます。
status-no-target = ほかの全員が入院中なので、{ $seat }が{ $pathogen }を引き取ります。
status-no-target-you = ほかの全員が入院中なので、場の{ $pathogen }は自分で引き取ります。
status-outing = { $seat }が{ $other }に{ $pathogen }をうつそうとしています。
status-outing-you = あなたは{ $other }に{ $pathogen }をうつそうとしています。
status-targeted = { $seat }があなたに{ $pathogen }をうつそうとしています。
status-struck = 🚫 { $outing }は除外されたので、選べません。
status-healing = { $seat }は、{ $pathogens }に対処できなければQOLを失います。
status-healing-you = 次の病原体に対処しないと、毒性☠️の値だけQOLを失います：{ $pathogens }
status-pairs = 「**全部ペアにして手番終了**」を選ぶと、{ $pairs }を使います。
pair = { $pathogen }に{ $card }
status-treated = { $seat }は、この手番では毒性を受けません。
status-treated-you = この手番では毒性を受けません。
status-goals = 🏆 **QOL { $qol }以上**か**{ $pairs }種類の治癒**を達成し、次の手番まで健康なら勝利です（現在の最高：QOL { $most_qol }、治癒{ $most_pairs }種類）。
status-deck = ⌛ 少ないほうの山札はあと**{ $cards }**枚です。尽きたらQOLの多い人が勝ちます。
status-about-to-win = 🏁 **感染させないと、{ $seats }が次の手番で勝利します。**
status-about-to-win-you = 🏁 **次の手番まで健康でいれば、あなたの勝利です。**
pathogen-with-symbols = **{ $name }**（☠️{ $toxicity } { $symbols }）
outing-with-reward = { $name }（QOL { $qol }）
legend = QOL { $qol }・治癒 { $pairs }/{ $goal }
legend-toxicity = { $legend }・☠️毒性 { $toxicity }
details-decks = 山札の残り：病原体{ $pathogens }枚・獲得免疫{ $adaptive }枚
details-outings = お出かけ場所：{ $outings }
legend-hospital = { $legend }・🏥 入院中
legend-about-to-win = { $legend }・🏁 勝利目前
details-pool = 選べるカード：{ $cards }
details-row = { $seat }の病原体：{ $stacks }
details-hand = { $seat }の手札：{ $cards }
details-adaptive = 獲得免疫カード{ $count }枚
stack-cured = ✅ { $name }（{ $card }で治癒）
stack-covered = 🛡️ { $name }（{ $card }で抑えています）
copies = { $name }×{ $count }
hand-title = { "" }**あなたの手札と使い道**
hand-entry = { $card }：{ $text }
hand-either =
    { $count ->
        [2] { $others }か{ $last }
       *[other] { $others }、{ $last }のどれか
    }
hand-could-cure = { $pathogens }を治す
hand-could-cover = { $pathogens }を抑える
hand-cures = ✅ **手元の{ $pathogens }を治せます**
hand-covers = ✅ **手元の{ $pathogens }を抑えられます**
hand-removes = ✅ **手元の{ $pathogens }に使えます**
figure-qol = 最高QOL
margin = スコアは、QOLが最も高い相手との差です。
figure-cured = 治した病原体（全員分）
figure-uncured = 未治癒の病原体（全員分）
figure-hospital = 入院中

## Pictures

label-pathogens = 病原体
label-adaptive = 獲得免疫
label-innate = 自然免疫
label-vaccines = ワクチン
label-treatments = 薬
label-outings = お出かけ
label-draft = 最初の手札（1人3枚）
label-qol = QOL
label-cured-stacks = 治した病原体
label-cured = 治癒
label-healthy = 健康
label-hospital = 入院中
label-about-to-win = 勝利目前！
label-winner = 勝利！
label-due = 毒性 { $toxicity }
label-choosing = 考え中…
label-chosen = 決定
label-last-outing = 前回のお出かけ
label-hit = 予想的中
label-miss = 予想はずれ
label-match = 使える！

## The story

event-drafted = { $seat }が{ $card }を取りました。
event-earned = { $seat }がQOLを{ $qol }得ました。
event-drew = { $seat }が獲得免疫カードを{ $count }枚引きました。
event-received = { $seat }が{ $cards }を引きました。
story-income = { $seat }がQOLを{ $qol }得て、{ $cards }を引きました。
story-hidden-income = { $seat }がQOLを{ $qol }得て、獲得免疫カードを1枚引きました。
event-turned-up = 🦠 { $seat }が**{ $pathogen }**をめくりました。
event-exchanged = 🔄 { $seat }が{ $taken }を引き取り、代わりに**{ $given }**を場に出しました。
event-aimed =
    { $struck_id ->
        [none] 🎯 { $seat }が{ $pathogen }をうつそうと、{ $other }を狙いました。
       *[other] 🎯 { $seat }が{ $pathogen }をうつそうと{ $other }を狙い、QOLを1払って{ $struck }を除外しました。
    }
event-chose = 🤫 { $seat }が選び終えました。
event-sealed = 🤫 { $seat }はこっそり{ $outing }を選びました。
story-guessed = 🤫 { $seat }はこっそり{ $outing }と予想しました。
event-went-out = 🎭 { $seat }は**{ $pick }**へ出かけました。{ $other }の予想は**{ $guess }**でした。
story-hit = 🎭 { $seat }は**{ $pick }**へ出かけました。{ $other }の予想が当たりました！
story-miss = 🎭 { $seat }は**{ $pick }**へ出かけました。{ $other }の予想（**{ $guess }**）は外れました！
event-caught =
    { $immune_id ->
        [true] 💪 { $seat }は{ $pathogen }を受け取りましたが、免疫があるので平気です。
       *[false] 🤒 { $seat }が{ $pathogen }に感染しました。
    }
event-cured = ✅ { $seat }が{ $card }で{ $pathogen }を治しました。
event-covered = 🛡️ { $seat }が{ $card }で{ $pathogen }を抑えました。
event-disinfected = 🧴 { $seat }が{ $pathogen }を1枚殺菌しました。
event-stole = 💊 { $seat }がステロイドで{ $other }からカードを1枚奪いました。
event-changed-hands = 💊 { $seat }がステロイドで{ $other }から{ $card }を奪いました。
event-paid = ☠️ { $seat }が毒性でQOLを{ $qol }失いました。
event-admitted = 🏥 { $seat }は毒性{ $toxicity }を払いきれず（QOLは{ $qol }）、入院しました。
event-discharged = { $seat }が退院しました。
event-readied = 🏁 **{ $seat }は、あと1周健康でいれば勝利です！**
event-thwarted = { $seat }の勝利は阻止されました。

reason-qol = QOL 15以上で、1周のあいだ健康を保ちました。
reason-pairs = 5種類以上の病原体を治し、1周のあいだ健康を保ちました。
reason-deck = 山札が尽きました。QOLの多い人が勝ち、同じなら治した病原体の種類が多い人の勝ちです。

## Hints

advice-innate = { $pathogens }の毒性を、手番ごとに1つ抑えられます。カードは何度でも使えます。
advice-vaccines = { $pathogens }を確実に治せて、奪われることもありません。
advice-disinfectant = 治せない病原体を取り除けます。
advice-steroid = 獲得免疫カードを1枚増やし、相手のカードを1枚減らせます。
advice-exchange = { $given }より{ $taken }のほうが対処しやすい状況です。
advice-exchange-immune = { $taken }には免疫があるので、損をせずに{ $given }を手放せます。
advice-exchange-curable = { $taken }は手札で治せるので、{ $given }を手放しましょう。
advice-aim = { $pathogen }をうつすなら、{ $seat }を狙うのがよさそうです。
advice-aim-at-rival = お出かけ場所を当てれば、{ $seat }に{ $pathogen }をうつせます。
advice-strike = 予想の当たる確率が2分の1になるなら、QOLを1払う価値があります。
advice-stop = 感染させないと、{ $seat }が次の手番で勝利します。
advice-keep = ほかの全員が入院中なので、うつせる相手がいません。
advice-go = 当てられずに{ $outing }へ行ければ、QOLを{ $qol }得られます。読まれないように、ときどき場所を変えましょう。
advice-guess = 相手が{ $outing }へ行けば、QOLを{ $qol }得られます。読まれないように、ときどき予想を変えましょう。
advice-cure =
    { $lacking ->
        [0] { $pathogen }を治せば、その毒性がなくなります。
        [1] { $pathogen }を治せば、5種類の治癒がそろいます。
       *[other] { $pathogen }を治せば毒性がなくなり、5種類の治癒にも近づきます。
    }
advice-cover = { $pathogen }を抑えれば毒性{ $toxicity }を払わずに済み、カードも手札に戻ります。
advice-disinfect = { $pathogen }を残すより、殺菌カードを使うほうが得です。
advice-steal = { $seat }が役に立つカードを持っているかもしれません。
advice-end = いま使うべきカードはありません。

## Refused moves

refusal-during-draft = 全員が最初の手札を選び終えるまで、「{ $verb }」は行えません。
refusal-during-infection = 今は「{ $verb }」を行えません。先に場の病原体をうつす相手を決めてください。
refusal-during-outing = お出かけ場所と予想がそろうまで「{ $verb }」は行えません。
refusal-during-healing = 今は「{ $verb }」を行えません。病原体に対処するか、手番を終えてください。
refusal-all-taken = { $card }はもう残っていません。
refusal-exchanged = この手番ではすでに交換しています。
refusal-not-in-row = 手元に{ $card }はありません。
refusal-cured = { $card }はすでに治っています。
refusal-same-kind = 場にあるのも{ $card }です。別の種類の病原体を選んでください。
refusal-stack = { $card }は2枚以上重なっているため、交換できません。
refusal-yourself = 自分以外のプレイヤーを選んでください。
refusal-in-hospital = { $seat }は入院中なので狙えません。
refusal-no-target = ほかの全員が入院中なので、病原体は自分で引き取ります。
refusal-must-aim = 病原体を引き取れるのは、ほかの全員が入院中のときだけです。
refusal-cannot-strike = お出かけ場所を除外するにはQOLが1必要です。
refusal-struck = { $outing }は除外されているため、選ぶことも予想することもできません。
refusal-chosen = すでに選んでいます。変更はできません。
refusal-you-guess = あなたは狙う側です。相手のお出かけ場所を予想してください。
refusal-you-go = あなたは狙われた側です。お出かけ場所を選んでください。
refusal-not-held = 手札に{ $card }がありません。
refusal-no-match = { $card }は{ $pathogen }に対応していません。対応するカード：{ $cards }
refusal-no-remedy = { $card }に対応するカードが手札にありません。対応するカード：{ $cards }
refusal-no-pairs = ペアにできるカードが手札にありません。
refusal-choice-of-pairs = ペアの組み方が何通りかあるので、1組ずつ選んでください。
refusal-covered = { $card }はすでに抑えています。治すには次のどれかが必要です：{ $cards }
refusal-too-many-to-cover = 重なった病原体は自然免疫では抑えられません。{ $card }を治すには次のどれかが必要です：{ $cards }
refusal-resistant = { $card }は殺菌できません。
refusal-nothing-to-take = { $seat }は獲得免疫カードを持っていません。

## Decks and positions

deck-bad-id = { $path } に { $value } は指定できません。idは英字で始め、英字（a〜z）・数字・連続しないハイフンで{ $most }文字以内にしてください。
deck-reserved-id = { $path } に { $value } は指定できません。指し手に使う単語です。
deck-bad-name = { $path } に { $value } は指定できません。名前は文字・数字・空白と { $marks } で{ $most }文字以内にしてください。記号で始まる名前や数字だけの名前は使えません。
deck-taken = { $path } に { $value } は指定できません。すでにカード { $card } で使われています。
deck-no-cure = { $path } には獲得免疫カードを1つ以上指定してください。このままでは治せない病原体になります。
deck-outings = { $path } のお出かけ場所はちょうど{ $needed }つにしてください（現在は{ $count }つ）。
deck-short-pile = { $path } には合計{ $needed }枚以上のカードが必要です（現在は{ $count }枚）。
deck-short-draft = { $path } には、最初に選ぶ自然免疫・ワクチン・薬のカードが合計{ $needed }枚以上必要です（現在は{ $count }枚）。
setup-wrong-phase = フェイズ "{ $phase }" では、{ $path } に { $value } は指定できません。
setup-bad-target = { $path } には、入院していないほかの席を指定してください（現在の値：{ $value }）。

## /rules

topic-overview = 遊び方
topic-overview-body =
    病原体だらけの世界で、いちばん豊かな暮らしを目指します。**健康**（手元の病原体をすべて治した状態）で、**QOL 15以上**または**5種類以上の治癒**を、手番の終わりと次の手番の初めの両方で満たせば**勝利**です。

    全員がQOL（生活の質）3から始め、最初の手札を1人3枚選びます。**手番**は次のように進みます。
    1. QOLを1得て、獲得免疫カードを1枚引き、病原体を1枚めくります。
    2. 誰かを**狙い**ます。相手はお出かけ場所をこっそり選び、あなたはそれを予想します。読み負けた側が病原体を、読み勝った側がQOLを受け取ります。
    3. **治癒**：病原体を、同じマークのカードとペアにします。
    4. 対処できなかった病原体の**毒性**☠️の値だけQOLを払います。払いきれなければ入院して1回休みです。

    先に山札が尽きたら、QOLの多い人が勝ちます。同じなら、治した種類の多い人の勝ちです。

    説明書にはカードの一覧がないため、標準デッキはこのプロジェクト独自のもので、製品版とは異なります。
topic-infection = 感染とお出かけ
topic-infection-body =
    {"**"}交換**：狙う前に1回だけ、場の病原体を手元の別の種類の病原体と入れ替えられます。手放せるのは、重なっておらず、まだ治していないものだけです。免疫のある病原体を引き取れば、損をせずに病気を手放せます。

    {"**"}狙う**：入院していないほかのプレイヤーを選びます。誰もいなければ自分で引き取ります。QOLを1払うとお出かけ場所を1つ**除外**でき、そこは選ぶことも予想することもできなくなります。

    {"**"}お出かけ場所と予想**はどちらも秘密で、どちらが先でもかまいません。取り消しはできず、そろったら同時に公開されます。
    - 的中：狙われた側が病原体を、狙った側がそのお出かけ場所のQOLを受け取ります。
    - はずれ：狙った側が病原体を、狙われた側が選んだお出かけ場所のQOLを受け取ります。

    同じ種類の病原体は**重ねて**置き、毒性も治癒も1つぶんとして数えます。
topic-healing = 治癒
topic-healing-body =
    どれも好きなだけ行えますし、行わなくてもかまいません。病原体には、対応するカードのマークが描かれています。

    {"**"}獲得免疫・ワクチン**：重なった病原体もまとめて治します。抑えている最中でも使えます。以後、同じ病原体が来ても平気です。
    {"**"}自然免疫**：重なっていない病原体を1つ抑え、この手番の毒性をなくします。治るわけではありません。カードは手番の終わりに手札へ戻ります。
    {"**"}殺菌**：未治癒の病原体を1枚ゲームから除きます。抑えている最中でも使えます。効かない病原体もあります（標準デッキではエボラ）。
    {"**"}ステロイド**：相手の獲得免疫カードをランダムに1枚奪います。入院中の相手にも使えます。どのカードかは2人にしかわかりません。

    手札の獲得免疫カードは秘密です。その枚数と、最初に選んだカードは公開です。
topic-winning = 入院と勝利
topic-winning-body =
    {"**"}毒性**：手番の終わりに、治しても抑えてもいない病原体の毒性を合計し、QOLで払います。ちょうど0になっても入院はしません。払いきれなければ、QOLをすべて失って入院します。

    {"**"}入院中**は誰からも狙われません。次の手番は、獲得免疫カードを2枚引いて退院するだけです。

    {"**"}勝利には1周かかります**：健康で、QOL 15以上か5種類以上の治癒を満たして手番を終えると勝利目前です。ほかの人には、新しい病原体をうつして妨害する機会が1回ずつあります。しのぎきれば勝利です。

    どちらかの山札の**最後の1枚**が引かれたら、その場で終了します。QOLの多い人が勝ちます。同じなら治した種類の多い人の勝ちで、それも同じなら勝利を分け合います。
topic-deck = カードについて
topic-deck-standard =
    説明書にはカードの一覧がありません。わかるのは、インフルエンザに対応する細胞、エボラが殺菌できないこと、3つのお出かけ場所だけです。**それ以外のカード・枚数・数値は、すべてこのプロジェクト独自のもの**で、免疫学の教科書に沿うように決めました。製品をお持ちのホストは、そのカードに差し替えられます。

    現実には、人にうつしても病気は治りません！
topic-deck-hosted = この卓では**ホストが用意したデッキ**を使います。説明書にカードの一覧がないため標準デッキはこのプロジェクト独自のもので、ホストが差し替えられます。

page-pathogens =
    {"**"}毒性**：{ $toxicity }
    {"**"}治せるカード**：{ $cures }
    {"**"}抑えられるカード**：{ $innate }
page-resistant = 殺菌は効きません。
page-adaptive = 獲得免疫カードです。次のどれか1種類を**治します**：{ $pathogens }
page-innate = 自然免疫カードです。手番ごとに、次のうち重なっていないものを1つ**抑えられます**：{ $pathogens }
page-vaccines = ワクチンです。次の病原体を**治します**：{ $pathogens }
page-outings = お出かけ場所です。狙われた人がここを選ぶと、読み勝った側が**QOLを{ $qol }**得ます。
page-copies = **枚数**：{ $count }

biology-of-virus = ウイルスは、生きた細胞の中でしか増えられません。
biology-of-bacterium = 細菌は核をもたない単細胞の生物で、分裂して増えます。
biology-of-fungus = 真菌は酵母やカビの仲間で、免疫が弱った人ほど重い病気になります。
biology-of-parasite = 寄生虫は、ほかの生物の体内や体表にすみついて栄養を奪います。
biology-of-adaptive = 獲得免疫は、特定の病原体の見分け方を学び、それを記憶します。
biology-of-innate = 自然免疫は、初めて出会うさまざまな病原体にも数時間のうちに反応します。
biology-of-vaccines = ワクチンは、その病気にかからせることなく、病原体の見分け方を免疫に教えます。
biology-of-outings = 人と会うことは心の健康に役立ちますが、病原体が広がる機会にもなります。
biology-influenza = インフルエンザウイルスは気道に感染し、表面のタンパク質がよく変わるため、ワクチンは毎年見直されます。
biology-ebola = ひも状のエボラウイルスは体液を介して広がり、命にかかわる重い熱病を起こします。
biology-measles = 麻疹ウイルスは空気感染する力がきわめて強く、それまでの免疫記憶の一部を消してしまうことがあります。
biology-norovirus = ノロウイルスは嘔吐や下痢を起こし、アルコール消毒よりも石けんと流水の手洗いが有効です。
biology-tuberculosis = 結核菌はおもに肺でゆっくり増え、自分を食べたマクロファージの中でも生き延びます。
biology-pneumococcus = 肺炎の代表的な原因である肺炎球菌は糖の膜に包まれていて、抗体がつくまでは食細胞に食べられにくい細菌です。
biology-cholera = コレラ菌は汚染された水から広がり、その毒素が腸から大量の水分を流出させます。
biology-candida = カンジダは多くの人の体に害なくすんでいる酵母で、抵抗力が落ちると増えすぎることがあります。
biology-malaria = マラリア原虫は蚊に運ばれ、まず肝臓で、次に赤血球の中で増えます。
biology-roundworm = 回虫は口から入った卵からかえり、小腸で30センチほどにまで育つことがあります。
biology-schistosome = 住血吸虫の幼生は淡水の巻貝から泳ぎ出て皮膚から入り込み、静脈の中で成虫になります。
biology-igg = このB細胞から作られるIgGは血液中で最も多い抗体で、病原体の働きを封じ、食細胞への目印になります。
biology-iga = このB細胞から作られるIgAは、腸や気道の粘膜を守る抗体です。
biology-ige = このB細胞から作られるIgEは、寄生虫との戦いを助ける一方で、アレルギーの引き金にもなる抗体です。
biology-th1 = Th1細胞はインターフェロンγを出し、マクロファージが内部に潜む病原体を殺すのを助けます。
biology-th2 = Th2細胞は好酸球やIgEを動員して、寄生虫への防御を指揮します。
biology-th17 = Th17細胞は好中球を呼び寄せ、真菌や細胞の外で増える細菌に立ち向かわせます。
biology-killer-t = キラーT細胞は、表面に出た病原体のかけらを手がかりに感染細胞を見つけて壊します。
biology-nk-cell = NK細胞は、初めて出会うウイルスでも、感染した細胞を壊すことができます。
biology-macrophage = マクロファージは病原体や死んだ細胞を食べ、そのかけらをT細胞に見せます。
biology-neutrophil = 好中球は最も数の多い白血球で、感染した場所へ駆けつけて細菌や真菌を食べます。
biology-eosinophil = 好酸球は、大きすぎて食べられない寄生虫に毒性のあるタンパク質を浴びせます。
biology-influenza-vaccine = インフルエンザワクチンは、次のシーズンに流行しそうな型への抗体を作らせます。
biology-measles-vaccine = 麻疹ワクチンは毒性を弱めた生ワクチンで、2回の接種で約97%の人が守られます。
biology-bcg-vaccine = BCGは結核菌の近縁の菌を弱めたもので、乳幼児を重い結核から守ります。
biology-pneumococcus-vaccine = 肺炎球菌ワクチンは、菌を包む糖の膜に対する抗体の作り方を体に教えます。
biology-disinfectant = 殺菌は病原体を直接殺すので、免疫記憶は残りません。
biology-steroid = ステロイド薬は免疫の働きを抑えて炎症をしずめますが、そのぶん感染症にかかりやすくなることがあります。
biology-supermarket = 広い場所に短時間いるだけなら、空気中の病原体がうつる機会は少なめです。
biology-restaurant = 会食では、空気だけでなく食べ物や手からも病原体がうつることがあります。
biology-party = 室内で大勢が話したり歌ったりすると、病原体を運ぶ小さな飛沫が空気中にたまります。
