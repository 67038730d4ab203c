//! Turns `locales/` into a Rust item for each message, and a table for each language.

mod compile;
#[path = "../src/i18n/marks.rs"]
mod marks;
mod pseudo;

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use compile::Signature;

/// Messages for `static/`, which gets them as plain text.
const GLUE: &str = "glue-";
/// The message that Settings lists a language by.
const NAME: &str = "language-name";

/// Id prefixes of the messages that every page needs in English: the names of classes and of
/// matrices go into links, and these words may be typed. They are compiled into the WebAssembly, as is any message that a translation
/// lacks. It gets the rest from its script.
const ALWAYS_IN_ENGLISH: &[&str] = &[
    "class-",
    "undefined",
    "answer-links",
    "colour-names",
    "numbered-section",
    "numbered-matrix",
    "Numbered-column",
    "kept-matrix",
    "current-matrix",
    "empty-value",
    "list-next",
    "equals",
    "verbatim",
];

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let (signatures, english) =
        compile::english(&fs::read_to_string("locales/en.ftl")?).map_err(|cause| format!("locales/en.ftl: {cause}"))?;
    let mut languages = vec![("en".to_owned(), english.clone())];
    let mut paths = fs::read_dir("locales")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl") && !path.ends_with("en.ftl"))
    {
        let messages = compile::translation(&fs::read_to_string(path)?, &signatures)
            .map_err(|cause| format!("{}: {cause}", path.display()))?;
        languages.push((path.file_stem().unwrap_or_default().to_string_lossy().into(), messages));
    }
    languages.push((pseudo::TAG.into(), english.iter().map(|message| pseudo::of(message)).collect()));

    let packed = packed(&languages, &signatures)?;
    let tags: Vec<&String> = languages.iter().map(|(tag, _)| tag).collect();
    let mut code = signatures.iter().enumerate().map(item).collect::<String>();
    for place in 0..signatures.len() {
        writeln!(code, "#[allow(dead_code)] static ID_{place}: MessageId = MessageId::new({place});")?;
    }
    writeln!(code, "pub(super) const TAGS: &[&str] = &{tags:?};")?;
    let place = signatures.iter().position(|it| it.id == NAME).ok_or(format!("there is no {NAME}"))?;
    let is_named = |name: &&String| !name.contains(|letter| letter <= marks::END);
    let real = languages.iter().filter(|(tag, _)| tag != pseudo::TAG);
    let names: Vec<&String> =
        real.map(|(tag, messages)| Some(&messages[place]).filter(is_named).unwrap_or(tag)).collect();
    writeln!(code, "pub(super) const NAMES: &[&str] = &{names:?};")?;
    writeln!(code, "pub(super) static ENGLISH: &str = include_str!(\"english.txt\");")?;
    // `static/js/pack/main.mjs` takes this section out of the WebAssembly again.
    writeln!(code, "#[cfg(target_arch = \"wasm32\")] #[unsafe(link_section = \"languages\")] #[allow(dead_code)]")?;
    writeln!(code, "static LANGUAGES: [u8; {}] = *include_bytes!(\"languages.json\");", packed.len())?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let is_untranslated = |place: usize| languages.iter().any(|(_, messages)| messages[place].starts_with(marks::END));
    let built_in = |(place, (Signature { id, .. }, text)): (usize, (&Signature, String))| {
        if !is_for_browser || is_untranslated(place) || ALWAYS_IN_ENGLISH.iter().any(|start| id.starts_with(start)) {
            text
        } else {
            marks::END.into()
        }
    };
    fs::write(
        folder.join("english.txt"),
        table(&signatures.iter().zip(english).enumerate().map(built_in).collect::<Vec<_>>()),
    )?;
    fs::write(folder.join("languages.json"), packed)?;
    Ok(fs::write(folder.join("catalogue.rs"), code)?)
}

fn table(messages: &[String]) -> String {
    messages.join(&marks::BETWEEN_MESSAGES.to_string())
}

/// A constant or, for a message with values, a struct with a field for each. The compiler then finds what is missing,
/// misnamed or unused.
fn item((place, Signature { id, values, has_class, is_named }): (usize, &Signature)) -> String {
    let name = id.replace('-', "_");
    let allow = if *is_named || id.starts_with(GLUE) || id == NAME { "#[allow(dead_code)] " } else { "" };
    let wrapped = |kind: &str, value: String| {
        if *has_class { (format!("OfClass<{kind}>"), format!("OfClass({value})")) } else { (kind.to_owned(), value) }
    };
    if values.is_empty() {
        let (kind, value) = wrapped("Phrase", format!("Phrase(&ID_{place})"));
        return format!("{allow}pub(crate) const {name}: {kind} = {value};\n");
    }
    let each = |write: fn(&String) -> String| values.iter().map(write).collect::<Vec<_>>().join(", ");
    let (fields, given) = (each(|value| format!("pub(crate) {value}: Value")), each(|value| format!("self.{value}")));
    let (kind, value) = wrapped("Message", format!("Message::new(&ID_{place}, [{given}])"));
    format!(
        "pub(crate) struct {name} {{ {fields} }}\nimpl {name} {{ pub(crate) fn message(self) -> {kind} {{ {value} }} }}\n"
    )
}

/// Each language as JSON. `fits` tells a table of this build from one that a cache has kept.
fn packed(languages: &[(String, Vec<String>)], signatures: &[Signature]) -> Result<String, String> {
    let mut hasher = DefaultHasher::new();
    signatures.iter().for_each(|it| (&it.id, &it.values, it.has_class).hash(&mut hasher));
    let mut packed = serde_json::Map::new();
    for (tag, messages) in languages {
        let mut glue = serde_json::Map::new();
        for (Signature { id, .. }, text) in signatures.iter().zip(messages) {
            let Some(name) = id.strip_prefix(GLUE).filter(|_| *text != marks::END.to_string()) else { continue };
            if text.contains(|letter| letter <= marks::END) {
                return Err(format!("locales/{tag}.ftl: {id}: it must be plain text"));
            }
            glue.insert(name.into(), text.as_str().into());
        }
        let fits = format!("{:x}", hasher.finish());
        packed.insert(
            tag.clone(),
            serde_json::json!({ "tag": tag, "fits": fits, "glue": glue, "table": table(messages) }),
        );
    }
    Ok(serde_json::Value::from(packed).to_string())
}
