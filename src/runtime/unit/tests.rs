//! The unit's own rules. The tests under `tests/interop` check them again through the C ABI.

mod load_cases;
mod smooth;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use nalgebra::{Quaternion, UnitQuaternion};

use super::*;
use crate::Key;
use crate::model::Source;
use crate::model::schema::Relaxation;
use crate::runtime::{Causality, CompiledModel, Interface, Side, Unit, Variable};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every request goes on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's contract is the system allocator's.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How often this thread allocates during `work`.
fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

static KNEE: LazyLock<Arc<CompiledModel>> =
    LazyLock::new(|| Source::load("knee").unwrap().compile(None).unwrap().model);

/// A body on a string and a tendon, with a tilted part fused to it.
pub fn puppet(side: Side) -> Arc<CompiledModel> {
    let text = include_str!("../../../tests/fmi/puppet.toml");
    Source::parse(text, "puppet", Path::new(".")).unwrap().compile(Some(side)).unwrap().model
}

pub fn instance(model: &Arc<CompiledModel>, interface: Interface) -> Instance {
    let package = Package::new(interface, model.layout.start.clone(), model.clone());
    let (package, token) = Package::decode(&package.encode().0).unwrap();
    Instance::new(package, token)
}

fn started(model: &Arc<CompiledModel>, interface: Interface, values: &[(&str, f64)]) -> Instance {
    let mut instance = instance(model, interface);
    values.iter().for_each(|(name, value)| instance.set(index(&instance, name), *value).unwrap());
    instance.enter_initialisation().unwrap();
    instance.exit_initialisation().unwrap();
    instance
}

fn index(instance: &Instance, name: &str) -> usize {
    name.index_in(instance.variables()).unwrap()
}

fn value(instance: &mut Instance, name: &str) -> f64 {
    instance.get(index(instance, name)).unwrap()
}

fn advance(instance: &mut Instance, interface: Interface) {
    match interface {
        Interface::CoSimulation => instance.step(instance.state().time, 0.01).unwrap(),
        Interface::ModelExchange => {
            instance.set_time(instance.state().time + 0.01).and_then(|()| instance.complete_step()).unwrap()
        }
    }
}

#[test]
fn a_step_and_a_rollback_allocate_nothing() {
    assert_eq!(allocations(|| drop(std::hint::black_box(vec![1]))), 1);
    let wrist = Source::load("wrist").unwrap().compile(None).unwrap().model;
    let runs = [(Interface::CoSimulation, 1.0), (Interface::CoSimulation, 0.0), (Interface::ModelExchange, 1.0)];
    let mut relaxing = Source::load("knee").unwrap();
    relaxing
        .file
        .ligament
        .values_mut()
        .for_each(|own| own.relaxation = Some(vec![Relaxation { share: 0.2, time: 0.05 }]));
    let relaxing = relaxing.compile(None).unwrap().model;
    for (model, load) in [(&*KNEE, "superior.load"), (&relaxing, "superior.load"), (&wrist, "proximal.load")] {
        for (interface, quasi_static) in runs {
            let stepwise = ("solver.step_derivatives", f64::from(Arc::ptr_eq(model, &relaxing)));
            let values = [("quasi_static", quasi_static), ("flexion.prescribed", 1.0), (load, 50.0), stepwise];
            let mut instance = started(model, interface, &values);
            let (target, mut saved) = (index(&instance, "flexion.target"), instance.save());
            let placement = index(&instance, &format!("{}.placement.y", model.bodies[0].name));
            let count = allocations(|| {
                for step in 1..=10 {
                    instance.save_into(&mut saved);
                    instance.set(placement, 1e-5 * f64::from(step)).unwrap();
                    instance.set(target, 0.02 * f64::from(step)).unwrap();
                    advance(&mut instance, interface);
                    assert!((0..instance.variables().len()).all(|index| instance.get(index).unwrap().is_finite()));
                }
                instance.restore(&saved);
            });
            assert_eq!(count, 0, "{} {interface:?}", model.name);
            assert!((value(&mut instance, "flexion.value") - 0.18).abs() < 1e-12);
        }
    }
}

#[test]
fn work_in_a_step_is_bounded_however_much_is_asked() {
    let model = puppet(Side::Right);
    for (quasi_static, name, amount, duration) in [
        (1.0, "flexion.target", 1e9, 1.0),
        (1.0, "tibia.proximal_load.fy", -1e300, 1.0),
        (0.0, "flexion.target", 1e9, 1e9),
        (0.0, "tibia.proximal_load.fy", -1e300, 1e300),
    ] {
        let values = [("quasi_static", quasi_static), ("solver.tolerance", 1e-15), ("tibia.proximal_load.fy", -200.0)];
        let mut instance = started(&model, Interface::CoSimulation, &values);
        instance.set(index(&instance, name), amount).unwrap();
        let outcome = instance.step(0.0, duration);
        let work = instance.solver.evaluations();
        println!("{name} = {amount:e} for {duration:e} s: {work} evaluations, {outcome:?}");
        assert!(work < 110_000);
        assert!(outcome.is_err() || instance.state().residual < 0.01);
    }
}

