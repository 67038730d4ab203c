//! LaTeX's tables and matrices.

use super::RowReader;
use super::html::MAX_SPANNED;
use crate::model::number::{is_digit, is_digits};
use crate::parse::text::{RawCell, Span, line_end, trimmed};

/// LaTeX's names for the letters that a backslash alone does not escape.
pub(crate) const LATEX_LETTERS: [(char, &str); 8] = [
    ('\\', "textbackslash"),
    ('~', "textasciitilde"),
    ('^', "textasciicircum"),
    ('<', "textless"),
    ('>', "textgreater"),
    ('|', "textbar"),
    ('\'', "textquotesingle"),
    ('`', "textasciigrave"),
];

/// Signs that pdfLaTeX has only in a formula, each followed by its command.
pub(crate) const LATEX_FORMULA_SIGNS: &str = "≥geq ≤leq ≠neq ≈approx ∼sim ∞infty ∈in √surd ⇒Rightarrow ↔leftrightarrow ↑uparrow \
    ′prime αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau \
    υupsilon φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega";

/// Signs that it has only in the font encoding T1.
pub(crate) const LATEX_T1_SIGNS: &str = "„quotedblbase ‚quotesinglbase «guillemotleft »guillemotright ‹guilsinglleft \
    ›guilsinglright ðdh ÐDH þth ÞTH đdj ĐDJ ŋng ŊNG ąk{a} Ąk{A} ęk{e} Ęk{E} įk{i} Įk{I} ųk{u} Ųk{U}";

fn sign_named(command: &str) -> Option<char> {
    let mut signs = LATEX_FORMULA_SIGNS.split(' ').chain(LATEX_T1_SIGNS.split(' ')).map(str::chars);
    signs.find_map(|mut entry| entry.next().filter(|_| entry.as_str() == command))
}

pub(crate) struct Latex<'a> {
    text: &'a str,
    at: usize,
    /// Whether a table has begun. Outside one, a line's end also ends its row.
    is_inside: bool,
    has_ended: bool,
}

impl<'a> Latex<'a> {
    pub(crate) fn new(text: &'a str, span: Span) -> Self {
        Self { text: &text[..span.end], at: span.start, is_inside: false, has_ended: false }
    }

    /// Pushes the text of a cell, and an empty cell for each further column that it spans.
    fn push(&self, start: usize, end: usize, row: &mut Vec<RawCell<'a>>) {
        let source = trimmed(&self.text[start..end]);
        let mut piece = RawCell::slice(source, self.text);
        let mut span = 1;
        if !is_digits(source) && source.bytes().any(|byte| matches!(byte, b'\\' | b'{' | b'$' | b'~' | b'\n' | b'%')) {
            let text;
            (text, span) = plain(source);
            // A rule or a comment may come before the cell, and is not to be marked with it.
            piece.span =
                source.rfind(&text).map_or(piece.span, |at| Span::locate(&source[at..at + text.len()], self.text));
            piece.text = text.into();
        }
        row.push(piece);
        row.resize(row.len() + span - 1, RawCell::empty(end));
    }
}

/// The name of the table or matrix that `\begin` or `\end` at the start of `text` is of.
fn environment<'a>(text: &'a str, command: &str) -> Option<&'a str> {
    let (name, _) = text.strip_prefix(command)?.strip_prefix('{')?.split_once('}')?;
    ["tab", "array", "matrix", "tblr"]
        .iter()
        .any(|kind| name.contains(kind) && !name.starts_with("table"))
        .then_some(name)
}

impl<'a> RowReader<'a> for Latex<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        if std::mem::take(&mut self.has_ended) {
            return true;
        }
        let (text, bytes) = (self.text, self.text.as_bytes());
        // Inside braces or a table of its own, a line break stays in its cell.
        let (mut start, mut depth, mut nested) = (self.at, 0usize, 0);
        while self.at < bytes.len() {
            let at = self.at;
            self.at += 1;
            match bytes[at] {
                b'{' => depth += 1,
                b'}' => depth = depth.saturating_sub(1),
                b'&' if nested == 0 => {
                    self.push(start, at, row);
                    (start, depth) = (self.at, 0);
                }
                b'%' if at == 0 || bytes[at - 1].is_ascii_whitespace() => self.at = line_end(text, at),
                // Markdown takes the row ends out of LaTeX that it shows, and leaves the blank lines.
                b'\n' if !self.is_inside || text[self.at..].starts_with('\n') && nested == 0 => {
                    if !row.is_empty() {
                        self.push(start, at, row);
                        return true;
                    }
                    (start, depth) = (self.at, 0);
                }
                b'\\' if bytes.get(at + 1) == Some(&b'\\') && nested == 0 && (depth == 0 || !self.is_inside) => {
                    self.at += 1;
                    self.push(start, at, row);
                    let rest = &text[self.at..];
                    if rest.trim_start_matches(' ').starts_with('[') {
                        self.at += rest.bytes().take(20).position(|byte| byte == b']').map_or(0, |close| close + 1);
                    }
                    return true;
                }
                b'\\' if nested == 0 && text[at..].starts_with("\\tabularnewline") => {
                    self.at = at + "\\tabularnewline".len();
                    self.push(start, at, row);
                    return true;
                }
                b'\\' if environment(&text[at..], "\\begin").is_some() => {
                    if self.is_inside || !row.is_empty() {
                        nested += 1;
                    } else {
                        let mut rest = &text[self.at..];
                        command(&mut rest, &mut String::new(), &mut 1);
                        self.at = text.len() - rest.len();
                        (start, depth, self.is_inside) = (self.at, 0, true);
                    }
                }
                b'\\' if environment(&text[at..], "\\end").is_some() => {
                    if nested == 0 {
                        self.push(start, at, row);
                        (self.is_inside, self.has_ended) = (false, true);
                        return true;
                    }
                    nested -= 1;
                }
                b'\\' => self.at += usize::from(bytes.get(at + 1).is_some_and(u8::is_ascii_punctuation)),
                _ => {}
            }
        }
        if !row.is_empty() {
            self.push(start, bytes.len(), row);
        }
        !row.is_empty()
    }
}

