//! A crew tab without a browser: the same socket and the same sends.

use std::net::TcpStream;

use live::{
    protocol::{CREDENTIALS_HEADER, Packet, SubscriptionId, Up, raw},
    replica::{Replica, Update},
};
use model::room::{Credentials, LIVE_PATH};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::{Answer, Server};

pub struct Tab {
    socket: WebSocket<TcpStream>,
    replica: Replica,
    credentials: String,
}

impl Tab {
    /// Tabs with the same number are the same client.
    pub fn join(server: &Server, code: &str, number: usize) -> Self {
        Self::connect(server, &Credentials::Crew { code: code.into(), secret: format!("{number:032}") })
    }

    pub fn connect(server: &Server, credentials: &Credentials) -> Self {
        let address = server.origin.trim_start_matches("http://");
        let stream = TcpStream::connect(address).expect("the server listens");
        stream
            .set_nodelay(true)
            .and(stream.set_read_timeout(Some(std::time::Duration::from_secs(20))))
            .expect("it is open");
        let (socket, _) =
            tungstenite::client(format!("ws://{address}{LIVE_PATH}"), stream).expect("the server has a socket");
        let mut tab = Self { socket, replica: Replica::default(), credentials: credentials.to_string() };
        tab.replica.greet(&tab.credentials).iter().for_each(|message| tab.say(message));
        tab
    }

    fn say(&mut self, message: &Up) {
        // A closed socket shows at the next read.
        let _ = self.socket.send(Message::text(message.text()));
    }

    /// For a request or stream that takes no input.
    pub fn subscribe(&mut self, name: &str) -> SubscriptionId {
        let (id, message) = self.replica.subscribe(name, raw(&()));
        self.say(&message);
        id
    }

    /// Reads and acknowledges packets, showing each with its size, until `pick` takes one. None if the socket closes.
    pub fn read_until<T>(&mut self, mut pick: impl FnMut(Update, usize) -> Option<T>) -> Option<T> {
        loop {
            let packet = match self.socket.read().ok()? {
                Message::Text(text) => Packet::Text(text.to_string()),
                Message::Binary(bytes) => Packet::Frame(bytes),
                _ => continue,
            };
            let (update, acknowledgement) = self.replica.receive(&packet).expect("the packet makes sense");
            let picked = pick(update, packet.size());
            self.say(&acknowledgement);
            if picked.is_some() {
                return picked;
            }
        }
    }

    /// The first answer to a request, or the reason that there is none.
    pub fn ask(&mut self, name: &str) -> Result<Value, String> {
        let asked = self.subscribe(name);
        let answer = self.read_until(|update, _| match update {
            Update::Value(id, data) if id == asked => Some(Ok(serde_json::from_str(data.get()).expect("it is JSON"))),
            Update::Failed(id, reason) if id == asked => Some(Err(reason)),
            Update::Closed(reason) => Some(Err(reason)),
            _ => None,
        });
        answer.expect("the socket stays open")
    }

    pub fn send(&self, server: &Server, function: &str, arguments: &Value) -> Answer {
        let headers = [(CREDENTIALS_HEADER, self.credentials.as_str()), ("content-type", "application/json")];
        server.request("POST", &format!("/send/{function}"), &headers, arguments.to_string().as_bytes())
    }

    pub fn take_the_helm(&mut self, server: &Server) {
        self.ask("frame.Whereabouts").expect("the code is right");
        assert_eq!(
            self.send(server, "frame/board", &json!({"boarding": {"open": {"card": "pilot"}}})).ok(),
            json!({"Ok": {}})
        );
    }
}
