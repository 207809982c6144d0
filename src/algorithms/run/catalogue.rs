//! The macro that lists the solvers and the generators.

/// An algorithm's names and description, for menus and help.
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
/// `ABOUT`, its `ABILITIES` and its `run` function.
///
/// The modules are declared outside it, because rustfmt does not follow a `mod` inside a macro.
macro_rules! algorithms {
    ($(#[$doc:meta])* $name:ident($input:ty) -> $run:ty, $abilities:ty, $expected:literal { $($(#[$each:meta])* $variant:ident => $module:ident,)* }) => {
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

            fn abilities(self) -> $abilities {
                match self { $(Self::$variant => $module::ABILITIES,)* }
            }

            fn start(self, input: $input) -> $run {
                match self { $(Self::$variant => $module::run(input),)* }
            }
        }

        $crate::maze::by_name!($name, $expected);
    };
}
pub(crate) use algorithms;
