//! The command line.

use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand, ValueEnum};
use url::Url;

use crate::model::ChatRule;

/// Live games for a room full of people. With no command, it serves.
#[derive(Parser)]
#[command(version, after_help = "PARLOUR_ADMIN_PASSPHRASE lets other machines create rooms, and opens every room.")]
pub struct Flags {
    #[command(subcommand)]
    pub task: Option<Task>,

    /// The address and port to listen on
    #[arg(long, env = "PARLOUR_BIND", value_name = "ADDR:PORT", default_value = "0.0.0.0:8080")]
    pub bind: SocketAddr,

    /// Where rooms are kept [default: the platform's data folder]
    #[arg(long, env = "PARLOUR_DATA", value_name = "DIR", global = true)]
    pub data: Option<PathBuf>,

    /// The address for links and QR codes [default: this machine's LAN address]
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,

    /// A config.json with defaults for new games
    #[arg(long, env = "PARLOUR_CONFIG", value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Let anyone create a room
    #[arg(long, env = "PARLOUR_OPEN_ROOMS", value_parser = BoolishValueParser::new())]
    pub open_rooms: bool,

    /// Offer no stand-alone duels; a host can still run a tournament
    #[arg(long, env = "PARLOUR_NO_DUELS", value_parser = BoolishValueParser::new())]
    pub no_duels: bool,

    /// Who may chat during a duel
    #[arg(long, env = "PARLOUR_CHAT", value_name = "WHO", default_value = "all")]
    pub chat: Chat,

    /// 32 bytes in hex, in place of the key file
    #[arg(long, env = "PARLOUR_SECRET_KEY", value_name = "HEX", hide_env_values = true)]
    pub secret_key: Option<String>,

    /// Turn throttling off, for load tests; size limits stay
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", help_heading = "Limits", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// The largest message from a client
    #[arg(long, env = "PARLOUR_MAX_MESSAGE_BYTES", help_heading = "Limits", value_name = "N", default_value = "16384")]
    pub max_message_bytes: NonZeroUsize,

    /// An uploaded list
    #[arg(
        long,
        env = "PARLOUR_MAX_UPLOAD_BYTES",
        help_heading = "Limits",
        value_name = "N",
        default_value = "2097152"
    )]
    pub max_upload_bytes: NonZeroUsize,

    /// An uploaded workbook, once unpacked
    #[arg(
        long,
        env = "PARLOUR_MAX_UNPACKED_BYTES",
        help_heading = "Limits",
        value_name = "N",
        default_value = "20971520"
    )]
    pub max_unpacked_bytes: NonZeroUsize,

    /// Rows in an uploaded list
    #[arg(long, env = "PARLOUR_MAX_UPLOAD_ROWS", help_heading = "Limits", value_name = "N", default_value = "20000")]
    pub max_upload_rows: NonZeroUsize,

    /// Players in a room
    #[arg(long, env = "PARLOUR_MAX_PLAYERS", help_heading = "Limits", value_name = "N", default_value = "20000")]
    pub max_players: NonZeroUsize,

    /// Teams in a room
    #[arg(long, env = "PARLOUR_MAX_TEAMS", help_heading = "Limits", value_name = "N", default_value = "1000")]
    pub max_teams: NonZeroUsize,

    /// Games in a room
    #[arg(long, env = "PARLOUR_MAX_GAMES", help_heading = "Limits", value_name = "N", default_value = "200")]
    pub max_games: NonZeroUsize,

    /// Characters in a name; titles get three times as many
    #[arg(long, env = "PARLOUR_MAX_NAME_LENGTH", help_heading = "Limits", value_name = "N", default_value = "32")]
    pub max_name_length: NonZeroUsize,

    /// Characters in a chat message
    #[arg(long, env = "PARLOUR_MAX_CHAT_LENGTH", help_heading = "Limits", value_name = "N", default_value = "300")]
    pub max_chat_length: NonZeroUsize,

    /// Chat messages a minute from one player
    #[arg(long, env = "PARLOUR_CHAT_PER_MINUTE", help_heading = "Limits", value_name = "N", default_value = "30")]
    pub chat_per_minute: NonZeroU32,

    /// New duels a minute from one address
    #[arg(long, env = "PARLOUR_DUELS_PER_MINUTE", help_heading = "Limits", value_name = "N", default_value = "2000")]
    pub duels_per_minute: NonZeroU32,

    /// Commands a second from one connection
    #[arg(long, env = "PARLOUR_COMMANDS_PER_SECOND", help_heading = "Limits", value_name = "N", default_value = "20")]
    pub commands_per_second: NonZeroU32,

    /// Commands at once from one connection
    #[arg(long, env = "PARLOUR_COMMAND_BURST", help_heading = "Limits", value_name = "N", default_value = "60")]
    pub command_burst: NonZeroU32,

    /// Wrong team codes a minute in one room
    #[arg(
        long,
        env = "PARLOUR_WRONG_CODES_PER_MINUTE",
        help_heading = "Limits",
        value_name = "N",
        default_value = "20"
    )]
    pub wrong_codes_per_minute: NonZeroU32,

    /// Wrong room codes or passphrases a minute from one address
    #[arg(long, env = "PARLOUR_GUESSES_PER_MINUTE", help_heading = "Limits", value_name = "N", default_value = "200")]
    pub guesses_per_minute: NonZeroU32,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Chat {
    /// Anyone with their opponent
    All,
    /// Only friends, in a private match
    Private,
    /// Nobody
    Off,
}

impl From<Chat> for ChatRule {
    fn from(chat: Chat) -> Self {
        match chat {
            Chat::All => Self::All,
            Chat::Private => Self::Private,
            Chat::Off => Self::Off,
        }
    }
}

#[derive(Subcommand)]
pub enum Task {
    /// Give a room a new host passphrase, whether or not the server is running
    ResetPassphrase {
        /// The room's code; without it, the rooms are listed
        room: Option<String>,
    },
}

/// The pages live at the root, so an address with a path would give links that lead nowhere.
fn origin(text: &str) -> Result<String, String> {
    let example = "such as http://games.example.org:8080";
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or_else(|| format!("it must start with http:// or https://, {example}"))?;
    if url.path() != "/" || url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
        return Err(format!("it must have only a host and a port, {example}"));
    }
    Ok(url.origin().ascii_serialization())
}