/// The text of a cell, and how many columns it spans.
pub(crate) fn plain(cell: &str) -> (String, usize) {
    // Spaces that were asked for by a command are part of the name; others at its ends are padding.
    let (mut plain, mut kept, mut span) = (String::new(), 0, 1);
    let mut rest = cell;
    while let Some(letter) = rest.chars().next() {
        let follows_space = cell[..cell.len() - rest.len()].chars().next_back().is_none_or(char::is_whitespace);
        rest = &rest[letter.len_utf8()..];
        let length = plain.len();
        match letter {
            '\\' if !rest.starts_with(['\\', ' ', ';', '!']) => command(&mut rest, &mut plain, &mut span),
            '%' if follows_space => rest = rest.split_once('\n').map_or("", |(_, after)| after),
            // What is raised after a count is a footnote's mark.
            '^' if plain.ends_with(is_digit) && rest.starts_with('{') => _ = argument(&mut rest),
            '^' if plain.ends_with(is_digit) => rest = rest.strip_prefix(|_| true).unwrap_or(rest),
            '{' | '}' | '$' | '^' => {}
            _ if letter == '~' || letter == '\\' || letter.is_whitespace() => {
                rest = &rest[usize::from(letter == '\\')..];
                plain.extend((!plain.is_empty()).then_some(' '));
                continue;
            }
            _ => plain.push(letter),
        }
        kept = if plain.len() > length { plain.len() } else { kept };
    }
    plain.truncate(kept);
    (plain, span)
}

/// Reads the command at the start of `rest`. The arguments that are not text are skipped.
fn command(rest: &mut &str, plain: &mut String, span: &mut usize) {
    let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    *rest = after;
    let skipped = match name {
        "" => {
            let mut letters = rest.chars();
            // A thin space groups thousands.
            // `\-` only marks where a word may break.
            plain.extend(
                letters
                    .next()
                    .filter(|&letter| letter != '-')
                    .map(|letter| if letter == ',' { '\u{202F}' } else { letter }),
            );
            *rest = letters.as_str();
            0
        }
        "hat" | "widehat" => {
            plain.push_str("predicted ");
            0
        }
        "symbol" => {
            plain.extend(argument(rest).parse().ok().and_then(char::from_u32));
            0
        }
        "UseTextSymbol" | "UseTextAccent" => {
            argument(rest);
            let command = argument(rest).trim_start_matches('\\');
            plain.extend(sign_named(&if name == "UseTextAccent" {
                format!("{command}{{{}}}", argument(rest))
            } else {
                command.into()
            }));
            0
        }
        "multicolumn" => {
            *span = argument(rest).trim().parse().unwrap_or(1).clamp(1, MAX_SPANNED);
            1
        }
        "begin" => match argument(rest) {
            "tabularx" | "tabular*" | "tabulary" => 2,
            kind => usize::from(!kind.ends_with("matrix")),
        },
        "multirow" if rest.starts_with('{') || rest.starts_with('[') => {
            argument(rest);
            *rest = rest.strip_prefix('*').unwrap_or_else(|| {
                let mut after = *rest;
                argument(&mut after);
                after
            });
            0
        }
        "diagbox" | "backslashbox" | "slashbox" => {
            plain.push_str(&self::plain(&argument(rest).replace("box", "")).0);
            plain.push('\\');
            0
        }
        "frac" | "dfrac" | "tfrac" => {
            plain.push_str(&self::plain(argument(rest)).0);
            plain.push('/');
            0
        }
        "rule" | "specialrule" => 2 + usize::from(name != "rule"),
        "footnote" | "tnote" | "textsuperscript" | "cline" | "cmidrule" | "hhline" | "cellcolor" | "rowcolor"
        | "color" | "textcolor" | "colorbox" | "rotatebox" | "parbox" | "raisebox" | "noalign" | "hspace"
        | "vspace" | "caption" | "label" | "end" | "Xhline" => 1,
        _ => {
            // `\pm`, `\times`, `\cdot` and line breaks are kept, so that `85\pm3` does not become 853.
            let symbols = [
                ('\\', "backslash"),
                ('↓', "downarrow"),
                ('→', "rightarrow"),
                ('Σ', "sum"),
                ('¬', "neg"),
                ('±', "pm"),
                ('×', "times"),
                ('·', "cdot"),
                (' ', "newline"),
                (' ', "linebreak"),
            ];
            plain.extend(
                LATEX_LETTERS
                    .iter()
                    .chain(&symbols)
                    .find(|(_, known)| *known == name)
                    .map(|(letter, _)| *letter)
                    .or_else(|| sign_named(name)),
            );
            *rest = rest.trim_start_matches(' ');
            if rest.starts_with('[') {
                *rest = rest.split_once(']').map_or(*rest, |(_, after)| after);
            }
            0
        }
    };
    for _ in 0..skipped {
        argument(rest);
    }
}

/// Takes the next `{…}`, past any options in brackets.
fn argument<'a>(rest: &mut &'a str) -> &'a str {
    let (open, mut depth) = (rest.find('{').unwrap_or(rest.len()), 0);
    for (at, byte) in rest.bytes().enumerate().skip(open) {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        if depth == 0 {
            let inner = &rest[open + 1..at];
            *rest = &rest[at + 1..];
            return inner;
        }
    }
    *rest = "";
    ""
}
