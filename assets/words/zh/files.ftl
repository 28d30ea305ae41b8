## Choosing a file or a folder.

help = 可以输入路径再按回车，也可以用 ↑ ↓ 和回车或鼠标逐层找。~ 是你的个人文件夹。复制来的路径带引号也没关系，还可以把文件直接拖进窗口。

ask =
    .open = 打开哪个文件？输入路径，或在下面找。
    .save = 存到哪里？可以改文件名，或在下面选文件夹。
    .folder = 用哪个文件夹？输入路径，或在下面一层层点进去。

do =
    .open = ✓ 打开上面的路径
    .save = ✓ 就存在这里
    .folder = ✓ 就用这个文件夹
    .up = ↑ 上一层
    .more = ……还有 { $count } 个，请输入名字的开头。
    .keep = 留着它，换个名字
    .replace = 覆盖它

wrong =
    .no-path = 请输入路径，连同所在的文件夹。
    .open = 找不到文件 { $path }
    .folder = 找不到文件夹 { $path }
    .exists = { $path } 已经存在。
    .unwritable = 无法写入 { $path }：{ $cause }。
    .within = { $name }：{ $cause }
