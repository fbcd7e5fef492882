//! `ironbridge serve`: starting up, the routes, and stopping.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Context, Error};
use axum::{Router, middleware, serve::ListenerExt};
use flight::Hangar;
use tokio::net::TcpListener;

use crate::{access, address::Address, api, body, key::Key, limiter::Limiter, link, pages, site};

/// The work is in each flight's own thread; these only move bytes.
const MOST_WORKERS: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Set IRONBRIDGE_DIRECTOR_KEY to choose the director's key. Otherwise one is made and kept.")]
pub struct Options {
    /// The address to listen on; 127.0.0.1 keeps the server to this computer
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0")]
    bind: String,
    /// 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 4747)]
    port: u16,
    /// The folder for flights [default: ironbridge, in your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub struct Server {
    pub hangar: Hangar,
    pub key: Key,
    pub address: Address,
    /// Apart, so that a room mistyping its code cannot slow the director's scripts.
    pub wrong_keys: Limiter,
    pub wrong_codes: Limiter,
}

pub type Shared = Arc<Server>;

pub fn run(options: Options) -> anyhow::Result<()> {
    // The log may be on the very disk that is full, and failing to write to it must not stop a flight being saved.
    tracing_subscriber::fmt()
        .log_internal_errors(false)
        .with_writer(io::stderr)
        .without_time()
        .with_target(false)
        .init();
    let own_folder = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("ironbridge"));
    let data = options.data.or_else(own_folder).context("this user has no home folder: name one with --data")?;
    let content = plugins::built_in().map_err(Error::msg)?;
    let hangar = Hangar::open(&data, content, app::panels()).map_err(Error::msg)?;
    let key = Key::load(&data)?;

    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, MOST_WORKERS));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let served = runtime.block_on(serve(&options.bind, options.port, hangar.clone(), key));
    let closed = hangar.close().map_err(Error::msg);
    runtime.shutdown_background();
    served.and(closed)
}

async fn serve(bind: &str, port: u16, hangar: Hangar, key: Key) -> anyhow::Result<()> {
    let listener = TcpListener::bind((bind.trim_matches(['[', ']', ' ']), port)).await;
    let listener = listener.with_context(|| format!("cannot listen on {bind}, port {port}"))?;
    let address = Address::new(listener.local_addr()?);
    let stop = stop_signal()?;
    let (own, crew) = (address.own(), address.for_crew());
    let greeting = format!("Server running on {own}\nFlight Director: {own}{}\nCrew: {crew}\n", key.sign_in_path());

    let (wrong_keys, wrong_codes) = Default::default();
    let server = Arc::new(Server { hangar: hangar.clone(), key, address, wrong_keys, wrong_codes });
    let routes = Router::new().merge(pages::routes(&server)).merge(link::routes()).nest("/api", api::routes(&server));
    let routes = routes
        .fallback(site::file)
        .layer(middleware::from_fn(access::same_site))
        .layer(middleware::from_fn(body::read_first))
        .with_state(server);
    let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
    tokio::spawn(axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).into_future());

    // Whoever started the server may have stopped listening to it, which is no reason to fail.
    let _ = io::stdout().write_all(greeting.as_bytes());
    tokio::spawn(async move {
        hangar
            .list()
            .await
            .into_iter()
            .flat_map(|listing| listing.damaged)
            .for_each(|save| tracing::warn!("{}", save.error));
    });
    stop.await;
    Ok(())
}

/// Listens from the moment it is called, so that no signal after the greeting is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut close) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = close.recv() => {} }
    })
}
