model SwingingLeg "The lower leg of a seated person, let go at 60 degrees of flexion"
  // swing.mos defines Knee: the imported block, with every input zero unless it is given here.
  Knee knee(
    flexion_target = angle,
    flexion_target_rate = rate,
    superior_load = compression,
    // The thigh is level, so the femur's x axis points up.
    tibia_proximal_load_fx = -mass * g,
    tibia_proximal_load_mz = -mass * g * arm * cos(angle));

  constant Real g(unit = "m/s2") = 9.81;
  parameter Real mass(unit = "kg") = 4.5 "Shank and foot";
  parameter Real arm(unit = "m") = 0.25 "From the knee to their centre of mass";
  parameter Real inertia(unit = "kg.m2") = 0.36 "About the knee";
  parameter Real friction(unit = "N.m.s/rad") = 0.2 "Relaxed muscle and skin";
  parameter Real compression(unit = "N") = 150 "Muscle tone";

  Real angle(unit = "rad", start = 1.0472, fixed = true);
  Real rate(unit = "rad/s", start = 0, fixed = true);
equation
  // This model owns flexion and its inertia; the knee finds its other five coordinates.
  // The reaction is the moment that would hold the leg against gravity, ligaments and contact.
  der(angle) = rate;
  inertia * der(rate) = -knee.flexion_reaction - friction * rate;
end SwingingLeg;
