//! Parlour, its first release and two baselines, under the same load on loopback. It prints Markdown.
//!
//! The server has the first core to itself, and the phones the second.

mod cluster;
mod crowd;
mod duels;
mod hall;
mod history;
mod lecture;
mod phone;
mod server;
mod whole_round;

use std::process::{Command, ExitCode, Stdio};

use crowd::{Figures, quantile};
use hall::Hall;
use server::Kind;
use tokio::sync::OnceCell;

const PLAYERS: usize = 10_000;
const AGAINST_NODE: [(&str, f64); 2] = [("CPU for each pick, µs", 0.6), ("Idle memory, MiB", 0.3)];
const AGAINST_BUN: [(&str, f64); 2] = [("Last phone has the reveal, ms", 1.0), ("Memory, MiB", 1.0)];
const AGAINST_A_TENTH: [(&str, f64); 2] =
    [("CPU for each pick, µs", 1.5), ("CPU for a player to join, pick and hear, µs", 1.5)];

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let runs = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(5);
    let parts: Vec<_> = arguments.iter().filter(|argument| argument.parse::<usize>().is_err()).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|given| *given == part);
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(0);
    assert!(files >= PLAYERS as u64 + 1000, "this needs a limit of 11,000 open files, and has {files}");
    let pin =
        Command::new("taskset").args(["-pc", "1", &std::process::id().to_string()]).stdout(Stdio::null()).status();
    assert!(pin.is_ok_and(|status| status.success()), "this needs taskset, and two cores");
    if let Ok(release) = std::env::var(whole_round::RELEASE) {
        whole_round::play_one(release.parse().expect("a release's number")).await;
        return ExitCode::SUCCESS;
    }

    let mut met = true;
    let (hall, classes) = (OnceCell::new(), OnceCell::new());
    let hall = async || hall.get_or_init(|| Hall::prepare(PLAYERS, PLAYERS)).await;
    let classes = async || classes.get_or_init(|| Hall::prepare(PLAYERS, 30)).await;
    let lecture = async |(hall, kind, views)| lecture::play(hall, kind, views).await;
    for (part, title) in [("one", "10,000 players in one room"), ("rooms", "10,000 players in rooms of 30")] {
        if wanted(part) {
            let hall = if part == "one" { hall().await } else { classes().await };
            let contenders = [Kind::Parlour, Kind::Node, Kind::Bun].map(|kind| (hall, kind, false));
            let [ours, node, bun] = interleave(runs, contenders, lecture).await;
            met &= print(title, &["Parlour", "Node"], &[ours.clone(), node], Some(&AGAINST_NODE));
            met &= print(title, &["Parlour", "Bun"], &[ours, bun], Some(&AGAINST_BUN));
        }
    }
    if wanted("round") {
        let mut both = [vec![], vec![]];
        for _ in 0..runs {
            both.iter_mut().zip(whole_round::play_both()).for_each(|(runs, figures)| runs.push(figures));
        }
        let (heads, target) = (["Parlour", "First release"], [(whole_round::CPU, 0.35)]);
        met &= print("A whole round for 10,000 pages", &heads, &both.map(medians), Some(&target));
    }
    let small;
    if wanted("scale") {
        small = Hall::prepare(PLAYERS / 10, PLAYERS).await;
        let columns = interleave(runs, [hall().await, &small].map(|hall| (hall, Kind::Parlour, false)), lecture).await;
        met &= print("One room of 10,000 and of 1,000", &["10,000", "1,000"], &columns, Some(&AGAINST_A_TENTH));
    }
    if wanted("views") {
        let contenders = [hall().await, classes().await].map(|hall| (hall, Kind::Parlour, true));
        let columns = interleave(runs, contenders, lecture).await;
        print("10,000 players, each with a view", &["One room", "Rooms of 30"], &columns, None);
    }
    if wanted("cluster") {
        let contenders = [(classes().await, false), (classes().await, true), (hall().await, true)];
        let columns = interleave(runs, contenders, async |(hall, relayed)| cluster::play(hall, relayed).await).await;
        let heads = ["Rooms of 30, on the owner", "Rooms of 30, relayed", "One room, relayed"];
        print("10,000 players on a cluster", &heads, &columns, None);
    }
    if wanted("duels") {
        print("2,000 duels at once", &["Parlour"], &[duels::play().await], None);
    }
    if wanted("history") {
        let heads = history::STOPS.map(|stop| format!("Round {stop}"));
        print("A long history", &heads.each_ref().map(String::as_str), &history::play().await, None);
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Each contender's median figures, from runs that take turns.
async fn interleave<T: Copy, const N: usize>(
    runs: usize,
    contenders: [T; N],
    play: impl AsyncFn(T) -> Figures,
) -> [Figures; N] {
    let mut all = [const { vec![] }; N];
    for _ in 0..runs {
        for (results, contender) in all.iter_mut().zip(contenders) {
            results.push(play(contender).await);
        }
    }
    all.map(medians)
}

fn medians(runs: Vec<Figures>) -> Figures {
    let median = |row: usize| quantile(runs.iter().map(|figures| figures[row].1).collect(), 0.5);
    runs[0].iter().enumerate().map(|(row, (name, _))| (*name, median(row))).collect()
}

/// Given `targets`, it adds the ratio of two columns. Returns whether every ratio is within its target.
fn print(title: &str, heads: &[&str], columns: &[Figures], targets: Option<&[(&str, f64)]>) -> bool {
    let (mut heads, compared, targets) = (heads.to_vec(), targets.is_some(), targets.unwrap_or_default());
    heads.extend(compared.then_some("Ratio").into_iter().chain((!targets.is_empty()).then_some("Target")));
    println!("\n### {title}\n\n| | {} |\n|---|{}", heads.join(" | "), "---:|".repeat(heads.len()));
    let mut met = true;
    for (row, (name, first)) in columns[0].iter().enumerate() {
        let shown = |value: f64| format!("{value:.*}", usize::from(value < 100.0));
        let mut cells: Vec<_> = columns.iter().map(|figures| shown(figures[row].1)).collect();
        if compared && let [_, other] = columns {
            let ratio = first / other[row].1;
            let target = targets.iter().find(|(wanted, _)| wanted == name).map(|(_, target)| *target);
            met &= target.is_none_or(|target| ratio <= target);
            let verdict = |target: f64| format!("{target}{}", if ratio <= target { "" } else { ", missed" });
            cells.push(format!("{ratio:.2}"));
            cells.extend((!targets.is_empty()).then(|| target.map(verdict).unwrap_or_default()));
        }
        println!("| {name} | {} |", cells.join(" | "));
    }
    met
}
