// The units of one issue slot. Whatever it does takes LATENCY cycles from its issue, so results
// reach the slot's file one at a time and in order. A serial unit has done its work by then: it
// starts while the instruction is held.
module eccel_slot #(
    parameter int SLOT = 0
) (
    input logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */  // a slot with few units has no use for some of these
    input logic first_i,  // the operands are ready, for the first time
    input logic [eccel_isa::COUNT_BITS-1:0] count_i,
    input logic via_i,
    input logic [eccel_cfg::W-1:0] b_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic [eccel_isa::OPCODE_BITS-1:0] opcode_i,
    input logic [eccel_cfg::W-1:0] a_i,
    input logic [eccel_cfg::W-1:0] input_i,
    output logic [eccel_cfg::W-1:0] result_o
);
  localparam int W = eccel_cfg::W;
  localparam int LATENCY = eccel_cfg::LATENCIES[32*SLOT+:32];
  localparam bit MULTIPLIES = SLOT == 0;
  localparam bit SQUARES = SLOT == eccel_cfg::SQUARER_SLOT;
  localparam bit ADDS = SLOT == eccel_cfg::ADDER_SLOT;
  localparam bit HELD = eccel_cfg::SERIAL_MULTIPLIER;

  logic [W-1:0] product, square, sum, at_issue, delayed;
  logic is_product, is_sum, gives_product, gives_sum;

  assign is_product = MULTIPLIES && opcode_i == eccel_isa::OP_MUL;
  assign is_sum = ADDS && (opcode_i == eccel_isa::OP_ADD || opcode_i == eccel_isa::OP_SUB);

  if (MULTIPLIES) begin : g_multiplier
    eccel_multiplier #(
        .KIND   (eccel_cfg::MULTIPLIER),
        .W      (W),
        .MODULUS(eccel_cfg::MODULUS),
        .DIGIT  (eccel_cfg::DIGIT),
        .LATENCY(HELD ? eccel_cfg::MUL_HOLD : LATENCY)
    ) u_multiplier (
        .clk_i,
        .start_i(first_i && is_product),
        .a_i,
        .b_i,
        .r_o    (product)
    );
  end else begin : g_no_multiplier
    assign product = '0;
  end

  if (SQUARES) begin : g_squarer
    eccel_squarer #(
        .KIND   (eccel_cfg::MULTIPLIER),
        .W      (W),
        .MODULUS(eccel_cfg::MODULUS),
        .DIGIT  (eccel_cfg::DIGIT),
        .CHAIN  (eccel_cfg::SQUARINGS),
        .LATENCY(eccel_cfg::BINARY ? 1 : eccel_cfg::SQR_HOLD)
    ) u_squarer (
        .clk_i,
        .start_i(first_i && opcode_i == eccel_isa::OP_SQR),
        .a_i,
        .times_i(count_i),
        .r_o    (square)
    );
  end else begin : g_no_squarer
    assign square = '0;
  end

  if (ADDS) begin : g_adder
    eccel_adder #(
        .BINARY (eccel_cfg::BINARY),
        .W      (W),
        .MODULUS(eccel_cfg::MODULUS),
        .LATENCY(LATENCY)
    ) u_adder (
        .clk_i,
        .subtract_i(opcode_i == eccel_isa::OP_SUB),
        .a_i,
        .b_i,
        .r_o       (sum)
    );
  end else begin : g_no_adder
    assign sum = '0;
  end

  always_comb begin
    if (HELD && is_product) at_issue = product;
    else if (SQUARES && opcode_i == eccel_isa::OP_SQR) at_issue = square;
    else if (ADDS && opcode_i == eccel_isa::OP_SELECT && !via_i) at_issue = b_i;
    else if (opcode_i == eccel_isa::OP_IN) at_issue = input_i;
    else at_issue = a_i;
  end

  eccel_delay #(
      .W     (W + 2),
      .STAGES(LATENCY - 1)
  ) u_delay (
      .clk_i,
      .d_i({is_product, is_sum, at_issue}),
      .q_o({gives_product, gives_sum, delayed})
  );

  assign result_o = MULTIPLIES && !HELD && gives_product ? product : ADDS && gives_sum ? sum : delayed;
endmodule
