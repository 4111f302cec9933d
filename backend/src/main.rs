//! The `puzzlebox` binary.

fn main() -> std::process::ExitCode {
    puzzlebox::cli::run()
}
