search = 输入汉字、拼音或英文来查找
none = 没有找到“{ $query }”。
lesson = 打开这一课
