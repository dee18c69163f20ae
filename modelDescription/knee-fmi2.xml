<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="knee" guid="{eb1b6e07-91b8-0c9d-a870-00000032439c}" description="Tibiofemoral joint with ligament bundles and elastic-foundation cartilage contact" generationTool="jointfmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <CoSimulation modelIdentifier="knee" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true" providesDirectionalDerivative="true" canHandleVariableCommunicationStepSize="true"/>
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
    <ScalarVariable name="quasi_static" valueReference="1" description="Co-simulation: equilibrium at each step, with no damping; or else dynamics" causality="parameter" variability="fixed">
      <Boolean start="true"/>
    </ScalarVariable>
    <ScalarVariable name="start_settled" valueReference="2" description="Co-simulation: dynamics start from equilibrium; or else at rest in the reference pose" causality="parameter" variability="fixed">
      <Boolean start="true"/>
    </ScalarVariable>
    <ScalarVariable name="gravity.x" valueReference="3" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed">
      <Real unit="m/s2" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity.y" valueReference="4" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed">
      <Real unit="m/s2" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="gravity.z" valueReference="5" description="Acceleration of gravity, in the proximal frame" causality="parameter" variability="fixed">
      <Real unit="m/s2" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.prescribed" valueReference="6" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="true"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.target" valueReference="7" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.load" valueReference="8" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.value" valueReference="9" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.rate" valueReference="10" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="rad/s" displayUnit="deg/s"/>
    </ScalarVariable>
    <ScalarVariable name="flexion.reaction" valueReference="11" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="varus.prescribed" valueReference="12" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="varus.target" valueReference="13" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="varus.load" valueReference="14" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="varus.value" valueReference="15" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="varus.rate" valueReference="16" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="rad/s" displayUnit="deg/s"/>
    </ScalarVariable>
    <ScalarVariable name="varus.reaction" valueReference="17" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.prescribed" valueReference="18" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.target" valueReference="19" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.load" valueReference="20" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.value" valueReference="21" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.rate" valueReference="22" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="rad/s" displayUnit="deg/s"/>
    </ScalarVariable>
    <ScalarVariable name="internal_rotation.reaction" valueReference="23" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.prescribed" valueReference="24" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.target" valueReference="25" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.load" valueReference="26" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.value" valueReference="27" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.rate" valueReference="28" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="lateral.reaction" valueReference="29" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.prescribed" valueReference="30" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.target" valueReference="31" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.load" valueReference="32" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.value" valueReference="33" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.rate" valueReference="34" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="anterior.reaction" valueReference="35" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="superior.prescribed" valueReference="36" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="superior.target" valueReference="37" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="superior.load" valueReference="38" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="superior.value" valueReference="39" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="superior.rate" valueReference="40" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="superior.reaction" valueReference="41" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.fx" valueReference="42" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.fy" valueReference="43" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.fz" valueReference="44" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.mx" valueReference="45" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.my" valueReference="46" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.load.mz" valueReference="47" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.fx" valueReference="48" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.fy" valueReference="49" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.fz" valueReference="50" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.mx" valueReference="51" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.my" valueReference="52" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.proximal_load.mz" valueReference="53" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.fx" valueReference="54" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.fy" valueReference="55" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.fz" valueReference="56" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.mx" valueReference="57" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.my" valueReference="58" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.wrench.mz" valueReference="59" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.x" valueReference="60" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.y" valueReference="61" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.z" valueReference="62" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.qw" valueReference="63" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.qx" valueReference="64" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.qy" valueReference="65" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="tibia.pose.qz" valueReference="66" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.x" valueReference="67" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.y" valueReference="68" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.z" valueReference="69" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.rx" valueReference="70" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.ry" valueReference="71" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="femur.placement.rz" valueReference="72" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.stiffness" valueReference="73" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="8047"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.reference_strain" valueReference="74" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.04868"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.stiffness_change" valueReference="75" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.strain_offset" valueReference="76" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.force" valueReference="77" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.length" valueReference="78" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_am.strain" valueReference="79" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.stiffness" valueReference="80" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="6322"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.reference_strain" valueReference="81" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.01028"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.stiffness_change" valueReference="82" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.strain_offset" valueReference="83" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.force" valueReference="84" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.length" valueReference="85" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ACL_pl.strain" valueReference="86" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.stiffness" valueReference="87" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="9771"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.reference_strain" valueReference="88" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.00725"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.stiffness_change" valueReference="89" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.strain_offset" valueReference="90" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.force" valueReference="91" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.length" valueReference="92" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_al.strain" valueReference="93" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.stiffness" valueReference="94" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2794"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.reference_strain" valueReference="95" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.21705"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.stiffness_change" valueReference="96" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.strain_offset" valueReference="97" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.force" valueReference="98" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.length" valueReference="99" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PCL_pm.strain" valueReference="100" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.stiffness" valueReference="101" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="4885"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.reference_strain" valueReference="102" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.01629"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.stiffness_change" valueReference="103" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.strain_offset" valueReference="104" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.force" valueReference="105" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.length" valueReference="106" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_a.strain" valueReference="107" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.stiffness" valueReference="108" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2910"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.reference_strain" valueReference="109" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.00732"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.stiffness_change" valueReference="110" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.strain_offset" valueReference="111" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.force" valueReference="112" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.length" valueReference="113" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.LCL_p.strain" valueReference="114" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.stiffness" valueReference="115" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1100"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.reference_strain" valueReference="116" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.19619"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.stiffness_change" valueReference="117" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.strain_offset" valueReference="118" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.force" valueReference="119" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.length" valueReference="120" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_a.strain" valueReference="121" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.stiffness" valueReference="122" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1100"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.reference_strain" valueReference="123" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.13888"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.stiffness_change" valueReference="124" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.strain_offset" valueReference="125" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.force" valueReference="126" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.length" valueReference="127" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.PFL_p.strain" valueReference="128" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.stiffness" valueReference="129" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="3283"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.reference_strain" valueReference="130" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.05686"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.stiffness_change" valueReference="131" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.strain_offset" valueReference="132" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.force" valueReference="133" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.length" valueReference="134" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_a.strain" valueReference="135" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.stiffness" valueReference="136" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2694"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.reference_strain" valueReference="137" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.00389"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.stiffness_change" valueReference="138" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.strain_offset" valueReference="139" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.force" valueReference="140" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.length" valueReference="141" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_i.strain" valueReference="142" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.stiffness" valueReference="143" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2679"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.reference_strain" valueReference="144" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.00133"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.stiffness_change" valueReference="145" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.strain_offset" valueReference="146" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.force" valueReference="147" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.length" valueReference="148" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.sMCL_p.strain" valueReference="149" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.stiffness" valueReference="150" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="3119"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.reference_strain" valueReference="151" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02035"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.stiffness_change" valueReference="152" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.strain_offset" valueReference="153" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.force" valueReference="154" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.length" valueReference="155" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_a.strain" valueReference="156" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.stiffness" valueReference="157" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1708"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.reference_strain" valueReference="158" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02068"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.stiffness_change" valueReference="159" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.strain_offset" valueReference="160" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.force" valueReference="161" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.length" valueReference="162" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dMCL_p.strain" valueReference="163" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.stiffness" valueReference="164" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2000"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.reference_strain" valueReference="165" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.22273"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.stiffness_change" valueReference="166" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.strain_offset" valueReference="167" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.force" valueReference="168" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.length" valueReference="169" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.POL_c.strain" valueReference="170" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.stiffness" valueReference="171" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1250"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.reference_strain" valueReference="172" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.04279"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.stiffness_change" valueReference="173" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.strain_offset" valueReference="174" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.force" valueReference="175" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.length" valueReference="176" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.OPL_c.strain" valueReference="177" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.stiffness" valueReference="178" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1500"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.reference_strain" valueReference="179" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.06554"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.stiffness_change" valueReference="180" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.strain_offset" valueReference="181" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.force" valueReference="182" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.length" valueReference="183" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.APL_c.strain" valueReference="184" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.stiffness" valueReference="185" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2000"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.reference_strain" valueReference="186" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02922"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.stiffness_change" valueReference="187" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.strain_offset" valueReference="188" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.force" valueReference="189" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.length" valueReference="190" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.mCAP_p.strain" valueReference="191" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.stiffness" valueReference="192" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2000"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.reference_strain" valueReference="193" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.0225"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.stiffness_change" valueReference="194" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.strain_offset" valueReference="195" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.force" valueReference="196" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.length" valueReference="197" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lCAP_p.strain" valueReference="198" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.stiffness" valueReference="199" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2000"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.reference_strain" valueReference="200" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.02083"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.stiffness_change" valueReference="201" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.strain_offset" valueReference="202" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.force" valueReference="203" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.length" valueReference="204" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ALL_c.strain" valueReference="205" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.modulus" valueReference="206" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.poisson" valueReference="207" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.friction" valueReference="208" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.fx" valueReference="209" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.fy" valueReference="210" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.fz" valueReference="211" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.force" valueReference="212" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.area" valueReference="213" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.peak_pressure" valueReference="214" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.mean_pressure" valueReference="215" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.centre.x" valueReference="216" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.centre.y" valueReference="217" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.medial.centre.z" valueReference="218" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.modulus" valueReference="219" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.poisson" valueReference="220" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.friction" valueReference="221" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.fx" valueReference="222" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.fy" valueReference="223" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.fz" valueReference="224" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.force" valueReference="225" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.area" valueReference="226" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.peak_pressure" valueReference="227" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.mean_pressure" valueReference="228" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.centre.x" valueReference="229" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.centre.y" valueReference="230" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lateral.centre.z" valueReference="231" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.modulus" valueReference="232" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.poisson" valueReference="233" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.friction" valueReference="234" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.fx" valueReference="235" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.fy" valueReference="236" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.fz" valueReference="237" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.force" valueReference="238" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.area" valueReference="239" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.peak_pressure" valueReference="240" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.mean_pressure" valueReference="241" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.centre.x" valueReference="242" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.centre.y" valueReference="243" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.intercondylar.centre.z" valueReference="244" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="solver.tolerance" valueReference="245" description="Position error allowed in one internal time step" causality="parameter" variability="fixed">
      <Real unit="m" displayUnit="mm" min="0" start="2e-6"/>
    </ScalarVariable>
    <ScalarVariable name="solver.step_derivatives" valueReference="246" description="Co-simulation: directional derivatives are those of the last step; or else of the equilibrium" causality="parameter" variability="fixed">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="solver.residual" valueReference="247" description="Largest unbalanced force, counting moments at a 25 mm arm" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="solver.iterations" valueReference="248" description="Force evaluations that the last step took" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="solver.jumps" valueReference="249" description="How often the joint has jumped to a distant equilibrium since the start" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="9" dependencies=""/>
      <Unknown index="10" dependencies=""/>
      <Unknown index="11" dependencies=""/>
      <Unknown index="15" dependencies=""/>
      <Unknown index="16" dependencies=""/>
      <Unknown index="17" dependencies=""/>
      <Unknown index="21" dependencies=""/>
      <Unknown index="22" dependencies=""/>
      <Unknown index="23" dependencies=""/>
      <Unknown index="27" dependencies=""/>
      <Unknown index="28" dependencies=""/>
      <Unknown index="29" dependencies=""/>
      <Unknown index="33" dependencies=""/>
      <Unknown index="34" dependencies=""/>
      <Unknown index="35" dependencies=""/>
      <Unknown index="39" dependencies=""/>
      <Unknown index="40" dependencies=""/>
      <Unknown index="41" dependencies=""/>
      <Unknown index="54" dependencies=""/>
      <Unknown index="55" dependencies=""/>
      <Unknown index="56" dependencies=""/>
      <Unknown index="57" dependencies=""/>
      <Unknown index="58" dependencies=""/>
      <Unknown index="59" dependencies=""/>
      <Unknown index="60" dependencies=""/>
      <Unknown index="61" dependencies=""/>
      <Unknown index="62" dependencies=""/>
      <Unknown index="63" dependencies=""/>
      <Unknown index="64" dependencies=""/>
      <Unknown index="65" dependencies=""/>
      <Unknown index="66" dependencies=""/>
      <Unknown index="77" dependencies=""/>
      <Unknown index="78" dependencies=""/>
      <Unknown index="79" dependencies=""/>
      <Unknown index="84" dependencies=""/>
      <Unknown index="85" dependencies=""/>
      <Unknown index="86" dependencies=""/>
      <Unknown index="91" dependencies=""/>
      <Unknown index="92" dependencies=""/>
      <Unknown index="93" dependencies=""/>
      <Unknown index="98" dependencies=""/>
      <Unknown index="99" dependencies=""/>
      <Unknown index="100" dependencies=""/>
      <Unknown index="105" dependencies=""/>
      <Unknown index="106" dependencies=""/>
      <Unknown index="107" dependencies=""/>
      <Unknown index="112" dependencies=""/>
      <Unknown index="113" dependencies=""/>
      <Unknown index="114" dependencies=""/>
      <Unknown index="119" dependencies=""/>
      <Unknown index="120" dependencies=""/>
      <Unknown index="121" dependencies=""/>
      <Unknown index="126" dependencies=""/>
      <Unknown index="127" dependencies=""/>
      <Unknown index="128" dependencies=""/>
      <Unknown index="133" dependencies=""/>
      <Unknown index="134" dependencies=""/>
      <Unknown index="135" dependencies=""/>
      <Unknown index="140" dependencies=""/>
      <Unknown index="141" dependencies=""/>
      <Unknown index="142" dependencies=""/>
      <Unknown index="147" dependencies=""/>
      <Unknown index="148" dependencies=""/>
      <Unknown index="149" dependencies=""/>
      <Unknown index="154" dependencies=""/>
      <Unknown index="155" dependencies=""/>
      <Unknown index="156" dependencies=""/>
      <Unknown index="161" dependencies=""/>
      <Unknown index="162" dependencies=""/>
      <Unknown index="163" dependencies=""/>
      <Unknown index="168" dependencies=""/>
      <Unknown index="169" dependencies=""/>
      <Unknown index="170" dependencies=""/>
      <Unknown index="175" dependencies=""/>
      <Unknown index="176" dependencies=""/>
      <Unknown index="177" dependencies=""/>
      <Unknown index="182" dependencies=""/>
      <Unknown index="183" dependencies=""/>
      <Unknown index="184" dependencies=""/>
      <Unknown index="189" dependencies=""/>
      <Unknown index="190" dependencies=""/>
      <Unknown index="191" dependencies=""/>
      <Unknown index="196" dependencies=""/>
      <Unknown index="197" dependencies=""/>
      <Unknown index="198" dependencies=""/>
      <Unknown index="203" dependencies=""/>
      <Unknown index="204" dependencies=""/>
      <Unknown index="205" dependencies=""/>
      <Unknown index="209" dependencies=""/>
      <Unknown index="210" dependencies=""/>
      <Unknown index="211" dependencies=""/>
      <Unknown index="212" dependencies=""/>
      <Unknown index="213" dependencies=""/>
      <Unknown index="214" dependencies=""/>
      <Unknown index="215" dependencies=""/>
      <Unknown index="216" dependencies=""/>
      <Unknown index="217" dependencies=""/>
      <Unknown index="218" dependencies=""/>
      <Unknown index="222" dependencies=""/>
      <Unknown index="223" dependencies=""/>
      <Unknown index="224" dependencies=""/>
      <Unknown index="225" dependencies=""/>
      <Unknown index="226" dependencies=""/>
      <Unknown index="227" dependencies=""/>
      <Unknown index="228" dependencies=""/>
      <Unknown index="229" dependencies=""/>
      <Unknown index="230" dependencies=""/>
      <Unknown index="231" dependencies=""/>
      <Unknown index="235" dependencies=""/>
      <Unknown index="236" dependencies=""/>
      <Unknown index="237" dependencies=""/>
      <Unknown index="238" dependencies=""/>
      <Unknown index="239" dependencies=""/>
      <Unknown index="240" dependencies=""/>
      <Unknown index="241" dependencies=""/>
      <Unknown index="242" dependencies=""/>
      <Unknown index="243" dependencies=""/>
      <Unknown index="244" dependencies=""/>
      <Unknown index="247" dependencies=""/>
      <Unknown index="248" dependencies=""/>
      <Unknown index="249" dependencies=""/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="9"/>
      <Unknown index="10"/>
      <Unknown index="11"/>
      <Unknown index="15"/>
      <Unknown index="16"/>
      <Unknown index="17"/>
      <Unknown index="21"/>
      <Unknown index="22"/>
      <Unknown index="23"/>
      <Unknown index="27"/>
      <Unknown index="28"/>
      <Unknown index="29"/>
      <Unknown index="33"/>
      <Unknown index="34"/>
      <Unknown index="35"/>
      <Unknown index="39"/>
      <Unknown index="40"/>
      <Unknown index="41"/>
      <Unknown index="54"/>
      <Unknown index="55"/>
      <Unknown index="56"/>
      <Unknown index="57"/>
      <Unknown index="58"/>
      <Unknown index="59"/>
      <Unknown index="60"/>
      <Unknown index="61"/>
      <Unknown index="62"/>
      <Unknown index="63"/>
      <Unknown index="64"/>
      <Unknown index="65"/>
      <Unknown index="66"/>
      <Unknown index="77"/>
      <Unknown index="78"/>
      <Unknown index="79"/>
      <Unknown index="84"/>
      <Unknown index="85"/>
      <Unknown index="86"/>
      <Unknown index="91"/>
      <Unknown index="92"/>
      <Unknown index="93"/>
      <Unknown index="98"/>
      <Unknown index="99"/>
      <Unknown index="100"/>
      <Unknown index="105"/>
      <Unknown index="106"/>
      <Unknown index="107"/>
      <Unknown index="112"/>
      <Unknown index="113"/>
      <Unknown index="114"/>
      <Unknown index="119"/>
      <Unknown index="120"/>
      <Unknown index="121"/>
      <Unknown index="126"/>
      <Unknown index="127"/>
      <Unknown index="128"/>
      <Unknown index="133"/>
      <Unknown index="134"/>
      <Unknown index="135"/>
      <Unknown index="140"/>
      <Unknown index="141"/>
      <Unknown index="142"/>
      <Unknown index="147"/>
      <Unknown index="148"/>
      <Unknown index="149"/>
      <Unknown index="154"/>
      <Unknown index="155"/>
      <Unknown index="156"/>
      <Unknown index="161"/>
      <Unknown index="162"/>
      <Unknown index="163"/>
      <Unknown index="168"/>
      <Unknown index="169"/>
      <Unknown index="170"/>
      <Unknown index="175"/>
      <Unknown index="176"/>
      <Unknown index="177"/>
      <Unknown index="182"/>
      <Unknown index="183"/>
      <Unknown index="184"/>
      <Unknown index="189"/>
      <Unknown index="190"/>
      <Unknown index="191"/>
      <Unknown index="196"/>
      <Unknown index="197"/>
      <Unknown index="198"/>
      <Unknown index="203"/>
      <Unknown index="204"/>
      <Unknown index="205"/>
      <Unknown index="209"/>
      <Unknown index="210"/>
      <Unknown index="211"/>
      <Unknown index="212"/>
      <Unknown index="213"/>
      <Unknown index="214"/>
      <Unknown index="215"/>
      <Unknown index="216"/>
      <Unknown index="217"/>
      <Unknown index="218"/>
      <Unknown index="222"/>
      <Unknown index="223"/>
      <Unknown index="224"/>
      <Unknown index="225"/>
      <Unknown index="226"/>
      <Unknown index="227"/>
      <Unknown index="228"/>
      <Unknown index="229"/>
      <Unknown index="230"/>
      <Unknown index="231"/>
      <Unknown index="235"/>
      <Unknown index="236"/>
      <Unknown index="237"/>
      <Unknown index="238"/>
      <Unknown index="239"/>
      <Unknown index="240"/>
      <Unknown index="241"/>
      <Unknown index="242"/>
      <Unknown index="243"/>
      <Unknown index="244"/>
      <Unknown index="247"/>
      <Unknown index="248"/>
      <Unknown index="249"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
