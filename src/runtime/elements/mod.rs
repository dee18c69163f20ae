//! The force laws and measures of a model, behind one interface: [`Law`].

mod band;
mod contact;
mod curve;
mod damper;
mod external;
mod law;
mod ligament;
mod loads;
mod measure;
mod path;
mod pose;
mod relaxation;
mod restraint;
mod tendon;
mod tension;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use band::Band;
pub use contact::{
    Cache, Contact, ContactLaw, Instructions, Layers, Material, Past, PointPressure, SLIDE, Thickness, Wear,
};
pub use curve::Curve;
pub use damper::Damper;
pub use external::External;
pub use law::{Law, Precision, Trial, Work};
pub use ligament::{Bundle, Ligament};
pub use loads::Loads;
pub use measure::{Gauge, Measure};
pub use path::{MAX_BEADS, MAX_LINKS, MAX_SLIDE_BODIES, Obstacle, Path, Route, Shape, Shapes, Span, Trace};
pub use pose::Pose;
pub use relaxation::MAX_TERMS;
pub use restraint::Restraint;
pub use tendon::Tendon;
pub use tension::{DampingLaw, LigamentLaw};

/// One kind of [`Element`].
pub trait Kind {
    fn of(element: &Element) -> Option<&Self>;
    fn of_mut(element: &mut Element) -> Option<&mut Self>;
}

macro_rules! elements {
    ($($kind:ident),*) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a step walks the elements in order, without pointers")]
        pub enum Element {
            $($kind($kind),)*
        }

        impl Element {
            #[inline]
            pub fn law(&self) -> &dyn Law {
                match self {
                    $(Self::$kind(law) => law,)*
                }
            }
        }

        $(impl From<$kind> for Element {
            fn from(law: $kind) -> Self {
                Self::$kind(law)
            }
        }

        impl Kind for $kind {
            #[inline]
            fn of(element: &Element) -> Option<&Self> {
                if let Element::$kind(law) = element { Some(law) } else { None }
            }

            fn of_mut(element: &mut Element) -> Option<&mut Self> {
                if let Element::$kind(law) = element { Some(law) } else { None }
            }
        })*
    };
}

elements!(Band, Contact, Damper, External, Ligament, Measure, Pose, Restraint, Tendon);
