//! The built-in whole knee under the loads of daily life. The pins hold it to what it was fitted or tuned to.

use std::sync::LazyLock;

use crate::common::data;
use crate::{Csv, DIRECTIONS, Folder, column, largest, protocol, rows, words};

/// Exported once, as that takes longer than most runs.
static FMU: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = Folder::new();
    assert_eq!(folder.run(&words("export whole-knee -o knee.fmu")).stderr.matches("warning").count(), 0);
    std::fs::read(folder.path("knee.fmu")).unwrap()
});

pub fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("knee.fmu", &*FMU);
    folder
}

fn simulate(options: &str, table: &str) -> Csv {
    folder().simulate(&words(format!("knee.fmu {options}").trim_end()), table)
}

/// The sum of these contacts' forces in each row.
fn total(run: &Csv, contacts: &[&str]) -> Vec<f64> {
    let forces: Vec<_> = contacts.iter().map(|name| run.numbers(&format!("contact.{name}.force"))).collect();
    (0..run.rows.len()).map(|row| forces.iter().map(|own| own[row]).sum()).collect()
}

const ON_TIBIA: [&str; 5] = ["medial_meniscus_tibia", "lateral_meniscus_tibia", "medial", "lateral", "intercondylar"];

fn span(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max) - values.iter().copied().fold(f64::MAX, f64::min)
}

#[test]
fn it_has_every_variable_of_the_knee() {
    let [knee, whole] = ["knee", "whole-knee"].map(|name| jointfmu::Model::load(name).unwrap());
    for variable in knee.variables() {
        assert!(whole.variables().iter().any(|own| own.name == variable.name), "{}", variable.name);
    }
}

#[test]
fn pin_in_passive_flexion_the_lateral_condyle_rolls_back_further() {
    let run = simulate("--step 5", "time,flexion.target [deg],superior.load\n0,0,50\n120,120,50\n");
    let change = |name: &str| column(&run, name)[24] - column(&run, name)[0];
    let [medial, lateral] = ["medial", "lateral"].map(|side| -change(&format!("contact.{side}.centre.x")));
    // The condyles' centres lie on the flexion axis, 21 mm medial and 23 mm lateral of the origin.
    let [varus, rotation, anterior] =
        ["varus", "internal_rotation", "anterior"].map(|name| column(&run, &format!("{name}.value")));
    let back = |z: f64, row: usize| {
        let [varus, rotation] = [varus[row], rotation[row]].map(f64::to_radians);
        anterior[row] * rotation.cos() + z * varus.cos() * rotation.sin()
    };
    let centres = [-21.0, 23.0].map(|z| back(z, 24) - back(z, 0));
    let (gained, contact) = (rotation[24] - rotation[0], largest(total(&run, &ON_TIBIA)));
    println!("contacts {medial:.1} and {lateral:.1} mm, centres {centres:.1?} mm; {gained:.1} deg; {contact:.0} N");
    assert!(lateral - medial >= 5.0 && centres[1] - centres[0] >= 5.0);
    assert!((8.0..=25.0).contains(&gained) && contact < 300.0 && run.last("solver.jumps") == 0.0);
}

const COMPRESSED: &str = "trial,flexion.target [deg],tibia.load.fy\na,0,1000\nb,30,1000\nc,60,1000\nd,90,1000\n";

#[test]
fn pin_the_menisci_share_the_load_and_losing_one_or_its_root_raises_the_pressure() {
    let (intact, torn) = (simulate("", COMPRESSED), simulate("--cut medial_root_posterior", COMPRESSED));
    let removed = Folder::new().simulate(&words("whole-knee --remove medial_meniscus"), COMPRESSED);
    assert!(!removed.headings.iter().any(|name| name.contains("medial_meniscus") || name.contains("medial_root")));
    let table = protocol(&Folder::new(), "whole-knee meniscectomy");
    let peak = |run: &Csv| run.numbers("contact.medial.peak_pressure");
    for row in 0..4 {
        let share = total(&intact, &ON_TIBIA[..2])[row] / total(&intact, &ON_TIBIA)[row];
        let rises = [&torn, &removed].map(|run| peak(run)[row] / peak(&intact)[row]);
        println!("share {share:.2}, pressure times {rises:.2?}");
        assert!((0.35..=0.8).contains(&share) && rises.iter().all(|&rise| rise >= 1.2));
        for (condition, run) in [("intact", &intact), ("root tear", &torn), ("removed", &removed)] {
            let ratio = peak(&rows(&table, &[("condition", condition)]))[row] / peak(run)[row];
            assert!((ratio - 1.0).abs() < 1e-3, "the protocol's {condition} is {ratio} of the command's");
        }
    }
}

