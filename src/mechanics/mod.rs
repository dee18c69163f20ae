//! Bodies, ligaments and contact.
