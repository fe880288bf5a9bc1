//! Everything that the game waits for, in one queue. Waiting on it costs no CPU.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use ratatui::crossterm::event;

use super::{
    keys::Key,
    system::{Signals, Termination},
};

pub enum Event {
    /// A key, and when it was pressed.
    Key(Key, Instant),
    Resized,
    Timeout,
    Suspend,
    Terminate(Termination),
}

pub struct Events {
    queue: Receiver<Event>,
    pub signals: Signals,
}

impl Events {
    pub fn start() -> io::Result<Self> {
        let (sender, queue) = mpsc::channel();
        let suspensions = sender.clone();
        let terminations = sender.clone();
        // Once the game has ended nobody listens, and a signal needs no answer.
        let signals = Signals::watch(
            move || _ = suspensions.send(Event::Suspend),
            move |signal| _ = terminations.send(Event::Terminate(signal)),
        )?;
        // After a hang-up the reader can spin and never return. On a thread of its own, it cannot
        // keep the process from ending.
        thread::Builder::new().spawn(move || read_keys(&sender))?;
        Ok(Self { queue, signals })
    }

    pub fn next(&self, deadline: Option<Instant>) -> Event {
        let received = match deadline {
            Some(at) => self.queue.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.queue.recv().map_err(RecvTimeoutError::from),
        };
        received.unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Event::Timeout,
            RecvTimeoutError::Disconnected => Event::Terminate(Termination::HANG_UP),
        })
    }
}

fn read_keys(sender: &Sender<Event>) -> Result<(), mpsc::SendError<Event>> {
    while let Ok(event) = event::read() {
        if event.is_resize() {
            sender.send(Event::Resized)?;
        } else if let Some(key) = Key::pressed_in(&event) {
            sender.send(Event::Key(key, Instant::now()))?;
        }
    }
    sender.send(Event::Terminate(Termination::HANG_UP))
}
