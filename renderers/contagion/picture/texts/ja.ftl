track-cures = 治療薬
track-supply = 病原体コマの残り
track-outbreaks = アウトブレイク
track-rate = 感染率
track-epidemics = エピデミック
track-cards = 山札の残り

key-infected = 直前の感染
key-epidemic = エピデミック
key-outbreak = アウトブレイク
key-treated = 治療
key-spared = 感染を阻止

verdict-won = 勝利
verdict-lost = 敗北

card-stored = 保管中 { $card }
cards-held = 手札{ $count }枚
no-city-cards = 都市カードはありません
