//! HTML that shows a state in someone else's page, or on its own.

use super::table;
use crate::editor::usual_view;
use crate::export::{self, Format, html as escaped_text};
use crate::i18n::Language;
use crate::keys::{Snapshot, base_settings};
use crate::link;
use crate::model::settings::{Parts, Settings, View};

/// Whether an address leads only to this computer, so that nobody else can open it.
pub(crate) fn is_private(protocol: &str, host: &str) -> bool {
    let is_loopback =
        matches!(host, "localhost" | "[::1]" | "0.0.0.0") || host.starts_with("127.") || host.ends_with(".localhost");
    is_loopback || !matches!(protocol, "http:" | "https:")
}

pub(crate) fn iframe(address: &str, height: u32, title: &str) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="{height}" style="border: 0" allow="clipboard-write"></iframe>"#,
        escaped(address),
        escaped(title)
    )
}

/// For a host that allows scripts: each frame of the page gets the height that it asks for.
pub(crate) const RESIZER: &str = r#"<script>
addEventListener("message", ({ source, data }) => {
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source && data?.subject === "lti.frameResize") frame.height = data.height;
});
</script>"#;

/// A notebook's cell that shows the hosted app.
pub(crate) fn notebook(address: &str, height: u32) -> String {
    format!("from IPython.display import IFrame\nIFrame({}, width=\"100%\", height={height})", in_python(address))
}

/// One that needs no host, but `unconfuse.js` and any language beside the notebook.
pub(crate) fn notebook_offline(link: &str, height: u32, language: Language) -> String {
    let read = |file: String| format!(r#"pathlib.Path("{file}").read_text()"#);
    let scripts = language.file().into_iter().chain(["unconfuse.js".into()]).map(read).collect::<Vec<_>>().join(" + ");
    let opening = in_python(&format!(r#"<!doctype html><body><script data-app="{}">"#, escaped(link)));
    format!(
        r#"import html, pathlib
from IPython.display import HTML
page = {opening} + {scripts} + "</script>"
HTML(f'<div><iframe srcdoc="{{html.escape(page)}}" width="100%" height="{height}" style="border: 0"></iframe></div>')"#
    )
}

/// A JSON string is one of Python too.
fn in_python(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

/// The `<confusion-matrix>` tag. Its text is the CSV export, which reads back as the same matrix.
pub(crate) fn element(snapshot: &Snapshot) -> String {
    let snapshot = snapshot.for_programs();
    let document = &snapshot.document;
    let view = usual_view(document, snapshot.settings.parts);
    let mut pairs = table::write(&snapshot, Settings { view, ..base_settings(document, Parts::ELEMENT) });
    let text = if let Some(example) = document.example() {
        pairs.insert(0, ("example", example.id.to_owned()));
        String::new()
    } else {
        let csv = export::matrix(&document.matrix, document.extras(), Format::Csv);
        // The counts alone may suggest a caveat that the user has cleared.
        if document.context.caveats.is_empty() && crate::read(&csv).is_ok_and(|reading| !reading.caveats.is_empty()) {
            pairs.push(("caveats", String::new()));
        }
        format!("\n{}\n", escaped_text(csv.trim_end_matches(['\r', '\n'])))
    };
    let attribute = |(key, value): &(&str, String)| {
        if value.is_empty() { format!(" {key}") } else { format!(r#" {key}="{}""#, escaped(value)) }
    };
    format!("<confusion-matrix{}>{text}</confusion-matrix>", pairs.iter().map(attribute).collect::<String>())
}

pub(crate) fn script_tag(address: &str) -> String {
    format!(r#"<script src="{}"></script>"#, escaped(address))
}

/// The app in one file. `script` is the app's own code, which holds no `</script`.
pub(crate) fn page(snapshot: &Snapshot, script: &str) -> String {
    page_with("", snapshot, script)
}

/// The same as the page of a SCORM package, which looks for its course site.
pub(crate) fn course_page(snapshot: &Snapshot, script: &str) -> String {
    page_with(" data-course", snapshot, script)
}

fn page_with(attribute: &str, snapshot: &Snapshot, script: &str) -> String {
    let start = escaped(&link::write_whole(snapshot));
    let localizer = snapshot.settings.localizer();
    let title = if snapshot.settings.view == View::Homework {
        snapshot.assignment.title(localizer)
    } else {
        tr!(localizer, glue_title)
    };
    let parts = [
        ("{script}", script),
        ("{start}", &start),
        (" data-app", &[attribute, " data-app"].concat()),
        ("{no-script}", &escaped_text(&tr!(localizer, glue_no_script))),
        ("{title}", &escaped_text(&title)),
    ];
    // From the last to the first, so that nothing is looked for in what was filled in.
    parts.iter().fold(include_str!("../../static/offline.html").into(), |page, (gap, text)| page.replacen(gap, text, 1))
}

fn escaped(text: &str) -> String {
    escaped_text(text).replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::document::examples::EXAMPLES;
    use crate::keys;
    use crate::model::matrix::tests::lettered;
    use crate::model::settings::Settings;

    #[test]
    fn only_a_web_address_can_be_passed_on() {
        let places =
            [("file:", ""), ("http:", "localhost"), ("http:", "127.0.0.1"), ("about:", ""), ("https:", "example.org")];
        assert_eq!(places.map(|(protocol, host)| is_private(protocol, host)), [true, true, true, true, false]);
    }

    #[test]
    fn an_example_is_embedded_by_its_id() {
        let document = Document::from_example(&EXAMPLES[1]);
        let settings = Settings { quiz: true, ..keys::base_settings(&document, Parts::ELEMENT) };
        assert_eq!(
            element(&Snapshot::new(document.clone(), settings)),
            r#"<confusion-matrix example="colours" quiz></confusion-matrix>"#
        );
    }

    #[test]
    fn a_notebook_gets_the_link_as_a_string_of_python() {
        assert!(
            notebook("https://example.org/#a=\"{b}", 500)
                .ends_with(r#"IFrame("https://example.org/#a=\"{b}", width="100%", height=500)"#)
        );
        assert!(
            notebook_offline("a=\"&b", 500, Language::default())
                .contains(r#"page = "<!doctype html><body><script data-app=\"a=&quot;&amp;b\">" + "#)
        );
    }

    #[test]
    fn a_cleared_caveat_stays_cleared() {
        let shares = crate::read("0.9 0.1\n0.2 0.8").unwrap();
        assert!(!shares.caveats.is_empty());
        let tag = element(&Snapshot::new(Document::new(shares.matrix, 0), Settings::default()));
        let mut given = crate::link::element::HostInput::default();
        given.text = tag.split(['>', '<']).nth(2).unwrap().into();
        assert!(tag.contains(" caveats>") && given.set_attribute("caveats", Some(String::new())));
        assert_eq!(given.open().unwrap().document().context.caveats, []);
    }

    #[test]
    fn a_name_cannot_open_a_tag_or_close_an_attribute() {
        let document = Document::new(lettered([[1, 2], [3, 4]]).with_name(0, r#""><img src=x></script>&"#).unwrap(), 0);
        let tag = element(&Snapshot::new(document.clone(), Settings::default()));
        assert_eq!(tag.matches('<').count(), 2);
        assert!(tag.contains(r#"positive="&quot;&gt;&lt;img src=x&gt;&lt;/script&gt;&amp;""#));
        assert_eq!(page(&Snapshot::new(document.clone(), Settings::default()), "").matches("</script>").count(), 1);
    }
}
