//! The wrist under everyday loads, intact and injured. The pins hold it to what it was fitted or tuned to.

use std::ops::RangeInclusive;

use crate::common::{Csv, Folder};
use crate::fmu::FMU;
use crate::{BONES, assert_within, cells, tendon_columns, turn};

const HELD: &str = "flexion.target [deg],ulnar_deviation.target [deg]";
const AXIAL: &str =
    "capitate.proximal_load.fy,trapezoid.proximal_load.fy,trapezium.proximal_load.fy,hamate.proximal_load.fy";
const STABILISERS: &str = "--cut=scapholunate_ --cut=radioscaphocapitate --cut=scaphotrapez --cut=dorsal_intercarpal";

fn run(options: &str, input: &str) -> Csv {
    Folder::new().simulate(&[FMU.as_str()].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), input)
}

fn axial(force: f64) -> String {
    [0.3, 0.25, 0.2, 0.25].map(|share| (share * force).to_string()).join(",")
}

/// Held in neutral, while the force in every tendon rises over 2 s.
fn grip(options: &str, force: f64) -> Csv {
    let input = format!("time,{HELD},{}\n0,0,0,{}\n2,0,0,{}\n", tendon_columns(), cells([1.0; 5]), cells([force; 5]));
    run(&format!("--step=0.1 {options}"), &input)
}

fn pressed(options: &str, force: f64) -> Csv {
    run(
        &format!("--step=0.1 {options}"),
        &format!("time,{HELD},{AXIAL}\n0,0,0,{}\n2,0,0,{}\n", axial(0.0), axial(force)),
    )
}

#[track_caller]
fn assert_bounded_work(run: &Csv) {
    let most = run.numbers("solver.iterations").into_iter().fold(0.0, f64::max);
    assert_within(most, 1.0..=1999.0, "the evaluations in a step");
}

#[test]
fn pin_a_600_newton_grip_and_a_400_newton_axial_load_leave_the_proximal_row_upright() {
    for mode in ["--set=quasi_static=false", "--set=quasi_static=true"] {
        for run in [grip(mode, 120.0), pressed(mode, 400.0)] {
            for bone in &BONES[..2] {
                assert_within(turn(&run, bone, [0, run.rows.len() - 1]).norm(), 0.1..=15.0, bone);
            }
            assert_eq!(run.last("solver.jumps"), 0.0);
            assert_bounded_work(&run);
        }
    }
}

#[test]
fn pin_fifty_newtons_slide_the_capitate_by_under_5_mm() {
    let run = run("", &format!("{HELD},palmar.load\n0,0,0\n0,0,50\n0,0,-50\n"));
    let &[rest, palmar, dorsal] = &run.numbers("palmar.value")[..] else { panic!() };
    assert_within(palmar - rest, 1.0..=5.0, "the palmar slide");
    assert_within(rest - dorsal, 1.0..=5.0, "the dorsal slide");
}

#[test]
fn pin_the_forearm_shares_an_axial_load_as_published_and_by_the_length_of_the_ulna() {
    let rows = [0.0, -2.5, 2.5].map(|shift| format!("0,0,{},{shift}\n", axial(100.0)));
    let run = run("", &format!("{HELD},{AXIAL},ulna.placement.y [mm]\n{}", rows.concat()));
    let share = |row: usize, start: &str, range: RangeInclusive<f64>| {
        let of = |start: &str| -> f64 {
            let is_force = |name: &&String| name.starts_with(&format!("contact.{start}")) && name.contains(".force");
            run.headings.iter().filter(is_force).map(|name| run.numbers(name)[row]).sum()
        };
        assert_within(100.0 * of(start) / (of("radius_") + of("ulna_")), range, &format!("{start} in row {row}"));
    };
    share(0, "radius_scaphoid", 40.0..=60.0);
    share(0, "radius_lunate", 25.0..=45.0);
    share(0, "ulna_", 12.0..=25.0);
    share(1, "ulna_", 30.0..=70.0);
    share(2, "ulna_", 0.0..=10.0);
}

#[test]
fn pin_two_newton_metres_bring_flexion_and_extension_to_a_stop() {
    let run = run("", "flexion.load,ulnar_deviation.prescribed,ulnar_deviation.target\n2,0,0\n-2,0,0\n2,1,0\n-2,1,0\n");
    for (angle, sign) in run.numbers("flexion.value").into_iter().zip([1.0, -1.0, 1.0, -1.0]) {
        assert_within(sign * angle, 55.0..=90.0, "the end point");
    }
}

