stations-left = 調査基地の残り

key-station = 調査基地
key-immunised = 感染カードを除外
key-eradicated = 根絶済み
