//! Everything that has been declared, and the generated files that describe it to the pages and the manual's tests.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use super::{Command, ServerEvent, Who};

pub const NOTE: &str = "// `cargo test` generates this file from the Rust source. Do not edit it.\n";
const PROTOCOL: &str = "protocol.ts";

#[derive(Default)]
pub struct Catalogue {
    commands: BTreeMap<&'static str, Declared>,
    events: BTreeMap<&'static str, Declared>,
    /// Fields that services add to events.
    extensions: Vec<(&'static str, String)>,
    /// Named types, by their file and their name.
    types: BTreeMap<(String, String), Named>,
    /// The named types that commands and events mention.
    imports: BTreeSet<(String, String)>,
}

#[derive(Clone)]
struct Declared {
    id: TypeId,
    who: Option<Who>,
    fields: String,
    ack: String,
}

#[derive(Clone)]
struct Named {
    declaration: String,
    imports: BTreeSet<(String, String)>,
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

fn mentions<T: TS + ?Sized + 'static>() -> impl Iterator<Item = (String, String)> {
    T::dependencies(&config()).into_iter().map(|other| (other.output_path.display().to_string(), other.ts_name))
}

/// The file that a type is exported to. A type with no `export_to` has none, and is written inline.
fn file_of<T: TS + ?Sized>() -> Option<String> {
    let file = T::output_path()?.display().to_string();
    (file != format!("{}.ts", T::ident(&config()))).then_some(file)
}

impl TypeVisitor for Catalogue {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let Some(file) = T::output_path().map(|path| path.display().to_string()) else { return };
        let name = T::ident(&config());
        assert!(file_of::<T>().is_some(), "{name} needs #[ts(export_to = …)], because another type mentions it");
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config()));
        let named = Named { declaration, imports: mentions::<T>().collect() };
        if self.add_named((file, name), named) {
            T::visit_dependencies(self);
        }
    }
}

impl Catalogue {
    pub fn add_command<C: Command, Shared: TS + 'static>(&mut self, who: Who) {
        let parts = [self.written::<Shared>(), self.written::<C>()];
        let parts: Vec<_> = parts.into_iter().filter(|part| part != "object").collect();
        let fields = if parts.is_empty() { "Record<string, never>".to_owned() } else { parts.join(" & ") };
        let declared = Declared { id: TypeId::of::<C>(), who: Some(who), fields, ack: self.written::<C::Ack>() };
        add_once(&mut self.commands, C::NAME, declared);
    }

    pub fn add_event<E: ServerEvent>(&mut self) {
        let declared = Declared { id: TypeId::of::<E>(), who: None, fields: self.written::<E>(), ack: String::new() };
        add_once(&mut self.events, E::NAME, declared);
    }

    pub fn extend_event<E: ServerEvent, More: TS + 'static>(&mut self) {
        let fields = self.written::<More>();
        self.extensions.push((E::NAME, fields));
    }

    pub fn add_type<T: TS + 'static>(&mut self) {
        self.visit::<T>();
        T::visit_generics(self);
    }

    /// Panics if a name now stands for two things. Two games may take the same command.
    pub fn include(&mut self, other: &Self) {
        other.commands.iter().for_each(|(name, declared)| add_once(&mut self.commands, name, declared.clone()));
        other.events.iter().for_each(|(name, declared)| add_once(&mut self.events, name, declared.clone()));
        for (name, more) in &other.extensions {
            self.events.get_mut(name).expect("an event is included before its extensions").fields +=
                &format!(" & {more}");
        }
        other.types.iter().for_each(|(key, named)| _ = self.add_named(key.clone(), named.clone()));
        self.imports.extend(other.imports.clone());
    }

    /// The text of each generated file, by its name.
    pub fn files(&self) -> BTreeMap<String, String> {
        let commands = self
            .commands
            .iter()
            .map(|(name, Declared { fields, ack, .. })| format!("{name:?}: {{ args: {fields}, ack: {ack} }},\n"));
        let events = self.events.iter().map(|(name, event)| format!("{name:?}: {},\n", event.fields));
        let (commands, events): (String, String) = (commands.collect(), events.collect());
        let declaration = format!("export type Commands = {{\n{commands}}};\n\nexport type Events = {{\n{events}}};\n");
        let protocol = Named { declaration, imports: self.imports.clone() };

        let mut by_file = BTreeMap::from([(PROTOCOL, vec![&protocol])]);
        self.types.iter().for_each(|((file, _), named)| by_file.entry(file).or_default().push(named));
        let files = by_file.into_iter().map(|(file, types)| (file.to_owned(), module(file, &types)));
        files.chain([("protocol.jsonl".to_owned(), self.outline())]).collect()
    }

    /// A line for each command and event, with the names of its fields.
    fn outline(&self) -> String {
        let commands = self.commands.iter().map(|(name, Declared { who, fields, ack, .. })| {
            json!({ "command": name, "who": who, "fields": keys(fields), "ack": keys(ack) })
        });
        let events = self.events.iter().map(|(name, event)| json!({ "event": name, "fields": keys(&event.fields) }));
        commands.chain(events).map(|line| format!("{line}\n")).collect()
    }

    /// The type's fields in one line of TypeScript, or `object` if it has none.
    fn written<T: TS + 'static>(&mut self) -> String {
        if file_of::<T>().is_some() {
            self.visit::<T>();
        }
        T::visit_dependencies(self);
        self.imports.extend(mentions::<T>());
        let text = T::inline(&config());
        let code = text.split("\n/**").map(|part| part.split_once("*/\n").map_or(part, |(_, rest)| rest));
        Some(code.collect::<String>()).filter(|code| code.contains(':')).unwrap_or_else(|| "object".to_owned())
    }

    /// Returns whether it is new.
    fn add_named(&mut self, key: (String, String), named: Named) -> bool {
        let declaration = named.declaration.clone();
        let before = self.types.insert(key.clone(), named);
        assert!(before.as_ref().is_none_or(|before| before.declaration == declaration), "two types are {key:?}");
        before.is_none()
    }
}

fn add_once(table: &mut BTreeMap<&'static str, Declared>, name: &'static str, declared: Declared) {
    let key = (declared.id, declared.who);
    assert!(
        table.insert(name, declared).is_none_or(|before| (before.id, before.who) == key),
        "{name} is declared twice"
    );
}

fn module(file: &str, types: &[&Named]) -> String {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (from, name) in types.iter().flat_map(|named| &named.imports).filter(|(from, _)| from != file) {
        imports.entry(from.trim_end_matches(".ts")).or_default().insert(name.as_str());
    }
    let import = |(from, names)| format!("import type {{ {} }} from \"./{from}\";\n", Vec::from_iter(names).join(", "));
    let declarations = types.iter().map(|named| format!("\n{}", named.declaration));
    [NOTE.to_owned()].into_iter().chain(imports.into_iter().map(import)).chain(declarations).collect()
}

/// The outermost keys of a TypeScript object type. An optional one ends in `?`.
fn keys(object: &str) -> Vec<String> {
    let (mut keys, mut word, mut depth) = (vec![], String::new(), 0);
    for character in object.chars() {
        match character {
            '{' => depth += 1,
            '}' => depth -= 1,
            ':' if depth == 1 => keys.push(word.clone()),
            _ => {}
        }
        match character.is_alphanumeric() || ['_', '?'].contains(&character) {
            true => word.push(character),
            false => word.clear(),
        }
    }
    keys
}
