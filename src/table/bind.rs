//! Matches columns to variables, by name or by `--map`, and accounts for the columns left over.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::{Heading, Table, loose, matches, units};

/// The unit of a variable that is true or false.
pub const SWITCH: &str = "true or false";

/// A variable that a column may be named for.
#[derive(Clone, Copy, Debug)]
pub struct Known<'a> {
    pub name: &'a str,
    /// Its SI unit, `""`, or [`SWITCH`].
    pub unit: &'a str,
    /// Whether the caller needs its values. A column that nearly names such a variable is an error.
    pub wanted: bool,
}

/// `VARIABLE=[-][FACTOR*]COLUMN`, where the column may be followed by its unit in brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct Mapping {
    variable: String,
    factor: f64,
    column: Heading,
}

/// One table's columns as variables.
#[derive(Debug, Default)]
pub struct Bound {
    /// The `time` column in seconds. It has no empty cell, but may be in any order.
    pub times: Option<Vec<f64>>,
    pub trials: Option<Vec<String>>,
    /// The place of a wanted variable among the known ones, and its value in each row, in SI.
    pub series: Vec<(usize, Vec<Option<f64>>)>,
    /// The same for the other known variables. A column that cannot be read as numbers has no values.
    pub unwanted: Vec<(usize, Vec<Option<f64>>)>,
    /// The wanted variable and the row of each cell that says that its sample is missing, as `NaN` does.
    pub lost: Vec<(usize, usize)>,
    /// What the user must be told, such as the columns that are not used.
    pub warnings: Vec<String>,
}

/// Where a variable's values come from.
struct Feed {
    variable: usize,
    column: usize,
    factor: f64,
    unit: Option<String>,
}

const TIME: usize = 0;
const TRIAL: usize = 1;
const LABELS: [Known; 2] =
    [Known { name: "time", unit: "s", wanted: true }, Known { name: "trial", unit: "", wanted: true }];

/// Reads each table's columns as the `known` variables, with `time` and `trial` beside them.
pub fn bind(tables: &[Table], known: &[Known], mappings: &[Mapping]) -> Result<Vec<Bound>> {
    let known = [&LABELS, known].concat();
    let mut feeds: Vec<Vec<Feed>> = tables.iter().map(|_| Vec::new()).collect();
    for mapping in mappings {
        mapping.add_to(&mut feeds, tables, &known).with_context(|| format!("--map {}", mapping.variable))?;
    }
    tables.iter().zip(feeds).map(|(table, feeds)| bind_one(table, &known, feeds)).collect()
}

fn bind_one(table: &Table, known: &[Known], mut feeds: Vec<Feed>) -> Result<Bound> {
    let mapped = feeds.len();
    let mut unused = Vec::new();
    for (column, Heading { name, unit }) in table.headings.iter().enumerate() {
        if feeds[..mapped].iter().any(|feed| feed.column == column) {
            continue;
        }
        let Some(variable) = find(name, known).with_context(|| table.label.clone())? else {
            if let Some(meant) = misspelt(name, known) {
                bail!("{}: column {name} is no variable of this model; is it meant to be {meant}?", table.label);
            }
            unused.push(name.as_str());
            continue;
        };
        match feeds.iter().position(|feed| feed.variable == variable) {
            Some(other) if other < mapped => unused.push(name),
            Some(_) => bail!("{}: two columns are named {}; remove one", table.label, known[variable].name),
            None => feeds.push(Feed { variable, column, factor: 1.0, unit: unit.clone() }),
        }
    }

    let mut bound = Bound { warnings: table.warnings.clone(), ..Bound::default() };
    if !unused.is_empty() {
        let names = unused.join(", ");
        bound.warnings.push(format!("{}: not used, as no variable has the name (see --map): {names}", table.label));
    }
    // The order of a file's columns then changes no result.
    feeds.sort_by_key(|feed| feed.variable);
    let rows = 0..table.row_count();
    for feed in &feeds {
        let values = || feed.values(table, &known[feed.variable]);
        match feed.variable {
            TRIAL => bound.trials = Some(rows.clone().map(|row| table.text(row, feed.column).to_owned()).collect()),
            TIME => {
                let filled = |(time, row): (Option<f64>, _)| time.with_context(|| table.place(row) + ": time is empty");
                bound.times = Some(values()?.into_iter().zip(rows.clone()).map(filled).collect::<Result<_>>()?);
            }
            variable if known[variable].wanted => {
                let (variable, values) = (variable - LABELS.len(), values()?);
                let is_lost =
                    |&row: &usize| values[row].is_none() && table.text(row, feed.column).contains(char::is_alphabetic);
                bound.lost.extend(rows.clone().filter(is_lost).map(|row| (variable, row)));
                bound.series.push((variable, values));
            }
            variable => bound.unwanted.push((variable - LABELS.len(), values().unwrap_or_default())),
        }
    }
    Ok(bound)
}

fn find(name: &str, known: &[Known]) -> Result<Option<usize>> {
    match matches(name, known.iter().map(|variable| variable.name))[..] {
        [first, second, ..] => bail!("{name} could be {} or {}", known[first].name, known[second].name),
        ref found => Ok(found.first().copied()),
    }
}

/// The candidate that is spelt most like `name`, and the count of edits between them.
fn closest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<(usize, &'a str)> {
    let name: String = loose(name).take(100).collect();
    let edits = |candidate| strsim::osa_distance(&name, &loose(candidate).take(100).collect::<String>());
    candidates.map(|candidate| (edits(candidate), candidate)).min_by_key(|&(edits, _)| edits)
}

