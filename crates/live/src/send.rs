//! Sends: server functions that carry the tab's credentials and answer with a result or a reason.

use std::cell::RefCell;

use bytes::Bytes;
use futures_util::{Sink, Stream};
use server_fn::{
    ServerFnError,
    client::{self, browser::BrowserClient},
    request::browser::BrowserRequest,
    response::browser::BrowserResponse,
};

use crate::protocol::CREDENTIALS_HEADER;

/// The outer error is a failure to get through. The inner one is a refusal, which is a normal answer.
pub type Sent<T> = Result<Result<T, String>, ServerFnError>;

thread_local! {
    pub(crate) static CREDENTIALS: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The `client` of every send.
pub struct Client;

impl client::Client<ServerFnError> for Client {
    type Request = BrowserRequest;
    type Response = BrowserResponse;

    fn send(request: BrowserRequest) -> impl Future<Output = Result<BrowserResponse, ServerFnError>> + Send {
        CREDENTIALS.with_borrow(|credentials| request.headers().set(CREDENTIALS_HEADER, credentials));
        <BrowserClient as client::Client<ServerFnError>>::send(request)
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static, impl Sink<Bytes> + Send + 'static),
            ServerFnError,
        >,
    > + Send {
        <BrowserClient as client::Client<ServerFnError>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as client::Client<ServerFnError>>::spawn(future);
    }
}
