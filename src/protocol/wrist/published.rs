//! Published figures for normal wrists.

use crate::geometry::Vec3;

/// A bone's rotation for each degree of the capitate's.
#[derive(Clone, Copy, Debug)]
pub struct Shares {
    pub flexion: f64,
    pub extension: f64,
    pub ulnar: f64,
    pub radial: f64,
}

/// The scaphoid, lunate and triquetrum. Flexion is from Rainbow et al. (J Hand Surg 2013; 38:278), and
/// deviation from the in-vivo study in Fischli's section 2.2.3. Extension is that study's at 60° (0.87 and
/// 0.66), moved a quarter of the way to Rainbow's at the extreme (0.74 and 0.42). Neither gives the
/// triquetrum: it is taken to follow the lunate, and in flexion to lie between the other two.
pub const PROXIMAL_ROW: [Shares; 3] = [
    Shares { flexion: 0.70, extension: 0.84, ulnar: 0.50, radial: 0.26 },
    Shares { flexion: 0.46, extension: 0.60, ulnar: 0.57, radial: 0.24 },
    Shares { flexion: 0.58, extension: 0.60, ulnar: 0.57, radial: 0.24 },
];
pub const PROXIMAL_ROW_SOURCE: &str = "shares of the capitate's turn, after Rainbow et al. 2013 and Fischli 2007";

/// The scaphoid's flexion for each degree of radial deviation, from the same section. It is taken
/// to hold for extension in ulnar deviation too, and for the rest of the row.
const COUPLING: f64 = 0.75;

/// The flexion moment arm of each tendon in neutral, m, in the ARMS model (McFarland et al. 2023).
pub const FLEXION_ARMS: [f64; 5] = [-13.3e-3, -9.7e-3, -6.3e-3, 14.9e-3, 14.9e-3];

/// The scaphoid's share of the forearm's contact force: 55 % in the study in Fischli's section 2.3.
pub const LOAD_SHARE: f64 = 0.55;

impl Shares {
    /// The bone's turn for a turn of the capitate from neutral, as `Carpus::turn` gives them.
    pub fn follow(&self, capitate: &Vec3) -> Vec3 {
        let (deviation, flexion) = (capitate.x, capitate.z);
        let sagittal = if flexion > 0.0 { self.flexion } else { self.extension };
        let coronal = if deviation > 0.0 { self.ulnar } else { self.radial };
        Vec3::new(coronal * deviation, 0.0, sagittal * flexion - COUPLING * deviation)
    }
}
