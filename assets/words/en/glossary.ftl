search = Type to search: Chinese, pinyin or English
none = No term matches "{ $query }".
lesson = Open its lesson
