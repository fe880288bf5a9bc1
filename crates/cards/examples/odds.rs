//! A strong notrump: tests a hand, deals three boards, and prints the odds of partner's spades.

#![expect(clippy::print_stdout, reason = "an example prints")]

use cards::{Condition, DealPlan, Seed, odds::Method, parse_cards};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let notrump = Condition::parse("hcp(N) in 15..17 and balanced(N)", &DealPlan::bridge())?;

    let mine = parse_cards("♠AQ4 ♥KJ3 ♦Q982 ♣A75")?;
    println!("My hand is a strong notrump: {}", notrump.matches(&[mine])?);

    let seed = Seed::new("demo")?;
    for deal in notrump.deals(&seed).take(3) {
        let deal = deal?;
        let north: Vec<String> = deal.hands[0].iter().map(ToString::to_string).collect();
        println!("Deal {:>3}: {}", deal.number.get(), north.join(" "));
    }

    let odds = notrump.odds(&["spades(S)"], &Method::ExactOrSample(seed))?;
    for answer in odds.answers() {
        println!(
            "{}, {}",
            answer.question().text,
            if odds.is_exact() { "exact" } else { "sampled" }
        );
        for (value, count) in answer.histogram() {
            println!("{value:>3} {:>8.4}%", 100.0 * count.share_of(&odds.matched()));
        }
    }
    Ok(())
}
