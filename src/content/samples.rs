//! The sample mazes, embedded in the program.

pub(crate) struct Sample {
    pub name: &'static str,
    pub title: &'static str,
    pub text: &'static str,
}

macro_rules! samples {
    ($($name:literal => $title:literal,)*) => {
        pub(crate) const SAMPLES: &[Sample] = &[$(Sample { name: $name, title: $title, text: include_str!(concat!("../../assets/mazes/", $name, ".txt")) },)*];
    };
}

samples! {
    "digits-8x8" => "Digit grid, 8 × 8",
    "walls-corridor" => "Wall list: one way through",
    "walls-two-routes" => "Wall list: two routes",
    "walls-three-exits" => "Wall list: three exits",
    "walls-unsolvable" => "Wall list: unsolvable",
    "rooms" => "Open rooms",
    "island" => "Goal on an island",
    "town" => "A town, for Jump Point",
}
