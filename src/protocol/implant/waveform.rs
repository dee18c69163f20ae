//! One gait cycle of a simulator's loads and motions.

use std::f64::consts::PI;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Control, Options};
use crate::runtime::{Axis, Coordinate, Drive, JointKind};
use crate::table::{Known, Table, bind, units};

/// A cycle has at least this many steps.
const STEPS: f64 = 100.0;
/// Of a user's table. Every state of a cycle is kept, with its wear map.
const ROWS: std::ops::RangeInclusive<usize> = 3..=1025;
/// A waveform closes if its ends differ by no more than this share of its range.
const CLOSURE: f64 = 0.01;

/// Turning points, as per cent of a cycle of one second and degrees, N, N·m or mm. They resemble those of ISO 14243,
/// but are recalled and not copied from it.
type Turns = &'static [[f64; 2]];
const FLEXION: Turns = &[[0., 0.], [15., 16.], [40., 5.], [72., 58.], [100., 0.]];
const AXIAL: Turns =
    &[[0., 168.], [3., 1887.], [7., 1175.], [13., 2600.], [25., 838.], [45., 2434.], [60., 168.], [100., 168.]];
const ANTERIOR_FORCE: Turns = &[[0., 0.], [5., -265.], [12., 110.], [55., -177.], [65., 52.], [80., 0.], [100., 0.]];
const TORQUE: Turns = &[[0., 0.], [10., -1.], [50., 6.], [65., 0.], [100., 0.]];
const ANTERIOR: Turns = &[[0., 0.], [17., 4.5], [37., 0.3], [56., 5.2], [77., 0.3], [87., 2.5], [100., 0.]];
const ROTATION: Turns = &[[0., -1.9], [16., 1.6], [40., -1.2], [85., 5.7], [100., -1.9]];

/// A coordinate's target or load through the cycle, in SI.
pub struct Channel {
    pub coordinate: Coordinate,
    pub is_target: bool,
    pub values: Vec<f64>,
}

/// The last of the times repeats the first, one cycle on.
pub struct Waveforms {
    pub times: Vec<f64>,
    pub channels: Vec<Channel>,
    /// The user's file, if they are not the default ones.
    pub origin: Option<String>,
    pub warnings: Vec<String>,
}

impl Waveforms {
    pub fn of(options: &Options) -> Result<Self> {
        match &options.waveforms {
            Some(path) => Self::read(path, options.control),
            None => Ok(Self::recalled(options.control.unwrap_or(Control::Force))),
        }
    }

    fn recalled(control: Control) -> Self {
        let degree = 1f64.to_radians();
        let (is_target, anterior, rotation) = match control {
            Control::Force => (false, (ANTERIOR_FORCE, 1.0), (TORQUE, 1.0)),
            Control::Displacement => (true, (ANTERIOR, 1e-3), (ROTATION, degree)),
        };
        let times: Vec<_> = (0..=STEPS as u32).map(|step| f64::from(step) / STEPS).collect();
        let channel = |coordinate, is_target, (turns, unit): (Turns, f64)| {
            let values = times.iter().map(|time| unit * eased(turns, 100.0 * time)).collect();
            Channel { coordinate, is_target, values }
        };
        let channels = vec![
            channel(Coordinate::FLEXION, true, (FLEXION, degree)),
            channel(Coordinate::SUPERIOR, false, (AXIAL, 1.0)),
            channel(Coordinate::ANTERIOR, is_target, anterior),
            channel(Coordinate::ROTATION, is_target, rotation),
        ];
        Self { times, channels, origin: None, warnings: Vec::new() }
    }

    fn read(path: &Path, control: Option<Control>) -> Result<Self> {
        let table = Table::read(path)?;
        let (label, last) = (table.label.clone(), table.row_count() - 1);
        let kinds: Vec<_> =
            Axis::ALL.iter().flat_map(|&axis| [true, false].map(|own| (Coordinate::of(0, axis), own))).collect();
        let names: Vec<_> = kinds.iter().map(|&(at, is_target)| name(at, is_target)).collect();
        let known = kinds.iter().zip(&names).map(|(&(at, is_target), name)| Known {
            name,
            unit: unit(at, is_target),
            wanted: true,
        });
        let bound = bind(std::slice::from_ref(&table), &known.collect::<Vec<_>>(), &[])?.remove(0);

        let times = bound.times.with_context(|| format!("{label}: a cycle needs a column `time`"))?;
        ensure!(
            ROWS.contains(&(last + 1)),
            "{label}: a cycle takes {} to {} rows, not {}",
            ROWS.start(),
            ROWS.end(),
            last + 1
        );
        for row in 1..=last {
            ensure!(times[row] > times[row - 1], "{}: time must rise from row to row", table.place(row));
        }
        let mut channels = Vec::new();
        for (variable, values) in bound.series {
            let ((coordinate, is_target), name) = (kinds[variable], &names[variable]);
            let filled = |(row, value): (usize, Option<f64>)| {
                value.with_context(|| format!("{}: {name} is empty", table.place(row)))
            };
            let mut values = values.into_iter().enumerate().map(filled).collect::<Result<Vec<_>>>()?;
            let ([low, high], (unit, factor)) =
                (span(values.iter().copied()), units::clinical(unit(coordinate, is_target)));
            ensure!(
                (values[last] - values[0]).abs() <= CLOSURE * (high - low),
                "{}: the waveform does not close: {name} ends at {:.2} {unit} and starts at {:.2} {unit}; \
                 the last row must repeat the first, one cycle on",
                table.place(last),
                factor * values[last],
                factor * values[0],
            );
            values[last] = values[0];
            channels.push(Channel { coordinate, is_target, values });
        }
        let mut whole = Self { times, channels, origin: Some(label.clone()), warnings: bound.warnings };
        whole.choose(control).context(label)?;
        Ok(whole.refined())
    }

