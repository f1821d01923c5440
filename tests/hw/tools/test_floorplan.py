"""rtl/flow/floorplan.py on netlists that have only the names and the wires that it reads."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[3] / "rtl/flow/floorplan.py"
LAST_COLUMN = {"lfe5u-25f": 70, "lfe5u-45f": 88, "lfe5u-85f": 124}


def cell(kind, **connections):
    return {"type": kind, "attributes": {}, "connections": connections}


def core(products=0, copies=0, slices=0, luts=0):
    """Products of 16 DSPs, and copies of a file whose words are slices of 36 bits."""
    cells = {f"lut{i}": cell("LUT4") for i in range(luts)}
    cells["u_sequencer.u_code.words_q.0.0"] = cell("DP16KD")
    nets = {}
    for part in range(products):
        for i in range(16):
            cells[f"g_part[{part}].u_part.$mul$a.sv:26${95 + i}"] = cell("MULT18X18D")
    for copy in range(copies):
        ram = f"g_core[0].g_port[{copy}].u_port.u_ram."
        nets[ram + "write_data_i"] = {"bits": list(range(2, 2 + 36 * slices))}
        for i in range(slices):
            cells[f"{ram}words_q.0.{i}"] = cell("DP16KD", DIA0=[2 + 36 * i], DIA1=["0"])
    return {"cells": cells, "netnames": nets}


def plan(module, part="lfe5u-85f"):
    """The column and row of each cell that gets a site."""
    done = subprocess.run(
        [sys.executable, SCRIPT, part],
        input=json.dumps({"modules": {"eccel_top": module}}),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    cells = json.loads(done.stdout)["modules"]["eccel_top"]["cells"]
    assert all(
        cells[name]["connections"] == c["connections"] for name, c in module["cells"].items()
    )
    sites = {name: c["attributes"]["BEL"] for name, c in cells.items() if c["attributes"]}
    assert len(set(sites.values())) == len(sites)
    places = {name: tuple(int(n[1:]) for n in s.split("/")[:2]) for name, s in sites.items()}
    assert all(2 <= x <= LAST_COLUMN[part] for x, _ in places.values())
    return places


def are_neighbours(places):
    xs = [x for x, _ in places]
    return len({y for _, y in places}) == 1 and xs == sorted(xs) and xs[-1] - xs[0] < 3 * len(xs)


def cells_that_share_wires_are_neighbours():
    places = plan(core(products=9, copies=18, slices=8))
    assert len(places) == 2 * 144
    for part in range(9):
        names = [f"g_part[{part}].u_part.$mul$a.sv:26${95 + i}" for i in range(16)]
        assert are_neighbours([places[name] for name in names])
    for i in range(8):
        names = [f"g_core[0].g_port[{copy}].u_port.u_ram.words_q.0.{i}" for copy in range(18)]
        assert are_neighbours([places[name] for name in names])


def runs_are_cut_to_fill_a_part_and_left_free_beyond_it():
    for part, rams in {"lfe5u-25f": 56, "lfe5u-45f": 108, "lfe5u-85f": 208}.items():
        assert len(plan(core(copies=rams, slices=1), part)) == rams
        assert not plan(core(copies=rams + 1, slices=1), part)


def gaps_leave_room_for_the_design():
    gaps = [len(plan(core(luts=luts))) for luts in (8000, 20000, 43000, 50000, 60000)]
    assert gaps[0] == gaps[4] == 0
    assert 83640 / 3 > gaps[1] > gaps[2] > gaps[3] > 0
    assert 0 < len(plan(core(luts=9000), "lfe5u-25f")) < 24288 * 0.75 - 9000


cells_that_share_wires_are_neighbours()
runs_are_cut_to_fill_a_part_and_left_free_beyond_it()
gaps_leave_room_for_the_design()
