//! `jointfmu export`, and what the command does with archives and libraries that it is given.

mod archives;
#[path = "../common/mod.rs"]
mod common;
mod licences;
mod runtimes;
mod selection;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use common::Folder;

const PUPPET: &str = include_str!("puppet.toml");

/// A folder that holds a small model as `model.toml`.
fn with_puppet() -> Folder {
    let folder = Folder::new();
    folder.write("model.toml", PUPPET);
    folder
}

/// The files of the FMU that these arguments export.
fn export(folder: &Folder, arguments: &[&str]) -> BTreeMap<String, Vec<u8>> {
    folder.run(&[&["export", "-o", "out.fmu"], arguments].concat());
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path("out.fmu")).unwrap()).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let name = entry.name().unwrap().into_owned();
        entry.read_to_end(files.entry(name).or_default()).unwrap();
    }
    files
}

fn exported_text(folder: &Folder, arguments: &[&str], file: &str) -> String {
    String::from_utf8(export(folder, arguments).remove(file).unwrap()).unwrap()
}

#[test]
fn export_gives_the_same_bytes_each_time_and_needs_no_tools() {
    let (first, second) = (Folder::new(), Folder::new());
    first.run(&["export", "knee"]);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_jointfmu"));
    command.args(["export", "knee"]).current_dir(second.path("")).env("PATH", "").env("RAYON_NUM_THREADS", "1");
    assert!(command.output().unwrap().status.success());
    assert!(std::fs::read(first.path("knee.fmu")).unwrap() == std::fs::read(second.path("knee.fmu")).unwrap());
}

/// A description without what differs between builds: the token, and the last digits of start values.
fn steady(description: &str) -> String {
    let mut pieces: Vec<String> = description.split('"').map(str::to_owned).collect();
    for at in 1..pieces.len() {
        if pieces[at - 1].ends_with(" guid=") || pieces[at - 1].ends_with(" instantiationToken=") {
            pieces[at].clear();
        } else if let (true, Ok(start)) = (pieces[at - 1].ends_with(" start="), pieces[at].parse::<f64>()) {
            pieces[at] = format!("{}", (start * 1e9).round() + 0.0);
        }
    }
    pieces.join("\"")
}

#[test]
fn the_descriptions_in_the_repository_are_current() {
    for (model, version) in [("knee", "2"), ("knee", "3"), ("wrist", "2")] {
        let fresh = exported_text(&Folder::new(), &[model, "--fmi", version], "modelDescription.xml");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("modelDescription/{model}-fmi{version}.xml"));
        let kept = std::fs::read_to_string(&path).unwrap();
        assert!(steady(&kept) == steady(&fresh), "{} is stale; run scripts/descriptions.sh", path.display());
    }
}

#[test]
fn set_and_cut_change_the_start_values() {
    let sets = ["--set=flexion.target=90 deg", "--set=lateral.target [mm]=2", "--set=varus.prescribed=True"];
    let arguments = [&["model.toml", "--fmi=3", "--cut=str", "--set=tendon.lift.force=-3e-7"], &sets[..]].concat();
    let text = exported_text(&with_puppet(), &arguments, "modelDescription.xml");
    let document = roxmltree::Document::parse(&text).unwrap();
    let start = |name| document.descendants().find(|node| node.attribute("name") == Some(name))?.attribute("start");
    let starts = ["flexion.target", "lateral.target", "varus.prescribed", "ligament.string.stiffness"].map(start);
    assert_eq!(starts, ["1.5707963267948966", "0.002", "true", "0"].map(Some));
    assert_eq!(start("tendon.lift.force"), Some("0"));
}

