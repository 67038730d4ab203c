//! What is chosen in the Charts tab.

use crate::export::figure::Shading;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct ChartOptions {
    pub(crate) shading: Shading,
    pub(crate) wants_heat_map: bool,
    /// Whether a saved chart has the dark theme of the screen.
    pub(crate) saves_dark: bool,
}