#[test]
fn pin_the_patella_stays_in_its_groove_and_lags_the_knee() {
    for pull in [20, 3000] {
        let table = format!("time,flexion.target [deg],tendon.quadriceps.force\n0,0,{pull}\n120,120,{pull}\n");
        let run = simulate("--step 10", &table);
        let [flexion, shift, tilt] =
            ["flexion", "lateral", "medial_tilt"].map(|name| column(&run, &format!("patellofemoral.{name}.value")));
        let ratios: Vec<_> = (3..=12).map(|row| flexion[row] / (10.0 * row as f64)).collect();
        println!("{pull} N: ratios {ratios:.2?}, shifts by {:.1} mm, tilts by {:.1} deg", span(&shift), span(&tilt));
        assert!(ratios.iter().all(|ratio| (0.6..=0.8).contains(ratio)));
        // The groove lies 4 mm lateral of the origin, and its walls are 15 mm to each side.
        assert!(largest(shift.iter().map(|own| own - 4.0)) < 7.5 && largest(tilt) < 15.0);
        assert!(total(&run, &["patellofemoral"]).iter().all(|&force| force > 0.1 * f64::from(pull)));
        assert_eq!(run.last("solver.jumps"), 0.0);
    }
}

#[test]
fn a_squat_is_held_by_the_quadriceps_alone() {
    let run = protocol(&Folder::new(), "whole-knee squat --angles 30,60,90 --compression 200");
    assert!(largest(run.numbers("flexion.reaction")) < 1e-3);
    for (angle, pull) in [30.0f64, 60.0, 90.0].into_iter().zip(run.numbers("tendon.quadriceps.force")) {
        // By virtual work, the pull times its excursion is the load's moment, at 400 mm times the sine of half the angle.
        let rows = [angle - 1.0, angle + 1.0]
            .map(|own| {
                format!(
                    "{own},{own},{pull},200
"
                )
            })
            .concat();
        let near = simulate(
            "",
            &format!(
                "time,flexion.target [deg],tendon.quadriceps.force,superior.load
{rows}"
            ),
        );
        let arm = span(&column(&near, "tendon.quadriceps.length")) * 1e-3 / 2f64.to_radians();
        let ratio = pull * arm / (200.0 * 0.4 * (0.5 * angle.to_radians()).sin());
        assert!((ratio - 1.0).abs() < 0.15, "{pull} N at {arm} m is {ratio} of the moment at {angle} deg");
    }
}

#[test]
fn twenty_newtons_of_quadriceps_draw_the_tibia_forwards_in_early_flexion() {
    let run = protocol(&Folder::new(), "whole-knee quadriceps-flexion --angles 30");
    let anterior =
        |force: u32| column(&rows(&run, &[("condition", &format!("{force} N of quadriceps"))]), "anterior.value")[50];
    assert!(anterior(20) > anterior(0) + 0.05, "{} and {}", anterior(20), anterior(0));
}

#[test]
fn a_knee_that_lacks_a_part_is_told_which() {
    let folder = crate::coarse_knee();
    assert!(
        folder.fail(&words("protocol knee.toml meniscectomy")).contains("no body of this model is a medial meniscus")
    );
    assert!(folder.fail(&words("protocol knee.toml squat")).contains("no patellofemoral joint"));
    assert!(folder.fail(&words("export whole-knee --remove patela")).contains("patella"));
    assert!(folder.fail(&words("export whole-knee --remove tibia")).contains("cannot be removed"));
}

#[test]
#[ignore = "slow"]
fn shear_under_1000_newtons_makes_no_jump() {
    let mut table = "time,flexion.target [deg],tibia.load.fy,tibia.load.fx,tibia.load.fz\n".to_owned();
    let sweep = [[0, 0], [150, 0], [-150, 0], [0, 0], [0, 150], [0, -150], [0, 0]];
    let rows = (0..=120).step_by(15).flat_map(|angle| sweep.map(|shear| (angle, shear)));
    rows.enumerate().for_each(|(time, (angle, [x, z]))| table += &format!("{time},{angle},1000,{x},{z}\n"));
    let run = simulate("--step 0.1", &table);
    assert!(run.rows.len() > 600 && run.last("solver.jumps") == 0.0);
}

#[test]
fn the_loads_that_snap_or_unseat_the_bare_knee_do_neither() {
    let run = simulate("--step 0.25", include_str!("../cases/files/tables/knee-snap.csv"));
    assert_eq!(run.last("solver.jumps"), 0.0);
    let cases = "a,90,0,3000,0,0,0\nb,0,-100,1756,167,-23,-4.2\nc,137.3,-18,702,94,0,-4.7\n";
    assert_eq!(seated(&simulate("", &format!("{CASES}\n{cases}"))), 3);
}

