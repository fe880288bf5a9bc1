//! Sorting and converting a large file.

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
    home.run("deck-tool convert deals.pbn --output deals.lin --force").ok();
    let jobs = ["deals.pbn --format pbn", "deals.pbn --format line", "deals.lin --format line"];
    let lines = jobs.map(|job| format!("deck-tool convert {job}"));
    lines.iter().try_for_each(|line| check(home, line, 100_000))?;
    for (job, time) in jobs.iter().zip(commands(home, lines.each_ref().map(String::as_str))?) {
        report(&format!("convert 100000 {job}"), &format!("{time:.0?}"));
    }
    peak_memory(home, "convert 100000 deals of PBN: memory", &lines[0])?;
    peak_memory(home, "sort 100000 deals of PBN: memory", &sort("table"))?;
    make(1_000_000);
    peak_memory(home, "convert 1000000 deals of PBN: memory", &lines[0])?;
    peak_memory(home, "sort 1000000 deals of PBN: memory", &sort("table"))
}
