//! Primitive shapes, mass properties and the articular side of a solid.
