//! Sorting a large PBN file.

use harness::Home;

use crate::{
    generate::check,
    measure::{commands, peak_memory},
    report,
};

pub fn run(home: &Home) -> anyhow::Result<()> {
    let sort = |format| format!("deck-tool sort --input deals.pbn --format {format}");
    let make = |count| {
        home.run(&format!(
            "deck-tool generate --seed bench --no-jokers --count {count} --output deals.pbn --force"
        ))
        .ok()
    };

    make(100_000);
    check(home, &sort("pbn"), 100_000)?;
    let formats = ["table", "text", "json", "csv", "pbn", "line"];
    let lines = formats.map(sort);
    for (format, time) in formats.iter().zip(commands(home, lines.each_ref().map(String::as_str))?)
    {
        report(&format!("sort 100000 deals of PBN, --format {format}"), &format!("{time:.0?}"));
    }
    peak_memory(home, "sort 100000 deals of PBN: memory", &sort("table"))?;
    make(1_000_000);
    peak_memory(home, "sort 1000000 deals of PBN: memory", &sort("table"))
}
