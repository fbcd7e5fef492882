//! The director may give any command, so every core shares one send.

use live::send::Sent;
use model::command::{Command, Outcome};
use server_fn::codec::Json;
use server_fn_macro_default::server;

#[server(prefix = "/send", endpoint = "core/command", input = Json, client = live::send::Client)]
pub async fn send_command(command: Command) -> Sent<Outcome> {
    Ok(::flight::send::direct(command).await)
}
