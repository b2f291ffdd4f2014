//! A relay between devices and a server, which can be made to misbehave.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::Host;

#[derive(Default)]
pub enum Fault {
    #[default]
    None,
    /// Carries this many more bytes, counting both directions, and then none.
    CutAfter(usize),
    /// Answers in the server's place, for those starts of requests that it has an answer to.
    Answer(Box<dyn FnMut(&str) -> Option<Vec<u8>> + Send>),
    /// Takes requests and never answers.
    Silence,
}

#[derive(Default)]
struct State {
    server: Option<SocketAddr>,
    fault: Fault,
    requests: Vec<String>,
}

pub struct Network {
    pub url: String,
    state: Arc<Mutex<State>>,
}

/// A whole HTTP reply. More headers may follow the `status`.
pub fn http_reply(status: &str, body: &str) -> Vec<u8> {
    let length = body.len();
    format!("HTTP/1.1 {status}\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{body}")
        .into()
}

impl Network {
    pub fn to(host: &Host) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State { server: Some(host.address), ..State::default() }));
        let shared = state.clone();
        thread::spawn(move || {
            listener.incoming().for_each(|client| drop(connect(client, &shared)))
        });
        Self { url, state }
    }

    /// Leads to another server, or to none. A stopped server's port may be anyone's by now.
    pub fn lead_to(&self, host: Option<&Host>) {
        self.state.lock().unwrap().server = host.map(|host| host.address);
    }

    pub fn set(&self, fault: Fault) {
        self.state.lock().unwrap().fault = fault;
    }

    /// The paths that were asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.lead_to(None);
    }
}

fn connect(client: io::Result<TcpStream>, state: &Arc<Mutex<State>>) -> io::Result<()> {
    let server = state.lock().unwrap().server.ok_or(io::ErrorKind::NotConnected)?;
    let (client, server) = (client?, TcpStream::connect(server)?);
    for (from, to) in [(client.try_clone()?, server.try_clone()?), (server, client)] {
        to.set_nodelay(true)?;
        let state = state.clone();
        thread::spawn(move || {
            carry(&from, &to, &state).ok();
            from.shutdown(Shutdown::Both).ok();
            to.shutdown(Shutdown::Both).ok();
        });
    }
    Ok(())
}

fn carry(mut from: &TcpStream, mut to: &TcpStream, shared: &Mutex<State>) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        let length = from.read(&mut buffer)?;
        let start = String::from_utf8_lossy(&buffer[..length.min(1024)]);
        let target = ["GET ", "POST ", "CONNECT "].iter().find_map(|verb| start.strip_prefix(verb));
        let mut state = shared.lock().unwrap();
        state
            .requests
            .extend(target.and_then(|rest| rest.split([' ', '?']).next()).map(str::to_owned));
        let (mut allowed, mut answer) = (length, None);
        match &mut state.fault {
            Fault::CutAfter(left) => {
                allowed = length.min(*left);
                *left -= allowed;
            }
            Fault::Answer(answerer) if target.is_some() => answer = answerer(&start),
            Fault::Silence => answer = Some(Vec::new()),
            _ => {}
        }
        drop(state);
        if let Some(answer) = answer {
            from.write_all(&answer)?;
            return io::copy(&mut from, &mut io::sink()).map(drop);
        }
        to.write_all(&buffer[..allowed])?;
        if length == 0 || allowed < length {
            return Ok(());
        }
    }
}
