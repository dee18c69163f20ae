<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="wrist" guid="{15a6c79c-91b8-0c9d-a870-000000276efc}" description="Seven carpal bodies on a fixed radius and ulna, held by ligaments and driven by eleven tendons" generationTool="jointfmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
  <CoSimulation modelIdentifier="wrist" canNotUseMemoryManagementFunctions="true" canGetAndSetFMUstate="true" canSerializeFMUstate="true" providesDirectionalDerivative="true" canHandleVariableCommunicationStepSize="true"/>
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
  <DefaultExperiment startTime="0" stopTime="1" stepSize="0.001"/>
  <ModelVariables>
    <ScalarVariable name="quasi_static" valueReference="1" description="Co-simulation: equilibrium at each step, with no damping; or else dynamics" causality="parameter" variability="fixed">
      <Boolean start="false"/>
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
      <Boolean start="false"/>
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
    <ScalarVariable name="ulnar_deviation.prescribed" valueReference="12" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="ulnar_deviation.target" valueReference="13" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulnar_deviation.load" valueReference="14" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulnar_deviation.value" valueReference="15" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="ulnar_deviation.rate" valueReference="16" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="rad/s" displayUnit="deg/s"/>
    </ScalarVariable>
    <ScalarVariable name="ulnar_deviation.reaction" valueReference="17" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.prescribed" valueReference="18" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.target" valueReference="19" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.load" valueReference="20" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.value" valueReference="21" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.rate" valueReference="22" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="rad/s" displayUnit="deg/s"/>
    </ScalarVariable>
    <ScalarVariable name="pronation.reaction" valueReference="23" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="radial.prescribed" valueReference="24" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="radial.target" valueReference="25" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="-0.006353031676388322"/>
    </ScalarVariable>
    <ScalarVariable name="radial.load" valueReference="26" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radial.value" valueReference="27" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="radial.rate" valueReference="28" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="radial.reaction" valueReference="29" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.prescribed" valueReference="30" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.target" valueReference="31" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="0.0004996131079568307"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.load" valueReference="32" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.value" valueReference="33" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.rate" valueReference="34" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="palmar.reaction" valueReference="35" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.prescribed" valueReference="36" description="The coordinate follows its target, or is free" causality="parameter" variability="tunable">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.target" valueReference="37" description="Value of a prescribed coordinate at the end of the step" causality="input" variability="continuous">
      <Real unit="m" displayUnit="mm" start="-0.024597586758796374"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.load" valueReference="38" description="Generalised force on the coordinate: power = load * rate" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.value" valueReference="39" description="Joint coordinate, positive in the direction that it names" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.rate" valueReference="40" description="Rate of the coordinate" causality="output" variability="continuous">
      <Real unit="m/s" displayUnit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="proximal.reaction" valueReference="41" description="Generalised force that holds the target; zero when free" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.fx" valueReference="42" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.fy" valueReference="43" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.fz" valueReference="44" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.mx" valueReference="45" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.my" valueReference="46" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.load.mz" valueReference="47" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.fx" valueReference="48" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.fy" valueReference="49" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.fz" valueReference="50" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.mx" valueReference="51" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.my" valueReference="52" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.proximal_load.mz" valueReference="53" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.fx" valueReference="54" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.fy" valueReference="55" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.fz" valueReference="56" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.mx" valueReference="57" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.my" valueReference="58" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.wrench.mz" valueReference="59" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.x" valueReference="60" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.y" valueReference="61" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.z" valueReference="62" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.qw" valueReference="63" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.qx" valueReference="64" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.qy" valueReference="65" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="capitate.pose.qz" valueReference="66" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.fx" valueReference="67" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.fy" valueReference="68" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.fz" valueReference="69" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.mx" valueReference="70" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.my" valueReference="71" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.load.mz" valueReference="72" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.fx" valueReference="73" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.fy" valueReference="74" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.fz" valueReference="75" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.mx" valueReference="76" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.my" valueReference="77" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.proximal_load.mz" valueReference="78" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.fx" valueReference="79" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.fy" valueReference="80" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.fz" valueReference="81" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.mx" valueReference="82" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.my" valueReference="83" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.wrench.mz" valueReference="84" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.x" valueReference="85" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.y" valueReference="86" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.z" valueReference="87" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.qw" valueReference="88" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.qx" valueReference="89" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.qy" valueReference="90" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="scaphoid.pose.qz" valueReference="91" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.fx" valueReference="92" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.fy" valueReference="93" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.fz" valueReference="94" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.mx" valueReference="95" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.my" valueReference="96" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.load.mz" valueReference="97" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.fx" valueReference="98" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.fy" valueReference="99" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.fz" valueReference="100" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.mx" valueReference="101" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.my" valueReference="102" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.proximal_load.mz" valueReference="103" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.fx" valueReference="104" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.fy" valueReference="105" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.fz" valueReference="106" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.mx" valueReference="107" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.my" valueReference="108" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.wrench.mz" valueReference="109" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.x" valueReference="110" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.y" valueReference="111" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.z" valueReference="112" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.qw" valueReference="113" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.qx" valueReference="114" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.qy" valueReference="115" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="lunate.pose.qz" valueReference="116" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.fx" valueReference="117" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.fy" valueReference="118" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.fz" valueReference="119" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.mx" valueReference="120" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.my" valueReference="121" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.load.mz" valueReference="122" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.fx" valueReference="123" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.fy" valueReference="124" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.fz" valueReference="125" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.mx" valueReference="126" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.my" valueReference="127" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.proximal_load.mz" valueReference="128" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.fx" valueReference="129" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.fy" valueReference="130" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.fz" valueReference="131" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.mx" valueReference="132" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.my" valueReference="133" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.wrench.mz" valueReference="134" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.x" valueReference="135" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.y" valueReference="136" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.z" valueReference="137" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.qw" valueReference="138" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.qx" valueReference="139" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.qy" valueReference="140" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="triquetrum.pose.qz" valueReference="141" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.fx" valueReference="142" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.fy" valueReference="143" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.fz" valueReference="144" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.mx" valueReference="145" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.my" valueReference="146" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.load.mz" valueReference="147" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.fx" valueReference="148" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.fy" valueReference="149" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.fz" valueReference="150" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.mx" valueReference="151" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.my" valueReference="152" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.proximal_load.mz" valueReference="153" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.fx" valueReference="154" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.fy" valueReference="155" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.fz" valueReference="156" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.mx" valueReference="157" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.my" valueReference="158" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.wrench.mz" valueReference="159" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.x" valueReference="160" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.y" valueReference="161" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.z" valueReference="162" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.qw" valueReference="163" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.qx" valueReference="164" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.qy" valueReference="165" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezium.pose.qz" valueReference="166" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.fx" valueReference="167" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.fy" valueReference="168" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.fz" valueReference="169" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.mx" valueReference="170" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.my" valueReference="171" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.load.mz" valueReference="172" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.fx" valueReference="173" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.fy" valueReference="174" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.fz" valueReference="175" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.mx" valueReference="176" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.my" valueReference="177" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.proximal_load.mz" valueReference="178" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.fx" valueReference="179" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.fy" valueReference="180" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.fz" valueReference="181" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.mx" valueReference="182" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.my" valueReference="183" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.wrench.mz" valueReference="184" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.x" valueReference="185" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.y" valueReference="186" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.z" valueReference="187" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.qw" valueReference="188" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.qx" valueReference="189" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.qy" valueReference="190" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="trapezoid.pose.qz" valueReference="191" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.fx" valueReference="192" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.fy" valueReference="193" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.fz" valueReference="194" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.mx" valueReference="195" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.my" valueReference="196" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.load.mz" valueReference="197" description="External load at the body&apos;s origin, in the body&apos;s frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.fx" valueReference="198" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.fy" valueReference="199" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.fz" valueReference="200" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.mx" valueReference="201" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.my" valueReference="202" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.proximal_load.mz" valueReference="203" description="External load at the body&apos;s origin, in the proximal frame" causality="input" variability="continuous">
      <Real unit="N.m" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.fx" valueReference="204" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.fy" valueReference="205" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.fz" valueReference="206" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.mx" valueReference="207" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.my" valueReference="208" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.wrench.mz" valueReference="209" description="Ligaments plus contact on the body, at its origin and in its frame" causality="output" variability="continuous">
      <Real unit="N.m"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.x" valueReference="210" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.y" valueReference="211" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.z" valueReference="212" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.qw" valueReference="213" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.qx" valueReference="214" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.qy" valueReference="215" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="hamate.pose.qz" valueReference="216" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.x" valueReference="217" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.y" valueReference="218" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.z" valueReference="219" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.rx" valueReference="220" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.ry" valueReference="221" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="radius.placement.rz" valueReference="222" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.x" valueReference="223" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.y" valueReference="224" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.z" valueReference="225" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.rx" valueReference="226" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.ry" valueReference="227" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.placement.rz" valueReference="228" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.x" valueReference="229" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.y" valueReference="230" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.z" valueReference="231" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qw" valueReference="232" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qx" valueReference="233" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qy" valueReference="234" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qz" valueReference="235" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.x" valueReference="236" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.y" valueReference="237" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.z" valueReference="238" description="Moves the body and all that is on it along its own axis" causality="parameter" variability="tunable">
      <Real unit="m" displayUnit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.rx" valueReference="239" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.ry" valueReference="240" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.placement.rz" valueReference="241" description="Turns it about its own origin, by Rz Rx Ry" causality="parameter" variability="tunable">
      <Real unit="rad" displayUnit="deg" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.x" valueReference="242" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.y" valueReference="243" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.z" valueReference="244" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qw" valueReference="245" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qx" valueReference="246" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qy" valueReference="247" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qz" valueReference="248" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.stiffness" valueReference="249" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="178.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.reference_strain" valueReference="250" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.09639033774510009"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.stiffness_change" valueReference="251" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.strain_offset" valueReference="252" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.force" valueReference="253" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.length" valueReference="254" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.strain" valueReference="255" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.stiffness" valueReference="256" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1586.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.reference_strain" valueReference="257" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.14480713611377394"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.stiffness_change" valueReference="258" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.strain_offset" valueReference="259" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.force" valueReference="260" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.length" valueReference="261" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.strain" valueReference="262" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.stiffness" valueReference="263" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2747"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.reference_strain" valueReference="264" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.007400442144245178"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.stiffness_change" valueReference="265" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.strain_offset" valueReference="266" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.force" valueReference="267" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.length" valueReference="268" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.strain" valueReference="269" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.stiffness" valueReference="270" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1046.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.reference_strain" valueReference="271" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.13057211993622442"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.stiffness_change" valueReference="272" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.strain_offset" valueReference="273" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.force" valueReference="274" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.length" valueReference="275" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.strain" valueReference="276" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.stiffness" valueReference="277" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="885.7"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.reference_strain" valueReference="278" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.16085489310562895"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.stiffness_change" valueReference="279" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.strain_offset" valueReference="280" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.force" valueReference="281" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.length" valueReference="282" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.strain" valueReference="283" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.stiffness" valueReference="284" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1020.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.reference_strain" valueReference="285" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.023265748137692333"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.stiffness_change" valueReference="286" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.strain_offset" valueReference="287" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.force" valueReference="288" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.length" valueReference="289" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.strain" valueReference="290" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.stiffness" valueReference="291" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="475.5"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.reference_strain" valueReference="292" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.0011580469335803478"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.stiffness_change" valueReference="293" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.strain_offset" valueReference="294" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.force" valueReference="295" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.length" valueReference="296" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.strain" valueReference="297" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.stiffness" valueReference="298" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="601.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.reference_strain" valueReference="299" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.05964354017906648"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.stiffness_change" valueReference="300" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.strain_offset" valueReference="301" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.force" valueReference="302" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.length" valueReference="303" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.strain" valueReference="304" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.stiffness" valueReference="305" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="994.2"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.reference_strain" valueReference="306" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.040823961024357036"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.stiffness_change" valueReference="307" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.strain_offset" valueReference="308" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.force" valueReference="309" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.length" valueReference="310" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.strain" valueReference="311" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.stiffness" valueReference="312" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="3463.4"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.reference_strain" valueReference="313" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.06694171759753376"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.stiffness_change" valueReference="314" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.strain_offset" valueReference="315" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.force" valueReference="316" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.length" valueReference="317" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.strain" valueReference="318" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.stiffness" valueReference="319" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1473.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.reference_strain" valueReference="320" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.08384474770265027"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.stiffness_change" valueReference="321" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.strain_offset" valueReference="322" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.force" valueReference="323" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.length" valueReference="324" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.strain" valueReference="325" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.stiffness" valueReference="326" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1947.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.reference_strain" valueReference="327" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.017714127432367"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.stiffness_change" valueReference="328" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.strain_offset" valueReference="329" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.force" valueReference="330" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.length" valueReference="331" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.strain" valueReference="332" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.stiffness" valueReference="333" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1074.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.reference_strain" valueReference="334" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.04300881937231793"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.stiffness_change" valueReference="335" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.strain_offset" valueReference="336" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.force" valueReference="337" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.length" valueReference="338" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.strain" valueReference="339" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.stiffness" valueReference="340" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="335.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.reference_strain" valueReference="341" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.19338315299057696"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.stiffness_change" valueReference="342" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.strain_offset" valueReference="343" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.force" valueReference="344" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.length" valueReference="345" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.strain" valueReference="346" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.stiffness" valueReference="347" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1506.4"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.reference_strain" valueReference="348" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02520073567128045"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.stiffness_change" valueReference="349" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.strain_offset" valueReference="350" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.force" valueReference="351" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.length" valueReference="352" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.strain" valueReference="353" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.stiffness" valueReference="354" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1667.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.reference_strain" valueReference="355" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.029620820940041925"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.stiffness_change" valueReference="356" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.strain_offset" valueReference="357" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.force" valueReference="358" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.length" valueReference="359" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.strain" valueReference="360" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.stiffness" valueReference="361" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="329.4"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.reference_strain" valueReference="362" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.034376128431550024"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.stiffness_change" valueReference="363" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.strain_offset" valueReference="364" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.force" valueReference="365" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.length" valueReference="366" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.strain" valueReference="367" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.stiffness" valueReference="368" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1226.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.reference_strain" valueReference="369" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.03428198182488407"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.stiffness_change" valueReference="370" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.strain_offset" valueReference="371" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.force" valueReference="372" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.length" valueReference="373" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.strain" valueReference="374" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.stiffness" valueReference="375" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1489.4"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.reference_strain" valueReference="376" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.12016547322699622"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.stiffness_change" valueReference="377" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.strain_offset" valueReference="378" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.force" valueReference="379" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.length" valueReference="380" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.strain" valueReference="381" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.stiffness" valueReference="382" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2329.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.reference_strain" valueReference="383" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.03179284691067208"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.stiffness_change" valueReference="384" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.strain_offset" valueReference="385" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.force" valueReference="386" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.length" valueReference="387" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.strain" valueReference="388" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.stiffness" valueReference="389" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1439.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.reference_strain" valueReference="390" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.05822643156509444"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.stiffness_change" valueReference="391" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.strain_offset" valueReference="392" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.force" valueReference="393" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.length" valueReference="394" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.strain" valueReference="395" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.stiffness" valueReference="396" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1067.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.reference_strain" valueReference="397" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.055255403260008995"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.stiffness_change" valueReference="398" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.strain_offset" valueReference="399" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.force" valueReference="400" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.length" valueReference="401" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.strain" valueReference="402" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.stiffness" valueReference="403" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1250.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.reference_strain" valueReference="404" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.1982278781491822"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.stiffness_change" valueReference="405" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.strain_offset" valueReference="406" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.force" valueReference="407" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.length" valueReference="408" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.strain" valueReference="409" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.stiffness" valueReference="410" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1402.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.reference_strain" valueReference="411" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.22129868611217396"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.stiffness_change" valueReference="412" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.strain_offset" valueReference="413" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.force" valueReference="414" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.length" valueReference="415" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.strain" valueReference="416" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.stiffness" valueReference="417" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2019.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.reference_strain" valueReference="418" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.012947029323959747"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.stiffness_change" valueReference="419" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.strain_offset" valueReference="420" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.force" valueReference="421" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.length" valueReference="422" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.strain" valueReference="423" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.stiffness" valueReference="424" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="4178.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.reference_strain" valueReference="425" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.008476101690916726"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.stiffness_change" valueReference="426" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.strain_offset" valueReference="427" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.force" valueReference="428" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.length" valueReference="429" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.strain" valueReference="430" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.stiffness" valueReference="431" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1638"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.reference_strain" valueReference="432" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.019678527693153258"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.stiffness_change" valueReference="433" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.strain_offset" valueReference="434" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.force" valueReference="435" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.length" valueReference="436" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.strain" valueReference="437" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.stiffness" valueReference="438" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="3446.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.reference_strain" valueReference="439" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.29945593105821156"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.stiffness_change" valueReference="440" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.strain_offset" valueReference="441" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.force" valueReference="442" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.length" valueReference="443" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.strain" valueReference="444" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.stiffness" valueReference="445" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="608.5"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.reference_strain" valueReference="446" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.05948929809105996"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.stiffness_change" valueReference="447" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.strain_offset" valueReference="448" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.force" valueReference="449" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.length" valueReference="450" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.strain" valueReference="451" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.stiffness" valueReference="452" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="2920.7"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.reference_strain" valueReference="453" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.22615728018918502"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.stiffness_change" valueReference="454" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.strain_offset" valueReference="455" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.force" valueReference="456" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.length" valueReference="457" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_capitate.strain" valueReference="458" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.stiffness" valueReference="459" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="297.7"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.reference_strain" valueReference="460" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.03933328710455575"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.stiffness_change" valueReference="461" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.strain_offset" valueReference="462" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.force" valueReference="463" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.length" valueReference="464" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_capsule_scaphoid.strain" valueReference="465" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.stiffness" valueReference="466" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="405"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.reference_strain" valueReference="467" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.0201196571066522"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.stiffness_change" valueReference="468" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.strain_offset" valueReference="469" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.force" valueReference="470" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.length" valueReference="471" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_lunocapitate.strain" valueReference="472" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.stiffness" valueReference="473" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1312.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.reference_strain" valueReference="474" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.010168531740454068"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.stiffness_change" valueReference="475" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.strain_offset" valueReference="476" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.force" valueReference="477" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.length" valueReference="478" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radiotriquetral_palmar.strain" valueReference="479" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.stiffness" valueReference="480" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1775.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.reference_strain" valueReference="481" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.33478159982103284"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.stiffness_change" valueReference="482" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.strain_offset" valueReference="483" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.force" valueReference="484" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.length" valueReference="485" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.pisohamate.strain" valueReference="486" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.stiffness" valueReference="487" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1690"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.reference_strain" valueReference="488" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.012750974244696067"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.stiffness_change" valueReference="489" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.strain_offset" valueReference="490" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.force" valueReference="491" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.length" valueReference="492" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.strain" valueReference="493" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.stiffness" valueReference="494" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1290"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.reference_strain" valueReference="495" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02710699282587803"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.stiffness_change" valueReference="496" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.strain_offset" valueReference="497" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.force" valueReference="498" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.length" valueReference="499" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.strain" valueReference="500" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.stiffness" valueReference="501" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1660"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.reference_strain" valueReference="502" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.0095384964053562"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.stiffness_change" valueReference="503" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.strain_offset" valueReference="504" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.force" valueReference="505" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.length" valueReference="506" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.strain" valueReference="507" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.stiffness" valueReference="508" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1380"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.reference_strain" valueReference="509" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.010422902397600797"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.stiffness_change" valueReference="510" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.strain_offset" valueReference="511" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.force" valueReference="512" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.length" valueReference="513" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.strain" valueReference="514" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.stiffness" valueReference="515" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="530"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.reference_strain" valueReference="516" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.015899143260099002"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.stiffness_change" valueReference="517" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.strain_offset" valueReference="518" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.force" valueReference="519" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.length" valueReference="520" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.strain" valueReference="521" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.stiffness" valueReference="522" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="700"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.reference_strain" valueReference="523" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.01643826459329145"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.stiffness_change" valueReference="524" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.strain_offset" valueReference="525" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.force" valueReference="526" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.length" valueReference="527" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.strain" valueReference="528" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.stiffness" valueReference="529" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="750"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.reference_strain" valueReference="530" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.011020418279938715"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.stiffness_change" valueReference="531" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.strain_offset" valueReference="532" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.force" valueReference="533" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.length" valueReference="534" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.strain" valueReference="535" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.stiffness" valueReference="536" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1230"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.reference_strain" valueReference="537" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.008065758969860726"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.stiffness_change" valueReference="538" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.strain_offset" valueReference="539" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.force" valueReference="540" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.length" valueReference="541" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.strain" valueReference="542" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.stiffness" valueReference="543" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1450"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.reference_strain" valueReference="544" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.0022548969163880273"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.stiffness_change" valueReference="545" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.strain_offset" valueReference="546" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.force" valueReference="547" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.length" valueReference="548" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.strain" valueReference="549" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.stiffness" valueReference="550" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1330.5"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.reference_strain" valueReference="551" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.046462342267669765"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.stiffness_change" valueReference="552" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.strain_offset" valueReference="553" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.force" valueReference="554" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.length" valueReference="555" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.strain" valueReference="556" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.stiffness" valueReference="557" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1920"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.reference_strain" valueReference="558" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.005938844246387465"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.stiffness_change" valueReference="559" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.strain_offset" valueReference="560" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.force" valueReference="561" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.length" valueReference="562" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.strain" valueReference="563" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.stiffness" valueReference="564" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="550"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.reference_strain" valueReference="565" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.006973400381513839"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.stiffness_change" valueReference="566" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.strain_offset" valueReference="567" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.force" valueReference="568" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.length" valueReference="569" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.strain" valueReference="570" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.stiffness" valueReference="571" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1850"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.reference_strain" valueReference="572" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.013179004062177313"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.stiffness_change" valueReference="573" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.strain_offset" valueReference="574" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.force" valueReference="575" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.length" valueReference="576" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.strain" valueReference="577" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.stiffness" valueReference="578" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="510"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.reference_strain" valueReference="579" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02000831836109218"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.stiffness_change" valueReference="580" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.strain_offset" valueReference="581" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.force" valueReference="582" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.length" valueReference="583" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.strain" valueReference="584" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.modulus" valueReference="585" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.poisson" valueReference="586" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.friction" valueReference="587" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fx" valueReference="588" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fy" valueReference="589" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fz" valueReference="590" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.force" valueReference="591" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.area" valueReference="592" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.peak_pressure" valueReference="593" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.mean_pressure" valueReference="594" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.x" valueReference="595" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.y" valueReference="596" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.z" valueReference="597" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.modulus" valueReference="598" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.poisson" valueReference="599" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.friction" valueReference="600" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fx" valueReference="601" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fy" valueReference="602" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fz" valueReference="603" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.force" valueReference="604" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.area" valueReference="605" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.peak_pressure" valueReference="606" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.mean_pressure" valueReference="607" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.x" valueReference="608" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.y" valueReference="609" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.z" valueReference="610" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.modulus" valueReference="611" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="2200000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.poisson" valueReference="612" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.friction" valueReference="613" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fx" valueReference="614" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fy" valueReference="615" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fz" valueReference="616" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.force" valueReference="617" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.area" valueReference="618" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.peak_pressure" valueReference="619" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.mean_pressure" valueReference="620" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.x" valueReference="621" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.y" valueReference="622" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.z" valueReference="623" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.modulus" valueReference="624" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="2200000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.poisson" valueReference="625" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.friction" valueReference="626" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fx" valueReference="627" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fy" valueReference="628" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fz" valueReference="629" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.force" valueReference="630" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.area" valueReference="631" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.peak_pressure" valueReference="632" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.mean_pressure" valueReference="633" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.x" valueReference="634" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.y" valueReference="635" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.z" valueReference="636" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.modulus" valueReference="637" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="2200000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.poisson" valueReference="638" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.friction" valueReference="639" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fx" valueReference="640" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fy" valueReference="641" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fz" valueReference="642" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.force" valueReference="643" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.area" valueReference="644" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.peak_pressure" valueReference="645" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.mean_pressure" valueReference="646" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.x" valueReference="647" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.y" valueReference="648" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.z" valueReference="649" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.modulus" valueReference="650" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.poisson" valueReference="651" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.friction" valueReference="652" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fx" valueReference="653" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fy" valueReference="654" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fz" valueReference="655" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.force" valueReference="656" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.area" valueReference="657" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.peak_pressure" valueReference="658" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.mean_pressure" valueReference="659" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.x" valueReference="660" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.y" valueReference="661" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.z" valueReference="662" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.modulus" valueReference="663" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.poisson" valueReference="664" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.friction" valueReference="665" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fx" valueReference="666" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fy" valueReference="667" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fz" valueReference="668" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.force" valueReference="669" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.area" valueReference="670" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.peak_pressure" valueReference="671" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.mean_pressure" valueReference="672" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.x" valueReference="673" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.y" valueReference="674" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.z" valueReference="675" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.modulus" valueReference="676" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.poisson" valueReference="677" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.friction" valueReference="678" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fx" valueReference="679" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fy" valueReference="680" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fz" valueReference="681" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.force" valueReference="682" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.area" valueReference="683" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.peak_pressure" valueReference="684" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.mean_pressure" valueReference="685" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.x" valueReference="686" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.y" valueReference="687" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.z" valueReference="688" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.modulus" valueReference="689" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.poisson" valueReference="690" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.friction" valueReference="691" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fx" valueReference="692" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fy" valueReference="693" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fz" valueReference="694" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.force" valueReference="695" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.area" valueReference="696" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.peak_pressure" valueReference="697" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.mean_pressure" valueReference="698" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.x" valueReference="699" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.y" valueReference="700" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.z" valueReference="701" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.modulus" valueReference="702" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.poisson" valueReference="703" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.friction" valueReference="704" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fx" valueReference="705" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fy" valueReference="706" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fz" valueReference="707" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.force" valueReference="708" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.area" valueReference="709" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.peak_pressure" valueReference="710" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.mean_pressure" valueReference="711" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.x" valueReference="712" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.y" valueReference="713" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.z" valueReference="714" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.modulus" valueReference="715" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.poisson" valueReference="716" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.friction" valueReference="717" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fx" valueReference="718" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fy" valueReference="719" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fz" valueReference="720" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.force" valueReference="721" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.area" valueReference="722" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.peak_pressure" valueReference="723" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.mean_pressure" valueReference="724" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.x" valueReference="725" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.y" valueReference="726" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.z" valueReference="727" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.modulus" valueReference="728" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.poisson" valueReference="729" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.friction" valueReference="730" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fx" valueReference="731" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fy" valueReference="732" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fz" valueReference="733" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.force" valueReference="734" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.area" valueReference="735" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.peak_pressure" valueReference="736" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.mean_pressure" valueReference="737" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.x" valueReference="738" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.y" valueReference="739" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.z" valueReference="740" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.modulus" valueReference="741" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.poisson" valueReference="742" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.friction" valueReference="743" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fx" valueReference="744" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fy" valueReference="745" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fz" valueReference="746" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.force" valueReference="747" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.area" valueReference="748" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.peak_pressure" valueReference="749" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.mean_pressure" valueReference="750" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.x" valueReference="751" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.y" valueReference="752" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.z" valueReference="753" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.modulus" valueReference="754" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.poisson" valueReference="755" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.friction" valueReference="756" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fx" valueReference="757" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fy" valueReference="758" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fz" valueReference="759" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.force" valueReference="760" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.area" valueReference="761" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.peak_pressure" valueReference="762" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.mean_pressure" valueReference="763" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.x" valueReference="764" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.y" valueReference="765" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.z" valueReference="766" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.modulus" valueReference="767" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.poisson" valueReference="768" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.friction" valueReference="769" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fx" valueReference="770" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fy" valueReference="771" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fz" valueReference="772" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.force" valueReference="773" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.area" valueReference="774" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.peak_pressure" valueReference="775" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.mean_pressure" valueReference="776" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.x" valueReference="777" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.y" valueReference="778" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.z" valueReference="779" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.modulus" valueReference="780" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.poisson" valueReference="781" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.friction" valueReference="782" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fx" valueReference="783" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fy" valueReference="784" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fz" valueReference="785" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.force" valueReference="786" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.area" valueReference="787" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.peak_pressure" valueReference="788" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.mean_pressure" valueReference="789" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.x" valueReference="790" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.y" valueReference="791" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.z" valueReference="792" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.modulus" valueReference="793" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.poisson" valueReference="794" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.friction" valueReference="795" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.fx" valueReference="796" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.fy" valueReference="797" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.fz" valueReference="798" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.force" valueReference="799" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.area" valueReference="800" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.peak_pressure" valueReference="801" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.mean_pressure" valueReference="802" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.centre.x" valueReference="803" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.centre.y" valueReference="804" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_capitate.centre.z" valueReference="805" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.modulus" valueReference="806" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.poisson" valueReference="807" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.friction" valueReference="808" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.fx" valueReference="809" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.fy" valueReference="810" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.fz" valueReference="811" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.force" valueReference="812" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.area" valueReference="813" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.peak_pressure" valueReference="814" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.mean_pressure" valueReference="815" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.centre.x" valueReference="816" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.centre.y" valueReference="817" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezoid.centre.z" valueReference="818" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.modulus" valueReference="819" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="10000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.poisson" valueReference="820" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.friction" valueReference="821" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.fx" valueReference="822" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.fy" valueReference="823" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.fz" valueReference="824" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.force" valueReference="825" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.area" valueReference="826" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.peak_pressure" valueReference="827" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.mean_pressure" valueReference="828" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.centre.x" valueReference="829" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.centre.y" valueReference="830" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_trapezium.centre.z" valueReference="831" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.modulus" valueReference="832" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="2200000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.poisson" valueReference="833" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.friction" valueReference="834" description="Coefficient of Coulomb friction" causality="parameter" variability="tunable">
      <Real unit="1" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.fx" valueReference="835" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.fy" valueReference="836" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.fz" valueReference="837" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.force" valueReference="838" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.area" valueReference="839" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.peak_pressure" valueReference="840" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.mean_pressure" valueReference="841" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.centre.x" valueReference="842" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.centre.y" valueReference="843" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_hamate.centre.z" valueReference="844" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRB.force" valueReference="845" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRB.length" valueReference="846" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRL.force" valueReference="847" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRL.length" valueReference="848" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECU.force" valueReference="849" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECU.length" valueReference="850" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCR.force" valueReference="851" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCR.length" valueReference="852" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCU.force" valueReference="853" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCU.length" valueReference="854" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FDS.force" valueReference="855" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FDS.length" valueReference="856" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FDP.force" valueReference="857" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FDP.length" valueReference="858" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FPL.force" valueReference="859" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FPL.length" valueReference="860" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.EDC.force" valueReference="861" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.EDC.length" valueReference="862" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.EPL.force" valueReference="863" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.EPL.length" valueReference="864" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.APL.force" valueReference="865" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.APL.length" valueReference="866" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="measure.scapholunate_gap" valueReference="867" description="Distance between two bodies" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="measure.scapholunate_angle" valueReference="868" description="Angle between two bodies" causality="output" variability="continuous">
      <Real unit="rad" displayUnit="deg"/>
    </ScalarVariable>
    <ScalarVariable name="solver.tolerance" valueReference="869" description="Position error allowed in one internal time step" causality="parameter" variability="fixed">
      <Real unit="m" displayUnit="mm" min="0" start="2e-6"/>
    </ScalarVariable>
    <ScalarVariable name="solver.step_derivatives" valueReference="870" description="Co-simulation: directional derivatives are those of the last step; or else of the equilibrium" causality="parameter" variability="fixed">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="solver.residual" valueReference="871" description="Largest unbalanced force, counting moments at a 25 mm arm" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="solver.iterations" valueReference="872" description="Force evaluations that the last step took" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="solver.jumps" valueReference="873" description="How often the joint has jumped to a distant equilibrium since the start" causality="output" variability="continuous">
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
      <Unknown index="79" dependencies=""/>
      <Unknown index="80" dependencies=""/>
      <Unknown index="81" dependencies=""/>
      <Unknown index="82" dependencies=""/>
      <Unknown index="83" dependencies=""/>
      <Unknown index="84" dependencies=""/>
      <Unknown index="85" dependencies=""/>
      <Unknown index="86" dependencies=""/>
      <Unknown index="87" dependencies=""/>
      <Unknown index="88" dependencies=""/>
      <Unknown index="89" dependencies=""/>
      <Unknown index="90" dependencies=""/>
      <Unknown index="91" dependencies=""/>
      <Unknown index="104" dependencies=""/>
      <Unknown index="105" dependencies=""/>
      <Unknown index="106" dependencies=""/>
      <Unknown index="107" dependencies=""/>
      <Unknown index="108" dependencies=""/>
      <Unknown index="109" dependencies=""/>
      <Unknown index="110" dependencies=""/>
      <Unknown index="111" dependencies=""/>
      <Unknown index="112" dependencies=""/>
      <Unknown index="113" dependencies=""/>
      <Unknown index="114" dependencies=""/>
      <Unknown index="115" dependencies=""/>
      <Unknown index="116" dependencies=""/>
      <Unknown index="129" dependencies=""/>
      <Unknown index="130" dependencies=""/>
      <Unknown index="131" dependencies=""/>
      <Unknown index="132" dependencies=""/>
      <Unknown index="133" dependencies=""/>
      <Unknown index="134" dependencies=""/>
      <Unknown index="135" dependencies=""/>
      <Unknown index="136" dependencies=""/>
      <Unknown index="137" dependencies=""/>
      <Unknown index="138" dependencies=""/>
      <Unknown index="139" dependencies=""/>
      <Unknown index="140" dependencies=""/>
      <Unknown index="141" dependencies=""/>
      <Unknown index="154" dependencies=""/>
      <Unknown index="155" dependencies=""/>
      <Unknown index="156" dependencies=""/>
      <Unknown index="157" dependencies=""/>
      <Unknown index="158" dependencies=""/>
      <Unknown index="159" dependencies=""/>
      <Unknown index="160" dependencies=""/>
      <Unknown index="161" dependencies=""/>
      <Unknown index="162" dependencies=""/>
      <Unknown index="163" dependencies=""/>
      <Unknown index="164" dependencies=""/>
      <Unknown index="165" dependencies=""/>
      <Unknown index="166" dependencies=""/>
      <Unknown index="179" dependencies=""/>
      <Unknown index="180" dependencies=""/>
      <Unknown index="181" dependencies=""/>
      <Unknown index="182" dependencies=""/>
      <Unknown index="183" dependencies=""/>
      <Unknown index="184" dependencies=""/>
      <Unknown index="185" dependencies=""/>
      <Unknown index="186" dependencies=""/>
      <Unknown index="187" dependencies=""/>
      <Unknown index="188" dependencies=""/>
      <Unknown index="189" dependencies=""/>
      <Unknown index="190" dependencies=""/>
      <Unknown index="191" dependencies=""/>
      <Unknown index="204" dependencies=""/>
      <Unknown index="205" dependencies=""/>
      <Unknown index="206" dependencies=""/>
      <Unknown index="207" dependencies=""/>
      <Unknown index="208" dependencies=""/>
      <Unknown index="209" dependencies=""/>
      <Unknown index="210" dependencies=""/>
      <Unknown index="211" dependencies=""/>
      <Unknown index="212" dependencies=""/>
      <Unknown index="213" dependencies=""/>
      <Unknown index="214" dependencies=""/>
      <Unknown index="215" dependencies=""/>
      <Unknown index="216" dependencies=""/>
      <Unknown index="229" dependencies=""/>
      <Unknown index="230" dependencies=""/>
      <Unknown index="231" dependencies=""/>
      <Unknown index="232" dependencies=""/>
      <Unknown index="233" dependencies=""/>
      <Unknown index="234" dependencies=""/>
      <Unknown index="235" dependencies=""/>
      <Unknown index="242" dependencies=""/>
      <Unknown index="243" dependencies=""/>
      <Unknown index="244" dependencies=""/>
      <Unknown index="245" dependencies=""/>
      <Unknown index="246" dependencies=""/>
      <Unknown index="247" dependencies=""/>
      <Unknown index="248" dependencies=""/>
      <Unknown index="253" dependencies=""/>
      <Unknown index="254" dependencies=""/>
      <Unknown index="255" dependencies=""/>
      <Unknown index="260" dependencies=""/>
      <Unknown index="261" dependencies=""/>
      <Unknown index="262" dependencies=""/>
      <Unknown index="267" dependencies=""/>
      <Unknown index="268" dependencies=""/>
      <Unknown index="269" dependencies=""/>
      <Unknown index="274" dependencies=""/>
      <Unknown index="275" dependencies=""/>
      <Unknown index="276" dependencies=""/>
      <Unknown index="281" dependencies=""/>
      <Unknown index="282" dependencies=""/>
      <Unknown index="283" dependencies=""/>
      <Unknown index="288" dependencies=""/>
      <Unknown index="289" dependencies=""/>
      <Unknown index="290" dependencies=""/>
      <Unknown index="295" dependencies=""/>
      <Unknown index="296" dependencies=""/>
      <Unknown index="297" dependencies=""/>
      <Unknown index="302" dependencies=""/>
      <Unknown index="303" dependencies=""/>
      <Unknown index="304" dependencies=""/>
      <Unknown index="309" dependencies=""/>
      <Unknown index="310" dependencies=""/>
      <Unknown index="311" dependencies=""/>
      <Unknown index="316" dependencies=""/>
      <Unknown index="317" dependencies=""/>
      <Unknown index="318" dependencies=""/>
      <Unknown index="323" dependencies=""/>
      <Unknown index="324" dependencies=""/>
      <Unknown index="325" dependencies=""/>
      <Unknown index="330" dependencies=""/>
      <Unknown index="331" dependencies=""/>
      <Unknown index="332" dependencies=""/>
      <Unknown index="337" dependencies=""/>
      <Unknown index="338" dependencies=""/>
      <Unknown index="339" dependencies=""/>
      <Unknown index="344" dependencies=""/>
      <Unknown index="345" dependencies=""/>
      <Unknown index="346" dependencies=""/>
      <Unknown index="351" dependencies=""/>
      <Unknown index="352" dependencies=""/>
      <Unknown index="353" dependencies=""/>
      <Unknown index="358" dependencies=""/>
      <Unknown index="359" dependencies=""/>
      <Unknown index="360" dependencies=""/>
      <Unknown index="365" dependencies=""/>
      <Unknown index="366" dependencies=""/>
      <Unknown index="367" dependencies=""/>
      <Unknown index="372" dependencies=""/>
      <Unknown index="373" dependencies=""/>
      <Unknown index="374" dependencies=""/>
      <Unknown index="379" dependencies=""/>
      <Unknown index="380" dependencies=""/>
      <Unknown index="381" dependencies=""/>
      <Unknown index="386" dependencies=""/>
      <Unknown index="387" dependencies=""/>
      <Unknown index="388" dependencies=""/>
      <Unknown index="393" dependencies=""/>
      <Unknown index="394" dependencies=""/>
      <Unknown index="395" dependencies=""/>
      <Unknown index="400" dependencies=""/>
      <Unknown index="401" dependencies=""/>
      <Unknown index="402" dependencies=""/>
      <Unknown index="407" dependencies=""/>
      <Unknown index="408" dependencies=""/>
      <Unknown index="409" dependencies=""/>
      <Unknown index="414" dependencies=""/>
      <Unknown index="415" dependencies=""/>
      <Unknown index="416" dependencies=""/>
      <Unknown index="421" dependencies=""/>
      <Unknown index="422" dependencies=""/>
      <Unknown index="423" dependencies=""/>
      <Unknown index="428" dependencies=""/>
      <Unknown index="429" dependencies=""/>
      <Unknown index="430" dependencies=""/>
      <Unknown index="435" dependencies=""/>
      <Unknown index="436" dependencies=""/>
      <Unknown index="437" dependencies=""/>
      <Unknown index="442" dependencies=""/>
      <Unknown index="443" dependencies=""/>
      <Unknown index="444" dependencies=""/>
      <Unknown index="449" dependencies=""/>
      <Unknown index="450" dependencies=""/>
      <Unknown index="451" dependencies=""/>
      <Unknown index="456" dependencies=""/>
      <Unknown index="457" dependencies=""/>
      <Unknown index="458" dependencies=""/>
      <Unknown index="463" dependencies=""/>
      <Unknown index="464" dependencies=""/>
      <Unknown index="465" dependencies=""/>
      <Unknown index="470" dependencies=""/>
      <Unknown index="471" dependencies=""/>
      <Unknown index="472" dependencies=""/>
      <Unknown index="477" dependencies=""/>
      <Unknown index="478" dependencies=""/>
      <Unknown index="479" dependencies=""/>
      <Unknown index="484" dependencies=""/>
      <Unknown index="485" dependencies=""/>
      <Unknown index="486" dependencies=""/>
      <Unknown index="491" dependencies=""/>
      <Unknown index="492" dependencies=""/>
      <Unknown index="493" dependencies=""/>
      <Unknown index="498" dependencies=""/>
      <Unknown index="499" dependencies=""/>
      <Unknown index="500" dependencies=""/>
      <Unknown index="505" dependencies=""/>
      <Unknown index="506" dependencies=""/>
      <Unknown index="507" dependencies=""/>
      <Unknown index="512" dependencies=""/>
      <Unknown index="513" dependencies=""/>
      <Unknown index="514" dependencies=""/>
      <Unknown index="519" dependencies=""/>
      <Unknown index="520" dependencies=""/>
      <Unknown index="521" dependencies=""/>
      <Unknown index="526" dependencies=""/>
      <Unknown index="527" dependencies=""/>
      <Unknown index="528" dependencies=""/>
      <Unknown index="533" dependencies=""/>
      <Unknown index="534" dependencies=""/>
      <Unknown index="535" dependencies=""/>
      <Unknown index="540" dependencies=""/>
      <Unknown index="541" dependencies=""/>
      <Unknown index="542" dependencies=""/>
      <Unknown index="547" dependencies=""/>
      <Unknown index="548" dependencies=""/>
      <Unknown index="549" dependencies=""/>
      <Unknown index="554" dependencies=""/>
      <Unknown index="555" dependencies=""/>
      <Unknown index="556" dependencies=""/>
      <Unknown index="561" dependencies=""/>
      <Unknown index="562" dependencies=""/>
      <Unknown index="563" dependencies=""/>
      <Unknown index="568" dependencies=""/>
      <Unknown index="569" dependencies=""/>
      <Unknown index="570" dependencies=""/>
      <Unknown index="575" dependencies=""/>
      <Unknown index="576" dependencies=""/>
      <Unknown index="577" dependencies=""/>
      <Unknown index="582" dependencies=""/>
      <Unknown index="583" dependencies=""/>
      <Unknown index="584" dependencies=""/>
      <Unknown index="588" dependencies=""/>
      <Unknown index="589" dependencies=""/>
      <Unknown index="590" dependencies=""/>
      <Unknown index="591" dependencies=""/>
      <Unknown index="592" dependencies=""/>
      <Unknown index="593" dependencies=""/>
      <Unknown index="594" dependencies=""/>
      <Unknown index="595" dependencies=""/>
      <Unknown index="596" dependencies=""/>
      <Unknown index="597" dependencies=""/>
      <Unknown index="601" dependencies=""/>
      <Unknown index="602" dependencies=""/>
      <Unknown index="603" dependencies=""/>
      <Unknown index="604" dependencies=""/>
      <Unknown index="605" dependencies=""/>
      <Unknown index="606" dependencies=""/>
      <Unknown index="607" dependencies=""/>
      <Unknown index="608" dependencies=""/>
      <Unknown index="609" dependencies=""/>
      <Unknown index="610" dependencies=""/>
      <Unknown index="614" dependencies=""/>
      <Unknown index="615" dependencies=""/>
      <Unknown index="616" dependencies=""/>
      <Unknown index="617" dependencies=""/>
      <Unknown index="618" dependencies=""/>
      <Unknown index="619" dependencies=""/>
      <Unknown index="620" dependencies=""/>
      <Unknown index="621" dependencies=""/>
      <Unknown index="622" dependencies=""/>
      <Unknown index="623" dependencies=""/>
      <Unknown index="627" dependencies=""/>
      <Unknown index="628" dependencies=""/>
      <Unknown index="629" dependencies=""/>
      <Unknown index="630" dependencies=""/>
      <Unknown index="631" dependencies=""/>
      <Unknown index="632" dependencies=""/>
      <Unknown index="633" dependencies=""/>
      <Unknown index="634" dependencies=""/>
      <Unknown index="635" dependencies=""/>
      <Unknown index="636" dependencies=""/>
      <Unknown index="640" dependencies=""/>
      <Unknown index="641" dependencies=""/>
      <Unknown index="642" dependencies=""/>
      <Unknown index="643" dependencies=""/>
      <Unknown index="644" dependencies=""/>
      <Unknown index="645" dependencies=""/>
      <Unknown index="646" dependencies=""/>
      <Unknown index="647" dependencies=""/>
      <Unknown index="648" dependencies=""/>
      <Unknown index="649" dependencies=""/>
      <Unknown index="653" dependencies=""/>
      <Unknown index="654" dependencies=""/>
      <Unknown index="655" dependencies=""/>
      <Unknown index="656" dependencies=""/>
      <Unknown index="657" dependencies=""/>
      <Unknown index="658" dependencies=""/>
      <Unknown index="659" dependencies=""/>
      <Unknown index="660" dependencies=""/>
      <Unknown index="661" dependencies=""/>
      <Unknown index="662" dependencies=""/>
      <Unknown index="666" dependencies=""/>
      <Unknown index="667" dependencies=""/>
      <Unknown index="668" dependencies=""/>
      <Unknown index="669" dependencies=""/>
      <Unknown index="670" dependencies=""/>
      <Unknown index="671" dependencies=""/>
      <Unknown index="672" dependencies=""/>
      <Unknown index="673" dependencies=""/>
      <Unknown index="674" dependencies=""/>
      <Unknown index="675" dependencies=""/>
      <Unknown index="679" dependencies=""/>
      <Unknown index="680" dependencies=""/>
      <Unknown index="681" dependencies=""/>
      <Unknown index="682" dependencies=""/>
      <Unknown index="683" dependencies=""/>
      <Unknown index="684" dependencies=""/>
      <Unknown index="685" dependencies=""/>
      <Unknown index="686" dependencies=""/>
      <Unknown index="687" dependencies=""/>
      <Unknown index="688" dependencies=""/>
      <Unknown index="692" dependencies=""/>
      <Unknown index="693" dependencies=""/>
      <Unknown index="694" dependencies=""/>
      <Unknown index="695" dependencies=""/>
      <Unknown index="696" dependencies=""/>
      <Unknown index="697" dependencies=""/>
      <Unknown index="698" dependencies=""/>
      <Unknown index="699" dependencies=""/>
      <Unknown index="700" dependencies=""/>
      <Unknown index="701" dependencies=""/>
      <Unknown index="705" dependencies=""/>
      <Unknown index="706" dependencies=""/>
      <Unknown index="707" dependencies=""/>
      <Unknown index="708" dependencies=""/>
      <Unknown index="709" dependencies=""/>
      <Unknown index="710" dependencies=""/>
      <Unknown index="711" dependencies=""/>
      <Unknown index="712" dependencies=""/>
      <Unknown index="713" dependencies=""/>
      <Unknown index="714" dependencies=""/>
      <Unknown index="718" dependencies=""/>
      <Unknown index="719" dependencies=""/>
      <Unknown index="720" dependencies=""/>
      <Unknown index="721" dependencies=""/>
      <Unknown index="722" dependencies=""/>
      <Unknown index="723" dependencies=""/>
      <Unknown index="724" dependencies=""/>
      <Unknown index="725" dependencies=""/>
      <Unknown index="726" dependencies=""/>
      <Unknown index="727" dependencies=""/>
      <Unknown index="731" dependencies=""/>
      <Unknown index="732" dependencies=""/>
      <Unknown index="733" dependencies=""/>
      <Unknown index="734" dependencies=""/>
      <Unknown index="735" dependencies=""/>
      <Unknown index="736" dependencies=""/>
      <Unknown index="737" dependencies=""/>
      <Unknown index="738" dependencies=""/>
      <Unknown index="739" dependencies=""/>
      <Unknown index="740" dependencies=""/>
      <Unknown index="744" dependencies=""/>
      <Unknown index="745" dependencies=""/>
      <Unknown index="746" dependencies=""/>
      <Unknown index="747" dependencies=""/>
      <Unknown index="748" dependencies=""/>
      <Unknown index="749" dependencies=""/>
      <Unknown index="750" dependencies=""/>
      <Unknown index="751" dependencies=""/>
      <Unknown index="752" dependencies=""/>
      <Unknown index="753" dependencies=""/>
      <Unknown index="757" dependencies=""/>
      <Unknown index="758" dependencies=""/>
      <Unknown index="759" dependencies=""/>
      <Unknown index="760" dependencies=""/>
      <Unknown index="761" dependencies=""/>
      <Unknown index="762" dependencies=""/>
      <Unknown index="763" dependencies=""/>
      <Unknown index="764" dependencies=""/>
      <Unknown index="765" dependencies=""/>
      <Unknown index="766" dependencies=""/>
      <Unknown index="770" dependencies=""/>
      <Unknown index="771" dependencies=""/>
      <Unknown index="772" dependencies=""/>
      <Unknown index="773" dependencies=""/>
      <Unknown index="774" dependencies=""/>
      <Unknown index="775" dependencies=""/>
      <Unknown index="776" dependencies=""/>
      <Unknown index="777" dependencies=""/>
      <Unknown index="778" dependencies=""/>
      <Unknown index="779" dependencies=""/>
      <Unknown index="783" dependencies=""/>
      <Unknown index="784" dependencies=""/>
      <Unknown index="785" dependencies=""/>
      <Unknown index="786" dependencies=""/>
      <Unknown index="787" dependencies=""/>
      <Unknown index="788" dependencies=""/>
      <Unknown index="789" dependencies=""/>
      <Unknown index="790" dependencies=""/>
      <Unknown index="791" dependencies=""/>
      <Unknown index="792" dependencies=""/>
      <Unknown index="796" dependencies=""/>
      <Unknown index="797" dependencies=""/>
      <Unknown index="798" dependencies=""/>
      <Unknown index="799" dependencies=""/>
      <Unknown index="800" dependencies=""/>
      <Unknown index="801" dependencies=""/>
      <Unknown index="802" dependencies=""/>
      <Unknown index="803" dependencies=""/>
      <Unknown index="804" dependencies=""/>
      <Unknown index="805" dependencies=""/>
      <Unknown index="809" dependencies=""/>
      <Unknown index="810" dependencies=""/>
      <Unknown index="811" dependencies=""/>
      <Unknown index="812" dependencies=""/>
      <Unknown index="813" dependencies=""/>
      <Unknown index="814" dependencies=""/>
      <Unknown index="815" dependencies=""/>
      <Unknown index="816" dependencies=""/>
      <Unknown index="817" dependencies=""/>
      <Unknown index="818" dependencies=""/>
      <Unknown index="822" dependencies=""/>
      <Unknown index="823" dependencies=""/>
      <Unknown index="824" dependencies=""/>
      <Unknown index="825" dependencies=""/>
      <Unknown index="826" dependencies=""/>
      <Unknown index="827" dependencies=""/>
      <Unknown index="828" dependencies=""/>
      <Unknown index="829" dependencies=""/>
      <Unknown index="830" dependencies=""/>
      <Unknown index="831" dependencies=""/>
      <Unknown index="835" dependencies=""/>
      <Unknown index="836" dependencies=""/>
      <Unknown index="837" dependencies=""/>
      <Unknown index="838" dependencies=""/>
      <Unknown index="839" dependencies=""/>
      <Unknown index="840" dependencies=""/>
      <Unknown index="841" dependencies=""/>
      <Unknown index="842" dependencies=""/>
      <Unknown index="843" dependencies=""/>
      <Unknown index="844" dependencies=""/>
      <Unknown index="846" dependencies=""/>
      <Unknown index="848" dependencies=""/>
      <Unknown index="850" dependencies=""/>
      <Unknown index="852" dependencies=""/>
      <Unknown index="854" dependencies=""/>
      <Unknown index="856" dependencies=""/>
      <Unknown index="858" dependencies=""/>
      <Unknown index="860" dependencies=""/>
      <Unknown index="862" dependencies=""/>
      <Unknown index="864" dependencies=""/>
      <Unknown index="866" dependencies=""/>
      <Unknown index="867" dependencies=""/>
      <Unknown index="868" dependencies=""/>
      <Unknown index="871" dependencies=""/>
      <Unknown index="872" dependencies=""/>
      <Unknown index="873" dependencies=""/>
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
      <Unknown index="79"/>
      <Unknown index="80"/>
      <Unknown index="81"/>
      <Unknown index="82"/>
      <Unknown index="83"/>
      <Unknown index="84"/>
      <Unknown index="85"/>
      <Unknown index="86"/>
      <Unknown index="87"/>
      <Unknown index="88"/>
      <Unknown index="89"/>
      <Unknown index="90"/>
      <Unknown index="91"/>
      <Unknown index="104"/>
      <Unknown index="105"/>
      <Unknown index="106"/>
      <Unknown index="107"/>
      <Unknown index="108"/>
      <Unknown index="109"/>
      <Unknown index="110"/>
      <Unknown index="111"/>
      <Unknown index="112"/>
      <Unknown index="113"/>
      <Unknown index="114"/>
      <Unknown index="115"/>
      <Unknown index="116"/>
      <Unknown index="129"/>
      <Unknown index="130"/>
      <Unknown index="131"/>
      <Unknown index="132"/>
      <Unknown index="133"/>
      <Unknown index="134"/>
      <Unknown index="135"/>
      <Unknown index="136"/>
      <Unknown index="137"/>
      <Unknown index="138"/>
      <Unknown index="139"/>
      <Unknown index="140"/>
      <Unknown index="141"/>
      <Unknown index="154"/>
      <Unknown index="155"/>
      <Unknown index="156"/>
      <Unknown index="157"/>
      <Unknown index="158"/>
      <Unknown index="159"/>
      <Unknown index="160"/>
      <Unknown index="161"/>
      <Unknown index="162"/>
      <Unknown index="163"/>
      <Unknown index="164"/>
      <Unknown index="165"/>
      <Unknown index="166"/>
      <Unknown index="179"/>
      <Unknown index="180"/>
      <Unknown index="181"/>
      <Unknown index="182"/>
      <Unknown index="183"/>
      <Unknown index="184"/>
      <Unknown index="185"/>
      <Unknown index="186"/>
      <Unknown index="187"/>
      <Unknown index="188"/>
      <Unknown index="189"/>
      <Unknown index="190"/>
      <Unknown index="191"/>
      <Unknown index="204"/>
      <Unknown index="205"/>
      <Unknown index="206"/>
      <Unknown index="207"/>
      <Unknown index="208"/>
      <Unknown index="209"/>
      <Unknown index="210"/>
      <Unknown index="211"/>
      <Unknown index="212"/>
      <Unknown index="213"/>
      <Unknown index="214"/>
      <Unknown index="215"/>
      <Unknown index="216"/>
      <Unknown index="229"/>
      <Unknown index="230"/>
      <Unknown index="231"/>
      <Unknown index="232"/>
      <Unknown index="233"/>
      <Unknown index="234"/>
      <Unknown index="235"/>
      <Unknown index="242"/>
      <Unknown index="243"/>
      <Unknown index="244"/>
      <Unknown index="245"/>
      <Unknown index="246"/>
      <Unknown index="247"/>
      <Unknown index="248"/>
      <Unknown index="253"/>
      <Unknown index="254"/>
      <Unknown index="255"/>
      <Unknown index="260"/>
      <Unknown index="261"/>
      <Unknown index="262"/>
      <Unknown index="267"/>
      <Unknown index="268"/>
      <Unknown index="269"/>
      <Unknown index="274"/>
      <Unknown index="275"/>
      <Unknown index="276"/>
      <Unknown index="281"/>
      <Unknown index="282"/>
      <Unknown index="283"/>
      <Unknown index="288"/>
      <Unknown index="289"/>
      <Unknown index="290"/>
      <Unknown index="295"/>
      <Unknown index="296"/>
      <Unknown index="297"/>
      <Unknown index="302"/>
      <Unknown index="303"/>
      <Unknown index="304"/>
      <Unknown index="309"/>
      <Unknown index="310"/>
      <Unknown index="311"/>
      <Unknown index="316"/>
      <Unknown index="317"/>
      <Unknown index="318"/>
      <Unknown index="323"/>
      <Unknown index="324"/>
      <Unknown index="325"/>
      <Unknown index="330"/>
      <Unknown index="331"/>
      <Unknown index="332"/>
      <Unknown index="337"/>
      <Unknown index="338"/>
      <Unknown index="339"/>
      <Unknown index="344"/>
      <Unknown index="345"/>
      <Unknown index="346"/>
      <Unknown index="351"/>
      <Unknown index="352"/>
      <Unknown index="353"/>
      <Unknown index="358"/>
      <Unknown index="359"/>
      <Unknown index="360"/>
      <Unknown index="365"/>
      <Unknown index="366"/>
      <Unknown index="367"/>
      <Unknown index="372"/>
      <Unknown index="373"/>
      <Unknown index="374"/>
      <Unknown index="379"/>
      <Unknown index="380"/>
      <Unknown index="381"/>
      <Unknown index="386"/>
      <Unknown index="387"/>
      <Unknown index="388"/>
      <Unknown index="393"/>
      <Unknown index="394"/>
      <Unknown index="395"/>
      <Unknown index="400"/>
      <Unknown index="401"/>
      <Unknown index="402"/>
      <Unknown index="407"/>
      <Unknown index="408"/>
      <Unknown index="409"/>
      <Unknown index="414"/>
      <Unknown index="415"/>
      <Unknown index="416"/>
      <Unknown index="421"/>
      <Unknown index="422"/>
      <Unknown index="423"/>
      <Unknown index="428"/>
      <Unknown index="429"/>
      <Unknown index="430"/>
      <Unknown index="435"/>
      <Unknown index="436"/>
      <Unknown index="437"/>
      <Unknown index="442"/>
      <Unknown index="443"/>
      <Unknown index="444"/>
      <Unknown index="449"/>
      <Unknown index="450"/>
      <Unknown index="451"/>
      <Unknown index="456"/>
      <Unknown index="457"/>
      <Unknown index="458"/>
      <Unknown index="463"/>
      <Unknown index="464"/>
      <Unknown index="465"/>
      <Unknown index="470"/>
      <Unknown index="471"/>
      <Unknown index="472"/>
      <Unknown index="477"/>
      <Unknown index="478"/>
      <Unknown index="479"/>
      <Unknown index="484"/>
      <Unknown index="485"/>
      <Unknown index="486"/>
      <Unknown index="491"/>
      <Unknown index="492"/>
      <Unknown index="493"/>
      <Unknown index="498"/>
      <Unknown index="499"/>
      <Unknown index="500"/>
      <Unknown index="505"/>
      <Unknown index="506"/>
      <Unknown index="507"/>
      <Unknown index="512"/>
      <Unknown index="513"/>
      <Unknown index="514"/>
      <Unknown index="519"/>
      <Unknown index="520"/>
      <Unknown index="521"/>
      <Unknown index="526"/>
      <Unknown index="527"/>
      <Unknown index="528"/>
      <Unknown index="533"/>
      <Unknown index="534"/>
      <Unknown index="535"/>
      <Unknown index="540"/>
      <Unknown index="541"/>
      <Unknown index="542"/>
      <Unknown index="547"/>
      <Unknown index="548"/>
      <Unknown index="549"/>
      <Unknown index="554"/>
      <Unknown index="555"/>
      <Unknown index="556"/>
      <Unknown index="561"/>
      <Unknown index="562"/>
      <Unknown index="563"/>
      <Unknown index="568"/>
      <Unknown index="569"/>
      <Unknown index="570"/>
      <Unknown index="575"/>
      <Unknown index="576"/>
      <Unknown index="577"/>
      <Unknown index="582"/>
      <Unknown index="583"/>
      <Unknown index="584"/>
      <Unknown index="588"/>
      <Unknown index="589"/>
      <Unknown index="590"/>
      <Unknown index="591"/>
      <Unknown index="592"/>
      <Unknown index="593"/>
      <Unknown index="594"/>
      <Unknown index="595"/>
      <Unknown index="596"/>
      <Unknown index="597"/>
      <Unknown index="601"/>
      <Unknown index="602"/>
      <Unknown index="603"/>
      <Unknown index="604"/>
      <Unknown index="605"/>
      <Unknown index="606"/>
      <Unknown index="607"/>
      <Unknown index="608"/>
      <Unknown index="609"/>
      <Unknown index="610"/>
      <Unknown index="614"/>
      <Unknown index="615"/>
      <Unknown index="616"/>
      <Unknown index="617"/>
      <Unknown index="618"/>
      <Unknown index="619"/>
      <Unknown index="620"/>
      <Unknown index="621"/>
      <Unknown index="622"/>
      <Unknown index="623"/>
      <Unknown index="627"/>
      <Unknown index="628"/>
      <Unknown index="629"/>
      <Unknown index="630"/>
      <Unknown index="631"/>
      <Unknown index="632"/>
      <Unknown index="633"/>
      <Unknown index="634"/>
      <Unknown index="635"/>
      <Unknown index="636"/>
      <Unknown index="640"/>
      <Unknown index="641"/>
      <Unknown index="642"/>
      <Unknown index="643"/>
      <Unknown index="644"/>
      <Unknown index="645"/>
      <Unknown index="646"/>
      <Unknown index="647"/>
      <Unknown index="648"/>
      <Unknown index="649"/>
      <Unknown index="653"/>
      <Unknown index="654"/>
      <Unknown index="655"/>
      <Unknown index="656"/>
      <Unknown index="657"/>
      <Unknown index="658"/>
      <Unknown index="659"/>
      <Unknown index="660"/>
      <Unknown index="661"/>
      <Unknown index="662"/>
      <Unknown index="666"/>
      <Unknown index="667"/>
      <Unknown index="668"/>
      <Unknown index="669"/>
      <Unknown index="670"/>
      <Unknown index="671"/>
      <Unknown index="672"/>
      <Unknown index="673"/>
      <Unknown index="674"/>
      <Unknown index="675"/>
      <Unknown index="679"/>
      <Unknown index="680"/>
      <Unknown index="681"/>
      <Unknown index="682"/>
      <Unknown index="683"/>
      <Unknown index="684"/>
      <Unknown index="685"/>
      <Unknown index="686"/>
      <Unknown index="687"/>
      <Unknown index="688"/>
      <Unknown index="692"/>
      <Unknown index="693"/>
      <Unknown index="694"/>
      <Unknown index="695"/>
      <Unknown index="696"/>
      <Unknown index="697"/>
      <Unknown index="698"/>
      <Unknown index="699"/>
      <Unknown index="700"/>
      <Unknown index="701"/>
      <Unknown index="705"/>
      <Unknown index="706"/>
      <Unknown index="707"/>
      <Unknown index="708"/>
      <Unknown index="709"/>
      <Unknown index="710"/>
      <Unknown index="711"/>
      <Unknown index="712"/>
      <Unknown index="713"/>
      <Unknown index="714"/>
      <Unknown index="718"/>
      <Unknown index="719"/>
      <Unknown index="720"/>
      <Unknown index="721"/>
      <Unknown index="722"/>
      <Unknown index="723"/>
      <Unknown index="724"/>
      <Unknown index="725"/>
      <Unknown index="726"/>
      <Unknown index="727"/>
      <Unknown index="731"/>
      <Unknown index="732"/>
      <Unknown index="733"/>
      <Unknown index="734"/>
      <Unknown index="735"/>
      <Unknown index="736"/>
      <Unknown index="737"/>
      <Unknown index="738"/>
      <Unknown index="739"/>
      <Unknown index="740"/>
      <Unknown index="744"/>
      <Unknown index="745"/>
      <Unknown index="746"/>
      <Unknown index="747"/>
      <Unknown index="748"/>
      <Unknown index="749"/>
      <Unknown index="750"/>
      <Unknown index="751"/>
      <Unknown index="752"/>
      <Unknown index="753"/>
      <Unknown index="757"/>
      <Unknown index="758"/>
      <Unknown index="759"/>
      <Unknown index="760"/>
      <Unknown index="761"/>
      <Unknown index="762"/>
      <Unknown index="763"/>
      <Unknown index="764"/>
      <Unknown index="765"/>
      <Unknown index="766"/>
      <Unknown index="770"/>
      <Unknown index="771"/>
      <Unknown index="772"/>
      <Unknown index="773"/>
      <Unknown index="774"/>
      <Unknown index="775"/>
      <Unknown index="776"/>
      <Unknown index="777"/>
      <Unknown index="778"/>
      <Unknown index="779"/>
      <Unknown index="783"/>
      <Unknown index="784"/>
      <Unknown index="785"/>
      <Unknown index="786"/>
      <Unknown index="787"/>
      <Unknown index="788"/>
      <Unknown index="789"/>
      <Unknown index="790"/>
      <Unknown index="791"/>
      <Unknown index="792"/>
      <Unknown index="796"/>
      <Unknown index="797"/>
      <Unknown index="798"/>
      <Unknown index="799"/>
      <Unknown index="800"/>
      <Unknown index="801"/>
      <Unknown index="802"/>
      <Unknown index="803"/>
      <Unknown index="804"/>
      <Unknown index="805"/>
      <Unknown index="809"/>
      <Unknown index="810"/>
      <Unknown index="811"/>
      <Unknown index="812"/>
      <Unknown index="813"/>
      <Unknown index="814"/>
      <Unknown index="815"/>
      <Unknown index="816"/>
      <Unknown index="817"/>
      <Unknown index="818"/>
      <Unknown index="822"/>
      <Unknown index="823"/>
      <Unknown index="824"/>
      <Unknown index="825"/>
      <Unknown index="826"/>
      <Unknown index="827"/>
      <Unknown index="828"/>
      <Unknown index="829"/>
      <Unknown index="830"/>
      <Unknown index="831"/>
      <Unknown index="835"/>
      <Unknown index="836"/>
      <Unknown index="837"/>
      <Unknown index="838"/>
      <Unknown index="839"/>
      <Unknown index="840"/>
      <Unknown index="841"/>
      <Unknown index="842"/>
      <Unknown index="843"/>
      <Unknown index="844"/>
      <Unknown index="846"/>
      <Unknown index="848"/>
      <Unknown index="850"/>
      <Unknown index="852"/>
      <Unknown index="854"/>
      <Unknown index="856"/>
      <Unknown index="858"/>
      <Unknown index="860"/>
      <Unknown index="862"/>
      <Unknown index="864"/>
      <Unknown index="866"/>
      <Unknown index="867"/>
      <Unknown index="868"/>
      <Unknown index="871"/>
      <Unknown index="872"/>
      <Unknown index="873"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
