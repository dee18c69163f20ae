//! modelDescription.xml and the archive.
