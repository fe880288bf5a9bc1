//! Finding the deals that meet a condition, and answering questions about them.

use cards::{
    Condition, DealPlan, Dealer, Holder, Order, SortBy, Sorting,
    odds::{Answer, Count, Effort, Method, Odds, OddsError},
};

use crate::{hand, histogram, number, plan, seed};

fn exact(plan: &DealPlan, condition: &str, questions: &[&str]) -> Odds {
    Condition::parse(condition, plan).unwrap().odds(questions, &Method::Exact).unwrap()
}

#[test]
fn the_deals_of_a_condition_are_those_of_the_seed_that_match_it() {
    let plan = plan("2-A,jokers", "2", 3, "17");
    let condition = Condition::parse("hcp(2) > 16 and jokers(stock) < 3", &plan).unwrap();
    let mut dealer = Dealer::new(&seed("a"), &plan, Sorting::new(SortBy::Suit, Order::AceHigh));
    let all = (1..=400).map(|deal| (number(deal), dealer.deal(number(deal)).to_vec()));
    let expected: Vec<_> = all.filter(|(_, hands)| condition.matches(hands).unwrap()).collect();
    let found =
        condition.deals(&seed("a")).map(Result::unwrap).map(|deal| (deal.number, deal.hands));
    assert!(expected.len() > 20);
    assert_eq!(found.take(expected.len()).collect::<Vec<_>>(), expected);
}

#[test]
fn deals_end_with_a_division_by_zero() {
    let deals: Vec<_> =
        Condition::parse("4 / kings", &DealPlan::bridge()).unwrap().deals(&seed("a")).collect();
    let (last, before) = deals.split_last().unwrap();
    assert!(matches!(last, Err(OddsError::DivisionByZero(_))) && before.iter().all(Result::is_ok));
}

#[test]
fn only_samples_for_the_same_questions_can_be_merged() {
    let condition = Condition::parse("kings", &plan("2-A", "1", 1, "2")).unwrap();
    let questions = condition.questions(&["hcp"]).unwrap();
    let mut search = questions.search(&seed("a"));
    let whole = search.sample(number(1)..=number(3000)).unwrap();
    let mut merged = search.sample(number(1)..=number(1100)).unwrap();
    merged.merge(&search.clone().sample(number(1101)..=number(3000)).unwrap()).unwrap();

    let other = condition.odds(&["hcp"], &Method::Sample(seed("a"), number(9))).unwrap();
    let mut counted = questions.answer(&Method::Exact).unwrap();
    assert_eq!(merged.merge(&other), Err(OddsError::Unrelated));
    assert_eq!(merged.merge(&counted), Err(OddsError::Unrelated));
    assert_eq!(counted.merge(&whole), Err(OddsError::Unrelated));
    assert_eq!(format!("{merged:?}"), format!("{whole:?}"));
}

#[test]
fn samples_that_share_a_deal_cannot_be_merged() {
    let questions = Condition::parse("kings", &DealPlan::bridge()).unwrap().questions(&["hcp"]);
    let questions = questions.unwrap();
    let sample = |text, first, last| {
        questions.search(&seed(text)).sample(number(first)..=number(last)).unwrap()
    };
    let mut merged = sample("a", 11, 20);
    for part in [sample("a", 41, 50), sample("a", 21, 30), sample("b", 11, 20), sample("a", 15, 14)]
    {
        merged.merge(&part).unwrap();
    }
    for [first, last] in [[1, 11], [15, 15], [30, 40], [31, 41], [50, 60], [1, 99]] {
        assert_eq!(merged.merge(&sample("a", first, last)), Err(OddsError::Overlap));
    }
    assert_eq!(merged.merge(&merged.clone()), Err(OddsError::Overlap));
    assert_eq!(merged.merge(&sample("a", 31, 40)), Ok(()));
    assert_eq!(merged.tries(), 50);
}

#[test]
fn a_question_may_have_fifty_thousand_values() {
    let condition = Condition::every_deal(&DealPlan::bridge(), Order::AceHigh);
    let lengths = ["spades", "hearts", "clubs", "hcp"]
        .map(|name| ["N", "E", "S"].map(|seat| format!("{name}({seat})")));
    let wide = lengths
        .as_flattened()
        .iter()
        .fold("0".to_owned(), |all, one| format!("({all}) * 20 + {one}"));
    let sample = |tries| condition.odds(&["hcp", &wide], &Method::Sample(seed("a"), number(tries)));
    assert!(sample(50_000).is_ok());
    assert_eq!(sample(52_000).unwrap_err(), OddsError::TooManyValues(wide.clone()));
}

#[test]
fn a_question_with_too_many_values_for_a_count_is_sampled() {
    let wide = "hcp(N, spades) + 11 * hcp(N, hearts) + 121 * hcp(N, clubs) + 1331 * hcp(N, diamonds) + 14641 * spades(N)";
    let questions =
        Condition::every_deal(&DealPlan::bridge(), Order::AceHigh).questions(&[wide]).unwrap();
    assert!(matches!(questions.count_if_quick(), Ok(None)));
}

