//! Smooth motion, which the solver continues from its trail.

use super::*;

const ROTATIONS: [&str; 2] = ["varus.value", "internal_rotation.value"];
const TRANSLATIONS: [&str; 3] = ["lateral.value", "anterior.value", "superior.value"];

fn knee(is_static: bool, tolerance: f64) -> Instance {
    let values = [("quasi_static", f64::from(is_static)), ("superior.load", 50.0), ("solver.tolerance", tolerance)];
    started(&KNEE, Interface::CoSimulation, &values)
}

/// A step of a swing that reaches 90° in a second.
fn swing(instance: &mut Instance, target: usize, duration: f64) {
    let time = instance.state().time;
    let angle = std::f64::consts::FRAC_PI_4 * (1.0 - (std::f64::consts::PI * (time + duration)).cos());
    instance.set(target, angle).and_then(|()| instance.step(time, duration)).unwrap();
}

fn outputs(instance: &mut Instance) -> Vec<u64> {
    (0..instance.variables().len()).map(|at| instance.get(at).unwrap().to_bits()).collect()
}

#[test]
fn it_takes_few_evaluations_and_no_memory() {
    // The general methods take at least two in dynamics, and four in equilibrium.
    for (is_static, duration, most) in [(false, 0.001, 1.2), (true, 0.01, 3.5)] {
        let (mut instance, steps, mut evaluations) = (knee(is_static, 2e-6), (1.0 / duration) as u32, 0);
        let target = index(&instance, "flexion.target");
        let count = allocations(|| {
            for _ in 0..steps {
                swing(&mut instance, target, duration);
                evaluations += instance.state().iterations;
            }
        });
        assert!(count == 0 && f64::from(evaluations) < most * f64::from(steps), "{count}, {evaluations} in {steps}");
    }
}

#[test]
fn it_stays_within_a_tenth_of_the_stated_accuracy_of_a_far_tighter_run() {
    for duration in [0.001, 0.01] {
        let mut runs = [2e-6, 2e-9].map(|tolerance| knee(false, tolerance));
        let target = index(&runs[0], "flexion.target");
        while runs[0].state().time < 0.6 {
            runs.iter_mut().for_each(|run| swing(run, target, duration));
            for (names, bound) in [(&ROTATIONS[..], 0.02f64.to_radians()), (&TRANSLATIONS, 5e-6)] {
                for name in names {
                    let [found, exact] = runs.each_mut().map(|run| value(run, name));
                    assert!((found - exact).abs() < bound, "{name}: {found} and {exact} at steps of {duration}");
                }
            }
        }
    }
}

#[test]
fn it_replays_to_the_bit_whatever_was_tried_in_between() {
    for (is_static, duration) in [(false, 0.001), (false, 0.01), (true, 0.01)] {
        let mut instance = knee(is_static, 2e-6);
        let (target, load) = (index(&instance, "flexion.target"), index(&instance, "anterior.load"));
        let go_on = |instance: &mut Instance| {
            (0..20).for_each(|_| swing(instance, target, duration));
            outputs(instance)
        };
        go_on(&mut instance);
        let saved = instance.save();
        let first = go_on(&mut instance);
        instance.set(load, 80.0).unwrap();
        assert_ne!(go_on(&mut instance), first);
        instance.restore(&saved);
        assert_eq!(go_on(&mut instance), first);
    }
}
