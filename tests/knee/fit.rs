//! `jointfmu fit`, which made the built-in knee's surfaces.

use toml_edit::{DocumentMut, Item};

use crate::common::data;
use crate::{Folder, largest, research, words};

/// Every number in an array, however deep.
fn numbers(value: &toml_edit::Value) -> Vec<f64> {
    value.as_array().map_or_else(|| vec![value.as_float().unwrap()], |items| items.iter().flat_map(numbers).collect())
}

#[test]
#[ignore = "needs the research data"]
fn the_documented_commands_reproduce_the_built_in_cartilage() {
    let shipped: DocumentMut = research::BUILT_IN.parse().unwrap();
    for (name, bone, options) in [
        ("condyles", "femur", "--coefficients 300"),
        ("medial_plateau", "tibia", "--coefficients 56 --keep z=:-10"),
        ("eminence", "tibia", "--coefficients 90 --keep z=-10:13"),
        ("lateral_plateau", "tibia", "--coefficients 56 --keep z=13:"),
    ] {
        let mesh = data(&format!("knee-lenhart/Geometry/lenhart2015-R-{bone}-cartilage.stl"));
        let printed =
            Folder::new().run(&[&["fit", &mesh, "--scale", "1000", "--name", name], &words(options)[..]].concat());
        let found: DocumentMut = printed.stdout.parse().unwrap();
        for key in ["origin", "axis", "normal", "heights"] {
            let read = |model: &Item| numbers(model["surface"][name]["sheet"][key].as_value().unwrap());
            let (found, shipped) = (read(found.as_item()), read(shipped.as_item()));
            assert_eq!(found.len(), shipped.len(), "{name}.{key}");
            assert!(largest(found.iter().zip(shipped).map(|(a, b)| a - b)) < 0.11, "{name}.{key}");
        }
    }
}
