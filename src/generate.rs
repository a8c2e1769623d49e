//! A test that writes `web/src/generated`: the protocol's types, and the sentences that the pages must translate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use serde_json::json;

use crate::protocol::catalogue::{Catalogue, NOTE};
use crate::{duels, games, gateway, room};

fn catalogue() -> Catalogue {
    let mut all = Catalogue::default();
    all.include(&gateway::COMMANDS.0.catalogue);
    all.include(&duels::COMMANDS.0.catalogue);
    all.include(&room::COMMANDS.0.catalogue);
    games::types().for_each(|game| all.include(&game.commands.catalogue));
    all
}

/// Collects every `say!` template under `path`, except in tests, with the folders that use it.
fn find_templates(path: &Path, found: &mut BTreeMap<String, BTreeSet<String>>) {
    if ["tests", "conformance", "generate"]
        .iter()
        .any(|test| path.file_stem().unwrap().to_string_lossy().ends_with(test))
    {
        return;
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| find_templates(&entry.unwrap().path(), found));
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return;
    }
    let owner = match Vec::from_iter(path.iter().map(|part| part.to_str().unwrap()))[..] {
        [_, "games", game, _, ..] => game,
        [_, "duels", ..] => "duels",
        _ => "room",
    };
    let source = fs::read_to_string(path).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code: String = lines.map(str::trim).filter(|line| !line.starts_with("//")).collect();
    for call in code.split("say!(").skip(1).filter(|call| !call.starts_with('@')) {
        let template: String = match serde_json::Deserializer::from_str(call).into_iter().next() {
            Some(Ok(template)) => template,
            _ => panic!("{} has a template that is not a plain string", path.display()),
        };
        let is_name = |hole: &str| !hole.is_empty() && hole.bytes().all(|byte| byte.is_ascii_lowercase());
        let mut holes = template.split('{').skip(1).map(|rest| rest.split_once('}'));
        assert!(holes.all(|hole| hole.is_some_and(|(hole, _)| is_name(hole))), "a hole is one word: {template}");
        found.entry(template).or_default().insert(owner.to_owned());
    }
}

/// One TypeScript type for each game, one for the duels service, and one for the rest and for shared sentences.
fn sentences() -> String {
    let (mut found, mut by_type) = (BTreeMap::new(), BTreeMap::<_, String>::new());
    find_templates(Path::new("src"), &mut found);
    for (template, owners) in &found {
        let owner = owners.first().filter(|_| owners.len() == 1).map_or("room", String::as_str);
        let name: String = owner.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        *by_type.entry(name + "Sentence").or_default() += &format!("\n  | {}", json!(template));
    }
    let types: String = by_type.iter().map(|(name, union)| format!("\nexport type {name} ={union};\n")).collect();
    format!("{NOTE}{types}\nexport type Sentence = {};\n", Vec::from_iter(by_type.into_keys()).join(" | "))
}

/// Writes only the files that differ. Touching an unchanged one would make Cargo rebuild the pages and the program.
#[test]
fn write_what_has_changed() {
    let folder = env::var("GENERATED_DIR").unwrap_or_else(|_| "web/src/generated".to_owned());
    let mut files = catalogue().files();
    files.insert("sentences.ts".to_owned(), sentences());
    for old in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        if !files.contains_key(&*old.file_name().to_string_lossy()) {
            fs::remove_file(old.path()).unwrap();
        }
    }
    for (path, text) in files.into_iter().map(|(name, text)| (Path::new(&folder).join(name), text)) {
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(path, text).unwrap();
        }
    }
}

#[test]
#[should_panic = "room:lock is declared twice"]
fn a_game_cannot_take_the_name_of_another_command() {
    use crate::protocol::{Command, Who};

    #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS)]
    struct Clash {}
    impl Command for Clash {
        const NAME: &str = "room:lock";
        type Ack = ();
    }
    let mut new_game = Catalogue::default();
    new_game.add_command::<Clash, ()>(Who::Host);
    catalogue().include(&new_game);
}
