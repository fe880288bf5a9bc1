//! Guessing the name that a misspelt one stands for.

/// Longer names are not compared, since that takes time for every pair of letters.
const MAX_BYTES: usize = 64;

/// The known name that takes the fewest edits to reach, unless that is more than a third of it.
pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = Some(name.to_lowercase()).filter(|name| name.len() <= MAX_BYTES)?;
    let with_distance =
        |known: &'a str| (strsim::damerau_levenshtein(&name, &known.to_lowercase()), known);
    let (edits, nearest) =
        known.filter(|known| known.len() <= MAX_BYTES).map(with_distance).min()?;
    (edits <= name.chars().count() / 3).then(|| nearest.to_owned())
}
