//! The documentation page in each FMU.

use quick_xml::escape::escape;

use super::{Contents, GENERATOR, number, printable};
use crate::runtime::{Body, Causality, Interface, JointKind, Side, Unit};

const TEMPLATE: &str = include_str!("../../fmu-template/index.html");

pub(super) fn documentation(fmu: &Contents) -> String {
    let stepped = fmu.interface == Interface::CoSimulation;
    let is_whole = fmu.variables.len() == fmu.model.layout.variables(fmu.interface).len();
    let field = |name| match name {
        "name" => text(&fmu.model.name),
        "description" => text(&fmu.model.description),
        "side" => if fmu.model.side == Side::Left { "Left" } else { "Right" }.into(),
        "version" => fmu.version.number().into(),
        "interface" => fmu.interface.words().into(),
        "only for cs" => if stepped { "" } else { "hidden" }.into(),
        "only for me" => if stepped { "hidden" } else { "" }.into(),
        "only if partial" => if is_whole { "hidden" } else { "" }.into(),
        "generator" => GENERATOR.into(),
        "proximal" => text(&fmu.model.bodies[0].name),
        "joints" => fmu.model.moving_bodies().iter().filter_map(joint_row).collect(),
        "parameters" => variable_rows(fmu, &[Causality::Parameter, Causality::Tunable]),
        "inputs" => variable_rows(fmu, &[Causality::Input]),
        "outputs" => variable_rows(fmu, &[Causality::Output]),
        _ => unreachable!("the template has no field {name}"),
    };
    // One pass, so that a name which looks like a field stays text.
    let pieces = TEMPLATE.split("{{").map(|piece| piece.split_once("}}"));
    let head = TEMPLATE.split("{{").next().unwrap_or_default().to_owned();
    pieces.flatten().fold(head, |page, (name, rest)| page + &field(name) + rest)
}

fn text(raw: &str) -> String {
    escape(printable(raw)).into_owned()
}

fn row(cells: &[&str]) -> String {
    let cells: String = cells.iter().map(|cell| format!("<td>{}</td>", text(cell))).collect();
    format!("<tr>{cells}</tr>\n")
}

fn joint_row(body: &Body) -> Option<String> {
    let prefix = body.joint.prefix.as_ref()?;
    let [a, b, c, translations @ ..] = body.joint.kind.coordinate_names().map(|name| format!("{prefix}{name}"));
    let flexion = if body.joint.kind == JointKind::Wrist { "" } else { "−" };
    let side = if body.joint.side == Side::Left { "−" } else { "" };
    let rotation = format!("Rz({flexion}{a}) Rx({side}{b}) Ry({side}{c})");
    Some(row(&[&body.name, &rotation, &format!("{side}{}", translations.join(", "))]))
}

fn variable_rows(fmu: &Contents, kinds: &[Causality]) -> String {
    let chosen = fmu.variables.iter().filter(|(_, variable)| kinds.contains(&variable.causality));
    let rows = chosen.map(|&(index, ref variable)| {
        let start = fmu.start_of(index).map(|value| match variable.unit {
            Unit::Boolean => (value != 0.0).to_string(),
            _ => number(value),
        });
        let fixed = if variable.causality == Causality::Parameter { ". Fixed after initialisation" } else { "" };
        let meaning = format!("{}{fixed}", variable.description);
        let cells = [Some(variable.name.as_str()), Some(variable.unit.symbol()), start.as_deref(), Some(&meaning)];
        row(&cells.into_iter().flatten().collect::<Vec<_>>())
    });
    rows.collect()
}
