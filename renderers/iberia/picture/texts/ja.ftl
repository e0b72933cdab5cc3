track-cures = 研究
track-supply = 疫病コマの残り
supply-railways = 線路の残り
supply-tokens = 浄化トークンの残り
supply-hospitals = 病院の残り
