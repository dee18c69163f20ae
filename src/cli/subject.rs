//! What `inspect` and `simulate` are given: a model, or an FMU that runs through its C functions.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::options::ModelOptions;
use crate::host::{Description, Fmu, Session};
use crate::model::{Built, Source};
use crate::report::Report;
use crate::runtime::State;
use crate::{Interface, Model, Simulation, Variable};

pub enum Subject {
    Model(Model),
    Fmu(Fmu),
}

impl Subject {
    /// `check` is given the files that the subject is made of, before the slow work starts.
    pub fn open(options: &ModelOptions, check: impl FnOnce(Vec<PathBuf>) -> Result<()>) -> Result<Self> {
        let path = Path::new(&options.model);
        if crate::files::ending(path) == "fmu" {
            ensure!(
                options.side.is_none(),
                "an FMU's side is fixed when it is exported; give --side to jointfmu export"
            );
            ensure!(
                options.remove.is_empty() && options.fuse.is_empty(),
                "an FMU keeps the bodies that it was exported with; give --remove and --fuse to jointfmu export"
            );
            check(vec![path.to_owned()])?;
            return Fmu::open(path).map(Self::Fmu);
        }
        let source = Source::load(path)?;
        check(source.files())?;
        options.compile(&source).map(Self::Model)
    }

    pub fn variables(&self) -> &[Variable] {
        match self {
            Self::Model(model) => model.variables(),
            Self::Fmu(fmu) => &fmu.description.variables,
        }
    }

    /// A variable's start value; none for an output.
    pub fn start(&self, variable: usize) -> Option<f64> {
        match self {
            Self::Model(model) => model.get(variable).ok(),
            Self::Fmu(fmu) => fmu.description.starts[variable],
        }
    }

    pub fn interface(&self) -> Interface {
        if let Self::Fmu(fmu) = self { fmu.description.interface } else { Interface::CoSimulation }
    }

    /// Only the build that exported an FMU can read the model inside.
    pub fn model(&self) -> Result<Model> {
        match self {
            Self::Model(model) => Ok(model.clone()),
            Self::Fmu(fmu) => fmu.package().map(|package| {
                let mut model = Model::new(Built { model: package.model, ..Built::default() });
                model.start = package.start;
                model
            }),
        }
    }

    pub fn report<'a>(&self, kind: &str, model: &'a Model) -> Report<'a> {
        let mut report = Report::new(&format!("{kind}: {}", model.name()), &model.built.model, &model.built);
        if let Self::Fmu(_) = self {
            report.note("An FMU holds no bones to draw. Name its model in its place to see them.");
        }
        report
    }

    pub fn heading(&self) -> String {
        let line =
            |name: &str, about: &str| if about.is_empty() { format!("{name}\n") } else { format!("{name}: {about}\n") };
        match self {
            Self::Model(model) => line(model.name(), &model.built.model.description.replace(char::is_control, " ")),
            Self::Fmu(fmu) => {
                let Description { name, description, version, interface, generator, .. } = &fmu.description;
                let (version, interface, platforms) = (version.number(), interface.words(), fmu.platforms().join(", "));
                line(name, description)
                    + &format!("FMI {version}, {interface}, for {platforms}; exported by {generator}\n")
            }
        }
    }

    pub fn runner(&self) -> Result<Box<dyn Runner + '_>> {
        Ok(match self {
            Self::Model(model) => Box::new(model.unstarted()),
            Self::Fmu(fmu) => Box::new(fmu.instantiate()?),
        })
    }
}

/// A subject as it runs. Variables are indices into its list.
pub trait Runner {
    /// Starts afresh, with some start values changed.
    fn begin(&mut self, time: f64, changes: &[(usize, f64)]) -> Result<()>;
    fn advance(&mut self, times: [f64; 2], inputs: &[(usize, f64)]) -> Result<()>;
    fn read(&mut self, outputs: &[usize]) -> Result<Vec<f64>>;
    fn solution(&mut self) -> Result<State>;
    /// What the user should hear of since the last call.
    fn warnings(&mut self) -> Vec<String>;
}

impl Runner for Simulation {
    fn begin(&mut self, time: f64, changes: &[(usize, f64)]) -> Result<()> {
        Ok(self.restart(time, changes)?)
    }

    fn advance(&mut self, [from, to]: [f64; 2], inputs: &[(usize, f64)]) -> Result<()> {
        inputs.iter().try_for_each(|&(variable, value)| self.set(variable, value))?;
        Ok(self.step(to - from)?)
    }

    fn read(&mut self, outputs: &[usize]) -> Result<Vec<f64>> {
        outputs.iter().map(|&output| Ok(self.get(output)?)).collect()
    }

    fn solution(&mut self) -> Result<State> {
        Ok(self.0.state().clone())
    }

    fn warnings(&mut self) -> Vec<String> {
        self.0.take_warning().into_iter().collect()
    }
}

impl Runner for Session<'_> {
    fn begin(&mut self, time: f64, changes: &[(usize, f64)]) -> Result<()> {
        self.restart(time, changes)
    }

    fn advance(&mut self, [from, to]: [f64; 2], inputs: &[(usize, f64)]) -> Result<()> {
        self.set(inputs).and_then(|()| self.step(from, to - from))
    }

    fn read(&mut self, outputs: &[usize]) -> Result<Vec<f64>> {
        self.get(outputs)
    }

    fn solution(&mut self) -> Result<State> {
        self.state()
    }

    fn warnings(&mut self) -> Vec<String> {
        self.take_warnings()
    }
}
