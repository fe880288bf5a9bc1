//! The piles that taking turns uses.

use cards::{PileName, Place, Player};

/// The start of each name, and the same in Chinese.
const NAMES: [(&str, &str); 3] = [("played", "已出"), ("won-", "已收-"), ("given-", "待收-")];

/// Where cards are played to.
pub fn played() -> Place {
    pile("played")
}

/// The cards that a player has taken.
pub fn won(player: Player) -> Place {
    pile(&format!("won-{player}"))
}

/// The cards that have been given to a player, and are not yet in their hand.
pub fn given(player: Player) -> Place {
    pile(&format!("given-{player}"))
}

fn pile(name: &str) -> Place {
    // Every name above is a valid one.
    name.parse().map_or(Place::Drawn, Place::Pile)
}

/// The name of any pile, as a reader of Chinese sees it.
pub fn in_chinese(name: &PileName) -> String {
    translate(name.as_str(), NAMES)
}

/// The saved name for one that may have been typed in Chinese.
pub fn from_chinese(name: &str) -> String {
    translate(name, NAMES.map(|(english, chinese)| (chinese, english)))
}

fn translate(name: &str, names: [(&str, &str); 3]) -> String {
    let translated = |(from, to): (&str, &str)| {
        let number = name.strip_prefix(from)?;
        let fits =
            if from.ends_with('-') { number.parse::<u8>().is_ok() } else { number.is_empty() };
        fits.then(|| format!("{to}{number}"))
    };
    names.into_iter().find_map(translated).unwrap_or_else(|| name.to_owned())
}
