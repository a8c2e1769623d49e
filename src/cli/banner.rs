//! What the server prints when it is ready.

use std::net::SocketAddr;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::shows_colour;

/// Black on white whatever the terminal's theme, since some scanners cannot read a negative.
const PAPER: (&str, &str) = ("\x1b[30;107m", "\x1b[0m");

/// Where a browser on this machine finds the server.
pub fn host_origin(bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() { format!("http://localhost:{}", bound.port()) } else { format!("http://{bound}") }
}

/// `data` is where games are kept, if they are.
pub fn render(bound: SocketAddr, origins: &[String], data: Option<&str>, others_can_host: bool) -> String {
    let on_localhost = bound.ip().is_unspecified() || bound.ip().is_loopback();
    let mut lines = vec![String::new(), format!("Parlour {} is ready.", env!("CARGO_PKG_VERSION")), String::new()];
    lines.push(format!("Host a room:     {}", host_origin(bound)));
    for (index, origin) in origins.iter().enumerate() {
        lines.push(format!("{:<17}{origin}", if index == 0 { "Phones join at:" } else { "or at:" }));
    }
    lines.extend(data.map(|data| format!("Data:            {data}")));
    lines.push(String::new());

    if let Some(best) = origins.first() {
        if best.starts_with("http://127.") || best.starts_with("http://[::1]") {
            lines.push(match bound.ip().is_loopback() {
                true => {
                    "Phones cannot connect: the server listens on this machine only. Leave out --bind to let them in."
                        .to_owned()
                }
                false => {
                    "Phones cannot connect yet: this machine is on no network. Join the Wi-Fi, or start a hotspot."
                        .to_owned()
                }
            });
        }
        lines.extend(qr_lines(best));
    }
    if !on_localhost && !others_can_host {
        lines.push(
            "Nobody can create a room at this address. Set PARLOUR_ADMIN_PASSPHRASE, or use --open-rooms.".to_owned(),
        );
    }
    let after = data.map_or("Nothing is kept.", |_| "Games go on from where they were when you start it again.");
    lines.push(format!("Press Ctrl+C to stop. {after}"));
    lines.iter().map(|line| format!("  {line}").trim_end_matches(' ').to_owned() + "\n").collect()
}

fn qr_lines(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(url) else { return vec![] };
    let (on, off) = if shows_colour(&std::io::stdout()) { PAPER } else { ("", "") };
    let picture = code.render::<Dense1x2>().build();
    picture.lines().map(|line| format!("{on}{line}{off}")).chain([String::new()]).collect()
}
