## 这台电脑上的学员。

unnamed = 第一位学员
numbered = 学员{ $number }
kept-in = 所有记录都存在 { $path }
exported = 已存为 { $path }
ok = 确定
keep = 不，都留着
erase = 是的，彻底清除

do =
    .add = 添加学员
    .rename = 改名
    .export = 导出到文件
    .import = 从文件导入
    .reset = 清空重来
    .delete = 删除这位学员

about =
    .current = 现在学的是 { $name }。
    .other = 按回车换成 { $name }。每个人的课程、复习、牌局和设置都是分开的。
    .add = 让另一个人在这台电脑上从头学起。
    .rename = 给 { $name } 改个名字。
    .export = 把 { $name } 的全部记录存成一个文件，留作备份，或者带到别的电脑上。
    .import = 把导出文件里的学员加进来，不影响现有的人。
    .reset = 清除 { $name } 的全部记录。动手之前会再问一次。

ask =
    .add = 新学员叫什么名字？
    .rename = { $name } 改叫什么？
    .reset = 要清除 { $name } 的全部课程进度、答题记录、等级分、牌局和设置吗？清除后找不回来，拿不准就先导出。
    .delete = 要删除 { $name }，连同全部课程进度、答题记录、等级分和牌局吗？删除后找不回来。

help =
    .list = 一家人或者一个班合用时，各人的进度分开记。下次打开，还是最后选的那位学员。不设密码。
    .line = 输入以后按回车。按 Esc 返回，什么也不改。
    .confirm = 按 Esc 返回，什么也不改。
