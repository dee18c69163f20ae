//! Lays the plots of two runs over each other.

use super::{Cursor, Mark, Plot, Series, uncut};

/// Plots with the same title and axes become one. The others stay, and name their run.
pub fn overlay(runs: [Vec<Plot>; 2], names: &[String; 2]) -> Vec<Plot> {
    let mut plots = Vec::<Plot>::new();
    for (run, own) in runs.into_iter().enumerate() {
        for plot in own {
            let at = plots.iter().position(|other| other.cursors.len() <= run && other.is_like(&plot));
            let at = at.unwrap_or_else(|| {
                let (categories, series, cursors) = Default::default();
                plots.push(Plot { categories, series, cursors, runs: names.to_vec(), ..plot.clone() });
                plots.len() - 1
            });
            plots[at].take_in(plot, run);
        }
    }
    plots
}

impl Plot {
    fn is_like(&self, other: &Self) -> bool {
        (&self.title, &self.x_label, &self.y_label) == (&other.title, &other.x_label, &other.y_label)
            && self.categories.is_empty() == other.categories.is_empty()
    }

    fn take_in(&mut self, other: Self, run: usize) {
        let places = self.places_for(other.categories);
        let moved = |x: f64| match places.get(x as usize) {
            _ if places.is_empty() || x.is_nan() => x,
            place => place.map_or(f64::NAN, |&place| place as f64),
        };
        let cursor = other.cursors.into_iter().next().unwrap_or_default();
        self.cursors.resize(run, Cursor::default());
        self.cursors.push(Cursor(cursor.0.into_iter().map(moved).collect()));

        for mut series in other.series {
            series.points.iter_mut().for_each(|point| point.0 = moved(point.0));
            if series.name.is_empty() {
                series.name.clone_from(&self.runs[run]);
            }
            match self.series.iter_mut().find(|own| own.run != Some(run) && own.is_published_as(&series)) {
                Some(shared) => shared.run = None,
                None => self.series.push(Series { run: Some(run), ..series }),
            }
        }
    }

    /// Where each of these categories stands, once those that were missing have been added.
    fn places_for(&mut self, categories: Vec<String>) -> Vec<usize> {
        let mut places = Vec::new();
        for name in categories {
            let is_match = |at: &usize| uncut(&self.categories[*at]) == uncut(&name) && !places.contains(at);
            let place = (0..self.categories.len()).find(is_match).unwrap_or(self.categories.len());
            match self.categories.get_mut(place) {
                None => self.categories.push(name),
                // It is cut in only one of the runs.
                Some(own) if *own != name => *own = uncut(&name).to_owned(),
                Some(_) => {}
            }
            places.push(place);
        }
        places
    }
}

impl Series {
    fn is_published_as(&self, other: &Self) -> bool {
        [self.mark, other.mark] == [Mark::Published; 2]
            && (&self.name, &self.source, &self.points) == (&other.name, &other.source, &other.points)
    }
}
