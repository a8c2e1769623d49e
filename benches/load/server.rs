//! A server under test, pinned to the first core, and what Linux says that it has used.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Parlour,
    Node,
}

pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    pub fn start(kind: Kind, data: &Path) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).expect("a free port").port();
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).stdout(Stdio::null());
        match kind {
            Kind::Node => command.args(["node", "web/tests/bench/baseline.mjs", &port.to_string()]),
            Kind::Parlour => {
                command.args([
                    env!("CARGO_BIN_EXE_parlour"),
                    "--no-rate-limits",
                    "--bind",
                    &format!("127.0.0.1:{port}"),
                ]);
                command.arg("--data").arg(data)
            }
        };
        let server = Self { process: command.spawn().expect("taskset is installed"), port };
        let started = Instant::now();
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(started.elapsed() < Duration::from_secs(30), "the server did not start");
            std::thread::sleep(Duration::from_millis(5));
        }
        server
    }

    /// User and system time of all its threads, those that have ended included.
    pub fn cpu_micros(&self) -> f64 {
        const TICK_MICROS: f64 = 10_000.0;
        let stat = self.read("stat");
        let fields: Vec<_> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
        fields[11..=12].iter().map(|ticks| ticks.parse::<f64>().expect("a count of ticks") * TICK_MICROS).sum()
    }

    pub fn resident_mib(&self) -> f64 {
        let status = self.read("status");
        let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
        kib.map(|kib: f64| kib / 1024.0).expect("Linux gives a resident size")
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).expect("the server is running")
    }
}

/// It ends as in a crash.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
