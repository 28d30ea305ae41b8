greeting = 边打边学打三家和另外六种扑克游戏，每手牌都有教练讲解。
begin = 用中文开始
glyphs =
    .rich = 上面的牌歪了？选这里
    .plain = 换回花色符号
