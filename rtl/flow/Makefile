# make test           runs the test bench under Verilator
# make lint           checks the design with all of Verilator's warnings
# make synth          maps it with Yosys, for FAMILY=xc7 or xcup, and prints the cells
# make pack           maps it for a Lattice ECP5, PART=lfe5u-85f, -45f or -25f, and counts the sites
# make test-netlist   runs the test bench on that netlist
# make route          places and routes the netlist once it has passed, from SEED, and prints the clock
# make bitstream      in an export for a board, packs that into eccel.bit if it meets its clock

SOURCES := $(strip $(file < sources.txt))
FAMILY ?= xc7
PART = lfe5u-85f
PACKAGE = CABGA381
SPEED = 8
SEED = 0
NEXTPNR = $(if $(shell command -v nextpnr-ecp5),,yowasp-)nextpnr-ecp5
ECPPACK = $(if $(shell command -v ecppack),,yowasp-)ecppack

# It names the TOP module, and a board's part.
include target.mk

# With no board, the clock that is asked for is out of reach, so that nextpnr gives the best it can.
ifdef BOARD
OUTER := eccel_board
OUTER_SOURCES := eccel_board_cfg.sv eccel_board.sv
CONSTRAINTS := --lpf board.lpf --textcfg route.config
else
OUTER := eccel_registered
OUTER_SOURCES := eccel_registered.sv
CONSTRAINTS := --freq 400
endif

BENCH := eccel_sample.sv eccel_tb.sv
# Without -fno-reloop, Verilator 5.006 makes C++ that does not compile of the widest designs.
VERILATE := verilator --binary -j 0 -fno-reloop --top-module eccel_tb
PLACE = $(NEXTPNR) --$(PART:lfe5u-%f=%k) --package $(PACKAGE) --speed $(SPEED)

.PHONY: test lint synth pack test-netlist route bitstream clean
.DELETE_ON_ERROR:

test:
	$(VERILATE) --output-split 20000 --assert $(SOURCES) $(BENCH) >build.log
	obj_dir/Veccel_tb

lint:
	verilator --lint-only -Wall --top-module $(TOP) $(SOURCES)

synth:
	yosys -q -p 'script $(FAMILY).ys' -p 'tee -o cells.txt stat'
	sed -n '/design hierarchy/,$$p' cells.txt

ecp5.json: $(SOURCES) $(wildcard code*.hex constants*.hex) $(OUTER_SOURCES) ecp5.ys
	yosys -q -l ecp5.log -p 'read_verilog -sv -defer $(SOURCES) $(OUTER_SOURCES)' \
	    -p 'synth_ecp5 -top $(OUTER) -nowidelut -run :check' -p 'script ecp5.ys'

pack: ecp5.json
	$(PLACE) --json ecp5.json --pack-only --log pack.log

# A netlist is large and runs for few cycles, so the time goes into compiling it.
ecp5.passed: ecp5.json ecp5_model.ys ecp5_cells.sv $(BENCH)
	yosys -q -s ecp5_model.ys
	$(VERILATE) --Mdir obj_netlist -Wno-fatal -Wno-lint -Wno-style --x-initial 0 \
	    --output-split 200000 --output-split-cfuncs 1000 -MAKEFLAGS 'OPT_FAST=-O0 OPT_GLOBAL=-O0' \
	    eccel_isa.sv eccel_cfg.sv ecp5_cells.sv ecp5.v $(BENCH) >build.log
	obj_netlist/Veccel_tb
	touch $@

test-netlist: ecp5.passed

# The sites are counted before floorplan.py adds its gaps.
route: pack ecp5.passed
	python3 floorplan.py $(PART) <ecp5.json >planned.json
	$(PLACE) --json planned.json $(CONSTRAINTS) --timing-allow-fail --seed $(SEED) \
	    --report route.json --log route.log
	@grep -E '(TRELLIS_(COMB|FF)|MULT18X18D|DP16KD): +[0-9]+/' pack.log
	@sed -n 's/.*Max frequency.*: \(.* MHz\) (.*/Clock after routing: \1/p' route.log | tail -n 1

ifdef BOARD
route.config: ecp5.passed board.lpf
	$(MAKE) route

bitstream: route.config
	grep 'Max frequency' route.log | tail -n 1 | grep PASS || \
	    { echo 'error: the design does not meet its clock' && exit 1; }
	$(ECPPACK) --compress route.config eccel.bit
endif

clean:
	rm -rf obj_dir obj_netlist build.log cells.txt netlist.json ecp5.json ecp5.log ecp5.v \
	    ecp5.passed pack.log planned.json route.json route.log route.config eccel.bit
