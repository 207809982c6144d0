//! The `mazescope` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    mazescope::run_command_line()
}

#[cfg(target_family = "wasm")]
fn main() {
    #[cfg(feature = "gui")]
    mazescope::play_in_browser();
    #[cfg(feature = "checker")]
    mazescope::check_in_browser();
}
