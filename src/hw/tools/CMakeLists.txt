target_sources(eccel_objects PRIVATE
  api.c netlist/cell.c netlist/circuit.c netlist/dsp.c netlist/flatten.c netlist/memories.c
  netlist/netlist.c netlist/primitives.c nextpnr_report.c route.c synth.c tool.c verilator.c)
