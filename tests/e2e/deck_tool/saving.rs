//! No crash, race or bad file loses a deck.

use std::{collections::HashSet, fs, thread};

use harness::{Home, Outcome};

use super::{after, deck};
use crate::{bad_files, codes, list};

#[test]
fn fifty_commands_at_once_lose_no_change() {
    // There is no deck yet, so they race to start one too.
    let home = Home::default();
    let running = [(); 50].map(|()| home.spawn("deck-tool draw --format text"));
    let drawn = running.map(|child| Outcome::from(child.wait_with_output().unwrap()).ok().out);
    let told: HashSet<&str> = drawn.iter().map(|card| card.trim()).collect();
    assert_eq!(told.len(), 50);
    assert_eq!(codes(&deck(&home, "show")["drawn"]).split(' ').collect::<HashSet<_>>(), told);
}

#[test]
fn a_process_killed_during_a_save_leaves_the_old_deck_or_the_new() {
    let home = after(&["new --packs 16", "shuffle", "shuffle", "shuffle"]);
    let draft = home.path(".deck.json.tmp");
    let mut drawn = 0;
    let killed_in_mid_save = (0..400).filter(|_| {
        let _ = fs::remove_file(&draft);
        let mut child = home.spawn("deck-tool draw --format text");
        while !draft.exists() && child.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let now = list(&deck(&home, "show")["drawn"]).len();
        assert!(now == drawn || now == drawn + 1);
        drawn = now;
        draft.exists()
    });
    assert!(killed_in_mid_save.take(3).count() > 0);
    // Neither the draft nor the lock of the dead process is in the way.
    assert_eq!(list(&deck(&home, "draw")["drawn"]).len(), drawn + 1);
    assert!(!draft.exists());
}

#[test]
fn a_damaged_foreign_or_newer_file_is_never_touched() {
    let home = after(&["new"]);
    let good = String::from_utf8(home.read("deck.json")).unwrap();
    let more = [
        (good.replace("C-2", "C-3").into(), "is damaged"),
        (good.replace("C-2 ", "").into(), "is damaged"),
        (vec![b' '; (16 << 20) + 1], "16 MiB"),
    ];
    for (bytes, cause) in bad_files(good.as_bytes()).into_iter().chain(more) {
        home.write("deck.json", &bytes);
        for command in ["show", "new", "shuffle", "undo", "interactive"] {
            let outcome = home.run(&format!("deck-tool {command}"));
            outcome.refused(1, cause);
            assert!(outcome.err.contains("deck.json") && outcome.err.contains("aside"));
            assert!(home.read("deck.json") == bytes, "{command}: {cause}");
        }
        assert_eq!(home.run("deck-tool sort 2c As --format text").ok().out, "S-A C-2\n");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_bytes() {
    let home = after(&["new --packs 4"]);
    let before = home.read("deck.json");
    let listing = home.listing();
    home.shell("ulimit -f 1; deck-tool shuffle").refused(1, "cannot save");
    assert_eq!((home.read("deck.json"), home.listing()), (before, listing));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_pipe_is_no_deck() {
    let home = Home::default();
    home.shell("mkdir real; ln -s real/deck.json deck.json; deck-tool new; deck-tool draw").ok();
    assert!(home.path("deck.json").is_symlink() && home.path("real/deck.json").is_file());
    home.shell("mkfifo pipe; deck-tool show --deck pipe").refused(1, "not an ordinary file");
}

#[cfg(target_os = "linux")]
#[test]
fn a_change_that_cannot_be_shown_says_that_it_was_saved() {
    let home = after(&["new"]);
    home.shell("deck-tool draw >/dev/full").refused(1, "was saved");
    assert_eq!(codes(&deck(&home, "show")["drawn"]), "C-A");
    home.shell("deck-tool show >/dev/full").refused(1, "cannot write the output");
}
