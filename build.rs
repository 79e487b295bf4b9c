//! Gives the Windows programs their icon and version information.

const ICON: &str = "assets/desktop/sudoku-calc.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Sudoku Calculator").set("FileDescription", "Sudoku Calculator");
        resource.set("LegalCopyright", "2026 The Sudoku Calculator authors");
        // Microsoft's build tools have a resource compiler, but Rust's GNU toolchain has none, and must build too.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs will have no icon, since the resource compiler failed: {error}");
        }
    }
}
