//! The lists of algorithms, and how each introduces itself.

/// How an algorithm introduces itself.
#[derive(Debug)]
pub(crate) struct About {
    /// Its name on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// What textbooks call it.
    pub method: &'static str,
    pub summary: &'static str,
}

/// Declares a public enum of algorithms, one line each: its variant and the module that holds its
/// `ABOUT` and its `run` function.
///
/// The modules are declared outside it, because rustfmt does not follow a `mod` inside a macro.
macro_rules! algorithms {
    ($(#[$doc:meta])* $name:ident($input:ty) -> $run:ty, $expected:literal { $($(#[$each:meta])* $variant:ident => $module:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$each])* $variant,)* }

        impl $name {
            /// Every one, the course's first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line.
            pub fn name(self) -> &'static str {
                self.about().name
            }

            pub(crate) fn about(self) -> &'static $crate::algorithms::run::About {
                match self { $(Self::$variant => &$module::ABOUT,)* }
            }

            fn start(self, input: $input) -> $run {
                match self { $(Self::$variant => $module::run(input),)* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::MazeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|each| each.name().eq_ignore_ascii_case(text));
                found.copied().ok_or($crate::MazeError::Syntax { expected: $expected })
            }
        }
    };
}
pub(crate) use algorithms;
