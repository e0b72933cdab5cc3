track-cures = 治療薬
track-supply = 病原体コマの残り
track-outbreaks = アウトブレイク
track-rate = 感染率
track-epidemics = エピデミック
track-cards = 山札の残り


verdict-won = 勝利
verdict-lost = 敗北

card-stored = 保管中 { $card }
cards-held = 手札{ $count }枚
no-city-cards = 都市カードはありません

key-pawn = ポーン
key-cube = 病原体コマ
key-three-cubes = 3個で危険
key-choice = 選べる都市
key-subject = この都市
key-journey = 直前の移動
key-plan = 手順
key-infected = 直前の感染
key-epidemic = エピデミック
key-outbreak = アウトブレイク
key-spread = 感染の広がり
key-spared = 感染を阻止
key-treated = 治療
key-built = ここに設置
key-cured = 治療薬を発見
key-shared = 知識の共有
key-actions = 残りアクション
key-sealed = 治療薬あり
