"""Runs an FMU in PyFMI and prints its last outputs: pyfmi_host.py FMU STEP COUNT [NAME=VALUE]..."""

import sys

from pyfmi import load_fmu

path, step, count, *inputs = sys.argv[1:]
joint = load_fmu(path, log_level=2)
for name, value in (pair.split("=") for pair in inputs):
    joint.set(name, float(value))
options = joint.simulate_options() | {"ncp": int(count)}
result = joint.simulate(final_time=float(step) * int(count), options=options)
for name in joint.get_output_list():
    print("output", name, repr(float(result[name][-1])))
