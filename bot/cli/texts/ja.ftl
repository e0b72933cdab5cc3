bad-viewer = --as には 1〜{ $players } の席番号か spectator を指定してください。
bad-game = そのゲームはありません。選べるゲーム：{ $games }
move-refused = { $move }手目は受け付けられませんでした：{ $reason }
simulated = { $games }ゲーム、{ $moves }手、{ $seconds }秒
simulated-seat = プレイヤー{ $number }（{ $agent }）：{ $wins }勝
