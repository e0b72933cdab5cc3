## Travel

advice-towards =
    { $verb_id ->
        [treat] { $subject }の{ -cube }を取り除くために、{ $city }へ向かいます。
        [cure] この手番のうちに{ $subject }の治療薬を発見するために、{ $city }へ向かいます。
        [research] この手番のうちに{ $subject }の疫病を研究するために、{ $city }へ向かいます。
        [give] { $city }で仲間と会い、この手番のうちに{ $subject }のカードを渡します。
        [take] { $city }で仲間と会い、この手番のうちに{ $subject }のカードをもらいます。
        [purify] 周りの地域を浄化するために、{ $city }へ向かいます。
       *[other] { $city }へ向かいます。着いたあとの手は「{ $verb }」です。
    }
advice-meet = { $card }のカードを受け渡しやすくなります（{ $seats }）。
advice-lab = 集めた{ $subject }のカードを使える場所に近づきます。
advice-site = { $city }へ向かいます。その都市のカードで病院を建てられます。
advice-hotspot = もうすぐ治療が必要になる{ $city }へ向かいます。
advice-post = 手番を終えるのに都合のよい{ $city }へ向かいます。

## Actions and answers

advice-treat = 手の届く範囲では、この{ $subject }の{ -cube }を取り除くのが最も効果的です。
advice-cure = { $subject }のカードがそろっています。今すぐ治療薬を発見しましょう。
advice-give = { $subject }のカードは、{ $other }が集めるほうが有利です。
advice-take = { $subject }のカードがそろいやすくなります。
advice-build = { $subject }に建てておけば、カードがそろったときに使える場所になります。
advice-plan = 「{ $subject }」は、1アクションかけてもう一度使う価値があります。
advice-end =
    { $count ->
        [0] アクションが残っていません。
       *[other] ここで待つのが得策です。
    }
advice-as-planned = 仲間の作戦案のとおりです。
advice-discard = 捨てても一番困らないカードは「{ $subject }」です。
advice-order = { -cube }が増えても困らない都市を上にします。
advice-accept = { $other }の提案に大きな問題はありません。
advice-decline = せっかくそろった{ $subject }のカードが崩れてしまいます。
advice-offer = { $other }に渡して一番役に立つのは、{ $subject }のカードです。
advice-nothing-to-give = 手放せる都市カードがありません。

## Pandemic's events

advice-airlift = { $other }が{ $subject }にいると有利です。移動のアクションも節約できます。
advice-government-grant = { $subject }に調査基地があると、全員の移動が短くなります。
advice-one-quiet-night = 次の感染カードは被害が大きくなりそうです。
advice-forecast = 危険な都市が山札の上のほうにあります。後回しにしましょう。
advice-resilient-population = 山札に戻ると最も危険なのは、{ $subject }のカードです。

## Iberia's actions and choices

advice-research = { $subject }のカードがそろっています。今すぐ研究しましょう。
advice-rail = { $subject }まで線路を敷くと、この先の移動が短くなります。
advice-purify = { $subject }は感染が広がりそうです。このカードなら手放せます。
advice-irrigate = { $subject }は感染が広がりそうです。カードを使わずに守れます。
advice-swap = 研究には{ $subject }のカードのほうが役に立ちます。
advice-peek = 余ったアクションで、次のカードを必要な人に回せます。
advice-deal = この順なら、エピデミックを後回しにしつつ、必要な人にカードを回せます。
advice-start = 序盤に動きやすいのは{ $subject }です。
advice-prevent = この都市のまわりで、この先の感染が一番心配なのは{ $subject }です。
advice-protect = 疫病コマが増えると一番困るのは{ $subject }です。
advice-spend = 浄化トークンが減っても一番困らないのは{ $subject }です。
advice-stay = 今いる都市より良い移動先はありません。

## Iberia's events

advice-good-season = 次の感染カードは被害が大きくなりそうです。
advice-government-mobilization = 全員が1回ずつ動けば、配置が良くなります。
advice-hospital-founding = { $subject }に病院を建てれば、その色を集めている仲間がすぐに行けます。
advice-mail-correspondence = この交換で、{ $subject }のカードがそろいやすくなります。
advice-new-rails = ここに線路を敷くと、移動が最も短くなります。
advice-one-more-day = あと2アクションあれば、できることが増えます。
advice-overseas-migration = { $subject }の疫病コマは特に危険です。
advice-purify-water = { $subject }は感染が広がりそうです。
advice-ring-railroads = ここに線路を敷くと、海沿いの移動が最も短くなります。
advice-science-triumph = { $subject }の疫病コマを取り除くのが最も効果的です。
advice-second-chance = { $subject }のカードは取り戻す価値があります。
advice-ships-arrive = { $subject }に人手が必要です。移動の手間も省けます。
advice-telegraph-message = 同じ都市に集まらなくても、{ $subject }のカードをそろえやすくなります。
advice-travel-day-and-night = { $subject }に人手が必要です。移動の手間も省けます。
advice-when-the-plans-were-good = 今こそ「{ $subject }」をもう一度使うときです。
