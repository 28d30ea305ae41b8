chase = 出 { $cards }，争取正负颠倒：到现在负分牌全在你这里，这一轮又有 { $stake }。
block = 出 { $cards }，自己收下 { $stake }。到现在负分牌全在一个人那里，你收了，他就颠倒不成了。
pass = 出飞牌：这时它不会收牌，还能把 { $kept } 留在手里。
dump = 趁机甩掉 { $cards }：它是负分牌，又大不过 { $owner }的 { $best }。
float = 试着把 { $cards } 送出去：它是负分牌，后面的人也许不得不收。
duck = 出 { $cards }，躲在 { $owner }的 { $best } 下面：桌上的牌收进来要扣分。