#[test]
fn a_mistaken_argument_is_explained_and_costs_no_file() {
    let folder = with_puppet();
    folder.write("puppet.fmu", "the last export");
    for (argument, words) in [
        ("--set=flexion.targte=1", "did you mean flexion.target?"),
        ("--set=flexion=1", "did you mean flexion.target?"),
        ("--set=flexion.target", "NAME=VALUE"),
        ("--set=flexion.target=0,5", "not a number"),
        ("--set=flexion.target=5 mm", "[mm] does not fit"),
        ("--set=flexion.target=30", "write 30deg, or 30rad"),
        ("--set=lateral.target=-2", "write -2mm, or -2m"),
        ("--set=flexion.target=nan", "a finite number"),
        ("--set=flexion.value=1", "is an output"),
        ("--set=quasi_static=2", "true or false"),
        ("--set=tendon.lift.force=-1", "cannot push"),
        ("--set=ligament.string.strain_offset=-1", "above -1"),
        ("--cut=ACL", "the model has string"),
        ("--cut=", "needs the start"),
        ("--only=tibia.wrenc.*", "--only tibia.wrenc.* matches no variable"),
        ("--only=tibia.wrench", "did you mean 'tibia.wrench.*'?"),
        ("--only=*.target_rate", "only Model Exchange"),
        ("--only=tibia.[x", "--only tibia.[x: "),
        ("--fmi=1", "possible values: 2, 3"),
        ("--output=model.toml", "already uses"),
        ("--output=missing/out.fmu", "cannot write"),
    ] {
        let message = folder.fail(&["export", "model.toml", argument]);
        assert!(message.contains(words), "{argument}: {message}");
    }
    let unsettled = folder.fail(&["export", "model.toml", "--interface=me", "--set=start_settled=false"]);
    assert!(unsettled.contains("always in equilibrium"));
    folder.write("broken.toml", PUPPET.replace("stiffness", "stifness"));
    assert!(folder.fail(&["export", "broken.toml"]).contains("broken.toml:28"));
    assert_eq!([folder.read("puppet.fmu"), folder.read("model.toml")], ["the last export", PUPPET]);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 3);
}

#[test]
fn a_model_s_words_stay_text_in_the_description_and_the_page() {
    let folder = Folder::new();
    let words = r#"</p><script>alert("x")</script> ]]> &amp; {{inputs}}"#;
    folder.write("model.toml", PUPPET.replace("A body on strings", &(words.replace('"', "\\\"") + "\\u0001")));
    let files = export(&folder, &["model.toml"]);
    let [description, page] =
        ["modelDescription.xml", "documentation/index.html"].map(|file| std::str::from_utf8(&files[file]).unwrap());
    let document = roxmltree::Document::parse(description).unwrap();
    assert_eq!(document.root_element().attribute("description").unwrap().trim_end(), words);
    assert!(page.contains("&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; ]]&gt; &amp;amp; {{inputs}}"));
    assert!(!page.contains("<script"));
    let variables: Vec<_> = document.descendants().filter(|node| node.has_tag_name("ScalarVariable")).collect();
    let listed = |node: roxmltree::Node| page.contains(&format!("<td>{}</td>", node.attribute("name").unwrap()));
    assert!(variables.len() > 50 && variables.into_iter().all(listed));

    folder.write("model.toml", PUPPET.replace("ligament.string", "ligament.\"<b>%n\""));
    assert!(folder.fail(&["export", "model.toml"]).contains("is not a name"));
}

#[test]
fn every_kind_of_export_says_why_it_fails() {
    let folder = with_puppet();
    folder.write("input.csv", "time,varus.target [deg]\n0,0\n0.01,89\n");
    for kind in [["2", "cs"], ["3", "cs"], ["2", "me"], ["3", "me"]] {
        export(&folder, &["model.toml", "--fmi", kind[0], "--interface", kind[1], "--set=varus.prescribed=true"]);
        let message = folder.fail(&["simulate", "out.fmu", "--input=input.csv"]);
        assert!(message.contains("varus cannot be prescribed"), "{kind:?}: {message}");
    }
}

#[test]
fn every_kind_of_export_simulates_to_the_same_table() {
    let folder = with_puppet();
    let input = "time,flexion.target [deg],tibia.proximal_load.fy\n0,0,-100\n0.02,5,-200\n";
    let expected = folder.simulate(&["model.toml"], input);
    assert!((expected.last("ligament.string.force") - 200.0).abs() < 1.0);
    for kind in [["2", "cs"], ["3", "cs"], ["2", "me"], ["3", "me"]] {
        export(&folder, &["model.toml", "--fmi", kind[0], "--interface", kind[1]]);
        let found = folder.simulate(&["out.fmu"], input);
        for name in ["time", "superior.value", "flexion.reaction", "ligament.string.force"] {
            assert_eq!(found.numbers(name), expected.numbers(name), "{kind:?}");
        }
    }
}
