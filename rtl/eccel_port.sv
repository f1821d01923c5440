// One read port. It has its own copy of every slot's file and of the constants, so each memory has
// one writer and one reader.
module eccel_port #(
    parameter int UNIT = 0
) (
    input logic clk_i,

    input logic [eccel_cfg::SLOTS-1:0] write_i,
    /* verilator lint_off UNUSEDSIGNAL */  // a small memory needs only the low bits of an address
    input logic [eccel_cfg::SLOTS*eccel_cfg::CELL_BITS-1:0] write_cell_i,
    input logic [eccel_cfg::CELL_BITS-1:0] cell_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic [eccel_cfg::SLOTS*eccel_cfg::W-1:0] write_data_i,

    input logic load_i,
    input logic [$clog2(eccel_cfg::CONSTANTS)-1:0] load_address_i,
    input logic [eccel_cfg::W-1:0] load_data_i,

    input  logic [eccel_isa::FILE_BITS-1:0] file_i,
    output logic [        eccel_cfg::W-1:0] data_o
);
  localparam int W = eccel_cfg::W;
  localparam int SLOTS = eccel_cfg::SLOTS;
  localparam int SHIFT = $clog2(eccel_cfg::BATCH);

  logic [SLOTS*W-1:0] registers;
  logic [W-1:0] constant;

  for (genvar i = 0; i < SLOTS; i++) begin : g_file
    localparam int DEPTH = eccel_cfg::REGISTERS[32*i+:32] << SHIFT;
    eccel_ram #(
        .WIDTH(W),
        .DEPTH(DEPTH)
    ) u_ram (
        .clk_i,
        .write_i        (write_i[i]),
        .write_address_i(write_cell_i[i*eccel_cfg::CELL_BITS+:$clog2(DEPTH)]),
        .write_data_i   (write_data_i[i*W+:W]),
        .address_i      (cell_i[0+:$clog2(DEPTH)]),
        .data_o         (registers[i*W+:W])
    );
  end

  eccel_ram #(
      .WIDTH   (W),
      .DEPTH   (eccel_cfg::CONSTANTS),
      .CONTENTS(2),
      .UNIT    (UNIT)
  ) u_constants (
      .clk_i,
      .write_i        (load_i),
      .write_address_i(load_address_i),
      .write_data_i   (load_data_i),
      .address_i      (cell_i[SHIFT+:$clog2(eccel_cfg::CONSTANTS)]),
      .data_o         (constant)
  );

  always_comb begin
    data_o = constant;
    for (int i = 0; i < SLOTS; i++) if (32'(file_i) == i) data_o = registers[i*W+:W];
  end
endmodule
