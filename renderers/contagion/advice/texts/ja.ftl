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
advice-lab = 集めた{ $subject }のカードを使える場所に近づきます。
advice-site = カードを使って病院を建てられる{ $city }に近づきます。
advice-hotspot = もうすぐ治療が必要になる{ $city }に近づきます。
advice-post = 手番を終えるなら{ $city }のほうが好都合です。

## Actions and answers

advice-treat = 手の届く範囲では、この{ $subject }のコマを取り除くのが最も効果的です。
advice-cure = { $subject }のカードがそろっています。今すぐ治療薬を発見しましょう。
advice-give = { $subject }は{ $other }が集めるほうが有利です。
advice-take = このカードで{ $subject }がそろいやすくなります。
advice-build = { $subject }に建設すると、集めたカードを使いに行きやすくなります。
advice-plan = 「{ $subject }」は、1アクションかけてもう一度使う価値があります。
advice-end =
    { $count ->
        [0] アクションが残っていません。
       *[other] ここで待つのが得策です。
    }
advice-discard = { $subject }は、なくても一番困らないカードです。
advice-order = コマが増えても困らない都市から先に置きます。
advice-accept = { $other }の提案に大きな問題はありません。
advice-decline = せっかくそろった{ $subject }のカードが崩れてしまいます。

## Pandemic's events

advice-airlift = { $other }が{ $subject }にいると助かります。移動の手間も省けます。
advice-government-grant = { $subject }に調査基地があると、全員の移動が短くなります。
advice-one-quiet-night = 次の感染カードは被害が大きくなりそうです。
advice-forecast = 危険な都市が山札の上のほうにあります。後回しにしましょう。
advice-resilient-population = 山札に戻ると最も危険なカードは{ $subject }です。

## Iberia's actions and choices

advice-research = { $subject }のカードがそろっています。今すぐ研究しましょう。
advice-rail = { $subject }まで線路を敷くと、この先の移動が短くなります。
advice-purify = { $subject }は感染が広がりそうです。このカードなら手放せます。
advice-irrigate = { $subject }は感染が広がりそうです。カードを使わずに守れます。
advice-swap = 研究には{ $subject }のカードのほうが役に立ちます。
advice-peek = 余ったアクションで、次のカードを必要な人に回せます。
advice-deal = この順ならエピデミックを後回しにして、カードを必要な人に配れます。
advice-start = 序盤に動きやすいのは{ $subject }です。
advice-prevent = この先の感染が一番心配なのは{ $subject }です。
advice-protect = コマが増えると一番困るのは{ $subject }です。
advice-spend = トークンに一番余裕があるのは{ $subject }です。
advice-stay = 今いる都市より良い移動先はありません。

## Iberia's events

advice-good-season = 次の感染カードは被害が大きくなりそうです。
advice-government-mobilization = 全員が1回ずつ動けば、配置が良くなります。
advice-hospital-founding = { $subject }の病院なら、その色を集めているプレイヤーの近くです。
advice-mail-correspondence = この交換で{ $subject }がそろいやすくなります。
advice-new-rails = ここに線路を敷くと、移動が最も短くなります。
advice-one-more-day = あと2アクションあれば、有効に使えます。
advice-overseas-migration = { $subject }のコマは特に危険です。
advice-purify-water = { $subject }は感染が広がりそうです。
advice-ring-railroads = ここに線路を敷くと、海沿いの移動が最も短くなります。
advice-science-triumph = { $subject }のコマを取り除くのが最も効果的です。
advice-second-chance = { $subject }のカードは取り戻す価値があります。
advice-ships-arrive = { $subject }に人手が必要です。移動の手間も省けます。
advice-telegraph-message = 合流しなくても{ $subject }がそろいやすくなります。
advice-travel-day-and-night = { $subject }に人手が必要です。移動の手間も省けます。
advice-when-the-plans-were-good = 今こそ「{ $subject }」をもう一度使うときです。
