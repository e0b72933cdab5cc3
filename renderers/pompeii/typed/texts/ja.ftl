game-fillers = 番、コマ、市民、マス、タイル、建物、門、火山、面

synonyms-play = 入植、出す、置く、配置、住む
synonyms-relative = 縁者、親戚、親族、呼ぶ、置く、配置
synonyms-discard = 捨てる、すてる
synonyms-omen = 前兆、予兆、生贄、いけにえ、犠牲、投げる、投げ込む
synonyms-lava = 溶岩、流す、置く、配置
synonyms-run = 移動、いどう、動く、動かす、走る、逃げる、進む、進める、行く
synonyms-out = 脱出、外、出る、逃がす、脱出させる
