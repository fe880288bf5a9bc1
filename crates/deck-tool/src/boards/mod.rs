//! A series of boards: reading, numbering and writing it.

pub mod analysis;
pub mod destination;
pub mod flags;
pub mod generator;
pub mod heading;
pub mod input;
pub mod kept;
pub mod losses;
pub mod not_understood;
pub mod numbering;
pub mod words;
pub mod writer;
