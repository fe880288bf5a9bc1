//! Taking over the terminal, and giving it back however the game ends.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::clipboard::CopyToClipboard;
use plumbing::Console;
use ratatui::{
    Frame, Terminal, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    crossterm::{
        cursor, execute, style,
        terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
    },
    layout::Rect,
};

/// Set when a note has been written over the last frame.
static OVERWRITTEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen. Dropping this puts it back.
pub struct Screen {
    /// Never dropped, since that panics in `eprintln!` once the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // The terminal goes back before a panic is reported, or the report would be wiped.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        // Whether there is colour has been settled, and `--color always` outranks `NO_COLOR`.
        style::force_color_output(true);
        // Room for a whole frame, so that it arrives at once and does not flicker.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let options = TerminalOptions { viewport: Viewport::Fixed(window()) };
        let terminal = ManuallyDrop::new(Terminal::with_options(backend, options)?);
        let mut screen = Self { terminal };
        screen.enter()?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if OVERWRITTEN.swap(false, Ordering::Relaxed) {
            self.start_over()?;
        }
        self.terminal.draw(draw).map(|_| ())
    }

    /// Asks the terminal to copy text (OSC 52). One that cannot do that ignores it.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Wipes the screen and takes its size, so that the next frame is drawn whole.
    pub fn start_over(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask for the cursor's place, and the answer go to the key reader.
        execute!(self.terminal.backend_mut(), Clear(ClearType::All))?;
        self.terminal.resize(window())
    }

    /// Gives the terminal back for as long as `meanwhile` takes.
    #[cfg(unix)]
    pub fn leave_during(&mut self, meanwhile: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        leave();
        meanwhile()?;
        self.enter()
    }

    fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        self.start_over()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
    }
}

/// Says that a saved file is locked. Nothing is drawn until the lock is free, so on the full screen
/// the note takes the place of the frame.
pub fn note_waiting(console: &Console, path: &Path) {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        let text = console.out.wrap(&plumbing::waiting_message(console.out, path));
        let text = style::Print(text.replace('\n', "\r\n"));
        let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0), text);
        OVERWRITTEN.store(true, Ordering::Relaxed);
    } else {
        console.note_waiting(path);
    }
}

/// The size of the window. A serial line or a bare container tells none, and gets the usual one.
fn window() -> Rect {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known.unwrap_or((80, 24));
    Rect::new(0, 0, columns, rows)
}

/// Does what it can: the terminal may have gone.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read, num::NonZeroU16};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the game panic, so this test runs itself in a pseudo-terminal to do it.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        const ROLE: &str = "HILOW_TEST_PANICS";
        if env::var_os(ROLE).is_some() {
            let _screen = Screen::open().unwrap();
            panic!("the planned panic");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(ROLE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        let [rows, columns] = [40, 80].map(|size| NonZeroU16::new(size).unwrap());
        let mut shell = vt100::Parser::new(rows, columns, 0);
        shell.process(&output);
        assert!(shell.screen().contents().contains("the planned panic"));
        assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
        assert_eq!(pty.master.get_termios().unwrap(), settings);
    }
}
