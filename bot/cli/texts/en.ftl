bad-viewer = --as takes a seat from 1 to { $players }, or "spectator".
bad-game = There is no such game. Choose from: { $games }
move-refused = Move { $move } was refused: { $reason }
simulated = { $games } games, { $moves } moves, { $seconds } seconds
simulated-seat = Seat { $number } ({ $agent }) won { $wins }
