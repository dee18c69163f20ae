//! An anterior drawer test with and without the ACL, through the library: `cargo run --release --example drawer`.

use jointfmu::{Error, Model};

/// How far 134 N draws the tibia forward at 30° of flexion, m.
fn drawer(knee: &Model) -> Result<f64, Error> {
    let mut run = knee.start()?;
    let before = run.get("anterior.value")?;
    run.set("anterior.load", 134.0)?;
    run.step(1.0)?;
    Ok(run.get("anterior.value")? - before)
}

fn main() -> Result<(), Error> {
    let mut knee = Model::load("knee")?;
    knee.set("flexion.target", 30f64.to_radians())?;
    knee.set("superior.load", 50.0)?;
    println!("intact:  {:.1} mm", 1e3 * drawer(&knee)?);

    knee.cut("ACL")?;
    match drawer(&knee) {
        Ok(drawn) => println!("ACL cut: {:.1} mm", 1e3 * drawn),
        Err(Error::Solver(failure)) => println!("ACL cut: {failure}"),
        Err(other) => return Err(other),
    }
    Ok(())
}
