//! What every part of the benchmark needs: many phones at once, and figures by name.

use std::time::Duration;

use tokio::time::Instant;

/// Connections that are being made at any one time.
pub const ARRIVING_AT_ONCE: usize = 500;

pub type Figures = Vec<(&'static str, f64)>;

/// Runs a task for each item, at most `at_once` at a time, and gives the results in order.
pub async fn each<T, F>(
    items: impl IntoIterator<Item = T>,
    at_once: usize,
    work: impl Fn(usize, T) -> F,
) -> Vec<F::Output>
where
    F: Future<Output: Send> + Send + 'static,
{
    let mut tasks = tokio::task::JoinSet::new();
    let mut done = vec![];
    for (index, item) in items.into_iter().enumerate() {
        if tasks.len() >= at_once {
            done.extend(tasks.join_next().await.map(|result| result.expect("a phone failed")));
        }
        let task = work(index, item);
        tasks.spawn(async move { (index, task.await) });
    }
    done.extend(tasks.join_all().await);
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, output)| output).collect()
}

pub fn millis(span: Duration) -> f64 {
    span.as_secs_f64() * 1000.0
}

pub fn since(start: Instant) -> f64 {
    millis(start.elapsed())
}

pub fn quantile(mut values: Vec<f64>, part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * part).round() as usize]
}
