//! Calling the Apps Script. It runs on the first request, and its answer comes from a second address.

use std::sync::OnceLock;
use std::time::Duration;

use reqwest::header::{CONTENT_TYPE, LOCATION};
use reqwest::{Client, Response, redirect};
use serde_json::Value;
use url::Url;

use super::guard::Guard;
use crate::model::{Sentence, say};

const MAX_HOPS: usize = 5;
/// A script can wait half a minute for its lock before it starts.
const PATIENCE: Duration = Duration::from_secs(60);
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
/// Enough for the leaderboard of a full room.
const MAX_ANSWER_BYTES: usize = 16 << 20;
const MAX_ERROR_CHARACTERS: usize = 300;
/// The same in every release of the script.
const WRONG_SECRET: &str = "That is not its secret.";

/// Why a call may not have worked, for the host to read. It holds no address and no secret.
pub type Problem = Sentence;

pub struct Script {
    guard: Guard,
    /// Made when first needed, since most servers never call anything.
    client: OnceLock<Result<Client, Problem>>,
}

impl Script {
    pub fn new(guard: Guard) -> Self {
        Self { guard, client: OnceLock::new() }
    }

    pub fn guard(&self) -> &Guard {
        &self.guard
    }

    /// Google sends errors and login pages with status 200, so only JSON that says `ok` is a success.
    pub async fn call(&self, url: &str, action: &str, body: &Value) -> Result<Value, Problem> {
        let mut url = self.guard.script_url(url).map_err(|refusal| refusal.sentence)?;
        url.query_pairs_mut().append_pair("action", action);
        let text = read(self.follow(url, body).await?).await?;
        let answer: Value = serde_json::from_slice(&text).unwrap_or_default();
        match (&answer["ok"], answer["error"].as_str()) {
            (Value::Bool(true), _) => Ok(answer),
            (_, Some(WRONG_SECRET)) => Err(say!(
                "The script says that this is not its secret. Choose Edit, and give the one at the top of the script."
            )),
            (_, Some(error)) => {
                let error: String = error.chars().take(MAX_ERROR_CHARACTERS).collect();
                Err(say!("The script says: {error}", error))
            }
            _ => Err(say!(
                "Google sent a page instead of the script's answer. It may be busy, or the script may not be deployed for Anyone."
            )),
        }
    }

    /// Only the first request has the body, and so the secret.
    async fn follow(&self, mut url: Url, body: &Value) -> Result<Response, Problem> {
        let client = self.client.get_or_init(|| self.connect()).as_ref().map_err(Problem::clone)?;
        let mut request = client.post(url.clone()).header(CONTENT_TYPE, "application/json").body(body.to_string());
        for _ in 0..MAX_HOPS {
            let response = request.send().await.map_err(unreachable)?;
            let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection());
            let Some(location) = location else { return Ok(response) };
            let next = location.to_str().ok().and_then(|location| url.join(location).ok());
            url = next.filter(|next| self.guard.allows(next)).ok_or(say!(
                "The script sent Parlour elsewhere, probably to log in. Deploy it with access for Anyone."
            ))?;
            request = client.get(url.clone());
        }
        Err(say!("The script's address redirects too often."))
    }

    fn connect(&self) -> Result<Client, Problem> {
        let builder = Client::builder().redirect(redirect::Policy::none()).referer(false);
        let builder = builder.timeout(PATIENCE).connect_timeout(CONNECT_PATIENCE);
        // A school may need its proxy to reach Google, but a chosen origin is reached directly.
        let builder = if self.guard.0.is_some() { builder.no_proxy() } else { builder };
        builder
            .build()
            .map_err(|error| say!("This machine cannot make secure connections: {cause}.", cause = error.to_string()))
    }
}

async fn read(mut response: Response) -> Result<Vec<u8>, Problem> {
    let mut bytes = vec![];
    while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
        bytes.extend(chunk);
        if bytes.len() > MAX_ANSWER_BYTES {
            return Err(say!("The script's answer is too large."));
        }
    }
    Ok(bytes)
}

fn unreachable(error: reqwest::Error) -> Problem {
    if error.is_timeout() { silent() } else { offline() }
}

pub fn silent() -> Problem {
    say!("Google did not answer in time.")
}

fn offline() -> Problem {
    say!("Google cannot be reached. Check this computer's internet connection.")
}

/// Whether the problem will end by itself with the outage. Any other may need the host.
pub fn will_pass(problem: &Problem) -> bool {
    [silent(), offline()].contains(problem)
}
