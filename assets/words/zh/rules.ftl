next = 下一个游戏
previous = 上一个游戏
