//! Where the scanner stood, and which limb it scanned, change no result.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::runtime::{Input, Side};

/// Moves every point and direction of a model file. A reflection also makes it a left limb.
fn moved(value: &mut toml::Value, key: &str, motion: &Frame) {
    let mirrored = motion.rotation.determinant() < 0.0;
    let numbers: Option<Vec<f64>> = value.clone().try_into().ok();
    match (key, numbers, value) {
        ("origin" | "centre" | "centre_of_mass" | "fibres" | "points" | "edge", Some(point), value) => {
            *value = motion.point(&Vec3::from_vec(point)).as_slice().to_vec().into();
        }
        ("anterior" | "superior" | "axis" | "axes" | "normal" | "side", Some(direction), value) => {
            *value = (motion.rotation * Vec3::from_vec(direction)).as_slice().to_vec().into();
        }
        ("inertia", Some(inertia), value) if mirrored => {
            *value =
                inertia.iter().zip([1.0, 1.0, 1.0, 1.0, -1.0, -1.0]).map(|(a, b)| a * b).collect::<Vec<_>>().into();
        }
        ("side", _, value) if mirrored => *value = "left".into(),
        (_, _, toml::Value::Array(items)) => items.iter_mut().for_each(|item| moved(item, key, motion)),
        (_, _, toml::Value::Table(table)) => table.iter_mut().for_each(|(key, item)| moved(item, key, motion)),
        _ => {}
    }
}

/// Everything that does not depend on the side, in degrees, mm and N.
fn results(model: &CompiledModel, flexion: f64, loads: [f64; 3]) -> Vec<f64> {
    let state = settle(model, flexion, |drive| {
        (1..4).for_each(|at| drive[Coordinate(at).load()] = loads[at - 1]);
        model.tendons().for_each(|tendon| drive[tendon.force] = 15.0);
        drive[Input::GRAVITY.component(1)] = -3.0;
    });
    let scale = |(at, value): (usize, &f64)| if at < 3 { value.to_degrees() } else { value * 1e3 };
    let readings = &state.readings;
    let ligaments = model.ligaments().flat_map(|own| [readings[own.force], readings[own.length] * 1e3]);
    let contacts = model.contacts().flat_map(|own| [readings[own.resultant], readings[own.force]]);
    let inertia = model.bodies[1].mass.inertia;
    let sign = if model.side == Side::Left { -1e3 } else { 1e3 };
    let rest =
        [state.reactions[0], sign * inertia.m13, sign * readings[model.contacts().next().unwrap().centre.component(2)]];
    state.coordinates.iter().enumerate().map(scale).chain(ligaments).chain(contacts).chain(rest).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 2, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn moving_or_mirroring_the_whole_model_changes_no_result(
        turn in prop::array::uniform3(-3.0..3.0),
        shift in prop::array::uniform3(-500.0..500.0),
        flexion in 0.0..25.0,
        loads in prop::array::uniform3(-0.5..0.5),
    ) {
        let folder = toy_folder();
        let original = Source::parse(TOY, "toy", folder.path()).unwrap();
        let expected = results(&original.compile(None).unwrap().model, flexion, loads);
        assert!(expected[7..].iter().filter(|&&force| force > 1.0).count() > 8, "the toy carries load");
        assert_close(&results(&original.compile(Some(Side::Left)).unwrap().model, flexion, loads), &expected, 1e-3);

        let rigid = Frame { rotation: nalgebra::Rotation3::new(turn.into()).into_inner(), origin: shift.into() };
        for motion in [rigid, rigid * mirror()] {
            let mut file = toml::Value::Table(TOY.parse().unwrap());
            moved(&mut file, "", &motion);
            let folder = folder_with(&[("dish.obj", dish().transformed(&motion))]);
            let built = compile(&toml::to_string(&file).unwrap(), folder.path()).unwrap();
            assert_eq!(built.model.side == Side::Left, motion != rigid);
            assert_close(&results(&built.model, flexion, loads), &expected, 1e-3);
        }
    }
}

#[test]
fn the_built_in_knee_is_the_same_on_both_sides() {
    let knee = Source::load("knee").unwrap();
    let [right, left] = [Side::Right, Side::Left].map(|side| knee.compile(Some(side)).unwrap());
    assert_eq!(right.warnings, Vec::<String>::new());
    assert_close(&results(&left.model, 40.0, [2.0, 1.5, 10.0]), &results(&right.model, 40.0, [2.0, 1.5, 10.0]), 1e-3);
}
