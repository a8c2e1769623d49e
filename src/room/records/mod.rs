//! A room's results on their way out as tables, and on their way back from a Google Sheet.

pub mod archive;
pub mod restore;