const CASES: &str = "trial,flexion.target [deg],tibia.load.fx,tibia.load.fy,tibia.load.fz,tibia.load.mx,tibia.load.my";

/// How many rows lie within 40° and 25 mm of the reference pose.
fn seated(run: &Csv) -> usize {
    let columns = crate::FREE.map(|name| column(run, name));
    let limits = [40.0, 40.0, 25.0, 25.0, 25.0];
    (0..run.rows.len()).filter(|&row| columns.iter().zip(limits).all(|(own, limit)| own[row].abs() < limit)).count()
}

#[test]
#[ignore = "slow"]
fn of_150_random_daily_loads_98_per_cent_seat() {
    assert!(seated_of(150) >= 147);
}

#[test]
#[ignore = "slow"]
fn long_of_1000_random_daily_loads_98_per_cent_seat() {
    assert!(seated_of(1000) >= 980);
}

fn seated_of(cases: usize) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let mut table = format!("{CASES}\n");
    for case in 0..cases {
        let (angle, load) = (120.0 * random.f64(), 3000.0 * random.f64());
        let [x, z, varus, torque] =
            [0.15 * load, 0.15 * load, 0.013 * load, 8.0].map(|most: f64| most * (2.0 * random.f64() - 1.0));
        table += &format!("case {case},{angle},{x},{load},{z},{varus},{torque}\n");
    }
    let folder = folder();
    folder.write("cases.csv", table);
    // It fails if any case does, and keeps the others.
    folder.attempt(&words("simulate knee.fmu -i cases.csv -o results.csv"));
    let count = seated(&Csv::read(folder.path("results.csv")));
    println!("{count} seat");
    count
}

#[test]
#[ignore = "needs the research data"]
fn pin_it_walks_with_and_without_its_acl() {
    let [motion, loads] = ["subject01_walk1_ik.mot", "knee_reaction.sto"].map(|file| data(&format!("gait2392/{file}")));
    let maps = ["fx", "fy", "fz", "mx", "my"]
        .map(|part| format!("--map=tibia.load.{part}=-knee_r_on_tibia_r_in_tibia_r_{part}"));
    let mut command = words("simulate knee.fmu --map=flexion.target=-knee_angle_r");
    command.extend(["--input", &loads, "--input", &motion].into_iter().chain(maps.iter().map(String::as_str)));
    let [intact, cut] =
        [&[][..], &["--cut", "ACL"]].map(|cut| Csv::parse(&folder().run(&[&command, cut].concat()).stdout));
    let rotation = span(&column(&intact, "internal_rotation.value"));
    println!("{rotation:.1} deg between the extremes");
    assert!(intact.rows.len() == 79 && cut.rows.len() == 79 && largest(intact.numbers("tibia.wrench.fy")) > 3000.0);
    assert!(rotation <= 30.0 && seated(&cut) == 79);
}

#[test]
#[ignore = "needs the research data"]
fn pin_its_laxity_is_the_denver_knees_within_a_quarter_and_has_no_hump() {
    let (robot, folder) = (data("knee-denver/laxity-robot.csv"), folder());
    let (measured, model) =
        (Csv::read(&robot), Csv::parse(&folder.run(&["simulate", "knee.fmu", "-i", &robot]).stdout));
    let between = protocol(&folder, "whole-knee laxity --angles 15,30,45,72 --force 200 --varus 10 --torque 7.5");
    for (name, one, other) in DIRECTIONS {
        let laxity = |table, angle: u32| {
            let end = |sense: &str| column(&rows(table, &[("trial", &format!("{sense}-{angle}"))]), name)[0];
            end(one) - end(other)
        };
        // The specimen has no valgus trial at 60°.
        let angles = [0, 60, 90].into_iter().filter(|&angle| (other, angle) != ("valgus", 60));
        let pairs: Vec<_> = angles.map(|angle| [laxity(&model, angle), laxity(&measured, angle)]).collect();
        let inner = [15, 30, 45, 72].map(|angle| laxity(&between, angle));
        println!("{one}-{other}: {pairs:.1?}, and between them {inner:.1?}");
        assert!(pairs.iter().all(|[ours, theirs]| (ours / theirs - 1.0).abs() < 0.25));
        assert!(largest(inner) < 1.1 * largest(pairs.iter().map(|pair| pair[0])));
    }
}

#[test]
fn export_warns_of_a_knee_that_is_far_too_tight() {
    let folder = crate::coarse_knee();
    let warning = |options: &str| folder.run(&words(format!("export knee.toml {options}").trim_end())).stderr;
    assert!(!warning("").contains("warning"));
    let tight = warning("--set ligament.ACL_am.reference_strain=0.15 --set ligament.PCL_al.reference_strain=0.2");
    assert!(tight.contains("warning: passive contact reaches"), "{tight}");
}
