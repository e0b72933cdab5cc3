game-fillers = コマ、病原体、病原体コマ、疫病、疫病コマ、キューブ、都市、ポーン、イベント、トークン、地域、色、順、順番、枚、個、だけ、置く、一緒、連れて

synonyms-drive = 移動、いどう、行く、いく、動く、動かす、進む、向かう、歩く、車、自動車
synonyms-treat = 治療、ちりょう、感染者の治療、治す、コマを取る、取り除く、除去
synonyms-give = 渡す、わたす、カードをパス、渡し方、あげる、送る、知識の共有、共有、受け渡す
synonyms-take = もらう、貰う、受け取る、取る、知識の共有、共有、受け渡す
synonyms-discard = 捨てる、すてる、捨て札
synonyms-order = 山札に戻す、戻す、並べる、並べ替える
synonyms-blue = あお、青い、ブルー
synonyms-yellow = きいろ、黄色、黄色い、イエロー
synonyms-black = くろ、黒い、ブラック
synonyms-red = あか、赤い、レッド
