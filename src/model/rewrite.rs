//! Writes a changed model, keeping the comments and layout of what has not changed.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, TableLike};

use super::Source;
use super::schema::ModelFile;

impl Source {
    /// The text of `changed` as a model file in `folder`, from where its paths still lead to their files.
    pub fn rewritten(&self, changed: &ModelFile, folder: &Path) -> Result<String> {
        let (mut before, mut after) = (Self::parse(&self.text, &self.label, &self.folder)?.file, changed.clone());
        for (name, ligament) in &mut after.ligament {
            // Moved insertions are no longer the table's, so all that came from it is written out.
            if let Some(old) =
                before.ligament.get_mut(name).filter(|old| old.table.is_some() && old.fibres != ligament.fibres)
            {
                (ligament.table, ligament.rows) = (None, None);
                old.slack_length = old.slack_length.as_ref().map(|_| Vec::new());
            }
        }
        let meshes = after.surface.values_mut().flat_map(|surface| [&mut surface.mesh, &mut surface.bone]);
        for named in meshes.chain(after.ligament.values_mut().map(|ligament| &mut ligament.table)).flatten() {
            if Path::new(named).is_relative() {
                *named = relative(&self.path(named), folder)?;
            }
        }
        let mut document: DocumentMut = self.text.parse()?;
        for (key, count) in [("restraint", after.restraint.len()), ("parameters", after.parameters.len())] {
            if count > 0 {
                document.entry(key).or_insert_with(toml_edit::table);
            }
        }
        apply(document.as_table_mut(), &toml::Table::try_from(before)?, &toml::Table::try_from(after)?)?;
        Ok(document.to_string())
    }
}

/// Makes the changes from `before` to `after` in `table`.
fn apply(table: &mut dyn TableLike, before: &toml::Table, after: &toml::Table) -> Result<()> {
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        table.remove(key);
    }
    for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
        let inner = table.get_mut(key).and_then(Item::as_table_like_mut);
        if let (Some(inner), Some(toml::Value::Table(old)), toml::Value::Table(new)) = (inner, before.get(key), new) {
            apply(inner, old, new)?;
            continue;
        }
        let mut value: toml_edit::Value = new.to_string().parse()?;
        match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(key, value.into())),
        }
    }
    Ok(())
}

/// The way from `folder`, which need not exist yet, to `file`: relative if they share more than the root.
fn relative(file: &Path, folder: &Path) -> Result<String> {
    let (file, folder) = (resolved(file)?, resolved(folder)?);
    let shared: Vec<_> = file.components().zip(folder.components()).take_while(|(a, b)| a == b).collect();
    let way = if shared.iter().any(|(part, _)| matches!(part, Component::Normal(_))) {
        let up = folder.components().skip(shared.len()).map(|_| Component::ParentDir);
        up.chain(file.components().skip(shared.len())).collect()
    } else {
        file
    };
    let text = way.to_str().with_context(|| format!("{}: the path is not valid Unicode", way.display()))?;
    Ok(text.replace(r"\\?\UNC\", r"\\").trim_start_matches(r"\\?\").replace('\\', "/"))
}

/// An absolute path with the links resolved in as much of it as exists.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(Path::new(".").join(path))?.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(part),
        }
        if !matches!(part, Component::Prefix(_)) {
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    Ok(resolved)
}
