//! `calibrate --write-offsets`: the exported FMU gives the fit that was reported.

use nalgebra::Vector3;
use toml_edit::{DocumentMut, Item};

use crate::common::ACCURACY;
use crate::{Csv, FREE, Folder, coarse_knee, column, largest, protocol, rows, words};

/// The tibia's frame in a rig: 2° and 3° askew, and over a millimetre away.
const RIG: &str = "{ origin = [-1.2, 0.6, 0.4], anterior = [0.9986, 0.0018, -0.0523], superior = [0, 0.9994, 0.0349] }";

fn edit(folder: &Folder, from: &str, to: &str, change: impl Fn(&mut DocumentMut)) {
    let mut model: DocumentMut = folder.read(from).parse().unwrap();
    change(&mut model);
    folder.write(to, model.to_string());
}

/// Writes `data.csv`: the laxity of the folder's knee with a tighter PCL, as the rig reads it.
fn measure(folder: &Folder) {
    edit(folder, "knee.toml", "rig.toml", |model| {
        model["body"]["tibia"]["frame"] = Item::Value(RIG.parse().unwrap());
        model["ligament"]["PCL_al"]["reference_strain"] = toml_edit::value(-0.03);
    });
    let table = protocol(folder, "rig.toml laxity --force 150 --varus 10 --torque 6 --angles 0,75");
    let is_kept = |name: &str| ["trial", ".load ", ".target ", ".value "].iter().any(|part| name.contains(part));
    let line = |row: &Vec<String>| {
        let kept = row.iter().zip(&table.headings).filter(|own| is_kept(own.1));
        Vec::from_iter(kept.map(|own| own.0.as_str())).join(",") + "\n"
    };
    folder.write("data.csv", [&table.headings].into_iter().chain(&table.rows).map(line).collect::<String>());
}

/// Calibrates into `out`, checks its FMU against `trials.csv`, and returns the greatest error against the data.
fn calibrate(folder: &Folder, side: &str) -> f64 {
    let options = format!("--data data.csv --fit PCL_al.ref --write-offsets --folds 0 --starts 1 --side {side}");
    let printed = folder.run(&words(&format!("calibrate knee.toml {options} -o out"))).stdout;
    assert!(printed.contains("written into the model's frames") && !printed.contains("without offsets"), "{printed}");
    folder.run(&words(&format!("export out --side {side} -o out.fmu")));
    let run = Csv::parse(&folder.run(&words("simulate out.fmu --input data.csv")).stdout);
    let trials = Csv::read(folder.path("out/trials.csv"));
    largest(FREE.into_iter().enumerate().map(|(at, name)| {
        let (reported, found) = (rows(&trials, &[("output", name)]), column(&run, name));
        let gap = |heading| largest(reported.numbers(heading).iter().zip(&found).map(|(a, b)| a - b));
        println!("{name}: the FMU is {:.4} from the report and {:.4} from the data", gap("after"), gap("measured"));
        assert!(found.len() == 14 && reported.rows.len() == 14 && gap("after") < ACCURACY[usize::from(at >= 2)]);
        gap("measured") / ACCURACY[usize::from(at >= 2)]
    }))
}

#[test]
fn the_rigs_frame_is_recovered_and_the_fmu_gives_the_reported_fit() {
    let folder = coarse_knee();
    measure(&folder);
    assert!(calibrate(&folder, "right") < 1.0);
    let (written, rig) = (folder.read("out/model.toml"), format!("frame = {RIG}"));
    let [written, rig] = [written, rig].map(|text| text.parse::<DocumentMut>().unwrap());
    for (key, bound) in [("origin", ACCURACY[1]), ("anterior", 0.2f64.to_radians()), ("superior", 0.2f64.to_radians())]
    {
        let [found, truth] = [&written["body"]["tibia"], rig.as_item()].map(|body| {
            let number = |own: &toml_edit::Value| own.as_float().unwrap_or_else(|| own.as_integer().unwrap() as f64);
            Vector3::from_iterator(body["frame"][key].as_array().unwrap().iter().map(number))
        });
        assert!((found - truth).norm() < bound, "{key}: {found} against {truth}");
    }
}

/// Reference strains apply in the reference pose, so the bones must stay there as the frame moves.
#[test]
fn a_mirrored_knee_with_a_reference_pose_and_a_fused_body_keeps_them() {
    let folder = coarse_knee();
    measure(&folder);
    edit(&folder, "knee.toml", "knee.toml", |model| {
        model["joint"]["reference_pose"] = Item::Value("{ varus = 0.3, anterior = 0.5 }".parse().unwrap());
        model["body"]["tray"] = Item::Value("{ fused_to = 'tibia' }".parse().unwrap());
        model["surface"]["medial_plateau"]["body"] = toml_edit::value("tray");
        model["parameters"] = Item::Value("{ 'tray.placement.rx' = 0.03 }".parse().unwrap());
    });
    calibrate(&folder, "left");
}

#[test]
fn what_a_moved_frame_cannot_match_is_refused() {
    let folder = coarse_knee();
    folder.write("data.csv", "anterior.load,anterior.value [mm],contact.medial.centre.x [mm]\n100,3,0\n");
    let fail = |more: &str| folder.fail(&words(&format!("calibrate knee.toml --data data.csv -o out {more}")));
    assert!(fail("--write-offsets").contains("cannot match contact.medial.centre.x"));
    assert!(fail("--write-offsets --no-offsets").contains("cannot be used with") && !folder.path("out").exists());
}
