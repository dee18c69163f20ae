//! Gives each name one colour for all the plots of a page.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::{Mark, Plot};

/// Okabe and Ito's colours, which people with any colour vision tell apart, with grey and wine for their yellow.
/// Four of Tol's follow.
const COLOURS: [&str; 12] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#882255", "#999933", "#332288",
    "#44aa99", "#aa4499",
];

/// Each name's place among the colours.
pub struct Palette(HashMap<String, usize>);

impl Palette {
    /// Each name takes the colour that has gone least to those that it shares a plot with.
    pub fn of(plots: &[Plot]) -> Self {
        fn names(plot: &Plot) -> IndexSet<&str> {
            plot.drawn().0.into_iter().filter(|own| own.mark != Mark::Published).map(|own| own.key()).collect()
        }
        let groups: Vec<_> = plots.iter().map(names).collect();
        let mut places = HashMap::<String, usize>::new();
        for &name in groups.iter().flatten().collect::<IndexSet<_>>() {
            let mut uses = [0; COLOURS.len()];
            let neighbours = groups.iter().filter(|group| group.contains(name)).flatten();
            neighbours.filter_map(|&other| places.get(other)).for_each(|&place| uses[place] += 1);
            places.insert(name.to_owned(), (0..uses.len()).min_by_key(|&place| uses[place]).unwrap_or(0));
        }
        Self(places)
    }

    pub(super) fn colour(&self, name: &str) -> &'static str {
        COLOURS[self.0.get(name).copied().unwrap_or(0)]
    }
}