/// The wanted variable that an unknown column was surely meant to be, if there is one.
fn misspelt<'a>(name: &str, known: &[Known<'a>]) -> Option<&'a str> {
    let wanted = || known.iter().filter(|variable| variable.wanted).map(|variable| variable.name);
    // A bare coordinate, such as `flexion`.
    if let Some(whole) =
        wanted().find(|whole| whole.rsplit_once('.').is_some_and(|(stem, _)| loose(stem).eq(loose(name))))
    {
        return Some(whole);
    }
    // A wanted kind of variable, such as `ligament.*.strain_offset`, of a part that the model lacks.
    fn kind(name: &str) -> Option<(&str, &str)> {
        let (stem, last) = name.rsplit_once('.')?;
        Some((stem.split_once('.').map_or("", |(first, _)| first), last))
    }
    let same_kind = wanted().filter(|other| kind(name).is_some() && kind(other) == kind(name));
    let slip = || closest(name, wanted()).filter(|&(edits, _)| edits <= 2.min(name.len() / 5));
    closest(name, same_kind).or_else(slip).map(|(_, meant)| meant)
}

impl Feed {
    fn values(&self, table: &Table, variable: &Known) -> Result<Vec<Option<f64>>> {
        let name = &table.headings[self.column].name;
        if variable.unit == SWITCH {
            let switch = |row| match table.text(row, self.column).to_lowercase().as_str() {
                "true" | "1" | "1.0" => Ok(Some(1.0)),
                "false" | "0" | "0.0" => Ok(Some(0.0)),
                _ => bail!("{}: {name} must be true or false", table.place(row)),
            };
            return (0..table.row_count()).map(switch).collect();
        }
        let by_header = variable.unit.strip_prefix("rad").filter(|_| table.in_degrees).map(|per| format!("deg{per}"));
        // A factor is how a user converts such a column by hand.
        let by_name = name.rsplit_once(['_', ' ']).map(|(_, last)| last.to_owned());
        let by_name = by_name.filter(|last| last.len() > 2 || last == "mm");
        let by_name = by_name.filter(|last| self.factor.abs() == 1.0 && units::factor(last, variable.unit).is_ok());
        let unit = self.unit.clone().or(by_name).or(by_header);
        let to_si = unit.as_ref().map_or(Ok(1.0), |unit| units::factor(unit, variable.unit));
        let factor = self.factor * to_si.with_context(|| format!("{}: {name}", table.label))?;
        // No joint turns or slides this far, so the numbers are in degrees or millimetres.
        let plausible = match (variable.unit, &unit) {
            ("rad", None) => 3.5,
            ("m", None) => 1.0,
            _ => f64::MAX,
        };
        let mut values = table.numbers(self.column)?;
        for (row, value) in values.iter_mut().enumerate().filter_map(|(row, value)| Some((row, value.as_mut()?))) {
            *value *= factor;
            ensure!(value.is_finite(), "{}: {name} is too large", table.place(row));
            ensure!(
                value.abs() <= plausible,
                "{}: {name} has no unit, so it is read as {value} {si}; write \"{name} [{}]\", or [{si}] if that is meant",
                table.place(row),
                units::clinical(variable.unit).0,
                si = variable.unit,
            );
        }
        Ok(values)
    }
}

impl Mapping {
    /// Adds a feed to the table that has the column.
    fn add_to(&self, feeds: &mut [Vec<Feed>], tables: &[Table], known: &[Known]) -> Result<()> {
        let wanted = known.iter().filter(|variable| variable.wanted).map(|variable| variable.name);
        let Some(variable) = find(&self.variable, known)?.filter(|&found| known[found].wanted) else {
            let meant = closest(&self.variable, wanted).map_or("", |(_, name)| name);
            bail!("a column cannot feed a variable of this name; the nearest that it can is {meant}")
        };
        let name = &self.column.name;
        let mut found = false;
        for (table, feeds) in tables.iter().zip(feeds) {
            let Some(column) = table.find(name)? else { continue };
            ensure!(feeds.iter().all(|feed| feed.variable != variable), "the variable is mapped twice");
            let unit = self.column.unit.clone().or_else(|| table.headings[column].unit.clone());
            feeds.push(Feed { variable, column, factor: self.factor, unit });
            found = true;
        }
        let columns = tables.iter().flat_map(|table| &table.headings).map(|heading| heading.name.as_str());
        match closest(name, columns) {
            _ if found => Ok(()),
            Some((_, nearest)) => bail!("no table has a column {name}; the nearest is {nearest}"),
            None => bail!("there is no table to take {name} from"),
        }
    }
}

impl FromStr for Mapping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || "write VARIABLE=COLUMN, VARIABLE=-COLUMN or VARIABLE=FACTOR*COLUMN".to_owned();
        let (variable, source) = text.split_once('=').ok_or_else(form)?;
        let (sign, source) = source.trim().strip_prefix('-').map_or((1.0, source), |rest| (-1.0, rest));
        let number = |text: &str| text.trim().parse().ok().filter(|factor: &f64| factor.is_finite());
        let scaled = source.split_once('*').and_then(|(first, second)| {
            number(first).map(|factor| (factor, second)).or_else(|| Some((number(second)?, first)))
        });
        let (factor, column) = scaled.unwrap_or((1.0, source));
        let column = Heading::parse(column);
        if variable.trim().is_empty() || column.name.is_empty() {
            return Err(form());
        }
        Ok(Self { variable: variable.trim().to_owned(), factor: sign * factor, column })
    }
}
