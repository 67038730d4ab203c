//! The sheets of a workbook.

use std::rc::Rc;

use yew::Html;

use super::reading::read_as;
use crate::parse::Sheet;
use crate::store::Screen;
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::{group, menu, tag};

pub(crate) static VIEW: LazyView = lazy!(reader, Draw, sheet_chooser);

/// Says which of a workbook's sheets was read, and offers the others.
fn sheet_chooser(screen: &Screen) -> Html {
    let is_open = |sheet: &Sheet| screen.paste().is_some_and(|paste| Rc::ptr_eq(&sheet.text, &paste.text));
    let with_open_sheet = |sheets: &Rc<[Sheet]>| Some((sheets.clone(), sheets.iter().position(is_open)?));
    let (Some((sheets, open)), store) = (screen.ui.workbooks.iter().find_map(with_open_sheet), screen.store.clone())
    else {
        return Html::default();
    };
    let name = |sheet: &Sheet| {
        if sheet.about.is_hidden { tr!(screen, hidden_sheet, name = &sheet.name) } else { sheet.name.clone() }
    };
    let (label, names) = (tr!(screen, from_sheet), sheets.iter().map(name).collect());
    let choose = move |sheet: usize| read_as(&store, sheets[sheet].text.clone(), sheets[sheet].choices());
    tag(
        "div",
        "buttons on-top",
        group("label", "", [tag("span", "", &label), menu(&label, names, open, choose.into())]),
    )
}
