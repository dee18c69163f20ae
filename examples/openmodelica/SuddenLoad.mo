model SuddenLoad "The knee as a force element: this model moves the tibia, which takes 700 N at once"
  // The export lists only these inputs, so no other needs an equation. Flexion stays at zero.
  knee_me_FMU knee(
    varus_target = q[1], varus_target_rate = v[1],
    internal_rotation_target = q[2], internal_rotation_target_rate = v[2],
    lateral_target = q[3], lateral_target_rate = v[3],
    anterior_target = q[4], anterior_target_rate = v[4],
    superior_target = q[5], superior_target_rate = v[5]);

  parameter Real inertia[5] = {0.02, 0.005, 3, 3, 3} "kg.m2 and kg";
  parameter Real dragTime(unit = "s") = 0.03 "In which skin and muscle slow a motion";
  parameter Real onset(unit = "s") = 0.5;

  Real q[5](each start = 0, each fixed = true, each nominal = 1e-3) "The coordinates";
  Real v[5](each start = 0, each fixed = true) "Their rates";
  Real load[5] = {0, 0, 0, 0, if time >= onset then 700 else 0};
equation
  der(q) = v;
  inertia .* (der(v) + v / dragTime) = load - {knee.varus_reaction, knee.internal_rotation_reaction, knee.lateral_reaction,
    knee.anterior_reaction, knee.superior_reaction};
end SuddenLoad;
