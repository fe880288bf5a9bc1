//! The full-screen game.
//!
//! `events` gathers keys and signals, `app` decides what they do, `draw` shows the result, and
//! `terminal` restores the terminal at the end.

mod animation;
mod app;
mod debounce;
mod draw;
mod drill;
mod events;
mod home;
mod keys;
mod review;
mod statistics;
mod terminal;

#[cfg(unix)]
#[path = "system/unix.rs"]
mod system;
#[cfg(not(unix))]
#[path = "system/windows.rs"]
mod system;

use std::{
    io::{self, Write},
    time::Instant,
};

pub use app::Start;
use app::{App, Flow};
use events::{Event, Events};
use keys::Key;
use plumbing::Console;
use terminal::Screen;
pub use terminal::note_waiting;

use super::report_warning;
use crate::session::Session;

pub fn play(session: Session, start: Start, console: &Console) -> Result<(), plumbing::Error> {
    let mut app = App::new(session, start, console.out, console.animates, Instant::now())?;
    // Signals are caught first, so that none can end the process with the terminal changed.
    let events = Events::start()?;
    let ended_by = run(&mut app, &events, Screen::open()?)?;
    if let Some(signal) = ended_by {
        signal.take_effect();
        return Ok(());
    }
    report_warning(app.session.store(), console);
    app.exit_text().try_for_each(|text| writeln!(io::stdout(), "{text}"))?;
    Ok(())
}

/// Plays until the player quits or a signal comes, and then gives the terminal back.
fn run(
    app: &mut App,
    events: &Events,
    mut screen: Screen,
) -> Result<Option<system::Termination>, plumbing::Error> {
    loop {
        screen.draw(|frame| draw::frame(frame, app))?;
        app.was_drawn(Instant::now());
        match events.next(app.deadline()) {
            Event::Timeout => app.advance(Instant::now()),
            Event::Resized | Event::Key(Key::Redraw, _) => screen.start_over()?,
            Event::Suspend | Event::Key(Key::Suspend, _) => {
                events.signals.suspend(&mut screen)?;
                app.was_hidden();
            }
            Event::Key(key, pressed) => match app.press(key, pressed)? {
                Flow::GoOn => {}
                Flow::Copy(text) => screen.copy(&text)?,
                Flow::Quit => return Ok(None),
            },
            Event::Terminate(signal) => return Ok(Some(signal)),
        }
    }
}
