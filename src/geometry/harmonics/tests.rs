use super::*;
use crate::geometry::{Frame, Nearest};

fn bean() -> Mesh {
    let mut mesh = unit_sphere();
    for vertex in &mut mesh.vertices {
        *vertex = Vec3::new(12.0 * vertex.x, 6.0 * vertex.y + 4.0 * vertex.x * vertex.x, 5.0 * vertex.z);
    }
    let turned = nalgebra::Rotation3::new(Vec3::new(0.3, -0.8, 0.5)).into_inner();
    mesh.transformed(&Frame { rotation: turned, origin: Vec3::new(40.0, -7.0, 19.0) })
}

fn worst_distance(from: &Mesh, to: &Mesh) -> f64 {
    let nearest = Nearest::new(to);
    from.vertices.iter().map(|vertex| nearest.foot(vertex).distance.abs()).fold(0.0, f64::max)
}

#[test]
fn harmonics_are_orthonormal() {
    let (sphere, basis) = (unit_sphere(), Basis::new(4));
    let mut products = nalgebra::DMatrix::zeros(25, 25);
    for triangle in 0..sphere.triangles.len() {
        let values = nalgebra::DVector::from(basis.at(&sphere.corners(triangle).iter().sum::<Vec3>().normalize()));
        products += &values * values.transpose() * (sphere.area_vector(triangle).norm() / sphere.area());
    }
    assert!((products - nalgebra::DMatrix::identity(25, 25)).amax() < 2e-3);
}

#[test]
fn fit_approaches_a_bent_shape_as_the_degree_rises() {
    let bean = bean();
    let [coarse, fine] = [2, 14].map(|degree| Harmonics::fit(&bean, degree).unwrap().mesh().unwrap());
    assert!(worst_distance(&bean, &coarse) > 0.3);
    assert!(worst_distance(&bean, &fine) < 0.05 && worst_distance(&fine, &bean) < 0.05);
    assert!(fine.rim().is_empty());
    assert!(Nearest::new(&fine).foot(&Vec3::zeros()).distance > 0.0, "it faces outwards");
}

#[test]
fn open_meshes_and_damaged_series_are_refused() {
    let open = bean().subset(|triangle| triangle > 0);
    assert!(Harmonics::fit(&open, 4).unwrap_err().to_string().contains("open"));
    let ball = Harmonics { centre: [0.0; 3], axes: Mat3::identity().into(), coefficients: vec![1.0] };
    let message = |damaged: Harmonics| damaged.mesh().unwrap_err().to_string();
    assert!(message(Harmonics { coefficients: vec![1.0, 0.0], ..ball.clone() }).contains("2 coefficients"));
    assert!(message(Harmonics { coefficients: vec![1.0, 2.0, 0.0, 0.0], ..ball.clone() }).contains("not positive"));
    assert!(message(Harmonics { axes: [[1.0, 0.0, 0.0]; 3], ..ball }).contains("one plane"));
}
