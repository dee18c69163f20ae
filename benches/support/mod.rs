//! The least of an FMI 2 importer, so that the benchmark pays what a host pays and nothing more.

use std::ffi::{CString, c_char, c_int, c_void};
use std::fs::{self, File};
use std::process::Command;

use libloading::Library;

type Component = *mut c_void;
type Instantiate =
    extern "C" fn(*const c_char, c_int, *const c_char, *const c_char, *const [usize; 5], c_int, c_int) -> Component;
type Transfer = extern "C" fn(Component, *const u32, usize, *mut f64) -> c_int;
type Step = extern "C" fn(Component, f64, f64, c_int) -> c_int;
type Call = extern "C" fn(Component) -> c_int;

/// A running co-simulation FMU with one input that the benchmark moves.
pub struct Joint {
    component: Component,
    functions: (Transfer, Transfer, Step),
    input: u32,
    outputs: Vec<u32>,
    values: Vec<f64>,
    time: f64,
    _library: Library,
    _folder: tempfile::TempDir,
}

impl Joint {
    /// Exports `model` with the given `--set` values, and initialises it.
    pub fn new(model: &str, settings: &[&str], input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("joint.fmu");
        let mut export = Command::new(env!("CARGO_BIN_EXE_jointfmu"));
        export.args(["export", model, "-o"]).arg(&file).args(settings.iter().flat_map(|set| ["--set", set]));
        assert!(export.output().unwrap().status.success(), "cannot export {model}");
        zip::ZipArchive::new(File::open(&file).unwrap()).unwrap().extract(folder.path()).unwrap();

        let text = fs::read_to_string(folder.path().join("modelDescription.xml")).unwrap();
        let description = roxmltree::Document::parse(&text).unwrap();
        let references = |key: &str, value: &str| -> Vec<u32> {
            let variables = description.descendants().filter(|node| node.attribute(key) == Some(value));
            variables.filter_map(|node| node.attribute("valueReference")?.parse().ok()).collect()
        };
        let only_entry = |folder: std::path::PathBuf| fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
        // SAFETY: the library is the runtime that was exported just above.
        let library = unsafe { Library::new(only_entry(only_entry(folder.path().join("binaries")))) }.unwrap();

        let guid = CString::new(description.root_element().attribute("guid").unwrap()).unwrap();
        let resources = CString::new(format!("file:///{}", folder.path().join("resources").display())).unwrap();
        let instantiate: Instantiate = function(&library, "fmi2Instantiate");
        let component = instantiate(c"bench".as_ptr(), 1, guid.as_ptr(), resources.as_ptr(), &[0; 5], 0, 0);
        for name in ["fmi2EnterInitializationMode", "fmi2ExitInitializationMode"] {
            assert_eq!(function::<Call>(&library, name)(component), 0);
        }
        let [set, get] = ["fmi2SetReal", "fmi2GetReal"].map(|name| function(&library, name));
        let outputs = references("causality", "output");
        Self {
            component,
            functions: (set, get, function(&library, "fmi2DoStep")),
            input: references("name", input)[0],
            values: vec![0.0; outputs.len()],
            outputs,
            time: 0.0,
            _library: library,
            _folder: folder,
        }
    }

    /// Sets the input to its value at the step's end, steps, and reads every output.
    pub fn step(&mut self, duration: f64, input: impl Fn(f64) -> f64) {
        let (set, get, step) = self.functions;
        let mut value = input(self.time + duration);
        let status = set(self.component, &self.input, 1, &mut value)
            | step(self.component, self.time, duration, 1)
            | get(self.component, self.outputs.as_ptr(), self.outputs.len(), self.values.as_mut_ptr());
        assert_eq!(status, 0, "the step from {} s failed", self.time);
        self.time += duration;
    }
}

fn function<T: Copy>(library: &Library, name: &str) -> T {
    // SAFETY: each caller names a function of the standard with its signature.
    *unsafe { library.get::<T>(name) }.unwrap()
}
