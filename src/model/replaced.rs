//! The built-in knee with a generic implant. It takes its soft tissue from the native knee, so the two never differ.

use toml_edit::DocumentMut;

pub const NAME: &str = "replaced-knee";

/// The model file, given that of the native knee.
pub fn text(knee: &str) -> String {
    let mut tissue: DocumentMut = knee.parse().expect("the built-in knee is TOML");
    tissue.retain(|key, _| ["wrap", "ligament"].contains(&key));
    let ligaments = tissue["ligament"].as_table_mut().expect("the built-in knee has ligaments");
    ligaments.retain(|name, _| !name.starts_with("ACL"));
    format!("{}{tissue}", include_str!("../../models/replaced-knee.toml"))
}
