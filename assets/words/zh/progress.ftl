## 进度界面和今日功课。

overview = 总览
ratings = 战术等级分
empty = 还没有记录。上课、测验、练战术时答的题，都会画在这里。
totals = 一共答了 { $asked } 题，答对 { $share }%。
accuracy = 每天的正确率
weakest = 最不熟的（按 w 专练）
none-weak = 练过的内容里没有不熟的。
practise = 专练弱项
rating = { $theme }：{ $rating } 分
no-ratings = 每个战术专题，练过以后就有等级分。
exam = 考试最高 { $best } 分
help =
    答得对，过几天还记得，掌握程度就往上涨；放着不练会慢慢下降。画短横的是还没问过的。
    选中一个游戏，可以看每条规则的情况。点一条就专练这一条，按 w 练其中最不熟的。

today =
    .review = 复习 { $count } 条规则
    .tactics = 复习 { $count } 项战术
    .lesson = 学下一课
    .mixed = 混合测验
    .about-review = 这些该温习了。能用牌来问的，都换一副新牌。
    .clear = 眼下没有要复习的。
    .help = 每天花几分钟：先温习快忘的，再学一点新的。答错的十分钟后再问；每答对一次，下次就隔得更久。

mistakes =
    .title = 自己出错的牌
    .entry = 重打出错的 { $count } 手牌
    .about = 都是你实战里被教练记了大错的局面。连着两次出对，就不再问了。
    .label = 重做：你实战里在这儿出错过。这回出什么？
    .mended = 这回没问题。
    .again = 这一手以后还会再问。
    .help = 只出一次，教练按你看得到的牌来评。只要不算错着，就算过关。
