//! A server process, and its HTTP interface.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
};

use model::room::FlightSummary;
use serde_json::{Value, json};
use ureq::{Agent, http};

pub const KEY: &str = "test-key";

pub struct Server {
    child: Child,
    pub origin: String,
    agent: Agent,
}

pub struct Answer {
    pub status: u16,
    pub headers: http::HeaderMap,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("{} is not JSON: {}", self.status, self.text()))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }
}

impl Server {
    pub fn start(executable: impl AsRef<Path>, data: &Path) -> Self {
        Self::start_with(Command::new(executable.as_ref()), data)
    }

    /// Starts a command that becomes the server, and waits until it answers.
    pub fn start_with(mut command: Command, data: &Path) -> Self {
        command.args(["--bind", "127.0.0.1", "--port", "0", "--data"]).arg(data).env("IRONBRIDGE_DIRECTOR_KEY", KEY);
        let mut child = command.stdout(Stdio::piped()).spawn().expect("the executable starts");
        let line = BufReader::new(child.stdout.take().expect("it was piped")).lines().next();
        let origin = line.and_then(|line| Some(line.ok()?.strip_prefix("Server running on ")?.to_owned()));
        let agent = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None).build().into();
        Self { child, origin: origin.expect("the server says where it is"), agent }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Resident memory in bytes, on Linux.
    pub fn memory(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB"))?;
        Some(kilobytes.parse::<f64>().ok()? * 1024.0)
    }

    /// Sends a signal, such as `TERM` or `KILL`, without waiting.
    pub fn signal(&self, name: &str) {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status();
        assert!(kill.is_ok_and(|status| status.success()));
    }

    pub fn stop(mut self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.child.wait().expect("it was started")
    }

    /// A request whose answer is still to be read. None if the server is gone.
    pub fn open(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Option<http::Response<ureq::Body>> {
        let request = http::Request::builder().method(method).uri(format!("{}{path}", self.origin));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        if method == "POST" { self.agent.run(request.body(body).ok()?) } else { self.agent.run(request.body(()).ok()?) }
            .ok()
    }

    pub fn try_request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Option<Answer> {
        let (parts, body) = self.open(method, path, headers, body)?.into_parts();
        Some(Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            body: body.into_with_config().read_to_vec().ok()?,
        })
    }

    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        self.try_request(method, path, headers, body).unwrap_or_else(|| panic!("{method} {path} got no answer"))
    }

    /// A call with the director's key, to a path under `/api`.
    pub fn try_api(&self, method: &str, path: &str, body: &[u8]) -> Option<Answer> {
        self.try_request(method, &format!("/api{path}"), &[("authorization", &format!("Bearer {KEY}"))], body)
    }

    pub fn api(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        self.try_api(method, path, body).unwrap_or_else(|| panic!("{method} {path} got no answer"))
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.api("GET", path, &[]).ok()
    }

    pub fn launch(&self, name: &str) -> FlightSummary {
        let body = json!({"name": name, "seed": 1}).to_string();
        serde_json::from_value(self.api("POST", "/flights", body.as_bytes()).ok()).expect("it answers with the flight")
    }

    pub fn command(&self, flight: &str, command: &Value) -> Answer {
        self.api("POST", &format!("/flights/{flight}/commands"), command.to_string().as_bytes())
    }

    #[track_caller]
    pub fn objects(&self, flight: &str) -> Value {
        self.get(&format!("/flights/{flight}/objects"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
