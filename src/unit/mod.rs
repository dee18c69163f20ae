//! The variable table and one instance's life cycle, free of any FMI version.