#[test]
fn the_poker_hands_are_counted_exactly() {
    let class = "run == 5 and flush == 5 ? 8 : kind == 4 ? 7 : kind == 3 and kind(hand, 2) == 2 ? 6
        : flush == 5 ? 5 : run == 5 ? 4 : kind == 3 ? 3 : kind(hand, 2) == 2 ? 2 : kind - 1";
    let odds = exact(&plan("2-A", "1", 4, "5"), "1", &[class]);
    let counts: Vec<u128> = histogram(&odds).into_values().collect();
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]);
    assert_eq!(odds.tries(), 2_598_960);
}

#[test]
fn counting_allows_for_given_cards_copies_and_large_hands() {
    let count = |plan: &DealPlan, text| {
        let odds = exact(plan, text, &[]);
        (odds.matched().to_u128().unwrap(), odds.tries().to_u128().unwrap())
    };
    let mut two = plan("2-A", "1", 2, "2");
    assert_eq!(count(&two, "aces(1) + aces(2) == 4"), (6, 1326 * 1225));
    two.give("1".parse().unwrap(), &hand("As")).unwrap();
    two.give("2".parse().unwrap(), &hand("Ah")).unwrap();
    assert_eq!(count(&two, "aces == 2"), (2, 50));
    assert_eq!(count(&two, "aces(stock) == 0"), (1, 1225));
    assert_eq!(count(&plan("A", "2", 1, "2"), "flush == 2"), (4, 28));
}

/// The chance of the values from `low` to `high`, in percent.
fn percent(odds: &Odds, low: i64, high: i64) -> f64 {
    let hits: Count =
        odds.answers().next().unwrap().histogram().range(low..=high).map(|(_, count)| count).sum();
    100.0 * hits.share_of(&odds.matched())
}

#[test]
fn the_known_odds_of_bridge_dou_dizhu_and_guandan_are_counted_quickly() {
    let quick = |plan: &DealPlan, condition, question: &str| {
        let questions = Condition::parse(condition, plan).unwrap().questions(&[question]).unwrap();
        questions.count_if_quick().unwrap().expect(question)
    };
    let bridge = DealPlan::bridge();
    let points = quick(&bridge, "1", "hcp");
    assert!(points.tries() == 635_013_559_600 && histogram(&points)[&37] == 4);
    let rare = quick(&bridge, "hcp(N) >= 28 and spades(S) >= 8", "1");
    assert!((rare.tries().share_of(&rare.matched()) - 37_319_906.0).abs() < 0.5);

    let doudizhu = plan("2-A,jokers", "1", 3, "17");
    for (odds, [low, high], expected) in [
        (quick(&bridge, "spades(N) + spades(S) == 8", "spades(E)"), [2, 3], 67.826_087),
        (quick(&bridge, "1", "everyone(hcp < 12)"), [1, 1], 3.3834),
        (quick(&doudizhu, "1", "kind >= 4"), [1, 1], 9.6016),
        (quick(&doudizhu, "1", "anyone(kind >= 4)"), [1, 1], 25.5140),
        (quick(&plan("2-A,jokers", "2", 4, "27"), "1", "kind"), [8, 8], 0.008_198_5),
    ] {
        assert!((percent(&odds, low, high) / expected - 1.0).abs() < 2e-5, "{expected}");
    }
}

#[test]
fn all_questions_share_the_ways_to_fill_the_hands_that_any_reads() {
    let odds = exact(&plan("2-A", "1", 3, "2"), "1", &["aces(1) == 2", "kings(2) == 2", "7"]);
    assert_eq!(odds.tries(), 1326 * 1225);
    assert_eq!(
        odds.answers().map(Answer::hits).collect::<Vec<_>>(),
        [6 * 1225, 6 * 1225, 1326 * 1225]
    );
}

#[test]
fn a_number_holds_as_a_question_wherever_it_holds_as_a_condition() {
    let plan = plan("2-A", "1", 1, "2");
    for text in ["aces", "aces - kings"] {
        let asked = exact(&plan, "1", &[text]);
        assert_eq!(asked.answers().next().unwrap().hits(), exact(&plan, text, &[]).matched());
    }
}

#[test]
fn a_count_that_is_too_large_says_why() {
    let count = |plan: &DealPlan, question| {
        Condition::every_deal(plan, Order::AceHigh)
            .questions(&[question])
            .unwrap()
            .count(Effort::Quick, |_| ())
            .unwrap_err()
    };

    assert_eq!(
        count(&DealPlan::bridge(), "everyone(run + flush + kind > 12)"),
        OddsError::TooMuchWork
    );
}

