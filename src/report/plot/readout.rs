//! The table below a plot: its key, each series' peaks, and room for the values that `viewer/plots.js` reads out.

use super::svg::Canvas;
use super::{Mark, Palette, Plot, Series, fixed, numbers};
use crate::report::escape;

impl Plot {
    /// The plot as it stands in a page.
    pub(in crate::report) fn figure(&self, palette: &Palette) -> String {
        let canvas = Canvas::of(self, palette);
        let (x_decimals, decimals) = (numbers::decimals(canvas.points().map(|point| point.0)), canvas.decimals);
        let mut listed: Vec<_> = self.series.iter().enumerate().filter(|own| !own.1.points.is_empty()).collect();
        // Each name's runs stand together, and published values last.
        let first = |own: &Series| self.series.iter().position(|other| other.key() == own.key());
        listed.sort_by_key(|(_, own)| (own.mark == Mark::Published, first(own)));

        let row = |&(at, series): &(usize, &Series)| {
            let peak = |sign: f64| {
                let peak = series.finite().reduce(|best, own| if sign * own.1 > sign * best.1 { own } else { best });
                let cell = |(x, y)| format!("{} <small>{}</small>", fixed(y, decimals), self.place(x, x_decimals));
                format!("<td>{}</td>", peak.map(cell).unwrap_or_default())
            };
            let name = format!("<th>{}{}</th>", canvas.swatch(series), escape(&self.label(series)));
            let shift = canvas.shift(series);
            format!(
                "<tr data-series=\"{at}\" data-shift=\"{shift:.4}\">{name}<td></td>{}{}</tr>\n",
                peak(-1.0),
                peak(1.0)
            )
        };
        let (drawn, others): (Vec<_>, Vec<_>) = listed.into_iter().partition(|own| canvas.draws(own.1));
        let table = |rows: &[_]| {
            format!(
                "<table>\n<tr><th>{}</th><th class=\"at\"></th><th>Least</th><th>Greatest</th></tr>\n{}</table>",
                escape(&self.y_label),
                rows.iter().map(row).collect::<String>()
            )
        };
        let others = match others.len() {
            0 => String::new(),
            count => format!("<details><summary>{count} more, not drawn</summary>{}</details>", table(&others)),
        };
        let credit = canvas.credit().map(|credit| format!("<p class=\"quiet\">{}</p>", escape(&credit)));
        format!(
            "<figure data-decimals=\"{x_decimals} {decimals}\">{}\n<figcaption>{}{others}{}</figcaption></figure>\n",
            canvas.svg(),
            table(&drawn),
            credit.unwrap_or_default()
        )
    }

    /// A place on the x axis, in words that are safe in a page.
    fn place(&self, x: f64, decimals: usize) -> String {
        if let Some(category) = self.categories.get(x as usize) {
            return format!("at {}", escape(category));
        }
        match self.x_label.strip_suffix(']').and_then(|label| label.rsplit_once('[')) {
            Some((_, unit)) => format!("at {} {}", fixed(x, decimals), escape(unit)),
            None if x.fract() == 0.0 => format!("at {} {x}", escape(&self.x_label.to_lowercase())),
            None => format!("at {}", fixed(x, decimals)),
        }
    }
}
