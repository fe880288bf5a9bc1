//! From the command line to what is done.

use std::{
    env,
    io::{self, IsTerminal, Write},
    mem,
    path::Path,
    rc::Rc,
};

use cards::Seed;
use plumbing::{Console, DeferredSignals, Message, OutputStyle};

use crate::{
    bot,
    cli::{
        Arguments, Command, PlayFlags, PracticeFlags, ReportFlags, ReviewFlags, SimulateFlags,
        man_sections,
    },
    coach::Simulation,
    daily,
    drill::Drill,
    frontend::{
        self, plain,
        progress::GamesBar,
        screen::{self, Start},
    },
    json,
    refusal::Refusal,
    session::{Ending, Request, Session, seed_or_drawn},
    storage::{Finished, Folder, GameStore, Statistics},
    views,
};

pub fn run(arguments: Arguments, console: &Console) -> Result<(), plumbing::Error> {
    let Some(mut command) = arguments.command else {
        return play(arguments.play, console);
    };
    // `--plain` may stand on either side of a command that has it.
    let mut before = arguments.play;
    if let Some(plain) = command.plain_flag() {
        *plain |= mem::take(&mut before.plain);
    }
    if before != PlayFlags::default() {
        return Err(Refusal::PlayFlagBeforeCommand.into());
    }
    let text = match command {
        Command::Practice(flags) if flags.tally => return drill(flags, console),
        Command::Practice(flags) => return practise(flags.plain, console),
        Command::Rules(flag) => views::rules_with_title(page_style(flag.plain, console)),
        Command::Tactics(flag) => views::tactics_with_title(page_style(flag.plain, console)),
        Command::Stats(output) => statistics(&output, console)?,
        Command::Review(flags) => review(&flags, console)?,
        Command::Simulate(flags) => simulate(flags, console)?,
        Command::Manual(manual) => {
            return Ok(manual.write::<Arguments>(&man_sections(), &mut io::stdout())?);
        }
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn play(flags: PlayFlags, console: &Console) -> Result<(), plumbing::Error> {
    let seed = if flags.daily { Some(daily::seed(daily::now().date())?) } else { flags.seed };
    if let Some(seed) = &seed
        && (flags.json || !saves_games())
    {
        show_to_script(seed, console);
    }
    if flags.json {
        return frontend::bot::play(&seed_or_drawn(seed)?);
    }
    let start = match (flags.daily, flags.new, &seed) {
        (true, false, _) => Start::Daily,
        (_, false, None) => Start::Home,
        _ => Start::Game,
    };
    let request = Request { seed, afresh: flags.new };
    let session = Session::open(request, open_store(console), daily::now)?;
    if uses_screen(flags.plain, console) {
        screen::play(session, start, console)
    } else {
        plain::play(session, console)
    }
}

fn practise(plain: bool, console: &Console) -> Result<(), plumbing::Error> {
    if !uses_screen(plain, console) {
        return plain::practise(open_store(console), console);
    }
    screen::play(latest_session(open_store(console))?, Start::Practice, console)
}

fn drill(flags: PracticeFlags, console: &Console) -> Result<(), plumbing::Error> {
    let drill = match flags.seed {
        Some(seed) => drill_on(seed, console)?,
        None => Drill::fresh()?,
    };
    if !uses_screen(flags.plain, console) {
        return Ok(plain::drill(drill, console)?);
    }
    screen::play(latest_session(open_store(console))?, Start::Drill(drill), console)
}

/// A drill gives the cards away, so even in a pipe it starts only once the files have noted that.
fn drill_on(seed: Seed, console: &Console) -> Result<Drill, plumbing::Error> {
    let folder = Folder::locate()?;
    if folder.is_still_to_play(&seed)? {
        return Err(Refusal::DealStillToPlay(seed).into());
    }
    folder.note_seen(&seed, |path| screen::note_waiting(console, path))?;
    Ok(Drill::on_seed(&seed))
}

/// The session behind a screen that is no game, for when the player goes to the home screen.
fn latest_session(store: GameStore) -> Result<Session, plumbing::Error> {
    Session::open(Request { seed: None, afresh: false }, store, daily::now)
}

/// A page is in sentences when that is asked for, and on a terminal that draws nothing.
fn page_style(plain: bool, console: &Console) -> OutputStyle {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    OutputStyle { spoken: plain || is_dumb, ..console.out }
}

fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn uses_screen(plain: bool, console: &Console) -> bool {
    is_interactive() && console.has_screen && !plain
}

/// A script must never finish the user's game or enter their statistics.
fn saves_games() -> bool {
    is_interactive() || Folder::from_environment().is_some()
}

/// A script sees the cards of its seed, so the user's own game on them loses its record.
fn show_to_script(seed: &Seed, console: &Console) {
    if let Ok(folder) = Folder::locate() {
        // A script needs no saved file, and must run whatever state they are in.
        let _ = folder.note_seen_if_begun(seed, |path| screen::note_waiting(console, path));
    }
}

fn open_store(&console: &Console) -> GameStore {
    let folder = saves_games().then(Folder::locate);
    GameStore::new(folder, Rc::new(move |path: &Path| screen::note_waiting(&console, path)))
}

fn statistics(output: &ReportFlags, console: &Console) -> Result<String, plumbing::Error> {
    let statistics = Statistics::of(&Folder::locate()?.read()?, daily::now().date());
    Ok(if output.json {
        json::statistics(&statistics).map_err(io::Error::from)?
    } else {
        views::statistics(page_style(output.plain, console), &statistics)
    })
}

fn review(flags: &ReviewFlags, console: &Console) -> Result<String, plumbing::Error> {
    let finished: Finished = Folder::locate()?.read()?;
    let games = finished.games();
    let found = match (flags.game, &flags.seed) {
        (Some(number), _) if !games.is_empty() => {
            let number = number.get();
            games.get(number - 1).ok_or(Refusal::NoSuchGame { number, games: games.len() })
        }
        (_, Some(seed)) => {
            finished.latest_on(seed).ok_or_else(|| Refusal::NoGameOnSeed(seed.clone()))
        }
        _ => games.last().ok_or(Refusal::NothingToReview),
    };
    let game = found?;
    let ending = Ending::of(game);
    if flags.output.json {
        return Ok(json::review(game, &ending.review).map_err(io::Error::from)?);
    }
    let style = page_style(flags.output.plain, console);
    let mut parts = vec![views::review(style, &ending)];
    if uses_screen(flags.output.plain, console) {
        parts.push(views::how_to_step_through(style));
    }
    Ok(parts.join("\n\n"))
}

fn simulate(flags: SimulateFlags, console: &Console) -> Result<String, plumbing::Error> {
    let seed = seed_or_drawn(flags.seed)?;
    let simulation = if let Some(command) = &flags.bot {
        show_to_script(&seed, console);
        // There is no progress bar, since standard error is the bot's to write on.
        let warn = |warning: bot::BotWarning| console.warn(&warning.words(console.err));
        let signals = DeferredSignals::catch()?;
        let trial = bot::run_trial(command, &seed, flags.games, &signals, &warn);
        trial.map_err(|error| Refusal::BotFailed(error, seed))?
    } else {
        let bar = GamesBar::new(flags.games, console.err)?;
        Simulation::run(flags.strategy, seed, flags.games, |games| bar.advance(games))
    };
    Ok(if flags.json {
        json::simulation(&simulation).map_err(io::Error::from)?
    } else {
        views::simulation(console.out, &simulation)
    })
}
