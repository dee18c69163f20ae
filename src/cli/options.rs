//! What several subcommands share: the options that name a model or a result, and writing a model's folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::output::write_file;
use super::settings::settings;
use crate::model::Source;
use crate::{Interface, Model, Side};

/// Endings that promise something other than a table in plain text.
const NOT_TABLES: [&str; 14] =
    ["xlsx", "xls", "ods", "mat", "json", "html", "htm", "toml", "fmu", "osim", "stl", "ply", "obj", "vtp"];

#[derive(clap::Args)]
pub struct ModelOptions {
    /// `knee`, `wrist`, or the path of a model file
    pub model: String,
    /// The limb; a model of the other one is mirrored [default: the model's own, right for built-in models]
    #[arg(long)]
    pub side: Option<Side>,
    /// Set a parameter or an input's start value, in SI unless a unit follows: flexion.target=30deg
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// Cut every ligament whose name starts with PREFIX
    #[arg(long, value_name = "PREFIX")]
    pub cut: Vec<String>,
}

impl ModelOptions {
    /// Compiles the model and prints its warnings. The caller applies `set` and `cut`.
    pub fn compile(&self, source: &Source) -> Result<Model> {
        let spinner =
            ProgressBar::new_spinner().with_message("Compiling the model").with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(120));
        let model = Model::compile(source, self.side)?;
        spinner.finish_and_clear();
        model.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(model)
    }

    /// The model with the start values that `set` and `cut` give.
    pub fn apply(&self, mut model: Model, interface: Interface) -> Result<Model> {
        for (variable, value) in settings(model.built.model.layout.variables(interface), &self.set, &self.cut)? {
            model.set_any(variable, value).context("--set")?;
        }
        model.built.model.check(&model.start).context("--set")?;
        Ok(model)
    }
}

fn ending(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Parses the name of a table to write. A slip such as `-o model.toml` must not cost the user that file.
pub fn table_to_write(name: &str) -> Result<PathBuf> {
    ensure!(name != "-", "leave this option out to write to standard output");
    ensure!(!NOT_TABLES.contains(&&*ending(name)), "a table is written as .csv, which Excel opens, or as .sto or .mot");
    Ok(name.into())
}

/// Parses the name of a report to write.
pub fn page_to_write(name: &str) -> Result<PathBuf> {
    ensure!(["html", "htm", ""].contains(&&*ending(name)), "a report is a web page, so its name must end in .html");
    Ok(name.into())
}

/// Parses the name of a folder to write into, which need not exist.
pub fn folder_to_write(name: &str) -> Result<PathBuf> {
    ensure!(!Path::new(name).is_file(), "this is a file, and a folder is needed");
    Ok(name.into())
}

/// Writes files into a folder, which is made if need be. It refuses to replace one that differs.
pub fn write_new_files(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        let free = !path.exists() || std::fs::read(&path).is_ok_and(|old| old == *bytes);
        ensure!(free, "{} already exists; remove it, or choose another folder", path.display());
    }
    std::fs::create_dir_all(folder).with_context(|| format!("{}: cannot make the folder", folder.display()))?;
    files.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))
}
