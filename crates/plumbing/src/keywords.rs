//! The keywords that flags take, in either language.

/// Each English keyword, and the Chinese words that stand for it, in lower case and without spaces.
const KEYWORDS: &[(&str, &[&str])] = &[
    // --lang and --color
    ("zh", &["中文"]),
    ("en", &["英文", "英语"]),
    ("auto", &["自动"]),
    ("always", &["总是"]),
    ("never", &["从不"]),
    // --by and --sort
    ("face", &["点数", "按点数", "大小", "按大小", "牌面", "按牌面"]),
    ("suit", &["花色", "按花色"]),
    // --order and --trump
    ("ace-high", &["a最大"]),
    ("ace-low", &["a最小"]),
    ("doudizhu", &["斗地主", "斗地主顺序"]),
    ("none", &["无", "无主", "无将"]),
    // --format and --as
    ("table", &["表格", "旁观", "旁观者"]),
    ("text", &["文本"]),
    ("diagram", &["牌型图"]),
    ("html", &["网页"]),
    ("all", &["全部", "全部明牌"]),
    // --layout
    ("record", &["记录"]),
    ("lesson", &["讲义"]),
    // --dealer and --vulnerable
    ("usual", &["常规"]),
    ("keep", &["保留"]),
    // --strategy
    ("counting", &["记牌"]),
    ("tally", &["计数"]),
    ("midpoint", &["中点", "看中点"]),
    ("random", &["随机"]),
];

/// The usual Chinese word for an English keyword, if it has one.
pub(crate) fn in_chinese(keyword: &str) -> Option<&'static str> {
    let (_, chinese) = KEYWORDS.iter().find(|(english, _)| *english == keyword)?;
    chinese.first().copied()
}

/// The English keyword that was typed: `suit` for `花色` or `ＳＵＩＴ`. Any other text is only folded.
pub fn keyword(typed: &str) -> String {
    let folded = cards::fold(typed.trim());
    let unspaced = folded.replace(' ', "");
    let translated = KEYWORDS.iter().find(|(_, chinese)| chinese.contains(&unspaced.as_str()));
    translated.map_or(folded, |(english, _)| (*english).to_owned())
}
