heading = 为什么是这样？
opening = 开局
trick = 第 { $number } 轮
circuit = 第 { $number } 圈
last-deal = 上一局 · { $name }
now = 现在
turn = 轮到 { $seat }。
close = 回到牌桌