#[test]
fn the_community_is_the_top_of_the_stock_and_then_no_part_of_it() {
    let without = plan("2-A", "1", 2, "2");
    let mut with = without.clone().with_community("5".parse().unwrap()).unwrap();
    let sorting = Sorting::new(SortBy::Suit, Order::AceHigh);
    let mut plain = Dealer::new(&seed("a"), &without, sorting);
    let mut shared = Dealer::new(&seed("a"), &with, sorting);
    let condition = Condition::parse("hascard(community, As)", &with).unwrap();
    for deal in condition.deals(&seed("a")).take(9).map(Result::unwrap) {
        assert_eq!(
            [deal.community.clone(), shared.stock(deal.number)].concat(),
            plain.stock(deal.number)
        );
        assert_eq!(condition.matches_with_community(&deal.hands, &deal.community), Ok(true));
        assert_eq!(condition.matches(&deal.hands), Err(OddsError::MissingHand(Holder::Community)));
        assert!(deal.hands == plain.deal(deal.number) && deal.community.contains(&hand("As")[0]));
    }

    with.give("公共牌".parse().unwrap(), &hand("As Ah")).unwrap();
    let odds =
        exact(&with, "count(community) == 5 and count(stock) == 43", &["aces(community) == 4"]);
    assert_eq!(odds.answers().next().unwrap().hits() * 19_600, odds.tries() * 48);
    assert!(without.clone().with_community("48".parse().unwrap()).is_ok());
    assert_eq!(without.with_community("49".parse().unwrap()).unwrap_err().wanted, 53);
}

#[test]
fn a_count_may_pass_128_bits() {
    let questions = ["jokers(NS) == 4", "anyone(jokers == 4)"];
    let odds = exact(&plan("2-A,jokers", "2", 4, "27"), "1", &questions);
    // 108! ÷ 27!⁴
    assert_eq!(
        odds.tries().to_string(),
        "94225249893933851517361908169899905252503960107188133206446080"
    );
    let [partners, anyone] = [0, 1].map(|question| odds.answers().nth(question).unwrap().hits());
    let places = 108 * 107 * 106 * 105;
    assert_eq!(partners * places, odds.tries() * (54 * 53 * 52 * 51));
    assert_eq!(anyone * places, odds.tries() * (4 * 27 * 26 * 25 * 24));
}

#[test]
fn a_condition_knows_how_rare_it_is() {
    let rarity = |text| {
        Condition::parse(text, &DealPlan::bridge())
            .unwrap()
            .rarity()
            .and_then(|odds| odds.matched().to_u128())
    };
    assert_eq!(rarity("hcp == 37"), Some(4));
    assert_eq!(rarity("hcp > 37 and rnd(2)"), Some(0));
    assert_eq!(rarity("hcp(N) > 20 and rnd(2) and hcp(S) > 20"), Some(0));
    assert_eq!(rarity("hcp > 9 and rnd(2)"), None);

    let impossible = Condition::parse("aces > 1", &plan("A", "1", 1, "1")).unwrap();
    assert_eq!(impossible.deals(&seed("a")).collect::<Vec<_>>(), [Err(OddsError::NoneFound)]);
}

#[test]
fn a_difference_of_counts_is_counted_on_both_sides_of_zero() {
    let odds = exact(&DealPlan::bridge(), "spades - hearts < -11", &["spades - hearts"]);
    assert_eq!(histogram(&odds), [(-13, 1), (-12, 13 * 26)].into());
}

#[test]
fn deals_go_on_past_batches_in_which_none_is_found() {
    let condition = Condition::parse("hcp >= 29", &DealPlan::bridge()).unwrap();
    let found: Vec<_> =
        condition.deals(&seed("a")).take(4).map(|deal| deal.unwrap().number).collect();
    let mut search = condition.search(&seed("a"));
    assert_eq!(found, search.find(number(1)..=found[3]).deals);
    assert!(found.windows(2).any(|pair| pair[1].get() - pair[0].get() > 2 * search.batch_size()));
}

#[test]
fn progress_is_a_share_of_the_work() {
    let condition = Condition::every_deal(&plan("2-A", "1", 1, "5"), Order::AceHigh);
    for question in ["hcp", "poker"] {
        let mut shares = Vec::new();
        let questions = condition.questions(&[question]).unwrap();
        questions.count(Effort::Thorough, |share| shares.push(share)).unwrap();
        assert!(shares.iter().any(|&share| share > 0.0), "{question}");
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)), "{question}");
    }
}

#[test]
fn one_small_hand_is_neither_two_hands_nor_a_large_one() {
    let is_small = |each, question| {
        let condition = Condition::every_deal(&plan("2-A", "1", 2, each), Order::AceHigh);
        condition.questions(&[question]).unwrap().is_about_one_small_hand()
    };
    assert!(is_small("6", "hcp"));
    assert!(!is_small("7", "hcp"));
    assert!(!is_small("2", "hcp(1) > hcp(2)"));
    assert!(!is_small("2", "hcp + rnd(2)"));
}
