//! The help in Chinese.

use plumbing::ManSections;

use crate::messages::help::HelpTexts;

pub const HELP: HelpTexts = HelpTexts {
    about: "猜大小：你的牌比庄家的暗牌大还是小？",
    man: ManSections {
        files: "\
~/.local/share/hilow/unfinished.json   进行中的牌局\n\
~/.local/share/hilow/statistics.json   玩完的每一盘\n\
~/.local/share/hilow/practice.json     练习中已经做对的错题",
        environment: "HILOW_DATA_DIR   改用这个目录存档",
    },
    examples: "\
示例:
  hilow               开一盘，或接着玩上一盘
  hilow --daily       玩今日牌局，人人同一副牌
  hilow --seed demo   玩指定的牌，可以和朋友比一比
  hilow review        复盘，看看几分靠牌技，几分靠手气
  hilow practice      错题重练",
    seed: "玩这个种子对应的牌",
    daily: "玩今日牌局（按 UTC 日期）",
    new: "放弃进行中的那一盘，重新开始",
    plain: "逐行显示，适合读屏软件",
    sentences: "只用整句文字，适合读屏软件",
    bot: "用 JSON Lines 玩一盘，供程序调用",
    rules: "查看规则",
    tactics: "查看攻略：两步学会猜大小",
    stats: "查看战绩",
    review: "复盘一盘玩完的牌，默认最近一盘",
    json: "输出 JSON",
    simulate: "让一种策略或你的程序自动玩很多盘",
    simulate_examples: "\
示例:
  hilow simulate --strategy midpoint
  hilow simulate --games 1000000 --seed test --json",
    games: "玩多少盘（默认 100000；--bot 默认 1000）",
    strategy: "counting（记牌，默认）、tally（计数）、midpoint（看中点）或 random（随机）",
    simulate_seed: "种子相同，结果就相同",
    review_game: "战绩里的第 N 盘；1 是最早的一盘",
    review_seed: "这个种子最近的一盘",
    practice: "十题一组：错题重练和难题练习",
    a_command: "程序及其参数，引号要成对",
    own_bot: "让你自己的程序按 --json 的协议来玩",
};
