stations-left = 調査基地の残り
