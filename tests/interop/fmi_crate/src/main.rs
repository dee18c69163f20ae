//! Runs an FMI 2 co-simulation FMU in the `fmi` crate's importer, and prints its last outputs.
//!
//! Usage: `host FMU STEP COUNT [NAME=VALUE]...`

use std::error::Error;

use fmi::fmi2::import::Fmi2Import;
use fmi::fmi2::instance::{CoSimulation, Common};
use fmi::fmi2::schema::Causality;
use fmi::traits::FmiImport;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, step, count, inputs @ ..] = &arguments[..] else { return Err("too few arguments".into()) };
    let (step, count): (f64, u32) = (step.parse()?, count.parse()?);
    let import: Fmi2Import = fmi::import::from_path(path)?;
    let variables = &import.model_description().model_variables.variables;
    let mut joint = import.instantiate_cs("joint", false, false)?;
    joint.setup_experiment(None, 0.0, None)?;
    joint.enter_initialization_mode()?;
    for (name, value) in inputs.iter().filter_map(|input| input.split_once('=')) {
        let variable = variables.iter().find(|variable| variable.name == name).ok_or(name)?;
        joint.set_real(&[variable.value_reference], &[value.parse()?])?;
    }
    joint.exit_initialization_mode()?;
    for done in 0..count {
        joint.do_step(f64::from(done) * step, step, true)?;
    }
    for output in variables.iter().filter(|variable| variable.causality == Causality::Output) {
        let mut value = [0.0];
        joint.get_real(&[output.value_reference], &mut value)?;
        println!("{} {:?}", output.name, value[0]);
    }
    joint.terminate()?;
    Ok(())
}
