//! What several subcommands share: the options that name a model or a result.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::settings::settings;
use crate::files::ending;
use crate::model::Source;
use crate::{Interface, Model, Side};

/// Endings that promise something other than a table in plain text.
const NOT_TABLES: [&str; 15] =
    ["xlsx", "xls", "ods", "mat", "json", "html", "htm", "toml", "fmu", "osim", "stl", "ply", "obj", "vtp", "inp"];

#[derive(clap::Args)]
pub struct ModelOptions {
    /// `whole-knee`, `knee`, `replaced-knee`, `wrist`, or the path of a model file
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
    /// Take these bodies out, with every ligament, tendon and contact that they carry
    #[arg(long, value_name = "BODY[,BODY]", value_delimiter = ',')]
    pub remove: Vec<String>,
    /// Make these bodies one, as they lie in the settled neutral joint; give it again for another group
    #[arg(long, value_name = "BODY,BODY[,...]")]
    pub fuse: Vec<String>,
}

impl ModelOptions {
    /// Compiles the model and prints its warnings. The caller applies `set` and `cut`.
    pub fn compile(&self, source: &Source) -> Result<Model> {
        let spinner = super::console::spinner("Compiling the model");
        let groups: Vec<_> = self.fuse.iter().map(|group| group.split(',').map(str::to_owned).collect()).collect();
        let model = Model::compile(&source.operated(&self.remove, &groups)?, self.side)?;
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
