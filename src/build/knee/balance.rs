//! Gives the ligaments between femur and tibia the reference strains of a normal knee.

use anyhow::{Result, ensure};

use crate::build::{Joint, Product, Progress, options};
use crate::model::Source;
use crate::model::schema::ModelFile;
use crate::protocol::{equilibrium, knee, passive};
use crate::runtime::{Axis, CompiledModel, Coordinate, Solver, State};
use crate::table::Table;
use crate::{Model, fit};

/// The built-in knee's own targets. The rows that start with these words are those of an unloaded knee.
const TARGETS: &str = include_str!("../../../models/whole-knee-targets.csv");
const UNLOADED: [&str; 8] = ["trial", "anterior", "posterior", "internal", "external", "varus", "valgus", "neutral"];
/// Between contact points while balancing, mm.
const SPACING: f64 = 1.2;

/// The file with fewer contact points, and without what is only drawn.
fn rough(file: &ModelFile) -> ModelFile {
    let mut file = file.clone();
    file.surface.retain(|_, own| own.thickness.is_some());
    file.surface.values_mut().for_each(|own| own.spacing = Some(SPACING));
    file
}

impl Joint {
    pub(super) fn balance(mut self, template: &Source, progress: Progress) -> Result<Product> {
        progress("Matching the ligaments' lengths");
        let across = self.file.ligament.iter().filter(|(_, own)| own.bodies == ["femur", "tibia"]);
        let names: Vec<_> = across.map(|own| own.0.clone()).collect();
        let mut usual = template.clone();
        usual.file = rough(&usual.file);
        let (usual, own) = (Model::compile(&usual, None)?, self.compile(&rough(&self.file))?.1);
        let path = passive::flexion(&usual.built.model, &usual.start);
        let followed = follow(&own, &names, &path)?;
        for name in &names {
            let ratio = tightest(&usual.built.model, name, &path) / tightest(&own.built.model, name, &followed);
            self.file.ligament[name]
                .reference_strain
                .iter_mut()
                .for_each(|strain| *strain = (1.0 + *strain) * ratio - 1.0);
        }

        let (source, model) = self.compile(&rough(&self.file))?;
        let rows = TARGETS.lines().filter(|line| UNLOADED.iter().any(|word| line.starts_with(word)));
        let table = Table::parse(Vec::from_iter(rows).join("\n").as_bytes(), "a normal knee's laxity")?;
        let fitted = names.iter().map(|name| format!("--fit=ligament.{name}.reference_strain"));
        let settings =
            options(fitted.chain(["--no-offsets", "--folds=0", "--starts=1", "--steps=20"].map(String::from)))?;
        let tell = |share: f64| progress(&format!("Balancing the ligaments: {:.0} %", 100.0 * share));
        let balanced = fit::run((&source, &model), &[table], &settings, &tell)?.file(&source)?;
        names
            .iter()
            .for_each(|name| self.file.ligament[name].reference_strain = balanced.ligament[name].reference_strain);

        progress("Testing the knee");
        let model = self.compile(&self.file)?.1;
        let run = |name: &str, words: &str| knee::run(&model.built, &model.start, name, &options(words.split(' '))?);
        let flexion = run("passive-flexion", "--angles=120")?;
        if let Some(failure) = flexion.records.iter().find_map(|record| record.state.as_ref().err()) {
            anyhow::bail!("the knee that these meshes give does not flex to 120 deg: {failure}");
        }
        let checks = flexion.and(run("laxity", "--angles=0,30,60,90 --force=134 --varus=10 --torque=5")?);
        self.notes.extend(passive::warning(&model.built.model, &model.start));
        Ok(Product { joint: self, model, checks })
    }
}

/// Takes a knee with these ligaments cut along the built-in one's path. Its surfaces decide its height and its varus.
fn follow(knee: &Model, cut: &[String], path: &[State]) -> Result<Vec<State>> {
    let (model, mut drive) =
        (&*knee.built.model, knee.start.clone().with(Coordinate::SUPERIOR.load(), passive::COMPRESSION));
    model.ligaments().filter(|own| cut.contains(&own.name)).for_each(|own| drive[own.stiffness_change] = -1.0);
    let (mut solver, mut states) = (Solver::new(model), Vec::new());
    for usual in path {
        for at in [Axis::Flexion, Axis::Rotation, Axis::Lateral, Axis::Anterior].map(|axis| Coordinate::of(0, axis)) {
            drive = drive.holding(at, usual.coordinates[at]);
        }
        // With no ligaments, a knee that rests on its eminence has no stable varus.
        states.extend(equilibrium(&mut solver, model, &drive, states.last()).ok());
    }
    ensure!(2 * states.len() > path.len(), "the surfaces of these meshes do not slide over each other as a knee's do");
    Ok(states)
}

/// A ligament's greatest length, as a share of its slack length.
fn tightest(model: &CompiledModel, name: &str, states: &[State]) -> f64 {
    let strains = model
        .ligaments()
        .filter(|own| own.name == name)
        .flat_map(|own| states.iter().map(|at| at.readings[own.strain]));
    1.0 + strains.fold(f64::MIN, f64::max)
}
