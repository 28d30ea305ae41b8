## The opening course's own rules. Those of tricks and trumps are in tricks.ftl.

suits = 一副牌和四种花色

ranks = 通常的大小顺序

hand = 发牌和手牌

games = 挑选玩法
