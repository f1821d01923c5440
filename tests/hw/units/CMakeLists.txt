find_program(VERILATOR verilator)
