//! Writes model files for two real knees: `cargo run --example research_knees -- DATA DIR`.
//!
//! `DIR/lenhart/model.toml` is the built-in knee on the meshes that it was fitted to.
//! `DIR/denver/model.toml` is the Denver specimen, before calibration.
//! `DIR/start/model.toml` is the built-in knee, before calibration.

#[path = "../tests/knee/research.rs"]
mod research;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [data, folder] = arguments.as_slice() else { anyhow::bail!("usage: research_knees DATA DIR") };
    research::start(&folder.join("start"))?;
    research::lenhart(data, &folder.join("lenhart"))?;
    research::denver(data, &folder.join("denver"))
}
