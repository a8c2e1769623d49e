//! A table from commands' names to their handlers, and who may send each.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

#[cfg(test)]
use super::catalogue::Catalogue;
use super::{Command, ServerEvent};
use crate::model::{Refusal, Role, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Host,
    /// A host or a scorer.
    Staff,
    /// A player, or a team's phone.
    Player,
    /// Any connection that is in the room.
    Inside,
    /// It need not be in a room.
    Anyone,
}

impl Who {
    pub fn check(self, role: Role, name: &str) -> Result<(), Refusal> {
        let who = match self {
            Self::Host if role != Role::Host => say!("the host"),
            Self::Staff if !role.is_staff() => say!("a host or a scorer"),
            Self::Player if !role.plays() => say!("a player"),
            _ => return Ok(()),
        };
        Err(Refusal::forbidden(say!("Only {who} can send {name}.", who, name)))
    }
}

pub struct Registry<H> {
    handlers: HashMap<&'static str, (Who, H)>,
    /// Only tests generate files, so the program itself carries none of this.
    #[cfg(test)]
    pub catalogue: Catalogue,
}

impl<H> Default for Registry<H> {
    fn default() -> Self {
        Self {
            handlers: HashMap::new(),
            #[cfg(test)]
            catalogue: Catalogue::default(),
        }
    }
}

impl<H> Registry<H> {
    /// `Shared` has any arguments that are read before the handler is called, such as a `gameId`.
    pub fn add<C: Command, Shared: TS + 'static>(&mut self, who: Who, handler: H) {
        assert!(self.handlers.insert(C::NAME, (who, handler)).is_none(), "{} is declared twice", C::NAME);
        self.describe::<C, Shared>(who);
    }

    fn describe<C: Command, Shared: TS + 'static>(&mut self, _who: Who) {
        #[cfg(test)]
        self.catalogue.add_command::<C, Shared>(_who);
    }

    pub fn get(&self, name: &str) -> Option<(Who, &H)> {
        self.handlers.get(name).map(|(who, handler)| (*who, handler))
    }

    pub fn event<E: ServerEvent>(&mut self) {
        #[cfg(test)]
        self.catalogue.add_event::<E>();
    }

    /// For fields that a service adds to one of the gateway's events.
    pub fn extend_event<E: ServerEvent, More: TS + 'static>(&mut self) {
        #[cfg(test)]
        self.catalogue.extend_event::<E, More>();
    }

    /// Gives the pages a type that is in no command or event, such as a game's view.
    pub fn export<T: TS + 'static>(&mut self) {
        #[cfg(test)]
        self.catalogue.add_type::<T>();
    }
}
