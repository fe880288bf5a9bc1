//! Writing a command that a shell reads back exactly.

use cards::Seed;

/// The command that plays a seed's deal. It must be printed as it is: never shortened or wrapped.
pub fn replay_command(seed: &Seed) -> String {
    format!("hilow --seed {}", quote(seed.as_str()))
}

/// One word of a POSIX shell. What a terminal would not show as itself is spelt in octal.
fn quote(text: &str) -> String {
    if text.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter)) {
        return text.to_owned();
    }
    let letters: Vec<char> = text.chars().collect();
    let is_hidden = |&letter: &char| {
        plumbing::is_unprintable(letter)
            || letter != ' ' && letter.is_whitespace()
            || cards::fold_char(letter).is_none()
    };
    let part = |run: &[char]| match run {
        // `$(...)` would drop a line break at the end.
        ['\n'] => r"$'\n'".to_owned(),
        [letter] if is_hidden(letter) => {
            let octal =
                letter.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect::<Vec<_>>();
            format!("\"$(printf '{}')\"", octal.concat())
        }
        _ => shlex::try_quote(&String::from_iter(run)).unwrap_or_default().into_owned(),
    };
    letters.chunk_by(|a, b| !is_hidden(a) && !is_hidden(b)).map(part).collect()
}
