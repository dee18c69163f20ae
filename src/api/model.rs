//! A compiled joint with its start values.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::{Error, Key, Simulation};
use crate::export::{self, Options};
use crate::model::{Built, Source};
use crate::runtime::unit::{self, Instance, Package, Token};
use crate::runtime::{Drive, Interface, Side, Variable};

/// A joint, ready to simulate or to export. Clones share its geometry, and each has its own start values.
#[derive(Clone)]
pub struct Model {
    pub(crate) built: Arc<Built>,
    pub(crate) start: Drive,
    /// What tells this model's saved states from another's.
    token: Arc<OnceLock<Token>>,
}

impl Model {
    /// Reads and compiles `knee`, `wrist`, a model file, or the `model.toml` in a folder.
    pub fn load(model: impl AsRef<Path>) -> Result<Self, Error> {
        Self::compile(&Source::load(model).map_err(invalid)?, None)
    }

    /// The same for one limb. A model of the other limb is mirrored.
    pub fn load_as(model: impl AsRef<Path>, side: Side) -> Result<Self, Error> {
        Self::compile(&Source::load(model).map_err(invalid)?, Some(side))
    }

    pub(crate) fn compile(source: &Source, side: Option<Side>) -> Result<Self, Error> {
        source.compile(side).map(Self::new).map_err(invalid)
    }

    pub(crate) fn new(built: Built) -> Self {
        Self { start: built.model.layout.start.clone(), built: built.into(), token: Arc::default() }
    }

    /// The whole model as bytes, which need none of its files. Only the same build of this crate reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        unit::seal(&(&*self.built, &self.start)).0
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let ((built, start), _) = unit::unseal(bytes, "the model").map_err(|error| Error::Model(error.to_string()))?;
        Ok(Self { start, ..Self::new(built) })
    }

    /// The name in the model file.
    pub fn name(&self) -> &str {
        &self.built.model.name
    }

    /// What compiling repaired or found doubtful, each with its place in the file.
    pub fn warnings(&self) -> &[String] {
        &self.built.warnings
    }

    /// The parameters, inputs and outputs, as a co-simulation FMU has them.
    pub fn variables(&self) -> &[Variable] {
        self.built.model.layout.variables(Interface::CoSimulation)
    }

    /// The start value of a parameter or an input.
    pub fn get(&self, variable: impl Key) -> Result<f64, Error> {
        let index = variable.index_in(self.variables())?;
        let input = self.built.model.layout.input(index);
        input.map(|input| self.start[input]).ok_or_else(|| Error::Output(self.variables()[index].name.clone()))
    }

    /// Changes the start value of a parameter or an input. A switch takes 0 or 1.
    pub fn set(&mut self, variable: impl Key, value: f64) -> Result<(), Error> {
        self.set_any(variable.index_in(self.variables())?, value)
    }

    /// Also takes the variables that only Model Exchange has.
    pub(crate) fn set_any(&mut self, index: usize, value: f64) -> Result<(), Error> {
        let layout = &self.built.model.layout;
        let input = layout.input(index).ok_or_else(|| Error::Output(layout.variables[index].name.clone()))?;
        let value = layout.meant(index, value);
        layout.admit(input, value)?;
        self.start[input] = value;
        Ok(())
    }

    /// Cuts every ligament whose name starts with `prefix`, by setting its stiffness to zero.
    pub fn cut(&mut self, prefix: &str) -> Result<(), Error> {
        Self::stiffnesses(self.variables(), prefix)?.into_iter().try_for_each(|index| self.set(index, 0.0))
    }

    /// The variables that a cut zeroes. They are parameters, as a host may feed zero to an unconnected input.
    pub(crate) fn stiffnesses(variables: &[Variable], prefix: &str) -> Result<Vec<usize>, Error> {
        let ligaments = variables.iter().enumerate().filter_map(|(index, variable)| {
            Some((index, variable.name.strip_prefix("ligament.")?.strip_suffix(".stiffness")?))
        });
        let found: Vec<_> = ligaments.clone().filter(|own| own.1.starts_with(prefix)).map(|own| own.0).collect();
        let known = || ligaments.map(|(_, name)| name.to_owned()).collect();
        if found.is_empty() { Err(Error::UnknownLigament { prefix: prefix.into(), known: known() }) } else { Ok(found) }
    }

    /// Starts a run at time zero, in equilibrium under the start values unless those say otherwise.
    pub fn start(&self) -> Result<Simulation, Error> {
        let mut simulation = self.unstarted();
        simulation.restart::<usize>(0.0, &[]).map(|()| simulation)
    }

    pub(crate) fn unstarted(&self) -> Simulation {
        let package = self.package(Interface::CoSimulation);
        let plain = || Package { start: package.model.layout.start.clone(), ..package.clone() }.encode().1;
        let token = *self.token.get_or_init(plain);
        Simulation(Instance::new(package, token), Arc::clone(&self.built.model))
    }

    /// The bytes of an `.fmu` file that starts from the start values.
    pub fn export(&self, options: &Options) -> Result<Vec<u8>, Error> {
        self.built.model.check(&self.start)?;
        export::fmu(self.package(options.interface), options).map_err(|error| Error::Export(format!("{error:#}")))
    }

    fn package(&self, interface: Interface) -> Package {
        Package::new(interface, self.start.clone(), Arc::clone(&self.built.model))
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Model").field("name", &self.name()).finish_non_exhaustive()
    }
}

fn invalid(error: anyhow::Error) -> Error {
    Error::Model(format!("{error:#}"))
}
