//! The public library, on which the command is built too.

mod error;
mod model;
mod simulation;

pub use error::Error;
pub use model::Model;
pub use simulation::{PressurePoint, SavedState, Simulation};

use crate::runtime::Variable;

/// Names a variable: by its name, or by its index in [`Model::variables`], which is quicker.
pub trait Key {
    /// The variable's index.
    fn index_in(&self, variables: &[Variable]) -> Result<usize, Error>;
}

impl Key for usize {
    fn index_in(&self, variables: &[Variable]) -> Result<usize, Error> {
        let unknown = || Error::UnknownVariable { name: format!("number {self}"), suggestion: None };
        variables.get(*self).map(|_| *self).ok_or_else(unknown)
    }
}

impl Key for str {
    fn index_in(&self, variables: &[Variable]) -> Result<usize, Error> {
        let names = || variables.iter().map(|variable| variable.name.as_str());
        names().position(|name| name == self).ok_or_else(|| {
            let distance = |known: &&str| strsim::damerau_levenshtein(&known.to_lowercase(), &self.to_lowercase());
            let near = names().min_by_key(distance).filter(|known| distance(known) <= 1 + self.len() / 3);
            let suggestion = names().find(|known| *known == format!("{self}.target")).or(near).map(str::to_owned);
            Error::UnknownVariable { name: self.to_owned(), suggestion }
        })
    }
}

impl Key for String {
    fn index_in(&self, variables: &[Variable]) -> Result<usize, Error> {
        self.as_str().index_in(variables)
    }
}

impl<T: Key + ?Sized> Key for &T {
    fn index_in(&self, variables: &[Variable]) -> Result<usize, Error> {
        (**self).index_in(variables)
    }
}
