<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="wrist" guid="{c32dad12-dd25-1c29-81e4-0000001d2e58}" description="Seven carpal bodies on a fixed radius and ulna, held by ligaments and driven by five tendons" generationTool="jointfmu 0.1.0" variableNamingConvention="structured" numberOfEventIndicators="0">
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
  </UnitDefinitions>
  <LogCategories>
    <Category name="logStatusError" description="Why a call failed; always on"/>
    <Category name="logStatusWarning" description="Calls that look mistaken; always on"/>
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
      <Real unit="rad" displayUnit="deg" start="2.7755575615628914e-17"/>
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
      <Real unit="m" displayUnit="mm" start="-0.0061964998121517715"/>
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
      <Real unit="m" displayUnit="mm" start="0.0003316131079568307"/>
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
      <Real unit="m" displayUnit="mm" start="-0.024518329106303808"/>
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
    <ScalarVariable name="ulna.pose.x" valueReference="217" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.y" valueReference="218" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.z" valueReference="219" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qw" valueReference="220" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qx" valueReference="221" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qy" valueReference="222" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ulna.pose.qz" valueReference="223" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.x" valueReference="224" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.y" valueReference="225" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.z" valueReference="226" description="The body&apos;s origin in the proximal frame" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qw" valueReference="227" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qx" valueReference="228" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qy" valueReference="229" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="pisiform.pose.qz" valueReference="230" description="Unit quaternion that turns the body&apos;s frame into the proximal frame" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.stiffness" valueReference="231" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="140"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.reference_strain" valueReference="232" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.049846879151283385"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.stiffness_change" valueReference="233" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.strain_offset" valueReference="234" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.force" valueReference="235" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.length" valueReference="236" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radial_collateral.strain" valueReference="237" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.stiffness" valueReference="238" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="430.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.reference_strain" valueReference="239" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.16497229449924844"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.stiffness_change" valueReference="240" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.strain_offset" valueReference="241" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.force" valueReference="242" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.length" valueReference="243" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_scaphoid.strain" valueReference="244" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.stiffness" valueReference="245" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="439.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.reference_strain" valueReference="246" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.04024858024549349"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.stiffness_change" valueReference="247" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.strain_offset" valueReference="248" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.force" valueReference="249" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.length" valueReference="250" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.radioscaphocapitate_capitate.strain" valueReference="251" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.stiffness" valueReference="252" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="305.2"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.reference_strain" valueReference="253" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.1104549040836037"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.stiffness_change" valueReference="254" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.strain_offset" valueReference="255" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.force" valueReference="256" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.length" valueReference="257" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.long_radiolunate.strain" valueReference="258" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.stiffness" valueReference="259" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="256.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.reference_strain" valueReference="260" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.2121521563831621"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.stiffness_change" valueReference="261" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.strain_offset" valueReference="262" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.force" valueReference="263" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.length" valueReference="264" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.short_radiolunate.strain" valueReference="265" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.stiffness" valueReference="266" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="397.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.reference_strain" valueReference="267" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.049292489464442646"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.stiffness_change" valueReference="268" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.strain_offset" valueReference="269" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.force" valueReference="270" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.length" valueReference="271" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_triquetrum.strain" valueReference="272" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.stiffness" valueReference="273" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="161.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.reference_strain" valueReference="274" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.018255376931057832"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.stiffness_change" valueReference="275" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.strain_offset" valueReference="276" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.force" valueReference="277" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.length" valueReference="278" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_radiocarpal_lunate.strain" valueReference="279" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.stiffness" valueReference="280" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="131.6"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.reference_strain" valueReference="281" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.0920240099072902"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.stiffness_change" valueReference="282" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.strain_offset" valueReference="283" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.force" valueReference="284" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.length" valueReference="285" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnolunate.strain" valueReference="286" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.stiffness" valueReference="287" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="209.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.reference_strain" valueReference="288" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.06299129116544844"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.stiffness_change" valueReference="289" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.strain_offset" valueReference="290" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.force" valueReference="291" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.length" valueReference="292" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnotriquetral.strain" valueReference="293" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.stiffness" valueReference="294" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="796.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.reference_strain" valueReference="295" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.03193828005435995"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.stiffness_change" valueReference="296" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.strain_offset" valueReference="297" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.force" valueReference="298" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.length" valueReference="299" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnocapitate.strain" valueReference="300" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.stiffness" valueReference="301" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="415.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.reference_strain" valueReference="302" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.06378567939634461"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.stiffness_change" valueReference="303" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.strain_offset" valueReference="304" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.force" valueReference="305" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.length" valueReference="306" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.ulnar_collateral.strain" valueReference="307" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.stiffness" valueReference="308" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="452"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.reference_strain" valueReference="309" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.033852062966074126"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.stiffness_change" valueReference="310" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.strain_offset" valueReference="311" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.force" valueReference="312" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.length" valueReference="313" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_dorsal.strain" valueReference="314" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.stiffness" valueReference="315" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="219.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.reference_strain" valueReference="316" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.04519318165686337"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.stiffness_change" valueReference="317" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.strain_offset" valueReference="318" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.force" valueReference="319" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.length" valueReference="320" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_palmar.strain" valueReference="321" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.stiffness" valueReference="322" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="101.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.reference_strain" valueReference="323" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.3246719687173194"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.stiffness_change" valueReference="324" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.strain_offset" valueReference="325" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.force" valueReference="326" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.length" valueReference="327" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scapholunate_proximal.strain" valueReference="328" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.stiffness" valueReference="329" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="294.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.reference_strain" valueReference="330" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.027378129860128553"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.stiffness_change" valueReference="331" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.strain_offset" valueReference="332" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.force" valueReference="333" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.length" valueReference="334" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_dorsal.strain" valueReference="335" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.stiffness" valueReference="336" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="393.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.reference_strain" valueReference="337" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02770591847350934"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.stiffness_change" valueReference="338" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.strain_offset" valueReference="339" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.force" valueReference="340" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.length" valueReference="341" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_palmar.strain" valueReference="342" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.stiffness" valueReference="343" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="51.7"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.reference_strain" valueReference="344" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.09049361660725652"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.stiffness_change" valueReference="345" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.strain_offset" valueReference="346" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.force" valueReference="347" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.length" valueReference="348" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.lunotriquetral_proximal.strain" valueReference="349" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.stiffness" valueReference="350" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="528.9"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.reference_strain" valueReference="351" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.03821719717708083"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.stiffness_change" valueReference="352" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.strain_offset" valueReference="353" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.force" valueReference="354" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.length" valueReference="355" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_scaphoid.strain" valueReference="356" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.stiffness" valueReference="357" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="456.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.reference_strain" valueReference="358" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.013569814822919857"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.stiffness_change" valueReference="359" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.strain_offset" valueReference="360" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.force" valueReference="361" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.length" valueReference="362" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.dorsal_intercarpal_trapezoid.strain" valueReference="363" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.stiffness" valueReference="364" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="585"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.reference_strain" valueReference="365" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.06637352759287019"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.stiffness_change" valueReference="366" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.strain_offset" valueReference="367" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.force" valueReference="368" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.length" valueReference="369" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_dorsal.strain" valueReference="370" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.stiffness" valueReference="371" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="306.4"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.reference_strain" valueReference="372" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.043889915574109484"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.stiffness_change" valueReference="373" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.strain_offset" valueReference="374" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.force" valueReference="375" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.length" valueReference="376" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotriquetral_palmar.strain" valueReference="377" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.stiffness" valueReference="378" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="298.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.reference_strain" valueReference="379" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.014585717114496521"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.stiffness_change" valueReference="380" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.strain_offset" valueReference="381" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.force" valueReference="382" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.length" valueReference="383" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_radial.strain" valueReference="384" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.stiffness" valueReference="385" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="396"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.reference_strain" valueReference="386" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.26635160311602746"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.stiffness_change" valueReference="387" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.strain_offset" valueReference="388" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.force" valueReference="389" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.length" valueReference="390" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezial_palmar.strain" valueReference="391" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.stiffness" valueReference="392" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="424"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.reference_strain" valueReference="393" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.31404863726696486"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.stiffness_change" valueReference="394" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.strain_offset" valueReference="395" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.force" valueReference="396" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.length" valueReference="397" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_palmar.strain" valueReference="398" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.stiffness" valueReference="399" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="442.3"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.reference_strain" valueReference="400" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.022479882636913473"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.stiffness_change" valueReference="401" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.strain_offset" valueReference="402" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.force" valueReference="403" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.length" valueReference="404" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphotrapezoid_dorsal.strain" valueReference="405" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.stiffness" valueReference="406" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="334.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.reference_strain" valueReference="407" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.009736961436094482"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.stiffness_change" valueReference="408" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.strain_offset" valueReference="409" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.force" valueReference="410" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.length" valueReference="411" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.scaphocapitate.strain" valueReference="412" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.stiffness" valueReference="413" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="373.2"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.reference_strain" valueReference="414" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.13870018169515186"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.stiffness_change" valueReference="415" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.strain_offset" valueReference="416" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.force" valueReference="417" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.length" valueReference="418" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrocapitate.strain" valueReference="419" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.stiffness" valueReference="420" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1214.8"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.reference_strain" valueReference="421" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.3068695196009871"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.stiffness_change" valueReference="422" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.strain_offset" valueReference="423" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.force" valueReference="424" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.length" valueReference="425" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_palmar.strain" valueReference="426" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.stiffness" valueReference="427" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="340.1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.reference_strain" valueReference="428" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.04529729968698004"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.stiffness_change" valueReference="429" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.strain_offset" valueReference="430" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.force" valueReference="431" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.length" valueReference="432" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.triquetrohamate_dorsal.strain" valueReference="433" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.stiffness" valueReference="434" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1690"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.reference_strain" valueReference="435" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.006593118725925384"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.stiffness_change" valueReference="436" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.strain_offset" valueReference="437" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.force" valueReference="438" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.length" valueReference="439" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_palmar.strain" valueReference="440" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.stiffness" valueReference="441" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1290"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.reference_strain" valueReference="442" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.021010632670446228"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.stiffness_change" valueReference="443" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.strain_offset" valueReference="444" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.force" valueReference="445" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.length" valueReference="446" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitohamate_dorsal.strain" valueReference="447" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.stiffness" valueReference="448" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1660"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.reference_strain" valueReference="449" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.016442128991796645"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.stiffness_change" valueReference="450" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.strain_offset" valueReference="451" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.force" valueReference="452" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.length" valueReference="453" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_palmar.strain" valueReference="454" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.stiffness" valueReference="455" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1380"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.reference_strain" valueReference="456" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.015139241496510358"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.stiffness_change" valueReference="457" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.strain_offset" valueReference="458" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.force" valueReference="459" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.length" valueReference="460" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezoid_dorsal.strain" valueReference="461" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.stiffness" valueReference="462" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="530"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.reference_strain" valueReference="463" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.003729581588846509"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.stiffness_change" valueReference="464" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.strain_offset" valueReference="465" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.force" valueReference="466" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.length" valueReference="467" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_palmar.strain" valueReference="468" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.stiffness" valueReference="469" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="700"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.reference_strain" valueReference="470" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.013342610464410987"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.stiffness_change" valueReference="471" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.strain_offset" valueReference="472" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.force" valueReference="473" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.length" valueReference="474" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_dorsal.strain" valueReference="475" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.stiffness" valueReference="476" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="750"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.reference_strain" valueReference="477" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.00810770645723502"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.stiffness_change" valueReference="478" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.strain_offset" valueReference="479" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.force" valueReference="480" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.length" valueReference="481" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.trapeziotrapezoid_distal.strain" valueReference="482" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.stiffness" valueReference="483" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1230"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.reference_strain" valueReference="484" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.04329293940712775"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.stiffness_change" valueReference="485" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.strain_offset" valueReference="486" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.force" valueReference="487" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.length" valueReference="488" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.capitotrapezial.strain" valueReference="489" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.stiffness" valueReference="490" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1450"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.reference_strain" valueReference="491" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.009656148313984314"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.stiffness_change" valueReference="492" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.strain_offset" valueReference="493" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.force" valueReference="494" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.length" valueReference="495" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_distal.strain" valueReference="496" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.stiffness" valueReference="497" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="421"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.reference_strain" valueReference="498" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.03490709328493091"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.stiffness_change" valueReference="499" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.strain_offset" valueReference="500" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.force" valueReference="501" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.length" valueReference="502" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.transverse_carpal_proximal.strain" valueReference="503" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.stiffness" valueReference="504" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1920"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.reference_strain" valueReference="505" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.004922530763935784"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.stiffness_change" valueReference="506" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.strain_offset" valueReference="507" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.force" valueReference="508" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.length" valueReference="509" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_dorsal.strain" valueReference="510" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.stiffness" valueReference="511" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="550"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.reference_strain" valueReference="512" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="-0.0011933747291488217"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.stiffness_change" valueReference="513" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.strain_offset" valueReference="514" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.force" valueReference="515" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.length" valueReference="516" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_2_3_palmar.strain" valueReference="517" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.stiffness" valueReference="518" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="1850"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.reference_strain" valueReference="519" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.011522945848372546"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.stiffness_change" valueReference="520" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.strain_offset" valueReference="521" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.force" valueReference="522" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.length" valueReference="523" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_dorsal.strain" valueReference="524" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.stiffness" valueReference="525" description="Force per unit strain, for the whole bundle" causality="parameter" variability="tunable">
      <Real unit="N" min="0" start="510"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.reference_strain" valueReference="526" description="Strain in the reference pose" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" start="0.02142677101350854"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.stiffness_change" valueReference="527" description="Stiffness is multiplied by 1 + this; -1 cuts the ligament" causality="input" variability="continuous">
      <Real unit="1" min="-1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.strain_offset" valueReference="528" description="Added to the reference strain" causality="input" variability="continuous">
      <Real unit="1" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.force" valueReference="529" description="Sum of the fibres&apos; tensions" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.length" valueReference="530" description="Mean length of the fibres" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="ligament.metacarpal_3_4_palmar.strain" valueReference="531" description="Mean strain of the fibres" causality="output" variability="continuous">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.modulus" valueReference="532" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.poisson" valueReference="533" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fx" valueReference="534" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fy" valueReference="535" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.fz" valueReference="536" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.force" valueReference="537" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.area" valueReference="538" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.peak_pressure" valueReference="539" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.mean_pressure" valueReference="540" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.x" valueReference="541" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.y" valueReference="542" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_scaphoid.centre.z" valueReference="543" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.modulus" valueReference="544" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.poisson" valueReference="545" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fx" valueReference="546" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fy" valueReference="547" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.fz" valueReference="548" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.force" valueReference="549" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.area" valueReference="550" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.peak_pressure" valueReference="551" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.mean_pressure" valueReference="552" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.x" valueReference="553" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.y" valueReference="554" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.radius_lunate.centre.z" valueReference="555" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.modulus" valueReference="556" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="1000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.poisson" valueReference="557" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fx" valueReference="558" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fy" valueReference="559" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.fz" valueReference="560" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.force" valueReference="561" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.area" valueReference="562" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.peak_pressure" valueReference="563" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.mean_pressure" valueReference="564" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.x" valueReference="565" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.y" valueReference="566" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_lunate.centre.z" valueReference="567" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.modulus" valueReference="568" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="1000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.poisson" valueReference="569" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fx" valueReference="570" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fy" valueReference="571" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.fz" valueReference="572" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.force" valueReference="573" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.area" valueReference="574" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.peak_pressure" valueReference="575" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.mean_pressure" valueReference="576" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.x" valueReference="577" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.y" valueReference="578" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_triquetrum.centre.z" valueReference="579" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.modulus" valueReference="580" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="1000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.poisson" valueReference="581" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fx" valueReference="582" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fy" valueReference="583" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.fz" valueReference="584" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.force" valueReference="585" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.area" valueReference="586" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.peak_pressure" valueReference="587" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.mean_pressure" valueReference="588" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.x" valueReference="589" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.y" valueReference="590" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.ulna_pisiform.centre.z" valueReference="591" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.modulus" valueReference="592" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.poisson" valueReference="593" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fx" valueReference="594" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fy" valueReference="595" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.fz" valueReference="596" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.force" valueReference="597" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.area" valueReference="598" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.peak_pressure" valueReference="599" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.mean_pressure" valueReference="600" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.x" valueReference="601" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.y" valueReference="602" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_lunate.centre.z" valueReference="603" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.modulus" valueReference="604" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.poisson" valueReference="605" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fx" valueReference="606" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fy" valueReference="607" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.fz" valueReference="608" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.force" valueReference="609" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.area" valueReference="610" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.peak_pressure" valueReference="611" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.mean_pressure" valueReference="612" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.x" valueReference="613" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.y" valueReference="614" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_triquetrum.centre.z" valueReference="615" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.modulus" valueReference="616" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.poisson" valueReference="617" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fx" valueReference="618" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fy" valueReference="619" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.fz" valueReference="620" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.force" valueReference="621" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.area" valueReference="622" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.peak_pressure" valueReference="623" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.mean_pressure" valueReference="624" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.x" valueReference="625" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.y" valueReference="626" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_capitate.centre.z" valueReference="627" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.modulus" valueReference="628" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.poisson" valueReference="629" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fx" valueReference="630" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fy" valueReference="631" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.fz" valueReference="632" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.force" valueReference="633" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.area" valueReference="634" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.peak_pressure" valueReference="635" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.mean_pressure" valueReference="636" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.x" valueReference="637" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.y" valueReference="638" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezium.centre.z" valueReference="639" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.modulus" valueReference="640" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.poisson" valueReference="641" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fx" valueReference="642" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fy" valueReference="643" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.fz" valueReference="644" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.force" valueReference="645" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.area" valueReference="646" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.peak_pressure" valueReference="647" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.mean_pressure" valueReference="648" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.x" valueReference="649" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.y" valueReference="650" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.scaphoid_trapezoid.centre.z" valueReference="651" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.modulus" valueReference="652" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.poisson" valueReference="653" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fx" valueReference="654" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fy" valueReference="655" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.fz" valueReference="656" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.force" valueReference="657" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.area" valueReference="658" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.peak_pressure" valueReference="659" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.mean_pressure" valueReference="660" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.x" valueReference="661" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.y" valueReference="662" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_capitate.centre.z" valueReference="663" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.modulus" valueReference="664" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.poisson" valueReference="665" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fx" valueReference="666" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fy" valueReference="667" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.fz" valueReference="668" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.force" valueReference="669" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.area" valueReference="670" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.peak_pressure" valueReference="671" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.mean_pressure" valueReference="672" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.x" valueReference="673" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.y" valueReference="674" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.lunate_hamate.centre.z" valueReference="675" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.modulus" valueReference="676" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.poisson" valueReference="677" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fx" valueReference="678" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fy" valueReference="679" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.fz" valueReference="680" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.force" valueReference="681" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.area" valueReference="682" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.peak_pressure" valueReference="683" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.mean_pressure" valueReference="684" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.x" valueReference="685" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.y" valueReference="686" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.triquetrum_hamate.centre.z" valueReference="687" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.modulus" valueReference="688" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.poisson" valueReference="689" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fx" valueReference="690" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fy" valueReference="691" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.fz" valueReference="692" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.force" valueReference="693" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.area" valueReference="694" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.peak_pressure" valueReference="695" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.mean_pressure" valueReference="696" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.x" valueReference="697" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.y" valueReference="698" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_hamate.centre.z" valueReference="699" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.modulus" valueReference="700" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.poisson" valueReference="701" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fx" valueReference="702" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fy" valueReference="703" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.fz" valueReference="704" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.force" valueReference="705" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.area" valueReference="706" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.peak_pressure" valueReference="707" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.mean_pressure" valueReference="708" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.x" valueReference="709" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.y" valueReference="710" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.capitate_trapezoid.centre.z" valueReference="711" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.modulus" valueReference="712" description="Young&apos;s modulus of the cartilage" causality="parameter" variability="tunable">
      <Real unit="Pa" displayUnit="MPa" min="0" start="5000000"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.poisson" valueReference="713" description="Poisson&apos;s ratio of the cartilage" causality="parameter" variability="tunable">
      <Real unit="1" min="-1" max="0.5" start="0.45"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fx" valueReference="714" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fy" valueReference="715" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.fz" valueReference="716" description="Resultant on the second surface&apos;s body, in that body&apos;s frame" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.force" valueReference="717" description="Magnitude of the resultant" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.area" valueReference="718" description="Area in contact" causality="output" variability="continuous">
      <Real unit="m2" displayUnit="mm2"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.peak_pressure" valueReference="719" description="Highest pressure" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.mean_pressure" valueReference="720" description="Mean pressure over the area in contact" causality="output" variability="continuous">
      <Real unit="Pa" displayUnit="MPa"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.x" valueReference="721" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.y" valueReference="722" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="contact.trapezoid_trapezium.centre.z" valueReference="723" description="Centre of pressure, in the frame of the second surface&apos;s body; held out of contact" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRB.force" valueReference="724" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRB.length" valueReference="725" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRL.force" valueReference="726" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECRL.length" valueReference="727" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECU.force" valueReference="728" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.ECU.length" valueReference="729" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCR.force" valueReference="730" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCR.length" valueReference="731" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCU.force" valueReference="732" description="Tension in the tendon" causality="input" variability="continuous">
      <Real unit="N" min="0" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="tendon.FCU.length" valueReference="733" description="Length of the tendon&apos;s path" causality="output" variability="continuous">
      <Real unit="m" displayUnit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="solver.tolerance" valueReference="734" description="Position error allowed in one internal time step" causality="parameter" variability="fixed">
      <Real unit="m" displayUnit="mm" min="0" start="2e-6"/>
    </ScalarVariable>
    <ScalarVariable name="solver.residual" valueReference="735" description="Largest unbalanced force, counting moments at a 25 mm arm" causality="output" variability="continuous">
      <Real unit="N"/>
    </ScalarVariable>
    <ScalarVariable name="solver.iterations" valueReference="736" description="Force evaluations that the last step took" causality="output" variability="continuous">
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
      <Unknown index="217" dependencies=""/>
      <Unknown index="218" dependencies=""/>
      <Unknown index="219" dependencies=""/>
      <Unknown index="220" dependencies=""/>
      <Unknown index="221" dependencies=""/>
      <Unknown index="222" dependencies=""/>
      <Unknown index="223" dependencies=""/>
      <Unknown index="224" dependencies=""/>
      <Unknown index="225" dependencies=""/>
      <Unknown index="226" dependencies=""/>
      <Unknown index="227" dependencies=""/>
      <Unknown index="228" dependencies=""/>
      <Unknown index="229" dependencies=""/>
      <Unknown index="230" dependencies=""/>
      <Unknown index="235" dependencies=""/>
      <Unknown index="236" dependencies=""/>
      <Unknown index="237" dependencies=""/>
      <Unknown index="242" dependencies=""/>
      <Unknown index="243" dependencies=""/>
      <Unknown index="244" dependencies=""/>
      <Unknown index="249" dependencies=""/>
      <Unknown index="250" dependencies=""/>
      <Unknown index="251" dependencies=""/>
      <Unknown index="256" dependencies=""/>
      <Unknown index="257" dependencies=""/>
      <Unknown index="258" dependencies=""/>
      <Unknown index="263" dependencies=""/>
      <Unknown index="264" dependencies=""/>
      <Unknown index="265" dependencies=""/>
      <Unknown index="270" dependencies=""/>
      <Unknown index="271" dependencies=""/>
      <Unknown index="272" dependencies=""/>
      <Unknown index="277" dependencies=""/>
      <Unknown index="278" dependencies=""/>
      <Unknown index="279" dependencies=""/>
      <Unknown index="284" dependencies=""/>
      <Unknown index="285" dependencies=""/>
      <Unknown index="286" dependencies=""/>
      <Unknown index="291" dependencies=""/>
      <Unknown index="292" dependencies=""/>
      <Unknown index="293" dependencies=""/>
      <Unknown index="298" dependencies=""/>
      <Unknown index="299" dependencies=""/>
      <Unknown index="300" dependencies=""/>
      <Unknown index="305" dependencies=""/>
      <Unknown index="306" dependencies=""/>
      <Unknown index="307" dependencies=""/>
      <Unknown index="312" dependencies=""/>
      <Unknown index="313" dependencies=""/>
      <Unknown index="314" dependencies=""/>
      <Unknown index="319" dependencies=""/>
      <Unknown index="320" dependencies=""/>
      <Unknown index="321" dependencies=""/>
      <Unknown index="326" dependencies=""/>
      <Unknown index="327" dependencies=""/>
      <Unknown index="328" dependencies=""/>
      <Unknown index="333" dependencies=""/>
      <Unknown index="334" dependencies=""/>
      <Unknown index="335" dependencies=""/>
      <Unknown index="340" dependencies=""/>
      <Unknown index="341" dependencies=""/>
      <Unknown index="342" dependencies=""/>
      <Unknown index="347" dependencies=""/>
      <Unknown index="348" dependencies=""/>
      <Unknown index="349" dependencies=""/>
      <Unknown index="354" dependencies=""/>
      <Unknown index="355" dependencies=""/>
      <Unknown index="356" dependencies=""/>
      <Unknown index="361" dependencies=""/>
      <Unknown index="362" dependencies=""/>
      <Unknown index="363" dependencies=""/>
      <Unknown index="368" dependencies=""/>
      <Unknown index="369" dependencies=""/>
      <Unknown index="370" dependencies=""/>
      <Unknown index="375" dependencies=""/>
      <Unknown index="376" dependencies=""/>
      <Unknown index="377" dependencies=""/>
      <Unknown index="382" dependencies=""/>
      <Unknown index="383" dependencies=""/>
      <Unknown index="384" dependencies=""/>
      <Unknown index="389" dependencies=""/>
      <Unknown index="390" dependencies=""/>
      <Unknown index="391" dependencies=""/>
      <Unknown index="396" dependencies=""/>
      <Unknown index="397" dependencies=""/>
      <Unknown index="398" dependencies=""/>
      <Unknown index="403" dependencies=""/>
      <Unknown index="404" dependencies=""/>
      <Unknown index="405" dependencies=""/>
      <Unknown index="410" dependencies=""/>
      <Unknown index="411" dependencies=""/>
      <Unknown index="412" dependencies=""/>
      <Unknown index="417" dependencies=""/>
      <Unknown index="418" dependencies=""/>
      <Unknown index="419" dependencies=""/>
      <Unknown index="424" dependencies=""/>
      <Unknown index="425" dependencies=""/>
      <Unknown index="426" dependencies=""/>
      <Unknown index="431" dependencies=""/>
      <Unknown index="432" dependencies=""/>
      <Unknown index="433" dependencies=""/>
      <Unknown index="438" dependencies=""/>
      <Unknown index="439" dependencies=""/>
      <Unknown index="440" dependencies=""/>
      <Unknown index="445" dependencies=""/>
      <Unknown index="446" dependencies=""/>
      <Unknown index="447" dependencies=""/>
      <Unknown index="452" dependencies=""/>
      <Unknown index="453" dependencies=""/>
      <Unknown index="454" dependencies=""/>
      <Unknown index="459" dependencies=""/>
      <Unknown index="460" dependencies=""/>
      <Unknown index="461" dependencies=""/>
      <Unknown index="466" dependencies=""/>
      <Unknown index="467" dependencies=""/>
      <Unknown index="468" dependencies=""/>
      <Unknown index="473" dependencies=""/>
      <Unknown index="474" dependencies=""/>
      <Unknown index="475" dependencies=""/>
      <Unknown index="480" dependencies=""/>
      <Unknown index="481" dependencies=""/>
      <Unknown index="482" dependencies=""/>
      <Unknown index="487" dependencies=""/>
      <Unknown index="488" dependencies=""/>
      <Unknown index="489" dependencies=""/>
      <Unknown index="494" dependencies=""/>
      <Unknown index="495" dependencies=""/>
      <Unknown index="496" dependencies=""/>
      <Unknown index="501" dependencies=""/>
      <Unknown index="502" dependencies=""/>
      <Unknown index="503" dependencies=""/>
      <Unknown index="508" dependencies=""/>
      <Unknown index="509" dependencies=""/>
      <Unknown index="510" dependencies=""/>
      <Unknown index="515" dependencies=""/>
      <Unknown index="516" dependencies=""/>
      <Unknown index="517" dependencies=""/>
      <Unknown index="522" dependencies=""/>
      <Unknown index="523" dependencies=""/>
      <Unknown index="524" dependencies=""/>
      <Unknown index="529" dependencies=""/>
      <Unknown index="530" dependencies=""/>
      <Unknown index="531" dependencies=""/>
      <Unknown index="534" dependencies=""/>
      <Unknown index="535" dependencies=""/>
      <Unknown index="536" dependencies=""/>
      <Unknown index="537" dependencies=""/>
      <Unknown index="538" dependencies=""/>
      <Unknown index="539" dependencies=""/>
      <Unknown index="540" dependencies=""/>
      <Unknown index="541" dependencies=""/>
      <Unknown index="542" dependencies=""/>
      <Unknown index="543" dependencies=""/>
      <Unknown index="546" dependencies=""/>
      <Unknown index="547" dependencies=""/>
      <Unknown index="548" dependencies=""/>
      <Unknown index="549" dependencies=""/>
      <Unknown index="550" dependencies=""/>
      <Unknown index="551" dependencies=""/>
      <Unknown index="552" dependencies=""/>
      <Unknown index="553" dependencies=""/>
      <Unknown index="554" dependencies=""/>
      <Unknown index="555" dependencies=""/>
      <Unknown index="558" dependencies=""/>
      <Unknown index="559" dependencies=""/>
      <Unknown index="560" dependencies=""/>
      <Unknown index="561" dependencies=""/>
      <Unknown index="562" dependencies=""/>
      <Unknown index="563" dependencies=""/>
      <Unknown index="564" dependencies=""/>
      <Unknown index="565" dependencies=""/>
      <Unknown index="566" dependencies=""/>
      <Unknown index="567" dependencies=""/>
      <Unknown index="570" dependencies=""/>
      <Unknown index="571" dependencies=""/>
      <Unknown index="572" dependencies=""/>
      <Unknown index="573" dependencies=""/>
      <Unknown index="574" dependencies=""/>
      <Unknown index="575" dependencies=""/>
      <Unknown index="576" dependencies=""/>
      <Unknown index="577" dependencies=""/>
      <Unknown index="578" dependencies=""/>
      <Unknown index="579" dependencies=""/>
      <Unknown index="582" dependencies=""/>
      <Unknown index="583" dependencies=""/>
      <Unknown index="584" dependencies=""/>
      <Unknown index="585" dependencies=""/>
      <Unknown index="586" dependencies=""/>
      <Unknown index="587" dependencies=""/>
      <Unknown index="588" dependencies=""/>
      <Unknown index="589" dependencies=""/>
      <Unknown index="590" dependencies=""/>
      <Unknown index="591" dependencies=""/>
      <Unknown index="594" dependencies=""/>
      <Unknown index="595" dependencies=""/>
      <Unknown index="596" dependencies=""/>
      <Unknown index="597" dependencies=""/>
      <Unknown index="598" dependencies=""/>
      <Unknown index="599" dependencies=""/>
      <Unknown index="600" dependencies=""/>
      <Unknown index="601" dependencies=""/>
      <Unknown index="602" dependencies=""/>
      <Unknown index="603" dependencies=""/>
      <Unknown index="606" dependencies=""/>
      <Unknown index="607" dependencies=""/>
      <Unknown index="608" dependencies=""/>
      <Unknown index="609" dependencies=""/>
      <Unknown index="610" dependencies=""/>
      <Unknown index="611" dependencies=""/>
      <Unknown index="612" dependencies=""/>
      <Unknown index="613" dependencies=""/>
      <Unknown index="614" dependencies=""/>
      <Unknown index="615" dependencies=""/>
      <Unknown index="618" dependencies=""/>
      <Unknown index="619" dependencies=""/>
      <Unknown index="620" dependencies=""/>
      <Unknown index="621" dependencies=""/>
      <Unknown index="622" dependencies=""/>
      <Unknown index="623" dependencies=""/>
      <Unknown index="624" dependencies=""/>
      <Unknown index="625" dependencies=""/>
      <Unknown index="626" dependencies=""/>
      <Unknown index="627" dependencies=""/>
      <Unknown index="630" dependencies=""/>
      <Unknown index="631" dependencies=""/>
      <Unknown index="632" dependencies=""/>
      <Unknown index="633" dependencies=""/>
      <Unknown index="634" dependencies=""/>
      <Unknown index="635" dependencies=""/>
      <Unknown index="636" dependencies=""/>
      <Unknown index="637" dependencies=""/>
      <Unknown index="638" dependencies=""/>
      <Unknown index="639" dependencies=""/>
      <Unknown index="642" dependencies=""/>
      <Unknown index="643" dependencies=""/>
      <Unknown index="644" dependencies=""/>
      <Unknown index="645" dependencies=""/>
      <Unknown index="646" dependencies=""/>
      <Unknown index="647" dependencies=""/>
      <Unknown index="648" dependencies=""/>
      <Unknown index="649" dependencies=""/>
      <Unknown index="650" dependencies=""/>
      <Unknown index="651" dependencies=""/>
      <Unknown index="654" dependencies=""/>
      <Unknown index="655" dependencies=""/>
      <Unknown index="656" dependencies=""/>
      <Unknown index="657" dependencies=""/>
      <Unknown index="658" dependencies=""/>
      <Unknown index="659" dependencies=""/>
      <Unknown index="660" dependencies=""/>
      <Unknown index="661" dependencies=""/>
      <Unknown index="662" dependencies=""/>
      <Unknown index="663" dependencies=""/>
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
      <Unknown index="678" dependencies=""/>
      <Unknown index="679" dependencies=""/>
      <Unknown index="680" dependencies=""/>
      <Unknown index="681" dependencies=""/>
      <Unknown index="682" dependencies=""/>
      <Unknown index="683" dependencies=""/>
      <Unknown index="684" dependencies=""/>
      <Unknown index="685" dependencies=""/>
      <Unknown index="686" dependencies=""/>
      <Unknown index="687" dependencies=""/>
      <Unknown index="690" dependencies=""/>
      <Unknown index="691" dependencies=""/>
      <Unknown index="692" dependencies=""/>
      <Unknown index="693" dependencies=""/>
      <Unknown index="694" dependencies=""/>
      <Unknown index="695" dependencies=""/>
      <Unknown index="696" dependencies=""/>
      <Unknown index="697" dependencies=""/>
      <Unknown index="698" dependencies=""/>
      <Unknown index="699" dependencies=""/>
      <Unknown index="702" dependencies=""/>
      <Unknown index="703" dependencies=""/>
      <Unknown index="704" dependencies=""/>
      <Unknown index="705" dependencies=""/>
      <Unknown index="706" dependencies=""/>
      <Unknown index="707" dependencies=""/>
      <Unknown index="708" dependencies=""/>
      <Unknown index="709" dependencies=""/>
      <Unknown index="710" dependencies=""/>
      <Unknown index="711" dependencies=""/>
      <Unknown index="714" dependencies=""/>
      <Unknown index="715" dependencies=""/>
      <Unknown index="716" dependencies=""/>
      <Unknown index="717" dependencies=""/>
      <Unknown index="718" dependencies=""/>
      <Unknown index="719" dependencies=""/>
      <Unknown index="720" dependencies=""/>
      <Unknown index="721" dependencies=""/>
      <Unknown index="722" dependencies=""/>
      <Unknown index="723" dependencies=""/>
      <Unknown index="725" dependencies=""/>
      <Unknown index="727" dependencies=""/>
      <Unknown index="729" dependencies=""/>
      <Unknown index="731" dependencies=""/>
      <Unknown index="733" dependencies=""/>
      <Unknown index="735" dependencies=""/>
      <Unknown index="736" dependencies=""/>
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
      <Unknown index="217"/>
      <Unknown index="218"/>
      <Unknown index="219"/>
      <Unknown index="220"/>
      <Unknown index="221"/>
      <Unknown index="222"/>
      <Unknown index="223"/>
      <Unknown index="224"/>
      <Unknown index="225"/>
      <Unknown index="226"/>
      <Unknown index="227"/>
      <Unknown index="228"/>
      <Unknown index="229"/>
      <Unknown index="230"/>
      <Unknown index="235"/>
      <Unknown index="236"/>
      <Unknown index="237"/>
      <Unknown index="242"/>
      <Unknown index="243"/>
      <Unknown index="244"/>
      <Unknown index="249"/>
      <Unknown index="250"/>
      <Unknown index="251"/>
      <Unknown index="256"/>
      <Unknown index="257"/>
      <Unknown index="258"/>
      <Unknown index="263"/>
      <Unknown index="264"/>
      <Unknown index="265"/>
      <Unknown index="270"/>
      <Unknown index="271"/>
      <Unknown index="272"/>
      <Unknown index="277"/>
      <Unknown index="278"/>
      <Unknown index="279"/>
      <Unknown index="284"/>
      <Unknown index="285"/>
      <Unknown index="286"/>
      <Unknown index="291"/>
      <Unknown index="292"/>
      <Unknown index="293"/>
      <Unknown index="298"/>
      <Unknown index="299"/>
      <Unknown index="300"/>
      <Unknown index="305"/>
      <Unknown index="306"/>
      <Unknown index="307"/>
      <Unknown index="312"/>
      <Unknown index="313"/>
      <Unknown index="314"/>
      <Unknown index="319"/>
      <Unknown index="320"/>
      <Unknown index="321"/>
      <Unknown index="326"/>
      <Unknown index="327"/>
      <Unknown index="328"/>
      <Unknown index="333"/>
      <Unknown index="334"/>
      <Unknown index="335"/>
      <Unknown index="340"/>
      <Unknown index="341"/>
      <Unknown index="342"/>
      <Unknown index="347"/>
      <Unknown index="348"/>
      <Unknown index="349"/>
      <Unknown index="354"/>
      <Unknown index="355"/>
      <Unknown index="356"/>
      <Unknown index="361"/>
      <Unknown index="362"/>
      <Unknown index="363"/>
      <Unknown index="368"/>
      <Unknown index="369"/>
      <Unknown index="370"/>
      <Unknown index="375"/>
      <Unknown index="376"/>
      <Unknown index="377"/>
      <Unknown index="382"/>
      <Unknown index="383"/>
      <Unknown index="384"/>
      <Unknown index="389"/>
      <Unknown index="390"/>
      <Unknown index="391"/>
      <Unknown index="396"/>
      <Unknown index="397"/>
      <Unknown index="398"/>
      <Unknown index="403"/>
      <Unknown index="404"/>
      <Unknown index="405"/>
      <Unknown index="410"/>
      <Unknown index="411"/>
      <Unknown index="412"/>
      <Unknown index="417"/>
      <Unknown index="418"/>
      <Unknown index="419"/>
      <Unknown index="424"/>
      <Unknown index="425"/>
      <Unknown index="426"/>
      <Unknown index="431"/>
      <Unknown index="432"/>
      <Unknown index="433"/>
      <Unknown index="438"/>
      <Unknown index="439"/>
      <Unknown index="440"/>
      <Unknown index="445"/>
      <Unknown index="446"/>
      <Unknown index="447"/>
      <Unknown index="452"/>
      <Unknown index="453"/>
      <Unknown index="454"/>
      <Unknown index="459"/>
      <Unknown index="460"/>
      <Unknown index="461"/>
      <Unknown index="466"/>
      <Unknown index="467"/>
      <Unknown index="468"/>
      <Unknown index="473"/>
      <Unknown index="474"/>
      <Unknown index="475"/>
      <Unknown index="480"/>
      <Unknown index="481"/>
      <Unknown index="482"/>
      <Unknown index="487"/>
      <Unknown index="488"/>
      <Unknown index="489"/>
      <Unknown index="494"/>
      <Unknown index="495"/>
      <Unknown index="496"/>
      <Unknown index="501"/>
      <Unknown index="502"/>
      <Unknown index="503"/>
      <Unknown index="508"/>
      <Unknown index="509"/>
      <Unknown index="510"/>
      <Unknown index="515"/>
      <Unknown index="516"/>
      <Unknown index="517"/>
      <Unknown index="522"/>
      <Unknown index="523"/>
      <Unknown index="524"/>
      <Unknown index="529"/>
      <Unknown index="530"/>
      <Unknown index="531"/>
      <Unknown index="534"/>
      <Unknown index="535"/>
      <Unknown index="536"/>
      <Unknown index="537"/>
      <Unknown index="538"/>
      <Unknown index="539"/>
      <Unknown index="540"/>
      <Unknown index="541"/>
      <Unknown index="542"/>
      <Unknown index="543"/>
      <Unknown index="546"/>
      <Unknown index="547"/>
      <Unknown index="548"/>
      <Unknown index="549"/>
      <Unknown index="550"/>
      <Unknown index="551"/>
      <Unknown index="552"/>
      <Unknown index="553"/>
      <Unknown index="554"/>
      <Unknown index="555"/>
      <Unknown index="558"/>
      <Unknown index="559"/>
      <Unknown index="560"/>
      <Unknown index="561"/>
      <Unknown index="562"/>
      <Unknown index="563"/>
      <Unknown index="564"/>
      <Unknown index="565"/>
      <Unknown index="566"/>
      <Unknown index="567"/>
      <Unknown index="570"/>
      <Unknown index="571"/>
      <Unknown index="572"/>
      <Unknown index="573"/>
      <Unknown index="574"/>
      <Unknown index="575"/>
      <Unknown index="576"/>
      <Unknown index="577"/>
      <Unknown index="578"/>
      <Unknown index="579"/>
      <Unknown index="582"/>
      <Unknown index="583"/>
      <Unknown index="584"/>
      <Unknown index="585"/>
      <Unknown index="586"/>
      <Unknown index="587"/>
      <Unknown index="588"/>
      <Unknown index="589"/>
      <Unknown index="590"/>
      <Unknown index="591"/>
      <Unknown index="594"/>
      <Unknown index="595"/>
      <Unknown index="596"/>
      <Unknown index="597"/>
      <Unknown index="598"/>
      <Unknown index="599"/>
      <Unknown index="600"/>
      <Unknown index="601"/>
      <Unknown index="602"/>
      <Unknown index="603"/>
      <Unknown index="606"/>
      <Unknown index="607"/>
      <Unknown index="608"/>
      <Unknown index="609"/>
      <Unknown index="610"/>
      <Unknown index="611"/>
      <Unknown index="612"/>
      <Unknown index="613"/>
      <Unknown index="614"/>
      <Unknown index="615"/>
      <Unknown index="618"/>
      <Unknown index="619"/>
      <Unknown index="620"/>
      <Unknown index="621"/>
      <Unknown index="622"/>
      <Unknown index="623"/>
      <Unknown index="624"/>
      <Unknown index="625"/>
      <Unknown index="626"/>
      <Unknown index="627"/>
      <Unknown index="630"/>
      <Unknown index="631"/>
      <Unknown index="632"/>
      <Unknown index="633"/>
      <Unknown index="634"/>
      <Unknown index="635"/>
      <Unknown index="636"/>
      <Unknown index="637"/>
      <Unknown index="638"/>
      <Unknown index="639"/>
      <Unknown index="642"/>
      <Unknown index="643"/>
      <Unknown index="644"/>
      <Unknown index="645"/>
      <Unknown index="646"/>
      <Unknown index="647"/>
      <Unknown index="648"/>
      <Unknown index="649"/>
      <Unknown index="650"/>
      <Unknown index="651"/>
      <Unknown index="654"/>
      <Unknown index="655"/>
      <Unknown index="656"/>
      <Unknown index="657"/>
      <Unknown index="658"/>
      <Unknown index="659"/>
      <Unknown index="660"/>
      <Unknown index="661"/>
      <Unknown index="662"/>
      <Unknown index="663"/>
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
      <Unknown index="678"/>
      <Unknown index="679"/>
      <Unknown index="680"/>
      <Unknown index="681"/>
      <Unknown index="682"/>
      <Unknown index="683"/>
      <Unknown index="684"/>
      <Unknown index="685"/>
      <Unknown index="686"/>
      <Unknown index="687"/>
      <Unknown index="690"/>
      <Unknown index="691"/>
      <Unknown index="692"/>
      <Unknown index="693"/>
      <Unknown index="694"/>
      <Unknown index="695"/>
      <Unknown index="696"/>
      <Unknown index="697"/>
      <Unknown index="698"/>
      <Unknown index="699"/>
      <Unknown index="702"/>
      <Unknown index="703"/>
      <Unknown index="704"/>
      <Unknown index="705"/>
      <Unknown index="706"/>
      <Unknown index="707"/>
      <Unknown index="708"/>
      <Unknown index="709"/>
      <Unknown index="710"/>
      <Unknown index="711"/>
      <Unknown index="714"/>
      <Unknown index="715"/>
      <Unknown index="716"/>
      <Unknown index="717"/>
      <Unknown index="718"/>
      <Unknown index="719"/>
      <Unknown index="720"/>
      <Unknown index="721"/>
      <Unknown index="722"/>
      <Unknown index="723"/>
      <Unknown index="725"/>
      <Unknown index="727"/>
      <Unknown index="729"/>
      <Unknown index="731"/>
      <Unknown index="733"/>
      <Unknown index="735"/>
      <Unknown index="736"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
