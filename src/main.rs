//! The `mazescope` program.

fn main() -> std::process::ExitCode {
    mazescope::run_command_line()
}
