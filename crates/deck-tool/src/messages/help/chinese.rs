//! The main page of the help, and the commands on the saved deck, in Chinese.

use plumbing::ManSections;

use super::Help;

impl Help {
    pub const CHINESE: Self = Self {
        about: "洗牌、发牌、删牌、理牌，一副牌就在终端里",
        man: ManSections {
            files: "\
~/.local/share/deck-tool/deck.json\n    现在的牌，以及可以撤销的步骤",
            environment: "DECK_TOOL_DECK   没有 --deck 时改用这个存档
DECK_TOOL_AS     没有 --as 时用谁的视角",
        },
        examples: "\
示例:
  deck-tool deal --shuffle --sort suit   洗牌，发给四家，按花色理好
  deck-tool delete --player 2 5          删掉玩家 2 的第 5 张牌
  deck-tool undo                         撤销上一步
  deck-tool sort 黑桃A 红桃10 大王       给自己的牌排序
  deck-tool odds --cards 5 'kind >= 3'   至少三张同点的概率
  deck-tool play 斗地主                  和朋友一起玩
  deck-tool interactive                  用菜单操作
  deck-tool generate --count 32 --output tuesday.pbn

每条命令之后牌都会自动保存。每个命令都有自己的 --help。",
        deck: "改用另一个存档（也可设置 DECK_TOOL_DECK）",
        new: "换一副新牌，重新开始",
        game: "按这种玩法选牌、发牌和排序：斗地主、掼蛋、桥牌、红心大战、扑克、德州扑克、21点、疯狂八点或尤克",
        no_jokers: "不要大小王，每副 52 张",
        jokers: "带大小王，每副 54 张",
        packs: "用 N 副牌，最多 16 副",
        order: "ace-high（默认）、ace-low 或 doudizhu；也可列出最大的牌，如 A,10",
        show: "查看现在的牌",
        show_player: "只看这位玩家的手牌",
        shuffle: "收回手牌并洗牌",
        seed: "用这个种子洗牌；种子相同，牌就相同",
        remaining: "只洗余牌，不动手牌",
        deal: "从余牌顶上发牌",
        deal_examples: "\
示例:
  deck-tool deal --shuffle --sort suit   全部发给四家
  deck-tool deal --players 6 --cards 2   六位玩家，每人两张",
        players_in_deal: "玩家人数，最多 64（默认沿用现有人数，否则为 4）",
        players: "玩家人数，最多 64（默认 4）",
        cards_each: "每人几张（默认全部发完）",
        deal_shuffle: "先收牌、洗牌",
        deal_sort: "理牌：点数（face）或 花色（suit）",
        delete: "按位置或牌名删牌",
        delete_examples: "\
示例:
  deck-tool delete 5 7               余牌的第 5 张和第 7 张
  deck-tool delete 黑桃Q 大王        这两张牌，不论在哪里
  deck-tool delete --player 2 1      玩家 2 的第 1 张
  deck-tool delete --round 1 1 1 1   每位玩家的第 1 张",
        delete_cards: "位置（如 5 或 13-17）或牌名（如 黑桃Q）；不写则会询问",
        delete_stock: "从余牌里删",
        delete_player: "从这位玩家的手牌里删",
        delete_round: "还有牌的玩家每人删一张",
        sort: "理牌：存档里的牌、给出的牌或文件",
        sort_examples: "\
示例:
  deck-tool sort --by suit            整理手牌；还没发牌则整理余牌
  deck-tool sort 黑桃A 红桃10 大王    把这几张当作一手牌
  deck-tool sort --input club.pbn     文件里的每一副",
        sort_cards: "要排序的牌（不动存档）",
        input: "文本、JSON、CSV、PBN 或 LIN 文件；- 是标准输入",
        by: "点数（face，默认）或 花色（suit）",
        reverse: "从小到大排",
        sort_player: "只整理这位玩家的手牌",
        sort_packs: "允许每张牌出现 N 次",
        draw: "从余牌顶上摸牌",
        draw_count: "摸几张（默认 1）",
        draw_player: "摸给这位玩家",
        undo: "撤销上一步，最多 100 步",
        interactive: "用菜单完成这些操作",
        play: "和朋友用一个键盘轮流出牌",
        play_examples: "\
示例:
  deck-tool play 斗地主
  deck-tool play 疯狂八点 --players 3
  deck-tool play                        接着打这一局",
        play_game: "要开始的玩法；不写则接着打",
        play_players: "几个人玩（默认按玩法）",
        play_cards: "每人几张（默认按玩法）",
        force_hand: "即使有一局正在进行也照做",
        encoding: "文件的编码，如 gbk 或 windows-1252（默认 UTF-8）",
        viewer: "只显示玩家 P 或旁观者（table）看得见的牌（也可设置 DECK_TOOL_AS）",
        pack_faces: "一副牌有哪些点数，如 9-A 或 4-A,jokers",
        trump: "主牌花色；none 是无主",
        move_cards: "在手牌、牌堆和余牌之间移动牌",
        move_examples: "\
示例:
  deck-tool move 黑桃Q 红桃2 --to 弃牌          这两张牌，不论在哪里
  deck-tool move 1 4 7 --from 1 --to 2          传三张牌
  deck-tool move --top 3 --to 底牌 --face-down   从余牌扣下三张
  deck-tool move --all --from hands --to 弃牌   收走所有手牌

位置可以是 stock、drawn、deleted、玩家编号，或任意起名的牌堆。",
        move_named: "牌名，或 --from 里的位置",
        move_faces: "按点数拿牌，先拿最小的花色，如 33344 或王炸",
        top: "最上面的 N 张",
        bottom: "最下面的 N 张",
        random: "随机抽 N 张",
        random_seed: "种子相同，结果就相同",
        all: "所有的牌",
        keep: "留下最上面的 N 张",
        from: "从哪里拿；hands 是所有手牌（默认余牌；写牌名时不限）",
        to: "放到哪里，一张一张放在最上面",
        under: "改为放在最下面",
        face_down: "这个牌堆背面朝上，清空之后也是",
        face_up: "把这个牌堆翻开",
        cut: "切牌：把余牌最上面的几张放到底下",
        cut_count: "切几张（默认随机）",

        an_encoding: "utf-8、gbk、big5 或 latin1 这样的编码名",
        a_trump: "黑桃、红桃、方块、梅花或无主",
        a_player: "1 到 64 的玩家编号，或 北、东、南、西",
        a_viewer: "1 到 64 的玩家编号、方位（如北）、旁观或全部",
        an_order: "ace-high、ace-low、斗地主，或像 A,10 这样列出最大的牌",
        an_order_without_repeats: "A,10 这样的列表，每个点数或每张牌只写一次",
    };
}
