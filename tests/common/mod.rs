//! Runs the command as a user would, and reads the tables that it writes.

#![allow(dead_code, reason = "each test binary uses a different part")]

mod data;
pub mod toy_meshes;

use std::path::{Path, PathBuf};
use std::process::Command;

/// The stated accuracy of a run, in degrees and millimetres.
pub const ACCURACY: [f64; 2] = [0.2, 0.05];

/// An empty working folder, removed when dropped.
pub struct Folder(tempfile::TempDir);

/// What a run printed.
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Runs `jointfmu` in the folder. It must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Printed {
        let (code, printed) = self.attempt(arguments);
        assert_eq!(code, Some(0), "jointfmu {arguments:?}: {}", printed.stderr);
        printed
    }

    /// Runs `jointfmu` in the folder and returns its message. It must fail, and not by a panic.
    #[track_caller]
    pub fn fail(&self, arguments: &[&str]) -> String {
        let (code, printed) = self.attempt(arguments);
        assert!(matches!(code, Some(1 | 2)), "jointfmu {arguments:?} ended with {code:?}: {}", printed.stderr);
        printed.stderr
    }

    /// The table that `jointfmu simulate` prints for these arguments and this input table.
    #[track_caller]
    pub fn simulate(&self, arguments: &[&str], input: &str) -> Csv {
        self.write("input.csv", input);
        Csv::parse(&self.run(&[&["simulate", "--input", "input.csv"], arguments].concat()).stdout)
    }

    pub fn attempt(&self, arguments: &[&str]) -> (Option<i32>, Printed) {
        let output =
            Command::new(env!("CARGO_BIN_EXE_jointfmu")).args(arguments).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        (output.status.code(), Printed { stdout: text(&output.stdout), stderr: text(&output.stderr) })
    }
}

/// A plain CSV table. Columns are found by name, with or without their `[unit]`.
#[derive(Debug, PartialEq)]
pub struct Csv {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Csv {
    pub fn parse(text: &str) -> Self {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let cells = |record: &csv::StringRecord| record.iter().map(str::to_owned).collect();
        let headings = cells(reader.headers().unwrap());
        Self { headings, rows: reader.records().map(|record| cells(&record.unwrap())).collect() }
    }

    pub fn read(path: impl AsRef<Path>) -> Self {
        Self::parse(&std::fs::read_to_string(path).unwrap())
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> Vec<&str> {
        let named = |heading: &String| heading == name || heading.split(" [").next() == Some(name);
        let Some(column) = self.headings.iter().position(named) else { panic!("no {name} in {:?}", self.headings) };
        self.rows.iter().map(|row| row[column].as_str()).collect()
    }

    /// A column in the unit of its heading. An empty cell is NaN.
    #[track_caller]
    pub fn numbers(&self, name: &str) -> Vec<f64> {
        self.text(name).iter().map(|cell| if cell.is_empty() { f64::NAN } else { cell.parse().unwrap() }).collect()
    }

    #[track_caller]
    pub fn last(&self, name: &str) -> f64 {
        *self.numbers(name).last().unwrap()
    }
}

/// A file of the research data, as an argument.
pub fn data(file: &str) -> String {
    data::data(file).display().to_string()
}
