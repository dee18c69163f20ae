//! The `jointfmu` command.

fn main() -> std::process::ExitCode {
    jointfmu::main()
}
