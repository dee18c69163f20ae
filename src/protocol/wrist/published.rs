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

/// Each tendon's arms in flexion and in ulnar deviation, mm, over ±5° about neutral in MyoHand (Caggiano et al., `myo-sim`
/// 0.2.5). The finger tendons are the means of their four slips.
pub const MYOHAND_ARMS: [(&str, [f64; 2]); 11] = [
    ("ECRB", [-15.3, -14.2]),
    ("ECRL", [-11.7, -23.6]),
    ("ECU", [-7.5, 27.8]),
    ("FCR", [18.5, -4.0]),
    ("FCU", [18.4, 10.6]),
    ("FDS", [14.7, -4.5]),
    ("FDP", [11.7, -4.6]),
    ("FPL", [11.2, -20.8]),
    ("EDC", [-15.9, 4.7]),
    ("EPL", [-13.4, -22.7]),
    ("APL", [6.8, -26.8]),
];

/// An operation, a source, and its ranges in flexion, extension, radial and ulnar deviation, degrees. Then its two arcs,
/// as percentages of the intact ones. Chan's are of patients, and the others of cadavers.
pub const AFTER_SURGERY: [(&str, &str, [&str; 6]); 4] = [
    ("four-corner fusion", "Chan et al. 2024", ["30", "30", "14", "22", "-", "-"]),
    ("radioscapholunate fusion", "Pervaiz et al. 2009", ["-", "-", "-", "-", "39-46", "65-71"]),
    ("radioscapholunate fusion", "Bain et al. 2014", ["-", "-", "-", "-", "64", "70"]),
    ("proximal row carpectomy", "Chan et al. 2024", ["39", "33", "18", "21", "-", "-"]),
];

/// Force, N, area, mm², and mean and peak pressure, MPa, in the lunate fossa alone, under 200 N.
pub const LUNATE_FOSSA: [(&str, &str, [&str; 4]); 2] = [
    ("intact", "lunate fossa, Huddleston et al. 2022", ["-", "49", "-", "6.2"]),
    ("proximal row carpectomy", "lunate fossa, Huddleston et al. 2022", ["-", "46", "-", "7.1"]),
];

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
