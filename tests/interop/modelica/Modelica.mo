package Modelica "As much of the standard library as an imported FMU refers to"
  package Blocks
    package Interfaces
      connector RealInput = input Real;
      connector RealOutput = output Real;
    end Interfaces;
  end Blocks;
end Modelica;