    /// Leaves each coordinate one channel.
    fn choose(&mut self, control: Option<Control>) -> Result<()> {
        for (at, is_target) in [(Coordinate::FLEXION, true), (Coordinate::SUPERIOR, false)] {
            ensure!(self.find(at, is_target).is_some(), "a cycle needs a column `{}`", name(at, is_target));
        }
        let presses = self.find(Coordinate::SUPERIOR, false).is_some_and(|own| own.values.iter().all(|&own| own > 0.0));
        ensure!(
            presses,
            "`superior.load` must be above zero throughout, as it is what presses the components together"
        );
        for at in Axis::ALL.map(|axis| Coordinate::of(0, axis)) {
            let [target, load] = [true, false].map(|is_target| name(at, is_target));
            let is_controlled = [Coordinate::ANTERIOR, Coordinate::ROTATION].contains(&at);
            let has = [true, false].map(|is_target| self.find(at, is_target).is_some());
            match control.filter(|_| is_controlled) {
                Some(Control::Force) => ensure!(has != [true, false], "force control needs `{load}`, not `{target}`"),
                Some(Control::Displacement) => ensure!(has[0], "displacement control needs a column `{target}`"),
                None if is_controlled => {
                    ensure!(has != [true; 2], "there is `{target}` and `{load}`; choose with --control")
                }
                None => ensure!(has != [true; 2], "there is `{target}` and `{load}`; remove one"),
            }
            let holds = control == Some(Control::Displacement);
            self.channels.retain(|own| own.coordinate != at || has != [true; 2] || own.is_target == holds);
        }
        Ok(())
    }

    /// With rows put on the straight lines between those that are far apart.
    fn refined(mut self) -> Self {
        let longest = (self.times[self.times.len() - 1] - self.times[0]) / STEPS;
        let parts: Vec<_> =
            self.times.windows(2).map(|own| ((own[1] - own[0]) / longest - 1e-6).ceil().max(1.0)).collect();
        for values in self.channels.iter_mut().map(|own| &mut own.values).chain([&mut self.times]) {
            let between = values.windows(2).zip(&parts).flat_map(|(ends, &parts)| {
                (1..=parts as u32).map(move |part| ends[0] + (ends[1] - ends[0]) * f64::from(part) / parts)
            });
            *values = values[..1].iter().copied().chain(between).collect();
        }
        self
    }

    pub fn find(&self, coordinate: Coordinate, is_target: bool) -> Option<&Channel> {
        self.channels.iter().find(|own| own.coordinate == coordinate && own.is_target == is_target)
    }

    /// `base` at one row. Targets other than flexion's count from the `neutral` coordinates.
    pub fn drive(&self, base: &Drive, neutral: &[f64], row: usize) -> Drive {
        self.channels.iter().fold(base.clone(), |drive, &Channel { coordinate: at, is_target, ref values }| {
            let from = if at == Coordinate::FLEXION { 0.0 } else { neutral[at.0] };
            match is_target {
                true => drive.holding(at, from + values[row]),
                false => drive.with(at.prescribed(), false).with(at.load(), base[at.load()] + values[row]),
            }
        })
    }
}

fn name(at: Coordinate, is_target: bool) -> String {
    format!("{}.{}", JointKind::Knee.coordinate_names()[at.0], if is_target { "target" } else { "load" })
}

fn unit(at: Coordinate, is_target: bool) -> &'static str {
    at.units()[if is_target { 0 } else { 2 }].symbol()
}

/// The least and the greatest.
pub fn span(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], value| [low.min(value), high.max(value)])
}

/// Half a cosine from each turning point to the next.
fn eased(turns: Turns, at: f64) -> f64 {
    let next = turns.partition_point(|turn| turn[0] < at).clamp(1, turns.len() - 1);
    let [[from, first], [to, second]] = [turns[next - 1], turns[next]];
    first + (second - first) * 0.5 * (1.0 - (PI * (at - from) / (to - from)).cos())
}
