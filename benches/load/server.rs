//! A server under test, and what Linux says that it has used.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
/// `scripts/bench-load` provides these two.
const FIRST_RELEASE: &str = "target/first-release/target/release/parlour";
const BUN: &str = "e2e/bench/baseline/node_modules/.bin/bun";
const FIRST_CORE: &str = "0";
const BOTH_CORES: &str = "0,1";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Parlour,
    FirstRelease,
    Node,
    Bun,
}

pub struct Server {
    process: Child,
    pub port: u16,
    /// The signal that ends it, and any children, as in a crash.
    fatal: &'static str,
}

impl Server {
    pub fn start(kind: Kind, data: &Path) -> Self {
        Self::launch(FIRST_CORE, "KILL", |command, port| match kind {
            Kind::Node => command.args(["node", "e2e/bench/baseline/node.mjs", port]),
            Kind::Bun => command.args([BUN, "e2e/bench/baseline/bun.mjs", port]),
            Kind::FirstRelease => parlour(command, FIRST_RELEASE, port).arg("--data").arg(data),
            Kind::Parlour => parlour(command, PARLOUR, port).arg("--data").arg(data),
        })
    }

    pub fn node(flags: &[String]) -> Self {
        Self::launch(FIRST_CORE, "KILL", |command, port| {
            parlour(command, PARLOUR, port).args(flags).env("PARLOUR_LOG", "warn")
        })
    }

    pub fn postgres(folder: &Path) -> Self {
        Self::launch(BOTH_CORES, "QUIT", |command, port| {
            command.arg("scripts/postgres").arg(folder).arg(port).stderr(Stdio::null())
        })
    }

    pub fn redis() -> Self {
        Self::launch(BOTH_CORES, "KILL", |command, port| {
            command.args(["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""])
        })
    }

    pub fn terminate(&self) {
        self.signal("TERM");
    }

    /// User and system time of all its threads and children, those that have ended included.
    pub fn cpu_micros(&self) -> f64 {
        const TICK_MICROS: f64 = 10_000.0;
        ticks(&self.process.id().to_string()) * TICK_MICROS
    }

    pub fn resident_mib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).expect("the server is running");
        let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
        kib.map(|kib: f64| kib / 1024.0).expect("Linux gives a resident size")
    }

    fn launch(
        cores: &str,
        fatal: &'static str,
        program: impl for<'a> Fn(&'a mut Command, &str) -> &'a mut Command,
    ) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).expect("a free port").port();
        let process =
            program(Command::new("taskset").args(["-c", cores]).stdout(Stdio::null()), &port.to_string()).spawn();
        let (server, started) = (Self { process: process.expect("taskset is installed"), port, fatal }, Instant::now());
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(started.elapsed() < Duration::from_secs(30), "the server did not start");
            std::thread::sleep(Duration::from_millis(5));
        }
        server
    }

    fn signal(&self, name: &str) {
        let _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]).status();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.signal(self.fatal);
        let _ = self.process.wait();
    }
}

fn parlour<'a>(command: &'a mut Command, binary: &str, port: &str) -> &'a mut Command {
    command.args([binary, "--no-rate-limits", "--bind", &format!("127.0.0.1:{port}")])
}

fn ticks(process: &str) -> f64 {
    let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let stat = read("stat");
    let own = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
    let own: f64 = own.map(|ticks| ticks.parse::<f64>().expect("a count of ticks")).sum();
    own + read(&format!("task/{process}/children")).split_whitespace().map(ticks).sum::<f64>()
}

/// On the build folder's disk, since the system's temporary folder may be in memory, where a sync costs nothing.
pub fn scratch() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("the build folder can be written")
}