#[test]
fn outputs_cost_nothing_until_they_are_read() {
    let mut instance = started(&KNEE, Interface::ModelExchange, &[]);
    let (target, before) = (index(&instance, "flexion.target"), instance.solver.evaluations());
    (1..10).for_each(|step| instance.set(target, 0.01 * f64::from(step)).unwrap());
    assert_eq!((instance.get(target).unwrap(), instance.solver.evaluations()), (0.09, before));
    assert_eq!(value(&mut instance, "flexion.value"), 0.09);
    let after = instance.solver.evaluations();
    instance.set(target, 0.09).unwrap();
    value(&mut instance, "anterior.value");
    assert!(before < after && after == instance.solver.evaluations());
}

#[test]
fn each_parameter_and_input_has_a_field_of_its_own() {
    for model in [&*KNEE, &puppet(Side::Right)] {
        let mut instance = instance(model, Interface::ModelExchange);
        let values =
            |instance: &Instance| (0..instance.variables().len()).map(|at| instance.last(at)).collect::<Vec<_>>();
        for index in (0..instance.variables().len()).filter(|&index| model.layout.input(index).is_some()) {
            instance.reset();
            let mut expected = values(&instance);
            expected[index] = if instance.variables()[index].unit == Unit::Boolean {
                1.0 - expected[index]
            } else {
                expected[index] + 0.01
            };
            instance.set(index, expected[index]).unwrap();
            assert_eq!(values(&instance), expected);
            assert!(instance.set(index, f64::INFINITY).is_err());
        }
    }
}

#[test]
fn inputs_other_than_targets_start_at_zero() {
    let is_change = |variable: &Variable| variable.causality == Causality::Input && !variable.name.ends_with(".target");
    let starts = KNEE.layout.settable().filter(|own| is_change(own.0)).map(|own| KNEE.layout.start[own.1]);
    assert_eq!(starts.collect::<Vec<_>>(), vec![0.0; 24 + 2 * KNEE.ligaments().count()]);
}

#[test]
fn quaternions_match_the_poses_and_never_jump_over_two_turns() {
    for side in [Side::Left, Side::Right] {
        let model = puppet(side);
        let held = model.moving_bodies()[0].joint.kind.coordinate_names().map(|name| format!("{name}.prescribed"));
        let mut instance = started(&model, Interface::CoSimulation, &held.each_ref().map(|name| (&**name, 1.0)));
        let mut last: [Option<Quaternion<f64>>; 2] = [None; 2];
        for step in 0..130 {
            let angle = 0.1 * f64::from(step);
            for (name, value) in [("x", 0.01 * angle), ("rx", -0.5 * angle), ("rz", 0.3 * angle.cos())] {
                instance.set(index(&instance, &format!("fibula.placement.{name}")), value).unwrap();
            }
            for (name, target) in [("flexion", angle), ("varus", angle.sin()), ("internal_rotation", -0.7 * angle)] {
                instance.set(index(&instance, &format!("{name}.target")), target).unwrap();
            }
            advance(&mut instance, Interface::CoSimulation);
            let placed = instance.state().poses(&model);
            let poses = [("tibia", placed[1]), ("fibula", placed[3] * model.parts[1].body_from_part)];
            for ((name, pose), last) in poses.into_iter().zip(&mut last) {
                let [w, i, j, k, x, y, z] = ["qw", "qx", "qy", "qz", "x", "y", "z"]
                    .map(|component| value(&mut instance, &format!("{name}.pose.{component}")));
                let turn = UnitQuaternion::new_unchecked(Quaternion::new(w, i, j, k));
                assert!((turn.to_rotation_matrix().matrix() - pose.rotation).norm() < 1e-12);
                assert!((crate::geometry::Vec3::new(x, y, z) - pose.origin).norm() < 1e-12);
                assert!(last.replace(*turn).is_none_or(|last| last.dot(&turn) > 0.98));
            }
        }
    }
}

#[test]
fn derivative_at_a_bound_is_one_sided_and_exact() {
    let mut instance = started(&puppet(Side::Right), Interface::CoSimulation, &[("tibia.proximal_load.fy", -200.0)]);
    let [unknown, known] = ["superior.value", "tendon.lift.force"].map(|name| index(&instance, name));
    let mut slope = [0.0];
    instance.directional_derivative(&[unknown], &[known], &[3.0], &mut slope).unwrap();
    // The string gives 1,000 N per unit strain over 100 mm.
    assert!((slope[0] / 3e-4 - 1.0).abs() < 1e-5, "{slope:?}");
    assert!(instance.directional_derivative(&[known], &[unknown], &[1.0], &mut slope).is_err());
}
