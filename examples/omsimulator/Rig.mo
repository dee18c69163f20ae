model Rig "A motor that bends a knee to a set angle, against the moment that the knee reports"
  input Real moment(unit = "N.m", start = 0) "The knee's flexion.reaction";
  // No unit: OpenModelica would export rad as a plain number, which OMSimulator refuses to connect to FMI's rad.
  output Real angle(start = 0, fixed = true) "For the knee's flexion.target, in rad";

  parameter Real goal(unit = "rad") = 1;
  parameter Real inertia(unit = "kg.m2") = 0.3;
  parameter Real stiffness(unit = "N.m/rad") = 20;
  parameter Real damping(unit = "N.m.s/rad") = 5;
  Real rate(unit = "rad/s", start = 0, fixed = true);
equation
  der(angle) = rate;
  inertia * der(rate) = stiffness * (goal - angle) - damping * rate - moment;
end Rig;
