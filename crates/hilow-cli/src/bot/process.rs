//! A bot as a child process. It is never trusted to answer, to read, or to end.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::engine::GUESSES;

/// How long a bot may take over one answer.
pub const MAX_SILENCE: Duration = Duration::from_secs(5);
/// How long a bot has to end by itself.
const EXIT_WAIT: Duration = Duration::from_secs(1);
/// More than this in one line, or more lines than a whole game ahead of the asks, is a flood.
const MAX_LINE: u64 = 16 * 1024;
const MAX_UNASKED: usize = GUESSES;
/// How many events may wait for a bot that does not read them.
const MAX_UNREAD: usize = 1024;

/// A program and its arguments.
#[derive(Clone, Debug)]
pub struct BotCommand {
    pub program: String,
    arguments: Vec<String>,
}

impl BotCommand {
    /// Splits words as a shell does, but expands nothing. There must be a word, and no open quote.
    pub fn new(line: &str) -> Option<Self> {
        let mut words = shlex::split(line)?.into_iter();
        Some(Self { program: words.next()?, arguments: words.collect() })
    }
}

/// What a bot did wrong.
#[derive(Debug)]
pub enum BotFault {
    CannotStart(String, io::Error),
    /// It ended with this status, or only closed its output.
    Exited(Option<ExitStatus>),
    Silent,
    Flood,
    /// This was the last of many lines that were no guess.
    Nonsense(String),
}

/// A running bot. Dropping it kills the bot, with any process that it started.
pub struct BotProcess {
    child: Child,
    /// Threads do the reading and the writing, so that neither can block for good.
    events: Option<SyncSender<String>>,
    answers: Receiver<String>,
    asks: Arc<AtomicUsize>,
    flooded: Receiver<()>,
}

impl BotProcess {
    pub fn start(bot: &BotCommand) -> Result<Self, BotFault> {
        Self::spawn(bot).map_err(|error| BotFault::CannotStart(bot.program.clone(), error))
    }

    fn spawn(bot: &BotCommand) -> io::Result<Self> {
        let mut command = Command::new(&bot.program);
        command.args(&bot.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let input = child.stdin.take();
        let output = child.stdout.take();
        let (events, unread) = mpsc::sync_channel::<String>(MAX_UNREAD);
        let (answer, answers) = mpsc::channel();
        let (flood, flooded) = mpsc::channel();
        let process = Self { child, events: Some(events), answers, asks: Arc::default(), flooded };

        let mut input = input.ok_or(io::ErrorKind::BrokenPipe)?;
        let output = output.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || unread.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        let asks = Arc::clone(&process.asks);
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            for count in 1.. {
                let mut line = Vec::new();
                let length =
                    output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).unwrap_or(0);
                if length as u64 == MAX_LINE
                    || count > asks.load(Ordering::SeqCst) + MAX_UNASKED + 1
                {
                    let _ = flood.send(());
                    return;
                }
                if length == 0
                    || answer.send(String::from_utf8_lossy(&line).trim().to_owned()).is_err()
                {
                    return;
                }
            }
        })?;
        Ok(process)
    }

    /// Queues a line for the bot. One that has ended is noticed when its answer is due.
    pub fn send(&self, line: String, is_ask: bool) -> Result<(), BotFault> {
        self.asks.fetch_add(is_ask.into(), Ordering::SeqCst);
        match self.events.as_ref().map(|events| events.try_send(line)) {
            Some(Err(TrySendError::Full(_))) => Err(BotFault::Flood),
            _ => Ok(()),
        }
    }

    /// The next line, or `None` if none comes in this time.
    pub fn receive(&mut self, wait: Duration) -> Result<Option<String>, BotFault> {
        let received = self.answers.recv_timeout(wait);
        if self.flooded.try_recv().is_ok() {
            return Err(BotFault::Flood);
        }
        match received {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(BotFault::Exited(self.finish())),
        }
    }

    /// How the bot ended, if it has.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Ends the bot's input, and gives it a moment to exit.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        self.events = None;
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < EXIT_WAIT => {
                    thread::sleep(Duration::from_micros(200));
                }
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
