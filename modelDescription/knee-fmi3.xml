<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="3.0" modelName="knee" instantiationToken="{eb1b6e07-91b8-0c9d-a870-00000032439c}" description="Tibiofemoral joint with ligament bundles and elastic-foundation cartilage contact" generationTool="jointfmu 0.1.0" variableNamingConvention="structured">
  <CoSimulation modelIdentifier="knee" canGetAndSetFMUState="true" canSerializeFMUState="true" providesDirectionalDerivatives="true" canHandleVariableCommunicationStepSize="true"/>
  <UnitDefinitions>
    <Unit name="1">
      <BaseUnit/>
    </Unit>
    <Unit name="m">
      <BaseUnit m="1"/>
      <DisplayUnit name="mm" factor="1000"/>
    </Unit>
    <Unit name="rad">
      <BaseUnit rad="1"/>
      <DisplayUnit name="deg" factor="57.29577951308232"/>
    </Unit>
    <Unit name="m/s">
      <BaseUnit m="1" s="-1"/>
      <DisplayUnit name="mm/s" factor="1000"/>
    </Unit>
    <Unit name="rad/s">
      <BaseUnit s="-1" rad="1"/>
      <DisplayUnit name="deg/s" factor="57.29577951308232"/>
    </Unit>
    <Unit name="N">
      <BaseUnit kg="1" m="1" s="-2"/>
    </Unit>
    <Unit name="N.m">
      <BaseUnit kg="1" m="2" s="-2"/>
    </Unit>
    <Unit name="Pa">
      <BaseUnit kg="1" m="-1" s="-2"/>
      <DisplayUnit name="MPa" factor="1e-6"/>
    </Unit>
    <Unit name="m2">
      <BaseUnit m="2"/>
      <DisplayUnit name="mm2" factor="1000000"/>
    </Unit>
    <Unit name="m/s2">
      <BaseUnit m="1" s="-2"/>
    </Unit>
    <Unit name="N/m">
      <BaseUnit kg="1" s="-2"/>
      <DisplayUnit name="N/mm" factor="0.001"/>
    </Unit>
    <Unit name="N.m/rad">
      <BaseUnit kg="1" m="2" s="-2" rad="-1"/>
      <DisplayUnit name="N.m/deg" factor="0.017453292519943295"/>
    </Unit>
    <Unit name="s">
      <BaseUnit s="1"/>
    </Unit>
    <Unit name="m3">
      <BaseUnit m="3"/>
      <DisplayUnit name="mm3" factor="1000000000"/>
    </Unit>
  </UnitDefinitions>
  <LogCategories>
    <Category name="logStatusError" description="Why a call failed"/>
    <Category name="logStatusDiscard" description="Why a trial point has no solution, or a status is not available"/>
    <Category name="logStatusWarning" description="Jumps, and calls that look mistaken"/>
    <Category name="logSolver" description="Iterations and residual after each step"/>
  </LogCategories>
  <DefaultExperiment startTime="0" stopTime="1" stepSize="0.01"/>
  <ModelVariables>
    <Float64 name="time" valueReference="0" causality="independent" variability="continuous" unit="s"/>
    <Boolean name="quasi_static" valueReference="1" description="Co-simulation: equilibrium at each step, with no damping; or else dynamics" causality="parameter" variability="fixed" start="true"/>
    <Boolean name="start_settled" valueReference="2" description="Co-simulation: dynamics start from equilibrium; or else at rest in the reference pose" causality="parameter" variability="fixed" start="true"/>
    <Float64 name="gravity.x" valueReference="3" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed" unit="m/s2" start="0"/>
    <Float64 name="gravity.y" valueReference="4" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed" unit="m/s2" start="0"/>
    <Float64 name="gravity.z" valueReference="5" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed" unit="m/s2" start="0"/>
    <Boolean name="flexion.prescribed" valueReference="6" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="true"/>
    <Float64 name="flexion.target" valueReference="7" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="flexion.load" valueReference="8" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="flexion.value" valueReference="9" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="rad" displayUnit="deg"/>
    <Float64 name="flexion.rate" valueReference="10" description="Rate of the coordinate" causality="output" variability="continuous" unit="rad/s" displayUnit="deg/s"/>
    <Float64 name="flexion.reaction" valueReference="11" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N.m"/>
    <Boolean name="varus.prescribed" valueReference="12" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="false"/>
    <Float64 name="varus.target" valueReference="13" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="varus.load" valueReference="14" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="varus.value" valueReference="15" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="rad" displayUnit="deg"/>
    <Float64 name="varus.rate" valueReference="16" description="Rate of the coordinate" causality="output" variability="continuous" unit="rad/s" displayUnit="deg/s"/>
    <Float64 name="varus.reaction" valueReference="17" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N.m"/>
    <Boolean name="internal_rotation.prescribed" valueReference="18" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="false"/>
    <Float64 name="internal_rotation.target" valueReference="19" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="internal_rotation.load" valueReference="20" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="internal_rotation.value" valueReference="21" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="rad" displayUnit="deg"/>
    <Float64 name="internal_rotation.rate" valueReference="22" description="Rate of the coordinate" causality="output" variability="continuous" unit="rad/s" displayUnit="deg/s"/>
    <Float64 name="internal_rotation.reaction" valueReference="23" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N.m"/>
    <Boolean name="lateral.prescribed" valueReference="24" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="false"/>
    <Float64 name="lateral.target" valueReference="25" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="lateral.load" valueReference="26" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="lateral.value" valueReference="27" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="lateral.rate" valueReference="28" description="Rate of the coordinate" causality="output" variability="continuous" unit="m/s" displayUnit="mm/s"/>
    <Float64 name="lateral.reaction" valueReference="29" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N"/>
    <Boolean name="anterior.prescribed" valueReference="30" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="false"/>
    <Float64 name="anterior.target" valueReference="31" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="anterior.load" valueReference="32" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="anterior.value" valueReference="33" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="anterior.rate" valueReference="34" description="Rate of the coordinate" causality="output" variability="continuous" unit="m/s" displayUnit="mm/s"/>
    <Float64 name="anterior.reaction" valueReference="35" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N"/>
    <Boolean name="superior.prescribed" valueReference="36" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable" start="false"/>
    <Float64 name="superior.target" valueReference="37" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="superior.load" valueReference="38" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="superior.value" valueReference="39" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="superior.rate" valueReference="40" description="Rate of the coordinate" causality="output" variability="continuous" unit="m/s" displayUnit="mm/s"/>
    <Float64 name="superior.reaction" valueReference="41" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous" unit="N"/>
    <Float64 name="tibia.load.fx" valueReference="42" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.load.fy" valueReference="43" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.load.fz" valueReference="44" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.load.mx" valueReference="45" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.load.my" valueReference="46" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.load.mz" valueReference="47" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.proximal_load.fx" valueReference="48" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.proximal_load.fy" valueReference="49" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.proximal_load.fz" valueReference="50" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N" start="0"/>
    <Float64 name="tibia.proximal_load.mx" valueReference="51" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.proximal_load.my" valueReference="52" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.proximal_load.mz" valueReference="53" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous" unit="N.m" start="0"/>
    <Float64 name="tibia.wrench.fx" valueReference="54" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="tibia.wrench.fy" valueReference="55" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="tibia.wrench.fz" valueReference="56" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="tibia.wrench.mx" valueReference="57" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N.m"/>
    <Float64 name="tibia.wrench.my" valueReference="58" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N.m"/>
    <Float64 name="tibia.wrench.mz" valueReference="59" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous" unit="N.m"/>
    <Float64 name="tibia.pose.x" valueReference="60" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="tibia.pose.y" valueReference="61" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="tibia.pose.z" valueReference="62" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="tibia.pose.qw" valueReference="63" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous" unit="1"/>
    <Float64 name="tibia.pose.qx" valueReference="64" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous" unit="1"/>
    <Float64 name="tibia.pose.qy" valueReference="65" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous" unit="1"/>
    <Float64 name="tibia.pose.qz" valueReference="66" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous" unit="1"/>
    <Float64 name="femur.placement.x" valueReference="67" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="femur.placement.y" valueReference="68" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="femur.placement.z" valueReference="69" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable" unit="m" displayUnit="mm" start="0"/>
    <Float64 name="femur.placement.rx" valueReference="70" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="femur.placement.ry" valueReference="71" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="femur.placement.rz" valueReference="72" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable" unit="rad" displayUnit="deg" start="0"/>
    <Float64 name="ligament.ACL_am.stiffness" valueReference="73" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="8047"/>
    <Float64 name="ligament.ACL_am.reference_strain" valueReference="74" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.04868"/>
    <Float64 name="ligament.ACL_am.stiffness_change" valueReference="75" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.ACL_am.strain_offset" valueReference="76" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.ACL_am.force" valueReference="77" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.ACL_am.length" valueReference="78" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.ACL_am.strain" valueReference="79" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.ACL_pl.stiffness" valueReference="80" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="6322"/>
    <Float64 name="ligament.ACL_pl.reference_strain" valueReference="81" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.01028"/>
    <Float64 name="ligament.ACL_pl.stiffness_change" valueReference="82" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.ACL_pl.strain_offset" valueReference="83" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.ACL_pl.force" valueReference="84" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.ACL_pl.length" valueReference="85" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.ACL_pl.strain" valueReference="86" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.PCL_al.stiffness" valueReference="87" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="9771"/>
    <Float64 name="ligament.PCL_al.reference_strain" valueReference="88" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.00725"/>
    <Float64 name="ligament.PCL_al.stiffness_change" valueReference="89" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.PCL_al.strain_offset" valueReference="90" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.PCL_al.force" valueReference="91" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.PCL_al.length" valueReference="92" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.PCL_al.strain" valueReference="93" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.PCL_pm.stiffness" valueReference="94" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2794"/>
    <Float64 name="ligament.PCL_pm.reference_strain" valueReference="95" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.21705"/>
    <Float64 name="ligament.PCL_pm.stiffness_change" valueReference="96" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.PCL_pm.strain_offset" valueReference="97" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.PCL_pm.force" valueReference="98" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.PCL_pm.length" valueReference="99" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.PCL_pm.strain" valueReference="100" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.LCL_a.stiffness" valueReference="101" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="4885"/>
    <Float64 name="ligament.LCL_a.reference_strain" valueReference="102" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.01629"/>
    <Float64 name="ligament.LCL_a.stiffness_change" valueReference="103" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.LCL_a.strain_offset" valueReference="104" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.LCL_a.force" valueReference="105" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.LCL_a.length" valueReference="106" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.LCL_a.strain" valueReference="107" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.LCL_p.stiffness" valueReference="108" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2910"/>
    <Float64 name="ligament.LCL_p.reference_strain" valueReference="109" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.00732"/>
    <Float64 name="ligament.LCL_p.stiffness_change" valueReference="110" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.LCL_p.strain_offset" valueReference="111" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.LCL_p.force" valueReference="112" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.LCL_p.length" valueReference="113" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.LCL_p.strain" valueReference="114" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.PFL_a.stiffness" valueReference="115" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="1100"/>
    <Float64 name="ligament.PFL_a.reference_strain" valueReference="116" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.19619"/>
    <Float64 name="ligament.PFL_a.stiffness_change" valueReference="117" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.PFL_a.strain_offset" valueReference="118" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.PFL_a.force" valueReference="119" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.PFL_a.length" valueReference="120" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.PFL_a.strain" valueReference="121" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.PFL_p.stiffness" valueReference="122" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="1100"/>
    <Float64 name="ligament.PFL_p.reference_strain" valueReference="123" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.13888"/>
    <Float64 name="ligament.PFL_p.stiffness_change" valueReference="124" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.PFL_p.strain_offset" valueReference="125" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.PFL_p.force" valueReference="126" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.PFL_p.length" valueReference="127" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.PFL_p.strain" valueReference="128" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.sMCL_a.stiffness" valueReference="129" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="3283"/>
    <Float64 name="ligament.sMCL_a.reference_strain" valueReference="130" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.05686"/>
    <Float64 name="ligament.sMCL_a.stiffness_change" valueReference="131" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.sMCL_a.strain_offset" valueReference="132" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.sMCL_a.force" valueReference="133" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.sMCL_a.length" valueReference="134" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.sMCL_a.strain" valueReference="135" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.sMCL_i.stiffness" valueReference="136" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2694"/>
    <Float64 name="ligament.sMCL_i.reference_strain" valueReference="137" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.00389"/>
    <Float64 name="ligament.sMCL_i.stiffness_change" valueReference="138" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.sMCL_i.strain_offset" valueReference="139" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.sMCL_i.force" valueReference="140" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.sMCL_i.length" valueReference="141" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.sMCL_i.strain" valueReference="142" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.sMCL_p.stiffness" valueReference="143" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2679"/>
    <Float64 name="ligament.sMCL_p.reference_strain" valueReference="144" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.00133"/>
    <Float64 name="ligament.sMCL_p.stiffness_change" valueReference="145" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.sMCL_p.strain_offset" valueReference="146" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.sMCL_p.force" valueReference="147" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.sMCL_p.length" valueReference="148" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.sMCL_p.strain" valueReference="149" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.dMCL_a.stiffness" valueReference="150" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="3119"/>
    <Float64 name="ligament.dMCL_a.reference_strain" valueReference="151" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.02035"/>
    <Float64 name="ligament.dMCL_a.stiffness_change" valueReference="152" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.dMCL_a.strain_offset" valueReference="153" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.dMCL_a.force" valueReference="154" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.dMCL_a.length" valueReference="155" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.dMCL_a.strain" valueReference="156" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.dMCL_p.stiffness" valueReference="157" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="1708"/>
    <Float64 name="ligament.dMCL_p.reference_strain" valueReference="158" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.02068"/>
    <Float64 name="ligament.dMCL_p.stiffness_change" valueReference="159" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.dMCL_p.strain_offset" valueReference="160" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.dMCL_p.force" valueReference="161" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.dMCL_p.length" valueReference="162" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.dMCL_p.strain" valueReference="163" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.POL_c.stiffness" valueReference="164" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2000"/>
    <Float64 name="ligament.POL_c.reference_strain" valueReference="165" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.22273"/>
    <Float64 name="ligament.POL_c.stiffness_change" valueReference="166" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.POL_c.strain_offset" valueReference="167" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.POL_c.force" valueReference="168" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.POL_c.length" valueReference="169" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.POL_c.strain" valueReference="170" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.OPL_c.stiffness" valueReference="171" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="1250"/>
    <Float64 name="ligament.OPL_c.reference_strain" valueReference="172" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.04279"/>
    <Float64 name="ligament.OPL_c.stiffness_change" valueReference="173" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.OPL_c.strain_offset" valueReference="174" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.OPL_c.force" valueReference="175" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.OPL_c.length" valueReference="176" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.OPL_c.strain" valueReference="177" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.APL_c.stiffness" valueReference="178" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="1500"/>
    <Float64 name="ligament.APL_c.reference_strain" valueReference="179" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.06554"/>
    <Float64 name="ligament.APL_c.stiffness_change" valueReference="180" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.APL_c.strain_offset" valueReference="181" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.APL_c.force" valueReference="182" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.APL_c.length" valueReference="183" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.APL_c.strain" valueReference="184" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.mCAP_p.stiffness" valueReference="185" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2000"/>
    <Float64 name="ligament.mCAP_p.reference_strain" valueReference="186" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.02922"/>
    <Float64 name="ligament.mCAP_p.stiffness_change" valueReference="187" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.mCAP_p.strain_offset" valueReference="188" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.mCAP_p.force" valueReference="189" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.mCAP_p.length" valueReference="190" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.mCAP_p.strain" valueReference="191" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.lCAP_p.stiffness" valueReference="192" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2000"/>
    <Float64 name="ligament.lCAP_p.reference_strain" valueReference="193" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="0.0225"/>
    <Float64 name="ligament.lCAP_p.stiffness_change" valueReference="194" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.lCAP_p.strain_offset" valueReference="195" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.lCAP_p.force" valueReference="196" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.lCAP_p.length" valueReference="197" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.lCAP_p.strain" valueReference="198" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="ligament.ALL_c.stiffness" valueReference="199" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable" unit="N" min="0" start="2000"/>
    <Float64 name="ligament.ALL_c.reference_strain" valueReference="200" description="Strain in the reference pose" causality="parameter" variability="tunable" unit="1" min="-1" start="-0.02083"/>
    <Float64 name="ligament.ALL_c.stiffness_change" valueReference="201" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous" unit="1" min="-1" start="0"/>
    <Float64 name="ligament.ALL_c.strain_offset" valueReference="202" description="Added to the reference strain" causality="input" variability="continuous" unit="1" start="0"/>
    <Float64 name="ligament.ALL_c.force" valueReference="203" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous" unit="N"/>
    <Float64 name="ligament.ALL_c.length" valueReference="204" description="Mean length of the fibres" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="ligament.ALL_c.strain" valueReference="205" description="Mean strain of the fibres" causality="output" variability="continuous" unit="1"/>
    <Float64 name="contact.medial.modulus" valueReference="206" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable" unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    <Float64 name="contact.medial.poisson" valueReference="207" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable" unit="1" min="-1" max="0.5" start="0.45"/>
    <Float64 name="contact.medial.friction" valueReference="208" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable" unit="1" min="0" start="0"/>
    <Float64 name="contact.medial.fx" valueReference="209" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.medial.fy" valueReference="210" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.medial.fz" valueReference="211" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.medial.force" valueReference="212" description="Magnitude of the resultant" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.medial.area" valueReference="213" description="Area in contact" causality="output" variability="continuous" unit="m2" displayUnit="mm2"/>
    <Float64 name="contact.medial.peak_pressure" valueReference="214" description="Highest pressure" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.medial.mean_pressure" valueReference="215" description="Mean pressure over the area in contact" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.medial.centre.x" valueReference="216" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.medial.centre.y" valueReference="217" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.medial.centre.z" valueReference="218" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.lateral.modulus" valueReference="219" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable" unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    <Float64 name="contact.lateral.poisson" valueReference="220" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable" unit="1" min="-1" max="0.5" start="0.45"/>
    <Float64 name="contact.lateral.friction" valueReference="221" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable" unit="1" min="0" start="0"/>
    <Float64 name="contact.lateral.fx" valueReference="222" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.lateral.fy" valueReference="223" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.lateral.fz" valueReference="224" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.lateral.force" valueReference="225" description="Magnitude of the resultant" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.lateral.area" valueReference="226" description="Area in contact" causality="output" variability="continuous" unit="m2" displayUnit="mm2"/>
    <Float64 name="contact.lateral.peak_pressure" valueReference="227" description="Highest pressure" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.lateral.mean_pressure" valueReference="228" description="Mean pressure over the area in contact" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.lateral.centre.x" valueReference="229" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.lateral.centre.y" valueReference="230" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.lateral.centre.z" valueReference="231" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.intercondylar.modulus" valueReference="232" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable" unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    <Float64 name="contact.intercondylar.poisson" valueReference="233" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable" unit="1" min="-1" max="0.5" start="0.45"/>
    <Float64 name="contact.intercondylar.friction" valueReference="234" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable" unit="1" min="0" start="0"/>
    <Float64 name="contact.intercondylar.fx" valueReference="235" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.intercondylar.fy" valueReference="236" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.intercondylar.fz" valueReference="237" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.intercondylar.force" valueReference="238" description="Magnitude of the resultant" causality="output" variability="continuous" unit="N"/>
    <Float64 name="contact.intercondylar.area" valueReference="239" description="Area in contact" causality="output" variability="continuous" unit="m2" displayUnit="mm2"/>
    <Float64 name="contact.intercondylar.peak_pressure" valueReference="240" description="Highest pressure" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.intercondylar.mean_pressure" valueReference="241" description="Mean pressure over the area in contact" causality="output" variability="continuous" unit="Pa" displayUnit="MPa"/>
    <Float64 name="contact.intercondylar.centre.x" valueReference="242" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.intercondylar.centre.y" valueReference="243" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="contact.intercondylar.centre.z" valueReference="244" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous" unit="m" displayUnit="mm"/>
    <Float64 name="solver.tolerance" valueReference="245" description="Position error allowed in one internal time step" causality="parameter" variability="fixed" unit="m" displayUnit="mm" min="0" start="2e-6"/>
    <Boolean name="solver.step_derivatives" valueReference="246" description="Co-simulation: directional derivatives are those of the last step; or else of the equilibrium" causality="parameter" variability="fixed" start="false"/>
    <Float64 name="solver.residual" valueReference="247" description="Largest unbalanced force, counting moments at a 25 mm arm" causality="output" variability="continuous" unit="N"/>
    <Float64 name="solver.iterations" valueReference="248" description="Force evaluations that the last step took" causality="output" variability="continuous" unit="1"/>
    <Float64 name="solver.jumps" valueReference="249" description="How often the joint has jumped to a distant equilibrium since the start" causality="output" variability="continuous" unit="1"/>
  </ModelVariables>
  <ModelStructure>
    <Output valueReference="9" dependencies=""/>
    <Output valueReference="10" dependencies=""/>
    <Output valueReference="11" dependencies=""/>
    <Output valueReference="15" dependencies=""/>
    <Output valueReference="16" dependencies=""/>
    <Output valueReference="17" dependencies=""/>
    <Output valueReference="21" dependencies=""/>
    <Output valueReference="22" dependencies=""/>
    <Output valueReference="23" dependencies=""/>
    <Output valueReference="27" dependencies=""/>
    <Output valueReference="28" dependencies=""/>
    <Output valueReference="29" dependencies=""/>
    <Output valueReference="33" dependencies=""/>
    <Output valueReference="34" dependencies=""/>
    <Output valueReference="35" dependencies=""/>
    <Output valueReference="39" dependencies=""/>
    <Output valueReference="40" dependencies=""/>
    <Output valueReference="41" dependencies=""/>
    <Output valueReference="54" dependencies=""/>
    <Output valueReference="55" dependencies=""/>
    <Output valueReference="56" dependencies=""/>
    <Output valueReference="57" dependencies=""/>
    <Output valueReference="58" dependencies=""/>
    <Output valueReference="59" dependencies=""/>
    <Output valueReference="60" dependencies=""/>
    <Output valueReference="61" dependencies=""/>
    <Output valueReference="62" dependencies=""/>
    <Output valueReference="63" dependencies=""/>
    <Output valueReference="64" dependencies=""/>
    <Output valueReference="65" dependencies=""/>
    <Output valueReference="66" dependencies=""/>
    <Output valueReference="77" dependencies=""/>
    <Output valueReference="78" dependencies=""/>
    <Output valueReference="79" dependencies=""/>
    <Output valueReference="84" dependencies=""/>
    <Output valueReference="85" dependencies=""/>
    <Output valueReference="86" dependencies=""/>
    <Output valueReference="91" dependencies=""/>
    <Output valueReference="92" dependencies=""/>
    <Output valueReference="93" dependencies=""/>
    <Output valueReference="98" dependencies=""/>
    <Output valueReference="99" dependencies=""/>
    <Output valueReference="100" dependencies=""/>
    <Output valueReference="105" dependencies=""/>
    <Output valueReference="106" dependencies=""/>
    <Output valueReference="107" dependencies=""/>
    <Output valueReference="112" dependencies=""/>
    <Output valueReference="113" dependencies=""/>
    <Output valueReference="114" dependencies=""/>
    <Output valueReference="119" dependencies=""/>
    <Output valueReference="120" dependencies=""/>
    <Output valueReference="121" dependencies=""/>
    <Output valueReference="126" dependencies=""/>
    <Output valueReference="127" dependencies=""/>
    <Output valueReference="128" dependencies=""/>
    <Output valueReference="133" dependencies=""/>
    <Output valueReference="134" dependencies=""/>
    <Output valueReference="135" dependencies=""/>
    <Output valueReference="140" dependencies=""/>
    <Output valueReference="141" dependencies=""/>
    <Output valueReference="142" dependencies=""/>
    <Output valueReference="147" dependencies=""/>
    <Output valueReference="148" dependencies=""/>
    <Output valueReference="149" dependencies=""/>
    <Output valueReference="154" dependencies=""/>
    <Output valueReference="155" dependencies=""/>
    <Output valueReference="156" dependencies=""/>
    <Output valueReference="161" dependencies=""/>
    <Output valueReference="162" dependencies=""/>
    <Output valueReference="163" dependencies=""/>
    <Output valueReference="168" dependencies=""/>
    <Output valueReference="169" dependencies=""/>
    <Output valueReference="170" dependencies=""/>
    <Output valueReference="175" dependencies=""/>
    <Output valueReference="176" dependencies=""/>
    <Output valueReference="177" dependencies=""/>
    <Output valueReference="182" dependencies=""/>
    <Output valueReference="183" dependencies=""/>
    <Output valueReference="184" dependencies=""/>
    <Output valueReference="189" dependencies=""/>
    <Output valueReference="190" dependencies=""/>
    <Output valueReference="191" dependencies=""/>
    <Output valueReference="196" dependencies=""/>
    <Output valueReference="197" dependencies=""/>
    <Output valueReference="198" dependencies=""/>
    <Output valueReference="203" dependencies=""/>
    <Output valueReference="204" dependencies=""/>
    <Output valueReference="205" dependencies=""/>
    <Output valueReference="209" dependencies=""/>
    <Output valueReference="210" dependencies=""/>
    <Output valueReference="211" dependencies=""/>
    <Output valueReference="212" dependencies=""/>
    <Output valueReference="213" dependencies=""/>
    <Output valueReference="214" dependencies=""/>
    <Output valueReference="215" dependencies=""/>
    <Output valueReference="216" dependencies=""/>
    <Output valueReference="217" dependencies=""/>
    <Output valueReference="218" dependencies=""/>
    <Output valueReference="222" dependencies=""/>
    <Output valueReference="223" dependencies=""/>
    <Output valueReference="224" dependencies=""/>
    <Output valueReference="225" dependencies=""/>
    <Output valueReference="226" dependencies=""/>
    <Output valueReference="227" dependencies=""/>
    <Output valueReference="228" dependencies=""/>
    <Output valueReference="229" dependencies=""/>
    <Output valueReference="230" dependencies=""/>
    <Output valueReference="231" dependencies=""/>
    <Output valueReference="235" dependencies=""/>
    <Output valueReference="236" dependencies=""/>
    <Output valueReference="237" dependencies=""/>
    <Output valueReference="238" dependencies=""/>
    <Output valueReference="239" dependencies=""/>
    <Output valueReference="240" dependencies=""/>
    <Output valueReference="241" dependencies=""/>
    <Output valueReference="242" dependencies=""/>
    <Output valueReference="243" dependencies=""/>
    <Output valueReference="244" dependencies=""/>
    <Output valueReference="247" dependencies=""/>
    <Output valueReference="248" dependencies=""/>
    <Output valueReference="249" dependencies=""/>
    <InitialUnknown valueReference="9"/>
    <InitialUnknown valueReference="10"/>
    <InitialUnknown valueReference="11"/>
    <InitialUnknown valueReference="15"/>
    <InitialUnknown valueReference="16"/>
    <InitialUnknown valueReference="17"/>
    <InitialUnknown valueReference="21"/>
    <InitialUnknown valueReference="22"/>
    <InitialUnknown valueReference="23"/>
    <InitialUnknown valueReference="27"/>
    <InitialUnknown valueReference="28"/>
    <InitialUnknown valueReference="29"/>
    <InitialUnknown valueReference="33"/>
    <InitialUnknown valueReference="34"/>
    <InitialUnknown valueReference="35"/>
    <InitialUnknown valueReference="39"/>
    <InitialUnknown valueReference="40"/>
    <InitialUnknown valueReference="41"/>
    <InitialUnknown valueReference="54"/>
    <InitialUnknown valueReference="55"/>
    <InitialUnknown valueReference="56"/>
    <InitialUnknown valueReference="57"/>
    <InitialUnknown valueReference="58"/>
    <InitialUnknown valueReference="59"/>
    <InitialUnknown valueReference="60"/>
    <InitialUnknown valueReference="61"/>
    <InitialUnknown valueReference="62"/>
    <InitialUnknown valueReference="63"/>
    <InitialUnknown valueReference="64"/>
    <InitialUnknown valueReference="65"/>
    <InitialUnknown valueReference="66"/>
    <InitialUnknown valueReference="77"/>
    <InitialUnknown valueReference="78"/>
    <InitialUnknown valueReference="79"/>
    <InitialUnknown valueReference="84"/>
    <InitialUnknown valueReference="85"/>
    <InitialUnknown valueReference="86"/>
    <InitialUnknown valueReference="91"/>
    <InitialUnknown valueReference="92"/>
    <InitialUnknown valueReference="93"/>
    <InitialUnknown valueReference="98"/>
    <InitialUnknown valueReference="99"/>
    <InitialUnknown valueReference="100"/>
    <InitialUnknown valueReference="105"/>
    <InitialUnknown valueReference="106"/>
    <InitialUnknown valueReference="107"/>
    <InitialUnknown valueReference="112"/>
    <InitialUnknown valueReference="113"/>
    <InitialUnknown valueReference="114"/>
    <InitialUnknown valueReference="119"/>
    <InitialUnknown valueReference="120"/>
    <InitialUnknown valueReference="121"/>
    <InitialUnknown valueReference="126"/>
    <InitialUnknown valueReference="127"/>
    <InitialUnknown valueReference="128"/>
    <InitialUnknown valueReference="133"/>
    <InitialUnknown valueReference="134"/>
    <InitialUnknown valueReference="135"/>
    <InitialUnknown valueReference="140"/>
    <InitialUnknown valueReference="141"/>
    <InitialUnknown valueReference="142"/>
    <InitialUnknown valueReference="147"/>
    <InitialUnknown valueReference="148"/>
    <InitialUnknown valueReference="149"/>
    <InitialUnknown valueReference="154"/>
    <InitialUnknown valueReference="155"/>
    <InitialUnknown valueReference="156"/>
    <InitialUnknown valueReference="161"/>
    <InitialUnknown valueReference="162"/>
    <InitialUnknown valueReference="163"/>
    <InitialUnknown valueReference="168"/>
    <InitialUnknown valueReference="169"/>
    <InitialUnknown valueReference="170"/>
    <InitialUnknown valueReference="175"/>
    <InitialUnknown valueReference="176"/>
    <InitialUnknown valueReference="177"/>
    <InitialUnknown valueReference="182"/>
    <InitialUnknown valueReference="183"/>
    <InitialUnknown valueReference="184"/>
    <InitialUnknown valueReference="189"/>
    <InitialUnknown valueReference="190"/>
    <InitialUnknown valueReference="191"/>
    <InitialUnknown valueReference="196"/>
    <InitialUnknown valueReference="197"/>
    <InitialUnknown valueReference="198"/>
    <InitialUnknown valueReference="203"/>
    <InitialUnknown valueReference="204"/>
    <InitialUnknown valueReference="205"/>
    <InitialUnknown valueReference="209"/>
    <InitialUnknown valueReference="210"/>
    <InitialUnknown valueReference="211"/>
    <InitialUnknown valueReference="212"/>
    <InitialUnknown valueReference="213"/>
    <InitialUnknown valueReference="214"/>
    <InitialUnknown valueReference="215"/>
    <InitialUnknown valueReference="216"/>
    <InitialUnknown valueReference="217"/>
    <InitialUnknown valueReference="218"/>
    <InitialUnknown valueReference="222"/>
    <InitialUnknown valueReference="223"/>
    <InitialUnknown valueReference="224"/>
    <InitialUnknown valueReference="225"/>
    <InitialUnknown valueReference="226"/>
    <InitialUnknown valueReference="227"/>
    <InitialUnknown valueReference="228"/>
    <InitialUnknown valueReference="229"/>
    <InitialUnknown valueReference="230"/>
    <InitialUnknown valueReference="231"/>
    <InitialUnknown valueReference="235"/>
    <InitialUnknown valueReference="236"/>
    <InitialUnknown valueReference="237"/>
    <InitialUnknown valueReference="238"/>
    <InitialUnknown valueReference="239"/>
    <InitialUnknown valueReference="240"/>
    <InitialUnknown valueReference="241"/>
    <InitialUnknown valueReference="242"/>
    <InitialUnknown valueReference="243"/>
    <InitialUnknown valueReference="244"/>
    <InitialUnknown valueReference="247"/>
    <InitialUnknown valueReference="248"/>
    <InitialUnknown valueReference="249"/>
  </ModelStructure>
</fmiModelDescription>
