## Travel

advice-towards =
    { $verb_id ->
        [treat] { $city }で{ $subject }を治療するために向かいます。
        [cure] この手番に{ $city }で{ $subject }の治療薬を発見するために向かいます。
        [research] この手番に{ $city }で{ $subject }を研究するために向かいます。
        [give] { $city }で合流して、この手番に{ $subject }のカードを渡します。
        [take] { $city }で合流して、この手番に{ $subject }のカードをもらいます。
        [build] { $city }に建設するために向かいます。
        [purify] { $city }の周りの水を浄化するために向かいます。
       *[other] 「{ $verb }」のために{ $city }へ向かいます。
    }
advice-meet = { $seats }が{ $card }のカードを受け渡ししやすくなります。
advice-lab = そろった{ $subject }のカードを使える場所に近づきます。
advice-hotspot = もうすぐ治療が必要になる{ $city }に近づきます。
advice-post = 手番を終えるなら{ $city }のほうが好都合です。

## Actions and answers

advice-treat = 手の届く範囲では、この{ $subject }のコマを取り除くのが最も効果的です。
advice-cure = { $subject }のカードがそろっています。今すぐ治療薬を発見しましょう。
advice-give = { $subject }は{ $other }が集めるほうが有利です。
advice-take = このカードで{ $subject }がそろいやすくなります。
advice-build = { $subject }に建設すると、この先の移動が楽になります。
advice-plan = 「{ $subject }」は、1アクションかけてもう一度使う価値があります。
advice-end =
    { $count ->
        [0] アクションが残っていません。
       *[other] ここで待つのが得策です。
    }
advice-discard = { $subject }は、なくても一番困らないカードです。
advice-order = コマが増えても困らない都市から先に置きます。
advice-accept = { $other }の提案に大きな問題はありません。
advice-decline = { $subject }を手放すと、カードがそろうのが大きく遅れます。

## Pandemic's events

advice-airlift = { $other }が{ $subject }にいると助かります。移動の手間も省けます。
advice-government-grant = { $subject }に調査基地があると、全員の移動が短くなります。
advice-one-quiet-night = 次の感染カードは被害が大きくなりそうです。
advice-forecast = 危険な都市が山札の上のほうにあります。後回しにしましょう。
advice-resilient-population = 山札に戻ると最も危険なカードは{ $subject }です。
