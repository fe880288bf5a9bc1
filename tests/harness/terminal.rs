//! A program in a pseudo-terminal, and the screen that a person would see.

use std::{
    io::{Read, Write},
    num::NonZeroU16,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::{Home, TIMEOUT};

/// How long a screen must be still to count as seen. The game takes the same key much
/// sooner for auto-repeat.
const QUIET_TIME: Duration = Duration::from_millis(320);

/// A running program. It is killed when this is dropped.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    keyboard: Option<Box<dyn Write + Send>>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    received: Vec<u8>,
    first_settings: String,
}

impl Terminal {
    /// Starts a command, whose words are parted by spaces, in a window of columns and rows.
    pub fn open(home: &Home, line: &str, size: (u16, u16)) -> Self {
        Self::open_with(
            home,
            CommandBuilder::from_argv(line.split(' ').map(Into::into).collect()),
            size,
        )
    }

    /// Starts any command.
    pub fn open_with(home: &Home, mut command: CommandBuilder, size: (u16, u16)) -> Self {
        command.env_clear();
        command.cwd(home.path("."));
        home.environment().for_each(|(name, value)| command.env(name, value));
        let pty = native_pty_system().openpty(pty_size(size)).unwrap();
        let first_settings = settings(&*pty.master);
        let child = pty.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let parser = vt100::Parser::new(cells(size.1), cells(size.0), 0);
        Self {
            child,
            master: Some(pty.master),
            keyboard: None,
            output,
            parser,
            received: Vec::new(),
            first_settings,
        }
    }

    /// The cells, with their colours.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// What the screen says.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// All that was written since the scrollback was last erased: what one might scroll back to.
    pub fn history(&self) -> String {
        let received = String::from_utf8_lossy(&self.received);
        received.rsplit("\x1b[3J").next().unwrap().to_owned()
    }

    /// Types at once.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        let master = self.master.as_ref().unwrap();
        let keyboard = self.keyboard.get_or_insert_with(|| master.take_writer().unwrap());
        keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the screen shows some words, even if they wrap at its edge.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        while !self.text().contains(words) && !self.screen().contents().contains(words) {
            assert!(self.read(TIMEOUT), "no {words:?} on the screen:\n{}", self.text());
        }
        self
    }

    /// Waits until the cursor is at the start of a line.
    #[track_caller]
    pub fn starts_a_line(&mut self) -> &mut Self {
        while self.screen().cursor_position().1 != 0 {
            assert!(self.read(TIMEOUT), "the cursor has not gone back:\n{}", self.text());
        }
        self
    }

    /// Waits until the screen has been still for a moment.
    pub fn settles(&mut self) -> &mut Self {
        while self.read(QUIET_TIME) {}
        self
    }

    /// Looks at the screen, presses a key, and waits for some words.
    #[track_caller]
    pub fn press(&mut self, key: &str, words: &str) -> &mut Self {
        assert!(self.settles().send(key).read(TIMEOUT), "{key:?} did nothing:\n{}", self.text());
        self.sees(words)
    }

    /// Changes the window to so many columns and rows.
    pub fn resize(&mut self, size: (u16, u16)) -> &mut Self {
        self.parser.set_size(cells(size.1), cells(size.0));
        self.master.as_ref().unwrap().resize(pty_size(size)).unwrap();
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        while self.read(TIMEOUT) {}
        // Polling costs less than a thread that could wait with a deadline.
        for _ in 0..TIMEOUT.as_millis() {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            thread::park_timeout(Duration::from_millis(1));
        }
        panic!("the program has not ended:\n{}", self.text());
    }

    /// Whether a shell would find the terminal as it was: modes, cursor and screen.
    pub fn is_as_found(&self) -> bool {
        settings(self.master.as_deref().unwrap()) == self.first_settings
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
    }

    /// The number of the process.
    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Sends the program a signal.
    #[cfg(unix)]
    pub fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        let process = rustix::process::Pid::from_raw(self.process_id().cast_signed()).unwrap();
        rustix::process::kill_process(process, signal).unwrap();
        self
    }

    /// Closes the window of a full-screen program that has not been typed to.
    #[cfg(unix)]
    pub fn hang_up(&mut self) -> &mut Self {
        assert!(self.keyboard.is_none(), "closing the keyboard would type Ctrl-D");
        self.master = None;
        // The reading thread lets go of its end when there is output that nobody wants.
        self.output = mpsc::channel().1;
        self.signal(rustix::process::Signal::WINCH)
    }

    /// Shows the next output, and tells whether there was any in time.
    fn read(&mut self, wait: Duration) -> bool {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.received.extend(bytes);
            }
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

#[cfg(unix)]
fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

#[cfg(not(unix))]
fn settings(_: &dyn MasterPty) -> String {
    String::new()
}
