-- The knee and a test rig in a closed loop. In this folder:
--   jointfmu export knee
--   omc rig.mos
--   OMSimulator loop.lua
-- The results go to loop.csv.
oms_newModel("loop")
oms_addSystem("loop.root", oms_system_wc)
oms_addSubModel("loop.root.knee", "knee.fmu")
oms_addSubModel("loop.root.rig", "Rig.fmu")

-- Only the soft coordinate crosses between the two. The stiff ones stay inside the knee.
assert(oms_addConnection("loop.root.rig.angle", "loop.root.knee.flexion.target") == 0)
assert(oms_addConnection("loop.root.knee.flexion.reaction", "loop.root.rig.moment") == 0)

oms_setFixedStepSize("loop.root", 0.002)
oms_setStopTime("loop", 2)
oms_setResultFile("loop", "loop.csv")
oms_instantiate("loop")
oms_setReal("loop.root.knee.superior.load", 200)
-- A moment that extends the knee, which the motor must overcome.
oms_setReal("loop.root.knee.flexion.load", -3)
oms_initialize("loop")
assert(oms_simulate("loop") == 0)
oms_terminate("loop")
oms_delete("loop")
