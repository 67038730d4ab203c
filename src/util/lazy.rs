//! Code that the hosted page fetches only when it is needed.
//!
//! [`lazy!`] declares a value, usually a function, as an entry of a named module. `static/js/pack/split.mjs` moves all
//! that only this value leads to, with its sentences, out of the first download. The value can be had only through
//! [`Lazy::get`], so nothing can call code that has not come. In every other build all modules are there from the start.

use std::sync::OnceLock;

/// A piece of the WebAssembly that is fetched as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Module {
    pub(crate) name: &'static str,
    /// Whether it needs English and the whole of the page's language, as exports and saved pages do.
    pub(crate) needs_all_words: bool,
}

pub(crate) struct Lazy<T: 'static> {
    pub(crate) module: Module,
    entry: fn() -> &'static T,
}

/// Tells whether a module has come. Where nothing sets it, as in tests, all have.
pub(crate) static IS_LOADED: OnceLock<fn(Module) -> bool> = OnceLock::new();

impl Module {
    pub(crate) const fn named(name: &'static str) -> Self {
        Self { name, needs_all_words: false }
    }

    pub(crate) fn is_loaded(self) -> bool {
        IS_LOADED.get().is_none_or(|is_loaded| is_loaded(self))
    }
}

impl<T> Lazy<T> {
    pub(crate) const fn new(module: &'static str, entry: fn() -> &'static T) -> Self {
        Self { module: Module::named(module), entry }
    }

    pub(crate) const fn with_all_words(mut self) -> Self {
        self.module.needs_all_words = true;
        self
    }

    /// None until its module has come. `Store::when_loaded` waits for that.
    pub(crate) fn get(&self) -> Option<&'static T> {
        self.module.is_loaded().then(self.entry)
    }
}

/// The name by which `wasm-split-cli` pairs an import with an export. It must end in 32 hexadecimal digits that differ
/// within a module, so two entries of one module cannot begin at the same line and column of their files.
#[cfg(target_arch = "wasm32")]
macro_rules! split_point {
    ($module:ident, $side:literal) => {
        concat!(
            "__wasm_split_00",
            stringify!($module),
            "00_",
            $side,
            "_",
            line!(),
            "f",
            column!(),
            "ffffffffffffffffffffffffffffffff"
        )
    };
}

/// `lazy!(module, Type, value)` gives a `Lazy<Type>`.
#[cfg(target_arch = "wasm32")]
macro_rules! lazy {
    ($module:ident, $kind:ty, $value:expr) => {{
        #[unsafe(export_name = split_point!($module, "export"))]
        extern "C" fn export() -> *const () {
            static VALUE: $kind = $value;
            (&raw const VALUE).cast()
        }
        #[link(wasm_import_module = "lazy")]
        unsafe extern "C" {
            #[link_name = split_point!($module, "import")]
            safe fn import() -> *const ();
        }
        // SAFETY: the build links `import` to `export`, which points at a static of this type.
        $crate::util::lazy::Lazy::new(stringify!($module), || unsafe { &*import().cast::<$kind>() })
    }};
}

#[cfg(not(target_arch = "wasm32"))]
macro_rules! lazy {
    ($module:ident, $kind:ty, $value:expr) => {{
        static VALUE: $kind = $value;
        $crate::util::lazy::Lazy::new(stringify!($module), || &VALUE)
    }};
}
