//! The only addresses that the server may call. It is pure, so it is tested without sending anything.

use url::Url;

use crate::model::{Refusal, say};

const SCRIPTS: &str = "https://script.google.com";
/// Where a script's answer is fetched from.
const ANSWERS: &str = "https://script.googleusercontent.com";

/// With `Some`, that origin is the only one allowed, in place of Google's two.
#[derive(Debug, Clone)]
pub struct Guard(pub Option<String>);

impl Guard {
    /// Checked for every request and every redirect.
    pub fn allows(&self, url: &Url) -> bool {
        let origin = url.origin().ascii_serialization();
        let plain = matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none();
        plain && self.0.as_ref().map_or([SCRIPTS, ANSWERS].contains(&origin.as_str()), |only| *only == origin)
    }

    /// The address of a deployed script, without anything after its path.
    pub fn script_url(&self, typed: &str) -> Result<Url, Refusal> {
        let wanted = self.0.as_ref().map_or(format!("{SCRIPTS}/macros/s/…/exec"), |origin| format!("{origin}/…"));
        let wrong =
            || Refusal::invalid(say!("url must be the web app's address, which looks like {wanted}", wanted = &wanted));
        let mut url = Url::parse(typed.trim()).ok().filter(|url| self.allows(url)).ok_or_else(wrong)?;
        url.set_query(None);
        url.set_fragment(None);
        let path: Vec<_> = url.path().split('/').skip(1).collect();
        match path[..] {
            _ if self.0.is_some() => Ok(url),
            [.., "dev"] => Err(Refusal::invalid(say!(
                "That is a test deployment, which needs a login. Use the address that ends in /exec."
            ))),
            ["macros", "s", _, "exec"] | ["a", "macros", _, "s", _, "exec"] if url.as_str().starts_with(SCRIPTS) => {
                Ok(url)
            }
            _ => Err(wrong()),
        }
    }
}

/// A spreadsheet's id, by itself or from its address.
pub fn sheet_id(typed: &str) -> Result<String, Refusal> {
    let in_address = typed.split_once("/d/").and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
    let id = in_address.unwrap_or(typed).trim();
    let plausible =
        (1..=200).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    plausible
        .then(|| id.to_owned())
        .ok_or_else(|| Refusal::invalid(say!("sheetId must be the spreadsheet's address, or the id in it.")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(guard: &Guard, url: &str) -> bool {
        guard.allows(&Url::parse(url).unwrap())
    }

    #[test]
    fn only_googles_two_origins_may_be_called() {
        for url in
            ["https://script.google.com/macros/s/x/exec", "https://SCRIPT.googleusercontent.com:443/macros/echo?a=b"]
        {
            assert!(allowed(&Guard(None), url), "{url}");
        }
        for url in [
            "http://script.google.com/",
            "https://script.google.com:8443/",
            "https://script.google.com.example.test/",
            "https://script.google.com@example.test/",
            "https://user@script.google.com/",
            "https://example.test/script.google.com",
            "https://accounts.google.com/",
            "blob:https://script.google.com/x",
            "http://127.0.0.1/",
            "file:///x",
        ] {
            assert!(!allowed(&Guard(None), url), "{url}");
        }
    }

    #[test]
    fn fuzz_addresses() {
        crate::fuzz::text(
            2000,
            &["https://script.google.com/macros/s/ID/exec", "https://docs.google.com/d/1a/edit"],
            |typed| {
                assert!(
                    Guard(None)
                        .script_url(typed)
                        .ok()
                        .is_none_or(|url| url.as_str().starts_with("https://script.google.com/"))
                );
                assert!(sheet_id(typed).ok().is_none_or(|id| !id.contains(['/', '?', '.'])));
            },
        );
    }

    #[test]
    fn a_chosen_origin_replaces_them() {
        let guard = Guard(Some("http://127.0.0.1:9".to_owned()));
        let urls =
            ["http://127.0.0.1:9/exec", "http://127.0.0.1:90/", "http://localhost:9/", "https://script.google.com/"];
        assert_eq!(urls.map(|url| allowed(&guard, url)), [true, false, false, false]);
    }

    #[test]
    fn a_script_address_is_a_deployment() {
        let read =
            |path: &str| Guard(None).script_url(&format!(" {SCRIPTS}{path}")).map(|url| url.path().to_owned()).ok();
        assert_eq!(read("/macros/s/ID/exec?x=1#y").as_deref(), Some("/macros/s/ID/exec"));
        assert!(read("/a/macros/school.test/s/ID/exec").is_some());
        assert_eq!(["/macros/s/ID/dev", "/macros/s/ID/exec/endRound", "/home"].map(read), [None, None, None]);
        assert_eq!(sheet_id("https://docs.google.com/spreadsheets/d/1a-B_c/edit#gid=0").as_deref(), Ok("1a-B_c"));
        assert!(sheet_id("my sheet").is_err());
    }
}
