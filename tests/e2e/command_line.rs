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
        ("deck-tool sort --input a --player 1", "be used with --input\n", "不能和 --input 一起用"),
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
fn an_error_gives_the_command_that_was_meant() {
    let home = Home::default();
    for (line, meant) in [
        ("deck-tool deal 4", "`deck-tool deal --players 4` or `deck-tool deal --cards 4`?"),
        ("deck-tool deal --players 3 17", "mean `deck-tool deal --players 3 --cards 17`?"),
        ("deck-tool sort suit", "`deck-tool sort --by suit`"),
        ("deck-tool sort As 斗地主", "`deck-tool sort As --order doudizhu`"),
        ("deck-tool sort --by suits", "`deck-tool sort --by suit`"),
        ("deck-tool 洗牌", "`deck-tool shuffle`"),
        ("deck-tool dael", "`deck-tool deal`"),
        ("deck-tool --shuffle", "`deck-tool shuffle`"),
        ("deck-tool shuffle --sed it's", r"--seed 'it'\''s'`"),
        ("deck-tool deal －－players 4", "`deck-tool deal --players 4`"),
        ("deck-tool deal --player=3 --cards 2", "`deck-tool deal --players 3 --cards 2`"),
        (
            "deck-tool --deck x deal 3 --cards 3",
            "mean `deck-tool --deck x deal --players 3 --cards 3`?",
        ),
        ("deck-tool deal --cards 5 3", "mean `deck-tool deal --cards 5 --players 3`?"),
        ("deck-tool sort --suit", "`deck-tool sort --by suit`"),
        ("deck-tool sort --by=suits As", "`deck-tool sort --by suit As`"),
        ("deck-tool deal --by suit", "mean `deck-tool deal --sort suit`?"),
        ("deck-tool sort --sort=花色", "mean `deck-tool sort --by 花色`?"),
        ("deck-tool sort --player 1 花色", "mean `deck-tool sort --player 1 --by suit`?"),
        (
            "deck-tool --ascii --players 3 deal --cards 2",
            "mean `deck-tool --ascii deal --players 3 --cards 2`?",
        ),
        ("deck-tool 删牌 大王", "`deck-tool delete 大王`"),
        ("deck-tool help 洗牌", "`deck-tool help shuffle`"),
        ("deck-tool new --nojokers", "`deck-tool new --no-jokers`"),
        ("deck-tool sort --revers suit", "mean `deck-tool sort --reverse --by suit`?"),
        ("deck-tool generate --sed line", "mean `deck-tool generate --seed line`?"),
        ("deck-tool deal --by suit --sort face", "--help` tells more"),
        ("deck-tool --players 3 发牌", "mean `deck-tool deal --players 3`?"),
        ("deck-tool --players 3 dael --cards 2", "mean `deck-tool deal --players 3 --cards 2`?"),
        ("deck-tool deal --players＝3", "mean `deck-tool deal --players 3`?"),
        ("deck-tool del 5", "mean `deck-tool delete 5`?"),
        ("deck-tool 发牌 4 13", "mean `deck-tool deal --players 4 --cards 13` or"),
        ("deck-tool deal 5 cards", "mean `deck-tool deal --cards 5`?"),
        ("deck-tool deal 4 players", "mean `deck-tool deal --players 4`?"),
        ("deck-tool 排序 花色", "mean `deck-tool sort --by suit`?"),
        ("deck-tool deal -players 4", "mean `deck-tool deal --players 4`?"),
        ("hilow 规则", "`hilow rules`"),
        ("hilow daily", "`hilow --daily`"),
    ] {
        home.run(line).refused(2, meant);
    }
}

#[test]
fn nothing_far_off_or_opposite_is_suggested() {
    let home = Home::default();
    for line in [
        "xyzzy",
        "new --fast",
        "deal --no-shuffle",
        "shuffle --animation",
        "odds --dek a",
        "shuffle cards",
        "shuffle deck",
        "sort --desc",
    ] {
        home.run(&format!("deck-tool {line}")).refused(2, "--help` tells more");
    }
}

#[test]
fn keywords_may_be_chinese_and_numbers_full_width() {
    let printed = |line: &str| {
        let home = Home::default();
        home.run("deck-tool new").ok();
        home.run(line).ok().out
    };
    for (typed, plain) in [
        ("deck-tool sort --by 花色", "deck-tool sort --by suit"),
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

#[test]
fn words_are_split_at_a_full_width_space() {
    for line in ["deck-tool sort --by\u{3000}花色", "deck-tool sort\u{3000}--by\u{3000}花色"] {
        Home::default().shell(line).refused(2, "`deck-tool sort --by 花色`");
    }
}
