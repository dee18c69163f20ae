//! OpenSim's functions of one variable.

use anyhow::Result;
use nalgebra::{DMatrix, DVector};

use super::osim::Component;
use crate::runtime::elements::Curve;

const MAX_KNOTS: usize = 300;

/// The function of a transform axis or of a multiplier, in either of the ways that files hold it.
pub fn function(owner: Component) -> Option<Component> {
    let wrapped = owner.child("function").and_then(|wrapper| wrapper.children().next());
    wrapped.or_else(|| owner.children().find(|child| child.children().next().is_some()))
}

/// Splines are taken as straight between their knots, which is near enough for a pose to start from.
pub fn evaluate(owner: Component, x: f64) -> Result<f64> {
    let Some(function) = function(owner) else { return Ok(0.0) };
    match function.kind() {
        "Constant" => function.number("value", Some(0.0)),
        "LinearFunction" | "PolynomialFunction" => {
            Ok(function.list("coefficients")?.iter().fold(0.0, |sum, next| sum * x + next))
        }
        "MultiplierFunction" => Ok(function.number("scale", Some(1.0))? * evaluate(function, x)?),
        _ => {
            let knots: Vec<_> = function.list("x")?.into_iter().zip(function.list("y")?).collect();
            let pair = knots.windows(2).find(|pair| x <= pair[1].0).or(knots.windows(2).last());
            let Some(&[(x0, y0), (x1, y1)]) = pair else {
                return Err(function.error("this function cannot be evaluated"));
            };
            Ok(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
        }
    }
}

/// A function as cubics between knots; none for a kind that is not known.
pub fn curve(function: Component) -> Result<Option<Curve>> {
    let (x, y) = (function.list("x")?, function.list("y")?);
    let is_table = (2..=MAX_KNOTS).contains(&x.len()) && x.len() == y.len() && x.is_sorted_by(|a, b| a < b);
    Ok(match function.kind() {
        "LinearFunction" => {
            let [slope, intercept] = function.numbers("coefficients", None)?;
            Some(Curve(vec![[0.0, intercept, slope]]))
        }
        "SimmSpline" | "NaturalCubicSpline" | "PiecewiseLinearFunction" if !is_table => {
            return Err(function.error(format!("it needs 2 to {MAX_KNOTS} rising <x>, and as many <y>")));
        }
        "SimmSpline" | "NaturalCubicSpline" => spline(&x, &y),
        "PiecewiseLinearFunction" => {
            let piece = |at: usize| [at - 1, at].map(|end| [x[end], y[end], (y[at] - y[at - 1]) / (x[at] - x[at - 1])]);
            Some(Curve((1..x.len()).flat_map(piece).collect()))
        }
        _ => None,
    })
}

/// Forsythe, Malcolm and Moler's spline: at each end, its third derivative is that of the cubic through four knots.
pub fn spline(x: &[f64], y: &[f64]) -> Option<Curve> {
    fn divided(x: &[f64], y: &[f64]) -> f64 {
        let last = x.len() - 1;
        if last == 0 { y[0] } else { (divided(&x[1..], &y[1..]) - divided(&x[..last], &y[..last])) / (x[last] - x[0]) }
    }
    let (count, width) = (x.len(), |at: usize| x[at + 1] - x[at]);
    let over = |from: usize, knots: usize| divided(&x[from..from + knots], &y[from..from + knots]);
    // The unknowns are a sixth of the second derivative at each knot.
    let (mut matrix, mut known) = (DMatrix::identity(count, count), DVector::zeros(count));
    for at in 1..count - 1 {
        let row = [width(at - 1), 2.0 * (width(at - 1) + width(at)), width(at)];
        matrix.view_mut((at, at - 1), (1, 3)).copy_from_slice(&row);
        known[at] = over(at, 2) - over(at - 1, 2);
    }
    if count > 2 {
        (matrix[(0, 1)], matrix[(count - 1, count - 2)]) = (-1.0, -1.0);
    }
    if count > 3 {
        (known[0], known[count - 1]) = (-width(0) * over(0, 4), width(count - 2) * over(count - 4, 4));
    }
    let bends = matrix.lu().solve(&known)?;
    let slope = |at: usize| match at + 1 < count {
        true => over(at, 2) - width(at) * (bends[at + 1] + 2.0 * bends[at]),
        false => over(at - 1, 2) + width(at - 1) * (bends[at - 1] + 2.0 * bends[at]),
    };
    Some(Curve((0..count).map(|at| [x[at], y[at], slope(at)]).collect()))
}
