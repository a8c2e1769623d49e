//! The other nodes that relay to a room, as its owner sees them.

use std::collections::HashMap;

use crate::wire::{Audience, FromRoom, GatewayId, NodeId};

#[derive(Default)]
pub struct RemoteGateways(HashMap<GatewayId, NodeId>);

impl RemoteGateways {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a gateway's node, in place of any earlier term of the same gateway.
    pub fn welcome(&mut self, gateway: GatewayId, node: NodeId) {
        self.0.insert(gateway, node);
    }

    pub fn has(&self, node: NodeId) -> bool {
        self.0.values().any(|remote| *remote == node)
    }

    pub fn remove(&mut self, gone: impl Fn(NodeId) -> bool) -> Vec<(GatewayId, NodeId)> {
        self.0.extract_if(|_, node| gone(*node)).collect()
    }

    /// Splits messages into this node's and each remote node's. A message for everyone goes to each node once.
    pub fn sort(&self, messages: Vec<FromRoom>) -> (Vec<FromRoom>, HashMap<NodeId, Vec<FromRoom>>) {
        let (mut own, mut theirs) = (vec![], HashMap::<_, Vec<_>>::new());
        for message in messages {
            let gateway = match &message {
                FromRoom::Reply { call, .. } => call.gateway(),
                FromRoom::Admit { member, .. } => member.conn.gateway(),
                FromRoom::Dismiss { conn, .. }
                | FromRoom::Signal { conn, .. }
                | FromRoom::Probe { conn }
                | FromRoom::Emit { to: Audience::One(conn), .. } => conn.gateway(),
                FromRoom::Emit { .. } => {
                    self.0.values().for_each(|node| theirs.entry(*node).or_default().push(message.clone()));
                    GatewayId::own()
                }
            };
            self.0.get(&gateway).map_or(&mut own, |node| theirs.entry(*node).or_default()).push(message);
        }
        (own, theirs)
    }
}
