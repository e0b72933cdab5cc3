key-toxicity = 毒性
key-symbol = マーク：使えるカード
key-vaccine = ワクチン
key-resistant = 殺菌できない
key-covered = この手番だけ抑える
key-struck = 除外
key-latest = 直前の変化
key-choice = 選べる

face-disinfectant =
    病原体を
    1枚除く
face-steroid =
    カードを
    1枚奪う
