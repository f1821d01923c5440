"""Prepares a netlist for nextpnr, so that it routes sooner and to a faster clock.

The placer moves a DSP or a block RAM only a short way from where it first falls, so it leaves those
that share wires far apart. Here they get their sites, as runs of neighbours.

It also packs a multiplier more tightly than there are wires for, and on an ECP5 it cannot be told
otherwise. So some rows are filled with LUTs that are connected to nothing.

usage: floorplan.py PART <NETLIST >NETLIST, in Yosys's JSON
"""

import itertools
import json
import math
import re
import sys
from collections import defaultdict
from typing import Any, NamedTuple

Cell = dict[str, Any]


class Part(NamedTuple):
    columns: range
    rows: range
    ram_rows: list[int]
    dsp_rows: list[int]
    blocks: list[int]  # where those rows' blocks begin: each is four sites in nine columns


PARTS = {
    "lfe5u-25f": Part(
        range(2, 71), range(2, 49), [25, 37], [13], [*range(4, 23, 9), *range(33, 61, 9)]
    ),
    "lfe5u-45f": Part(
        range(2, 89), range(2, 70), [10, 34, 58], [22, 46], [*range(4, 32, 9), *range(42, 79, 9)]
    ),
    "lfe5u-85f": Part(
        range(2, 125),
        range(2, 94),
        [22, 46, 70, 82],
        [10, 34, 58],
        [*range(4, 59, 9), *range(69, 115, 9)],
    ),
}

# The sites of a block, by their columns in it.
RAM_SITES = {0: "EBR0", 2: "EBR1", 4: "EBR2", 6: "EBR3"}
DSP_SITES = {0: "MULT18_0", 1: "MULT18_1", 4: "MULT18_4", 5: "MULT18_5"}
COLUMNS_PER_SITE = 9 / 4
RAM_WIDTH = 36

LUT_SITES = [f"SLICE{letter}.K{half}" for letter in "ABCD" for half in "01"]
LUTS_IN = {"LUT4": 1, "CCU2C": 2, "TRELLIS_DPR16X4": 6}
CROWDED = 8000  # LUTs; fewer route quickly as they are
FULLEST = 0.72  # of the part's LUTs, with the gaps; the placer aims at three quarters


def natural(name: str) -> str:
    """Sorts the numbers in names by their values."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name)


def dsp_runs(module: Cell) -> list[list[Cell]]:
    """A run is one schoolbook product, whose names follow its columns."""
    runs = defaultdict(list)
    for name in sorted(module["cells"], key=natural):
        if module["cells"][name]["type"] == "MULT18X18D":
            runs[name.partition("$mul")[0]].append(module["cells"][name])
    return list(runs.values())


def ram_runs(module: Cell) -> list[list[Cell]]:
    """A run has the same bits of every copy of a core's files."""
    runs = defaultdict(list)
    for name in sorted(module["cells"], key=natural):
        cell = module["cells"][name]
        found = re.match(r"((.*)g_port\[.*)words_q", name)
        if found and cell["type"] == "DP16KD":
            word = module["netnames"][found[1] + "write_data_i"]["bits"]
            data = [bits[0] for port, bits in cell["connections"].items() if port.startswith("DI")]
            lowest = min(i for i, bit in enumerate(word) if bit in data)
            runs[natural(found[2]), lowest // RAM_WIDTH].append(cell)
    return [runs[key] for key in sorted(runs)]


def divide(runs: list[list[Cell]], rows: int, room: int) -> list[list[Cell]]:
    """The cells of each row. Runs that follow one another lie one above the other, because the
    wires along a row are the scarcer. If whole ones do not fit, they are cut."""
    shares = [list(itertools.chain(*runs[i::rows])) for i in range(rows)]
    if max(map(len, shares)) <= room:
        return shares
    cells = list(itertools.chain(*runs))
    length = math.ceil(len(cells) / rows)
    return [cells[i * length : (i + 1) * length] for i in range(rows)] if length <= room else []


def lay_out(
    runs: list[list[Cell]], blocks: list[int], ys: list[int], sites: dict[int, str]
) -> None:
    """Centres the runs in the rows that make the least width and height. It leaves them free if
    they do not fit, for nextpnr to say so."""
    row = [(block + column, site) for block in blocks for column, site in sites.items()]
    choices = []
    for first, last in itertools.combinations_with_replacement(range(len(ys)), 2):
        if shares := divide(runs, last - first + 1, len(row)):
            size = COLUMNS_PER_SITE * max(map(len, shares)) + ys[last] - ys[first]
            choices.append((size, -first, shares))
    if choices:
        _, minus_first, shares = min(choices, key=lambda choice: choice[:2])
        for y, cells in zip(ys[-minus_first:], shares, strict=False):
            for (x, site), cell in zip(row[(len(row) - len(cells)) // 2 :], cells, strict=False):
                cell["attributes"]["BEL"] = f"X{x}/Y{y}/{site}"


def gap_sites(part: Part, luts: int) -> list[str]:
    """The LUTs of every third row, or of fewer if the design would not have room."""
    rows = [y for y in part.rows if y not in part.ram_rows + part.dsp_rows]
    needed = luts / (len(part.columns) * len(LUT_SITES))
    for period in (3, 4, 6):
        gaps = [y for y in rows if (y - part.dsp_rows[0]) % period == 0]
        if luts > CROWDED and needed + len(gaps) <= FULLEST * len(rows):
            return [f"X{x}/Y{y}/{site}" for y in gaps for x in part.columns for site in LUT_SITES]
    return []


def main(part: Part) -> None:
    netlist = json.load(sys.stdin)
    for module in netlist["modules"].values():
        lay_out(dsp_runs(module), part.blocks, part.dsp_rows, DSP_SITES)
        lay_out(ram_runs(module), part.blocks, part.ram_rows, RAM_SITES)
        luts = sum(LUTS_IN.get(cell["type"], 0) for cell in module["cells"].values())
        for site in gap_sites(part, luts):
            gap = {"type": "LUT4", "attributes": {"BEL": site}, "connections": {}}
            module["cells"][f"gap {site}"] = gap
    sys.stdout.write(json.dumps(netlist))


if __name__ == "__main__":
    main(PARTS[sys.argv[1]])
