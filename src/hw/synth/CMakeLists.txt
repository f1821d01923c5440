target_sources(eccel_objects PRIVATE cell.c circuit.c dsp.c flatten.c netlist.c primitives.c synth.c)
