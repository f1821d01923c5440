// Takes one operation apart, and works out the addresses of its operands.
module eccel_decoder (
    /* verilator lint_off UNUSEDSIGNAL */  // a spare bit, and d's file, which is the slot's own
    input logic [63:0] operation_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic [(1<<eccel_isa::STAGE_BITS)-1:0] stages_i,
    input logic [eccel_isa::ADDRESS_BITS-1:0] counter_i,
    input logic [eccel_isa::INDEX_BITS-1:0] via_i,

    output logic [eccel_isa::OPCODE_BITS-1:0] opcode_o,  // OP_NOP unless its stage is live
    output logic [eccel_isa::COUNT_BITS-1:0] count_o,
    output logic [2*eccel_isa::FILE_BITS-1:0] files_o,  // {b, a}
    output logic [3*eccel_isa::ADDRESS_BITS-1:0] addresses_o  // {d, b, a}
);
  localparam int BITS = eccel_isa::ADDRESS_BITS;

  assign opcode_o = stages_i[operation_i[eccel_isa::STAGE_AT+:eccel_isa::STAGE_BITS]]
      ? operation_i[eccel_isa::OPCODE_AT+:eccel_isa::OPCODE_BITS] : eccel_isa::OP_NOP;
  assign count_o = operation_i[eccel_isa::COUNT_AT+:eccel_isa::COUNT_BITS];
  assign files_o = {
    operation_i[eccel_isa::B_AT+eccel_isa::FILE_AT+:eccel_isa::FILE_BITS],
    operation_i[eccel_isa::A_AT+eccel_isa::FILE_AT+:eccel_isa::FILE_BITS]
  };

  for (genvar i = 0; i < 3; i++) begin : g_operand
    localparam int AT = i == 0 ? eccel_isa::A_AT : i == 1 ? eccel_isa::B_AT : eccel_isa::D_AT;
    logic [eccel_isa::MODE_BITS-1:0] mode;
    logic [BITS-1:0] offset;
    logic subtracts;

    assign mode = operation_i[AT+eccel_isa::MODE_AT+:eccel_isa::MODE_BITS];
    assign subtracts = mode == eccel_isa::MODE_MINUS_COUNTER || mode == eccel_isa::MODE_MINUS_VIA;
    assign offset = mode == eccel_isa::MODE_FIXED ? '0
        : mode >= eccel_isa::MODE_PLUS_VIA ? BITS'(via_i) : counter_i;
    assign addresses_o[i*BITS+:BITS] = operation_i[AT+eccel_isa::ADDRESS_AT+:BITS]
        + (offset ^ {BITS{subtracts}}) + BITS'(subtracts);
  end
endmodule
