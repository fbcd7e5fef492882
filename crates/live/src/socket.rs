//! Carries the protocol over an axum WebSocket.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::{SinkExt, Stream, StreamExt, future::select};
use tokio::{sync::mpsc::UnboundedReceiver, time::timeout};

use crate::protocol::{Down, Packet, Up};

/// A subscription or a held control takes under 200 bytes.
const LARGEST_MESSAGE: usize = 8 * 1024;
/// Clients acknowledge several packets a second, so a socket this quiet has lost its other end.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// The default buffers are 128 kB each, which would be most of a small flight's memory.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(2048)
        .write_buffer_size(0)
}

/// The credentials in a socket's first message.
pub async fn hello(socket: &mut WebSocket) -> Option<String> {
    match next(socket).await? {
        Up::Hello { credentials } => Some(credentials),
        _ => None,
    }
}

pub async fn refuse(mut socket: WebSocket, reason: String) {
    if socket.send(message(Down::Closed { reason }.into())).await.is_ok() {
        // Closing with unread input would reset the connection, and could lose the reason.
        let _ = timeout(Duration::from_secs(2), async { while next(&mut socket).await.is_some() {} }).await;
    }
}

/// Runs until either end stops. The hub's window is what bounds `packets`.
pub async fn pump<Delivered: Future<Output = ()>>(
    socket: WebSocket,
    mut packets: UnboundedReceiver<Packet>,
    mut deliver: impl FnMut(Up) -> Delivered,
) {
    let (mut outgoing, mut incoming) = socket.split();
    let write = std::pin::pin!(async {
        while let Some(packet) = packets.recv().await {
            outgoing.send(message(packet)).await?;
        }
        outgoing.close().await
    });
    let read = std::pin::pin!(async {
        while let Some(up) = next(&mut incoming).await {
            deliver(up).await;
        }
    });
    select(write, read).await;
}

async fn next(incoming: &mut (impl Stream<Item = Result<Message, axum::Error>> + Unpin)) -> Option<Up> {
    loop {
        match timeout(LONGEST_SILENCE, incoming.next()).await.ok()??.ok()? {
            Message::Text(text) => return serde_json::from_str(&text).ok(),
            Message::Ping(_) | Message::Pong(_) => {}
            Message::Binary(_) | Message::Close(_) => return None,
        }
    }
}

fn message(packet: Packet) -> Message {
    match packet {
        Packet::Text(text) => Message::Text(text.into()),
        Packet::Frame(bytes) => Message::Binary(bytes),
    }
}
