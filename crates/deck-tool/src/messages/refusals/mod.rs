//! Why a command on the saved deck was refused.

mod chinese;
mod english;
