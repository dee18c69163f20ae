//! `--only` and `--flat-names`.

use super::{export, with_puppet};

#[test]
fn only_the_matching_variables_are_listed_in_the_description_and_the_page() {
    let folder = with_puppet();
    let dotted = ["flexion.target", "tibia.wrench.fx", "tibia.wrench.fy", "tibia.wrench.fz"];
    for (flag, dot, convention) in [(None, ".", "structured"), (Some("--flat-names"), "_", "flat")] {
        let arguments = ["model.toml", "--only=*.wrench.f?", "--only=flexion.target", "--only=tibia.wrench.fx"];
        let files = export(&folder, &arguments.into_iter().chain(flag).collect::<Vec<_>>());
        let [description, page] =
            ["modelDescription.xml", "documentation/index.html"].map(|file| std::str::from_utf8(&files[file]).unwrap());
        let document = roxmltree::Document::parse(description).unwrap();
        let all = |tag, key| {
            let nodes = document.descendants().filter(|node| node.has_tag_name(tag));
            nodes.map(|node| node.attribute(key).unwrap()).collect::<Vec<_>>()
        };
        let names = dotted.map(|name| name.replace('.', dot));
        assert_eq!(all("ScalarVariable", "name"), names);
        assert_eq!(all("Unknown", "index"), ["2", "3", "4", "2", "3", "4"]);
        assert_eq!(all("fmiModelDescription", "variableNamingConvention"), [convention]);
        assert!(names.iter().all(|name| page.contains(&format!("<td>{name}</td>"))));
        assert!(!page.contains(&format!("<td>flexion{dot}load</td>")));
    }
}

#[test]
fn what_is_left_out_keeps_its_start_value() {
    let folder = with_puppet();
    for kind in [["2", "cs"], ["3", "cs"], ["2", "me"], ["3", "me"]] {
        let chosen = ["--only=flexion.target", "--only=ligament_*_force", "--flat-names"];
        let rest = ["model.toml", "--fmi", kind[0], "--interface", kind[1], "--set=tibia.proximal_load.fy=-200"];
        export(&folder, &[&rest[..], &chosen].concat());
        let found = folder.simulate(&["out.fmu", "--report=out.html"], "time,flexion_target [deg]\n0,0\n0.02,5\n");
        assert!((found.last("ligament_string_force") - 200.0).abs() < 1.0, "{kind:?}");
    }
}
