//! A home directory that nobody else uses.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::{Outcome, TIMEOUT, binary};

/// An empty home and working directory, with an environment of its own. It is removed when dropped.
pub struct Home {
    folder: TempDir,
    environment: Vec<(&'static str, OsString)>,
}

impl Default for Home {
    /// The deck is `deck.json`, and the games are in `games`.
    fn default() -> Self {
        let home = Self::bare();
        let deck = home.path("deck.json");
        let games = home.path("games");
        home.with("DECK_TOOL_DECK", deck).with("HILOW_DATA_DIR", games)
    }
}

impl Home {
    /// As a new user has it: the programs choose where to save.
    pub fn bare() -> Self {
        let folder = TempDir::new().unwrap();

        let environment = vec![
            ("PATH", search_path(None)),
            ("HOME", folder.path().into()),
            ("APPDATA", folder.path().into()),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ];
        Self { folder, environment }
    }

    /// The same home with one more variable.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    /// The same home, in which some system calls fail as `faults.c` describes.
    #[cfg(target_os = "linux")]
    #[must_use]
    pub fn with_faults(self, faults: &[(&'static str, i32)]) -> Self {
        static LIBRARY: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
            let library = binary("hilow").with_file_name("faults.so");
            let draft = library.with_extension(std::process::id().to_string());
            let mut compiler = Command::new("cc");
            compiler.args(["-shared", "-fPIC", "-o"]).arg(&draft);
            let status = compiler.arg(crate::in_workspace("tests/harness/faults.c")).status();
            assert!(status.unwrap().success());
            fs::rename(draft, &library).unwrap();
            library
        });
        let home = self.with("LD_PRELOAD", &*LIBRARY);
        faults.iter().fold(home, |home, (name, number)| home.with(name, number.to_string()))
    }

    /// The same home, in which programs are also looked for in this folder.
    #[must_use]
    pub fn with_programs_in(self, folder: &str) -> Self {
        self.with("PATH", search_path(Some(folder.into())))
    }

    /// All the variables that programs get. The last of a name counts.
    pub fn environment(&self) -> impl Iterator<Item = (&'static str, &OsString)> {
        self.environment.iter().map(|(name, value)| (*name, value))
    }

    /// A path in the home.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The bytes of a file.
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Writes a file, and makes its folder.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// The names in the home, sorted.
    pub fn listing(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command from its words, which are parted by spaces: `deck-tool delete 5`.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.folder.path()).env_clear().envs(self.environment());
        command
    }

    /// Runs a command with no input.
    pub fn run(&self, line: &str) -> Outcome {
        self.feed(line, "")
    }

    /// Runs a command with this input.
    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Outcome {
        finish(self.command(line), input.into())
    }

    /// Runs a command with one more argument, which may hold anything.
    pub fn run_with(&self, line: &str, argument: &str) -> Outcome {
        let mut command = self.command(line);
        command.arg(argument);
        finish(command, Vec::new())
    }

    /// Runs a shell script, which stops at the first failure.
    pub fn shell(&self, script: &str) -> Outcome {
        self.run_with("sh -ec", script)
    }

    /// Starts a command with a pipe on each stream.
    pub fn spawn(&self, line: &str) -> Child {
        let mut command = self.command(line);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

/// Our programs come first, so that an installed copy is never the one that is tested.
fn search_path(last: Option<PathBuf>) -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = [binary("hilow").with_file_name("")].into_iter();
    env::join_paths(ours.chain(env::split_paths(&inherited)).chain(last)).unwrap()
}

fn finish(command: Command, input: Vec<u8>) -> Outcome {
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input).timeout(TIMEOUT).output().unwrap().into()
}
