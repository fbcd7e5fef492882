//! What a server function calls to act for the tab that sent it.

use model::{
    command::{Command, CrewCommand, Outcome},
    desk::Picture,
    id::ClientId,
    room::{Boarding, FlightCommand},
    value::Name,
};

use crate::{Handle, Running, Token};

/// Who is calling a server function, as the server has established it.
#[derive(Clone)]
pub struct Caller {
    /// None if the caller's join code is no open flight's.
    pub flight: Option<Handle>,
    /// None for the director.
    pub token: Option<Token>,
}

tokio::task_local! {
    static CALLER: Caller;
}

impl Caller {
    /// Runs a server function on this caller's behalf.
    pub async fn scope<T>(self, function: impl Future<Output = T>) -> T {
        CALLER.scope(self, function).await
    }
}

fn caller() -> Result<Caller, String> {
    CALLER.try_get().map_err(|_| "this call names no flight".into())
}

async fn as_client<T: Send + 'static>(
    act: impl FnOnce(&mut Running, ClientId) -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    let Caller { flight, token } = caller()?;
    // A wrong code and an unknown token get the same answer, so sends give no way to find a code.
    const STRANGER: &str = "this tab has not joined the flight";
    let (flight, token) = flight.zip(token).ok_or(STRANGER)?;
    flight.call(move |running| act(running, running.flight.client(&token).ok_or(STRANGER)?)).await
}

/// Works a control on the caller's own ship.
pub async fn crew(command: impl Into<CrewCommand>) -> Result<Outcome, String> {
    let command = command.into();
    as_client(|running, client| running.check_link(client).and_then(|()| running.flight.crew_command(client, command)))
        .await
}

/// Pauses, resumes or retries a flight that has no director.
pub async fn control(command: FlightCommand) -> Result<Outcome, String> {
    as_client(|running, client| running.check_link(client).and_then(|()| running.flight.crew_control(client, command)))
        .await
}

/// The picture of one of the documents of the caller's ship. It is too large to hold up the socket with.
pub async fn picture(title: Name) -> Result<Picture, String> {
    as_client(move |running, client| running.flight.picture_for(client, &title)).await
}

pub async fn board(boarding: Boarding) -> Result<(), String> {
    as_client(|running, client| running.flight.board(client, boarding)).await
}

pub async fn direct(command: Command) -> Result<Outcome, String> {
    match caller()? {
        Caller { flight: Some(flight), token: None } => flight.call(|running| running.flight.direct(command)).await,
        Caller { .. } => Err("only the Flight Director can do that".into()),
    }
}
