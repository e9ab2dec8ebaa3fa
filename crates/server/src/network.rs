//! This machine's addresses. They are read afresh each time, since a laptop changes networks.

use std::net::{IpAddr, Ipv4Addr};

use serde::{Deserialize, Serialize};

/// Who can connect to the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// Programs on this computer, over loopback.
    #[default]
    ThisComputer,
    /// Other devices too.
    LocalNetwork,
}

impl Reach {
    pub(crate) fn listening_address(self) -> Ipv4Addr {
        match self {
            Self::ThisComputer => Ipv4Addr::LOCALHOST,
            Self::LocalNetwork => Ipv4Addr::UNSPECIFIED,
        }
    }
}

fn own_addresses() -> impl Iterator<Item = IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.into_iter().map(|interface| interface.ip())
}

pub(crate) fn is_own_address(ip: IpAddr) -> bool {
    own_addresses().any(|own| own == ip)
}

/// The addresses at which other devices may find this machine.
pub(crate) fn network_addresses() -> impl Iterator<Item = IpAddr> {
    own_addresses().filter(|ip| ip.is_ipv4() && !ip.is_loopback())
}

/// Where a server listens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub(crate) port: u16,
    pub(crate) reach: Reach,
}

impl Address {
    /// The address for a browser on this computer.
    pub fn url(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    /// The addresses for other devices: none, unless the server is open to the local network.
    pub fn network_urls(&self) -> Vec<String> {
        network_addresses()
            .filter(|_| self.reach == Reach::LocalNetwork)
            .map(|ip| format!("http://{ip}:{}/", self.port))
            .collect()
    }
}
