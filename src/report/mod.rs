//! One-file HTML reports and VTK series.
