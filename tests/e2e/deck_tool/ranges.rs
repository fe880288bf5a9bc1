//! `odds --range`, and `equity`.

use harness::{Home, Outcome};

fn holdem(flags: &str) -> Outcome {
    Home::default().run(&format!("deck-tool odds --game holdem {flags}"))
}

#[test]
fn equity_is_exact_without_being_asked() {
    for (hands, equity) in
        [("--range 1=AKs --range 2=QQ+,AK", "41.904%"), ("--give 1=AsAh", "85.204%")]
    {
        let table = holdem(&format!("{hands} equity(1)")).ok().out;
        assert!(table.contains(equity) && table.contains("Exact"), "{table}");
    }
}

#[test]
fn equity_has_a_mean_and_no_histogram() {
    let asked = "--range 1=AA --range 2=AA 胜率(2)";
    let json = holdem(&format!("{asked} --format json")).json();
    assert_eq!(json["results"][0]["fraction"], "1/2");
    assert_eq!(json["results"][0]["histogram"], serde_json::json!({}));
    assert!(
        holdem(&format!("{asked} --format csv")).ok().out.ends_with("\"胜率(2)\",,,0.5,true\n")
    );
    holdem("equity(1)>0").refused(2, "only as a whole question");
}

#[test]
fn a_range_adds_its_player_and_a_sample_is_the_same_on_any_threads() {
    let sample = |threads| {
        holdem(&format!("--range 3=AA equity(3) --tries 50000 --seed a --threads {threads}"))
            .ok()
            .out
    };
    assert!(sample(1).contains("3 hands of 2") && sample(1) == sample(3));
}

#[test]
fn a_bad_range_is_named() {
    for (flags, reason) in [
        ("--range 2=QQ+,AKx", "'AKx'"),
        ("--range QQ+", "such as 2=QQ+,AK"),
        ("--range 2=76s+", "76s-AKs"),
        ("--range 2=AKs --give community=As,Ah,Ad,Ac", "--range 2: none of its hands"),
        ("--range 2=AA --cards 4", "this one has 4"),
        ("--range 3=AA --players 2", "--range 3: this player is not dealt"),
        ("--range 2=AA --range 2=KK", "two ranges"),
        ("--range 1=AA --range 2=AA --range 3=AA", "need the same cards"),
    ] {
        holdem(&format!("{flags} equity(1)")).refused(2, reason);
    }
}
