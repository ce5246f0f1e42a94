//! Bundles the script, styles and fonts, compresses them, and lists them for `web::assets`.
//! Lists the messages too, for `locale::keys`.

#[path = "build/messages.rs"]
mod messages;

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MANIFESTS: [&str; 2] = ["package.json", "package-lock.json"];

fn main() -> ExitCode {
    // The last two are embedded by macros, which don't notice a new file.
    for source in ["assets", "migrations", "../../languages"] {
        println!("cargo::rerun-if-changed={source}");
    }
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), messages::list()?)?;
    let packages = out.join("npm");
    let bundle = out.join("bundle");
    install(&packages)?;
    if bundle.exists() {
        fs::remove_dir_all(&bundle)?;
    }
    // Only rooms load this one, by a name that the main script must know.
    run(esbuild(&packages, &bundle)?.arg("assets/script/room/wake-lock.ts"))?;
    let wake_lock = fs::read_dir(&bundle)?.next().ok_or("esbuild wrote nothing")??.file_name();
    run(esbuild(&packages, &bundle)?
        .args(["script=assets/script/main.ts", "style=assets/style/main.css", "assets/icon.svg"])
        .args(["assets/style/editing.css", "assets/style/hosting.css", "assets/style/progress.css"])
        .args(["assets/icon-192.png", "assets/icon-512.png"])
        .arg(format!("--define:WAKE_LOCK_SCRIPT='/assets/{}'", wake_lock.display()))
        .arg("--external:/assets/*"))?;
    Ok(fs::write(out.join("assets.rs"), list(&bundle)?)?)
}

fn esbuild(packages: &Path, bundle: &Path) -> Result<Command> {
    let mut command = tool("node")?;
    command
        .arg(packages.join("node_modules/esbuild/bin/esbuild"))
        .args(["--bundle", "--minify", "--format=esm", "--charset=utf8", "--log-level=warning"])
        .arg("--target=chrome100,firefox100,safari15.4")
        // Only the libraries log, and their long messages are for developers.
        .arg("--drop:console")
        // Only the libraries name members so, and those are private.
        .arg("--mangle-props=^_[a-z]")
        .args(["--loader:.woff2=file", "--loader:.svg=copy", "--loader:.png=copy"])
        .args(["--entry-names=[name].[hash]", "--asset-names=[name].[hash]"])
        .arg(format!("--outdir={}", bundle.display()))
        .env("NODE_PATH", packages.join("node_modules"));
    Ok(command)
}

/// Installs outside the source folder, which `cargo install` and `cargo package` want untouched.
fn install(folder: &Path) -> Result<()> {
    let lock = fs::read("assets/package-lock.json")?;
    let stamp = folder.join("installed");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    for manifest in MANIFESTS {
        fs::write(folder.join(manifest), fs::read(Path::new("assets").join(manifest))?)?;
    }
    run(tool("npm")?.args(["ci", "--omit=dev", "--ignore-scripts"]).current_dir(folder))?;
    Ok(fs::write(stamp, lock)?)
}

fn list(bundle: &Path) -> Result<String> {
    let mut files = fs::read_dir(bundle)?.map(|e| Ok(e?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut code = String::from("&[\n");
    for file in files {
        let name = file.file_name().ok_or("a bundled file has no name")?;
        // Fonts and icons come compressed.
        let compressed = if file.extension().is_some_and(|kind| kind == "woff2" || kind == "png") {
            "None".to_owned()
        } else {
            let (brotli, gzip) = compress(&file)?;
            format!(
                "Some(Compressed {{ brotli: include_bytes!({brotli:?}), gzip: include_bytes!({gzip:?}) }})"
            )
        };
        writeln!(
            code,
            "Asset {{ name: {name:?}, plain: include_bytes!({file:?}), compressed: {compressed} }},"
        )?;
    }
    Ok(code + "]")
}

fn compress(file: &Path) -> Result<(PathBuf, PathBuf)> {
    let plain = fs::read(file)?;
    let (brotli, gzip) = (file.with_added_extension("br"), file.with_added_extension("gz"));
    brotli::BrotliCompress(&mut &*plain, &mut fs::File::create(&brotli)?, &Default::default())?;
    // Browsers take Brotli only over HTTPS, so a phone on a home network gets this one.
    let effort = zopfli::Options { iteration_count: 3.try_into()?, ..Default::default() };
    zopfli::compress(effort, zopfli::Format::Gzip, &*plain, fs::File::create(&gzip)?)?;
    Ok((brotli, gzip))
}

fn tool(name: &str) -> Result<Command> {
    let path = which::which(name).map_err(|_| {
        format!("Building Hotseat needs {name}. Install Node.js 20 or later, which brings it, and build again.")
    })?;
    Ok(Command::new(path))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status()?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed ({status})").into()) }
}
