key-toxicity = 毒性
key-symbol = など：対応カード
key-vaccine = ワクチン
key-resistant = 殺菌できない
key-covered = この手番だけ抑える
key-struck = 除外
key-turn = 手番
key-latest = 直前の変化
key-choice = 選べる

pile-pathogens = 病原体の山札
pile-adaptive = 獲得免疫の山札

face-disinfectant =
    病原体を
    1枚除く
face-steroid =
    カードを
    1枚奪う
