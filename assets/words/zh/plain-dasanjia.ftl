take = 挺下这一条：不然 { $partner }满五条，整场就输了。
lead-yourself = 自己先出：正好把小牌走掉。
give = 还 { $cards }：这张小牌留着用处不大。
spare-partner = 不要：{ $top } 是同伙出的，已经够大，让 { $owner }接着出。
keep-sets = 不要：要管 { $owner }的 { $top } 就得拆牌。
go-out = 出 { $cards }，你就出完了。
follow = 出 { $cards }：不用拆牌就能管上的，数它最小。
lead = 先出 { $cards }：这是你最小的牌，等别人出牌时最难垫出去。
