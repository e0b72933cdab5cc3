game-fillers = 病原体、行き先、先、除外

synonyms-draft = 取る、とる、もらう、ドラフト
synonyms-exchange = 交換、入れ替える、手放す
synonyms-aim = 狙う、ねらう、攻撃、うつす、感染させる
synonyms-go = 出かける、お出かけ、おでかけ、出掛ける、行く、いく
synonyms-guess = 予想、予測、当てる
synonyms-pair = ペア、治す、治療、治癒、抑える
synonyms-disinfect = 殺菌、消毒
synonyms-steroid = 奪う
synonyms-influenza = インフルエンザウィルス
synonyms-influenza-vaccine = インフルワクチン
synonyms-tuberculosis = 結核
synonyms-ebola = エボラ出血熱
synonyms-measles = はしか
synonyms-cholera = コレラ
synonyms-malaria = マラリア
synonyms-supermarket = スーパー
