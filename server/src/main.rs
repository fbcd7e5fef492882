fn main() -> std::process::ExitCode {
    ironbridge::main()
}