#[test]
fn pin_the_scapholunate_joint_opens_once_its_stabilisers_are_cut() {
    let intact = grip("", 1.0);
    assert_within(intact.last("measure.scapholunate_gap"), 1.0..=2.5, "the intact gap");
    assert_within(intact.last("measure.scapholunate_angle"), 30.0..=60.0, "the intact angle");
    let worse = format!("{STABILISERS} --cut=scaphotriquetral --cut=long_radiolunate");
    // In the worst tear the scaphoid slides dorsally, and the gap stays just short of the clinical limit.
    for (torn, least) in [(grip(STABILISERS, 40.0), 3.0), (pressed(STABILISERS, 200.0), 3.0), (grip(&worse, 40.0), 2.5)]
    {
        assert_within(torn.last("measure.scapholunate_gap"), least..=10.0, "the gap");
        let growth = torn.last("measure.scapholunate_angle") - intact.last("measure.scapholunate_angle");
        assert_within(growth, 15.0..=90.0, "the growth of the angle");
        assert_bounded_work(&torn);
    }
}

#[test]
fn a_lunotriquetral_tear_takes_bounded_work() {
    assert_bounded_work(&grip("--cut=lunotriquetral --cut=dorsal_radiocarpal", 120.0));
}

#[test]
fn pin_the_scaphoid_stays_seated_in_a_push_up_and_under_uneven_tendon_forces() {
    let leaning =
        run("--step=0.1", &format!("time,{HELD},capitate.proximal_load.fy\n0,0,0,0\n1,-70,0,0\n2,-70,0,250\n"));
    let [scaphoid, capitate] = ["scaphoid", "capitate"].map(|bone| turn(&leaning, bone, [0, leaning.rows.len() - 1]).z);
    assert_within(scaphoid - capitate, -15.0..=15.0, "the scaphoid's lag");
    assert_bounded_work(&leaning);

    let forces = cells([78.5, 76.9, 58.0, 43.3, 22.2]);
    let uneven = run("", &format!("{HELD},{}\n0,0,0,0,0,0,0\n-26.4,-0.5,{forces}\n", tendon_columns()));
    assert_within(turn(&uneven, "scaphoid", [0, 1]).norm(), 10.0..=35.0, "the scaphoid's turn");
}

#[test]
fn a_sudden_uneven_pull_ends_in_a_smooth_stop() {
    let (idle, pull) = (cells([0.5; 5]), cells([96.0, 85.0, 56.0, 62.0, 36.0]));
    let run = run("--step=0.001", &format!("time,{}\n0,{idle}\n0.01,{pull}\n0.04,{pull}\n", tendon_columns()));
    let rates = run.numbers("flexion.rate");
    let reversals = rates.windows(2).filter(|pair| pair[0] * pair[1] < 0.0 && (pair[0] - pair[1]).abs() > 1.0).count();
    assert!(reversals <= 3, "{rates:?}");
    assert!(run.numbers("solver.iterations")[1..].iter().all(|&count| count < 500.0));
}

#[test]
fn pin_the_finger_and_thumb_tendons_have_their_arms_and_a_fist_holds() {
    // Flexion is within 40 % of MyoHand's. The thumb's three deviate the wrist radially.
    let arms = [("FDS", 14.7), ("FDP", 11.7), ("FPL", 11.2), ("EDC", -15.9), ("EPL", -13.4), ("APL", 6.8)];
    let postures = [[-5, 0], [5, 0], [0, -5], [0, 5], [-60, 0], [-50, 0], [50, 0], [60, 0]];
    let rows = postures.map(|[flexion, ulnar]| format!("{flexion},{ulnar},{}\n", cells([5.0; 5])));
    let moved = run("", &format!("{HELD},{}\n{}", tendon_columns(), rows.concat()));
    for (tendon, published) in arms {
        let length = moved.numbers(&format!("tendon.{tendon}.length"));
        let [flexion, ulnar, extended, flexed] =
            [0, 2, 4, 6].map(|row| (length[row] - length[row + 1]) / 10f64.to_radians());
        assert_within(flexion / published, 0.6..=1.4, tendon);
        assert!(!["FPL", "EPL", "APL"].contains(&tendon) || ulnar < -2.0, "{tendon} has an ulnar arm of {ulnar} mm");
        assert!(
            tendon == "APL" || extended / published > 0.3 && flexed / published > 0.3,
            "{tendon}: {extended}, {flexed}"
        );
    }
    let columns = arms.map(|(tendon, _)| format!("tendon.{tendon}.force")).join(",");
    let rows = format!("0,0,{},0,0,0,0,0,0\n0,0,90,50,70,10,10,110,130,50,50,20,20\n", cells([5.0; 5]));
    let fist = run("", &format!("{HELD},{},{columns}\n{rows}", tendon_columns()));
    BONES[..2].iter().for_each(|bone| assert_within(turn(&fist, bone, [0, 1]).norm(), 0.1..=15.0, bone));
}
