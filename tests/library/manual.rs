//! The manual's links, anchors and pictures.

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files(patterns: &[&str]) -> Vec<PathBuf> {
    let found =
        |pattern| glob::glob(&format!("{}/{pattern}", glob::Pattern::escape(ROOT))).unwrap().map(Result::unwrap);
    patterns.iter().flat_map(found).collect()
}

/// A page's anchors, as GitHub makes them of its headings, and where its links and pictures lead.
fn read(page: &Path) -> (Vec<String>, Vec<String>) {
    let (mut anchors, mut links, mut heading) = (Vec::new(), Vec::new(), None::<String>);
    for event in Parser::new_ext(&std::fs::read_to_string(page).unwrap(), Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => links.push(dest_url.to_string()),
            Event::Start(Tag::Heading { .. }) => heading = Some(String::new()),
            Event::Text(text) | Event::Code(text) => heading.iter_mut().for_each(|own| own.push_str(&text)),
            Event::End(TagEnd::Heading(_)) => {
                let anchor = heading.take().unwrap().to_lowercase().replace(' ', "-");
                anchors.push(anchor.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), ""));
            }
            _ => {}
        }
    }
    (anchors, links)
}

#[test]
fn every_link_resolves_and_every_page_and_picture_is_linked() {
    let (mut reached, mut broken) = (Vec::new(), Vec::new());
    for page in files(&["*.md", "docs/**/*.md", "examples/*/*.md", "tests/*/*.md"]) {
        for link in read(&page).1.into_iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            match target.canonicalize() {
                Ok(target) if anchor.is_empty() || read(&target).0.contains(&anchor.into()) => reached.push(target),
                _ => broken.push(format!("{}: {link}", page.display())),
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    let wanted = files(&["docs/*.md", "docs/images/*"]);
    let lost: Vec<_> = wanted.iter().filter(|file| !reached.contains(&file.canonicalize().unwrap())).collect();
    assert!(wanted.len() > 10 && lost.is_empty(), "nothing links to {lost:?}");
}

#[test]
fn every_page_that_the_code_names_exists() {
    let code = ["src/**/*.rs", "python/**/*.py", "tests/*/*.rs", "tests/*/*.py", "benches/*.py", "models/*.toml"];
    let mut count = 0;
    for file in files(&code) {
        for rest in std::fs::read_to_string(&file).unwrap().split("docs/").skip(1) {
            let (name, rest) = rest.split_at(rest.find(|own: char| !own.is_alphabetic() && own != '-').unwrap_or(0));
            if rest.starts_with(".md") {
                count += 1;
                assert!(Path::new(ROOT).join(format!("docs/{name}.md")).exists(), "{}: {name}", file.display());
            }
        }
    }
    assert!(count > 5);
}
