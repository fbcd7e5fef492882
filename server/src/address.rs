//! The addresses at which people reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::{HeaderMap, header::HOST, uri::Authority};

pub struct Address(SocketAddr);

impl Address {
    pub fn new(bound: SocketAddr) -> Self {
        Self(bound)
    }

    fn origin(&self, any: impl FnOnce() -> Option<IpAddr>) -> String {
        let ip = if self.0.ip().is_unspecified() { any() } else { Some(self.0.ip()) };
        format!("http://{}", SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.0.port()))
    }

    /// From this computer.
    pub fn own(&self) -> String {
        self.origin(|| None)
    }

    /// From the local network. Looked up each time, because a laptop may change networks while the server runs.
    pub fn for_crew(&self) -> String {
        self.origin(|| {
            let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
            let usable = interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
            let ips = usable.filter_map(|interface| if let IpAddr::V4(ip) = interface.ip() { Some(ip) } else { None });
            // Homes use 192.168 and schools 10; 172 is more often a container's network.
            let rank = |ip: &Ipv4Addr| [192, 10].iter().position(|&first| first == ip.octets()[0]).unwrap_or(2);
            ips.min_by_key(rank).map(IpAddr::V4)
        })
    }

    /// Where to send other devices: the address that this browser used, unless only this computer can use it.
    pub fn to_share(&self, headers: &HeaderMap) -> String {
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let local = |name: &str| {
            let ip = name.trim_matches(['[', ']']).parse::<IpAddr>();
            name == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
        };
        let secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        match host.filter(|host| !local(host.host())) {
            Some(host) => format!("{}://{host}", if secure { "https" } else { "http" }),
            None => self.for_crew(),
        }
    }
}
