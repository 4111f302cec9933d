//! The addresses under which a listening server is reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The names of interfaces that lead to this machine's own containers and virtual machines.
const INWARD_INTERFACES: [&str; 7] = ["docker", "br-", "veth", "virbr", "podman", "lxc", "vmnet"];

/// For a browser on the same machine. `host` is as in the setting.
pub fn for_this_machine(host: &str, port: u16) -> String {
    match host.trim_matches(['[', ']']) {
        "127.0.0.1" | "0.0.0.0" | "::" => format!("http://localhost:{port}"),
        host => origin(host, port),
    }
}

/// For a program on the same machine, which then needs no name to be resolved.
pub fn to_connect(host: &str, port: u16) -> String {
    match host.trim_matches(['[', ']']) {
        "0.0.0.0" => origin(&Ipv4Addr::LOCALHOST.to_string(), port),
        "::" => origin(&Ipv6Addr::LOCALHOST.to_string(), port),
        host => origin(host, port),
    }
}

fn origin(host: &str, port: u16) -> String {
    if host.contains(':') { format!("http://[{host}]:{port}") } else { format!("http://{host}:{port}") }
}

/// For other devices. They are read from the interfaces, and nothing is sent.
pub fn for_others(listening: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    let reachable =
        reachable(listening.ip(), working.map(|interface| (interface.name.as_str(), interface.ip())));
    reachable.iter().map(|address| origin(&address.to_string(), listening.port())).collect()
}

/// The likeliest first: a home network's, then any other of IPv4.
fn reachable<'a>(listening: IpAddr, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        return Vec::from_iter((!listening.is_loopback()).then_some(listening));
    }
    let is_served = |address: &IpAddr| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => {
            listening.is_ipv6() && !address.is_loopback() && !address.is_unicast_link_local()
        }
    };
    let outward =
        interfaces.filter(|(name, _)| !INWARD_INTERFACES.iter().any(|inward| name.starts_with(inward)));
    let mut addresses: Vec<IpAddr> = outward.map(|(_, address)| address).filter(is_served).collect();
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(_) => 1,
        IpAddr::V6(_) => 2,
    });
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_other_devices_can_open_is_offered_and_the_home_network_first() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "2001:db8::7"),
            ("wlan0", "fe80::1"),
            ("tun0", "10.8.0.2"),
            ("wlan0", "192.168.1.20"),
        ];
        let offered = |listening: &str| {
            let interfaces = interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap()));
            Vec::from_iter(reachable(listening.parse().unwrap(), interfaces).iter().map(IpAddr::to_string))
        };
        assert_eq!(offered("0.0.0.0"), ["192.168.1.20", "10.8.0.2"]);
        assert_eq!(offered("::"), ["192.168.1.20", "10.8.0.2", "2001:db8::7"]);
        assert_eq!(offered("10.8.0.2"), ["10.8.0.2"]);
        assert_eq!((offered("127.0.0.1"), offered("::1")), (vec![], vec![]));
    }
}
