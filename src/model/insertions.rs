//! Fills ligaments' fibres from tables of insertions.

use anyhow::{Context, Result, bail, ensure};
use indexmap::IndexMap;

use super::Source;
use super::place::{Place, suggestion};
use super::schema::{Ligament, Point};
use crate::table::{Table, units};

/// What the column of names may be called. Failing these, it is the first.
const NAME_COLUMNS: [&str; 5] = ["ligament", "bundle", "name", "fibre", "fiber"];

/// A table, and which of its columns and rows the model has used.
struct Insertions {
    table: Table,
    names: usize,
    used_columns: Vec<bool>,
    used_rows: Vec<bool>,
}

impl Source {
    pub(super) fn read_insertions(&mut self) -> Result<()> {
        let (mut tables, mut ligaments) = (IndexMap::new(), self.file.ligament.clone());
        for (name, ligament) in &mut ligaments {
            let place = Place::of(self, "ligament", name);
            let Some(file) = ligament.table.clone() else {
                place.key("rows").require(ligament.rows.is_none(), "needs a `table`")?;
                continue;
            };
            place.one_of(&[("fibres", !ligament.fibres.is_empty()), ("table", true)])?;
            let (place, unit) = (place.key("table"), self.unit()?);
            if !tables.contains_key(&file) {
                let table = Table::read(&self.path(&file)).and_then(Insertions::new);
                tables.insert(file.clone(), table.map_err(|error| place.error(error))?);
            }
            tables[&file].fill(name, ligament, unit).map_err(|error| place.error(error))?;
        }
        self.file.ligament = ligaments;
        self.warnings.extend(tables.values().flat_map(Insertions::warnings));
        Ok(())
    }
}

impl Insertions {
    fn new(table: Table) -> Result<Self> {
        let found = NAME_COLUMNS.iter().map(|name| table.find(name)).collect::<Result<Vec<_>>>()?;
        let names = found.into_iter().flatten().next().unwrap_or(0);
        // Merged cells are saved so, and the fibres below the first would be lost.
        if let Some(row) = (0..table.row_count()).find(|&row| table.text(row, names).is_empty()) {
            bail!("{}: {} is empty; give every row its ligament's name", table.place(row), table.headings[names].name);
        }
        let used_columns = (0..table.headings.len()).map(|column| column == names).collect();
        Ok(Self { names, used_columns, used_rows: vec![false; table.row_count()], table })
    }

    /// The rows of this name, or failing those, of this name and a number.
    fn rows(&self, wanted: &str) -> Result<Vec<usize>> {
        let name = |row: usize| self.table.text(row, self.names);
        let stem = |row: usize| {
            name(row).trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches(['_', ' '])
        };
        let tests: [&dyn Fn(&usize) -> bool; 3] =
            [&|&row| name(row) == wanted, &|&row| name(row).eq_ignore_ascii_case(wanted), &|&row| {
                stem(row).eq_ignore_ascii_case(wanted)
            }];
        let all = 0..self.table.row_count();
        let spellings = |rows: &[usize]| rows.iter().map(|&row| name(row)).collect::<indexmap::IndexSet<_>>();
        let [exact, loose, numbered] = tests.map(|test| all.clone().filter(test).collect::<Vec<_>>());
        ensure!(
            exact.is_empty() || exact == loose,
            "{}: rows are called {:?}, which differ only in letter case; spell them alike or apart",
            self.table.label,
            spellings(&loose)
        );
        let known = || suggestion(wanted, spellings(&all.clone().collect::<Vec<_>>()));
        let rows = [loose, numbered].into_iter().find(|rows| !rows.is_empty());
        rows.with_context(|| format!("{} has no rows called `{wanted}`{}", self.table.label, known()))
    }

    /// A column's lengths in some rows, in the model file's unit.
    fn lengths(&mut self, name: &str, rows: &[usize], unit: f64) -> Result<Vec<f64>> {
        let table = &self.table;
        let Some(column) = table.find(name)? else {
            bail!(
                "{} has no column `{name}`{}",
                table.label,
                suggestion(name, table.headings.iter().map(|own| &own.name))
            );
        };
        self.used_columns[column] = true;
        let factor = table.headings[column].unit.as_ref().map(|given| units::factor(given, "m")).transpose();
        let factor = factor.with_context(|| format!("{}: {name}", table.label))?.map_or(1.0, |metres| metres / unit);
        let numbers = table.numbers(column)?;
        let length = |&row: &usize| {
            let number = numbers[row].filter(|number| number.abs() < 1e12);
            Ok(factor * number.with_context(|| format!("{}: {name} needs a number", table.place(row)))?)
        };
        rows.iter().map(length).collect()
    }

    fn fill(&mut self, name: &str, ligament: &mut Ligament, unit: f64) -> Result<()> {
        let rows = self.rows(ligament.rows.as_deref().unwrap_or(name))?;
        rows.iter().for_each(|&row| self.used_rows[row] = true);
        ligament.fibres = vec![vec![Point::default(); ligament.bodies.len()]; rows.len()];
        for (at, body) in ligament.bodies.iter().enumerate() {
            ensure!(
                !ligament.bodies[..at].contains(body),
                "a table holds one point on each body, but `{body}` is named twice"
            );
            for (axis, letter) in ["x", "y", "z"].iter().enumerate() {
                let column = self.lengths(&format!("{body}_{letter}"), &rows, unit)?;
                ligament.fibres.iter_mut().zip(column).for_each(|(fibre, value)| fibre[at][axis] = value);
            }
        }
        if ligament.reference_strain.is_none()
            && ligament.slack_length.is_none()
            && self.table.find("slack_length")?.is_some()
        {
            ligament.slack_length = Some(self.lengths("slack_length", &rows, unit)?);
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<String> {
        let table = &self.table;
        let columns =
            (0..self.used_columns.len()).filter(|&at| !self.used_columns[at]).map(|at| &*table.headings[at].name);
        let rows = (0..self.used_rows.len()).filter(|&at| !self.used_rows[at]).map(|at| table.text(at, self.names));
        let unused = [("columns", Vec::from_iter(columns)), ("rows", Vec::from_iter(rows))].into_iter();
        let unused = unused.filter(|(_, names)| !names.is_empty()).map(|(kind, mut names)| {
            names.dedup();
            format!("{}: no ligament uses the {kind} {}", table.label, names.join(", "))
        });
        table.warnings.iter().cloned().chain(unused).collect()
    }
}
