## Choosing a file or a folder.

help = Type a path and press Enter, or browse with ↑ ↓ and Enter, or click. ~ is your home folder. A path may be pasted with its quotation marks, or dragged into this window.

ask =
    .open = Which file? Type its path, or find it below.
    .save = Where should it go? Change the name, or choose a folder below.
    .folder = Which folder? Type its path, or go into it below.

do =
    .open = ✓ Open the path above
    .save = ✓ Save it there
    .folder = ✓ Choose this folder
    .up = ↑ Up one folder
    .more = … and { $count } more. Type the start of the name.
    .keep = Keep it, and choose another name
    .replace = Replace it

wrong =
    .no-path = Type a path, with its folder.
    .open = There is no file at { $path }
    .folder = There is no folder at { $path }
    .exists = { $path } already exists.
    .unwritable = { $path } cannot be written: { $cause }.
    .within = { $name }: { $cause }
