//! `jointfmu calibrate`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    anyhow::bail!("calibrate is not built yet")
}
