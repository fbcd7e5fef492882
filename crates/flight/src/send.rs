//! What a server function calls to act for the tab that sent it.

use model::{
    command::{Command, CrewCommand, Outcome},
    id::ClientId,
    room::{Boarding, FlightCommand},
};

use crate::{Handle, Running, Token};

/// Who is calling a server function, as the server has established it.
#[derive(Clone)]
pub struct Caller {
    pub flight: Handle,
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
    let token = token.ok_or("this is for the crew's screens")?;
    flight.call(move |running| act(running, running.flight.client(&token).ok_or("this tab has not joined")?)).await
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

pub async fn board(boarding: Boarding) -> Result<(), String> {
    as_client(|running, client| running.flight.board(client, boarding)).await
}

pub async fn direct(command: Command) -> Result<Outcome, String> {
    match caller()? {
        Caller { flight, token: None } => flight.call(|running| running.flight.direct(command)).await,
        Caller { .. } => Err("only the Flight Director can do that".into()),
    }
}
