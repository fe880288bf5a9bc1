//! Mistakes in the command line are answered in the user's language, with what was meant.

use harness::Home;

#[test]
fn each_kind_of_mistake_is_named_in_both_languages() {
    let home = Home::default();
    for (line, english, chinese) in [
        ("deck-tool xyzzy", "there is no command 'xyzzy'", "没有「xyzzy」这个命令"),
        ("deck-tool deal --fast", "`deal` has no flag '--fast'", "没有「--fast」这个选项"),
        ("deck-tool undo 3", "`undo` does not take '3'", "不能直接写「3」"),
        ("deck-tool sort --by=", "--by needs a value", "--by 后面缺少一个值"),
        ("deck-tool deal --shuffle=1", "--shuffle takes no value", "--shuffle 后面不带值"),
        ("deck-tool deal --players -1", "from 1 to 64, not '-1'", "1 到 64 之间的整数"),
        ("deck-tool generate --count x", "whole number from 1 to", "之间的整数"),
        ("deck-tool sort --by 颜色", "--by takes face or suit", "请写 face（点数）或 suit（花色）"),
        ("deck-tool sort --trump x", "clubs or none", "梅花或无主"),
        (
            "deck-tool odds --format x",
            "takes table, json or csv,",
            "请写 table（表格）、json 或 csv\n",
        ),
        ("deck-tool shuffle --seed=", "1 to 256 bytes, not 0", "1 到 256 个字节"),
        ("deck-tool delete --stock --round", "cannot be used with --round", "不能和 --round"),
        ("deck-tool sort --input a --player 1", "with CARD or --input", "不能和牌名或 --input"),
        ("deck-tool odds --exact --tries 5 json", "cannot be used with --tries", "不能和 --tries"),
        ("deck-tool move Qs", "--to is required", "缺少 --to"),
        ("deck-tool cut x", "N takes a whole number", "张数不能是「x」"),
        ("deck-tool delete --faces 3 Qs", "with CARD", "不能和牌名一起用"),
        ("deck-tool verify --value 1", "SEAL is required", "缺少 --input，还缺少封条文件"),
        ("deck-tool convert", "FILE is required", "缺少文件名"),
        ("hilow --daily --seed a", "cannot be used with --seed", "不能和 --seed"),
        ("hilow simulate --games 0", "from 1 to 1000000000", "1 到 1000000000"),
    ] {
        home.run(line).refused(2, english);
        let refusal = home.run(&format!("{line} --lang zh"));
        refusal.refused(2, chinese);
        let is_english = |word| refusal.err.contains(word);
        assert!(!["error", "Usage", "expected", "invalid"].map(is_english).contains(&true));
    }
    assert!(home.listing().is_empty());
}

#[test]
fn an_error_gives_what_was_meant_or_else_the_examples() {
    let home = Home::default();
    for (line, meant) in [
        ("deck-tool deal 4", "`--players 4` or `--cards 4`?"),
        ("deck-tool 排序 花色", "`--by 花色`?"),
        ("deck-tool sort --by suits", "`suit`?"),
        ("deck-tool dael", "`deal`?"),
        ("deck-tool new --nojokers", "`--no-jokers`?"),
        ("deck-tool deal --quickly", "  deck-tool deal --players 6 --cards 2"),
        ("deck-tool xyzzy", "`deck-tool --help` tells more"),
        ("deck-tool 洗牌 cards", "`deck-tool shuffle --help` tells more"),
        ("hilow --dayly", "`--daily`?"),
    ] {
        home.run(line).refused(2, meant);
    }
}

#[test]
fn commands_and_keywords_may_be_chinese_and_numbers_full_width() {
    let printed = |line: &str| {
        let home = Home::default();
        home.run("deck-tool new").ok();
        home.run(line).ok().out
    };
    for (typed, plain) in [
        ("deck-tool 排序 --by 花色", "deck-tool sort --by suit"),
        ("deck-tool 洗牌 --seed a", "deck-tool shuffle --seed a"),
        ("deck-tool --format json 发牌", "deck-tool deal --format json"),
        ("deck-tool 删牌 大王", "deck-tool delete X2"),
        ("hilow 规则", "hilow rules"),
        ("deck-tool sort --by 点数 --order 斗地主", "deck-tool sort --order doudizhu"),
        ("deck-tool show --as 旁观 --lang 中文", "deck-tool show --as table --lang zh"),
        ("deck-tool show --format ＪＳＯＮ", "deck-tool show --format json"),
        ("deck-tool deal --players ３ --cards １７", "deck-tool deal --players 3 --cards 17"),
        ("deck-tool move --all --keep ５０ --to x", "deck-tool move --all --keep 50 --to x"),
        ("deck-tool generate --seed a --count ２", "deck-tool generate --seed a --count 2"),
        ("deck-tool odds aces --seed a --tries ９", "deck-tool odds aces --seed a --tries 9"),
        (
            "hilow simulate --seed a --games ５ --strategy 随机",
            "hilow simulate --seed a --games 5 --strategy random",
        ),
    ] {
        assert_eq!(printed(typed), printed(plain), "{typed}");
    }
}

#[test]
fn seeds_paths_and_headings_stay_as_typed() {
    let home = Home::default();
    let shuffled = home.run("deck-tool shuffle --seed 花色１ --deck Ａ.json --format json").json();
    assert!(shuffled["seed"] == "花色１" && home.path("Ａ.json").is_file());
    let boards = home.run("deck-tool generate --count 1 --no-jokers --format pbn --event 点数Ａ");
    assert!(boards.ok().out.contains("[Event \"点数Ａ\"]"));
}

#[test]
fn what_is_missing_is_named_once() {
    let refusal = Home::default().run("deck-tool move --from stock --to x");
    assert_eq!(refusal.err.matches("is required").count(), 1, "{}", refusal.err);
}
