//! The two macros that declare the protocol.

/// Declares commands, and a function `register` that adds their handlers to a table.
///
/// ```text
/// commands! {
///     for Commands;
///     staff "bonus:add" => Room::add_bonus(AddBonus { points: Points }) -> BonusAdded { bonus_id: BonusId };
///     host "room:lock" => Room::lock(LockRoom { locked: bool });
/// }
/// ```
///
/// A line gives who may send the command, its name, its handler, its arguments and its acknowledgement. The first word
/// is a method of the table, and decides the handler's signature. An acknowledgement with no braces is a type that
/// already exists. Fields are camelCase on the wire, and an `Option` among the arguments may be left out.
macro_rules! commands {
    (for $table:ty; $(
        $(#[$meta:meta])*
        $who:ident $name:literal => $($handler:ident)::+ ($command:ident { $($args:tt)* })
            $(-> $ack:ident $({ $($fields:tt)* })?)?;
    )+) => {
        $(
            $crate::protocol::commands!(@struct $(#[$meta])* #[ts(optional_fields = nullable)] $command { $($args)* });
            $($crate::protocol::commands!(@ack $ack $({ $($fields)* })?);)?
            impl $crate::protocol::Command for $command {
                const NAME: &str = $name;
                type Ack = $crate::protocol::commands!(@type $($ack)?);
            }
        )+

        pub fn register(table: &mut $table) {
            $(table.$who::<$command, _>($($handler)::+);)+
        }
    };
    (@type) => { () };
    (@type $ack:ident) => { $ack };
    (@ack $ack:ident) => {};
    (@ack $ack:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? }) => {
        #[derive(serde::Serialize, ts_rs::TS)]
        #[serde(rename_all = "camelCase")]
        pub struct $ack { $($(#[$meta])* pub $field: $type),* }
    };
    (@struct $(#[$outer:meta])* $name:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "camelCase")]
        $(#[$outer])*
        pub struct $name { $($(#[$meta])* pub $field: $type),* }
    };
}
pub(crate) use commands;

/// Declares events, and a function `register_events` that lists them for the generated files.
///
/// ```text
/// events! {
///     in "camelCase";
///     "round:void" => RoundVoid { game_id: GameId, round: u32 };
/// }
/// ```
macro_rules! events {
    (in $case:tt; $(
        $(#[$outer:meta])*
        $name:literal => $event:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? };
    )+) => {
        $(
            #[derive(serde::Serialize, ts_rs::TS)]
            #[serde(rename_all = $case)]
            $(#[$outer])*
            pub struct $event { $($(#[$meta])* pub $field: $type),* }
            impl $crate::protocol::ServerEvent for $event {
                const NAME: &str = $name;
            }
        )+

        pub fn register_events<H>(registry: &mut $crate::protocol::Registry<H>) {
            $(registry.event::<$event>();)+
        }
    };
}
pub(crate) use events;
