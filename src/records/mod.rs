//! Files that people bring to a room.

pub mod team_list;
