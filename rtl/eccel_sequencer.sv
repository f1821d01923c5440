// Steps through the microcode, staying on each instruction for one issue in each bank.
//
// Loops cost no instruction. When a loop's turns overlap, each operation belongs to a stage, and a
// bit for each stage says whether a turn is in it, which stands in for a prologue and an epilogue.
module eccel_sequencer #(
    parameter int UNIT = 0
) (
    input logic clk_i,
    input logic rst_i,

    input logic                                       write_i,
    input logic [$clog2(eccel_cfg::INSTRUCTIONS)-1:0] write_address_i,
    input logic [     64*(eccel_cfg::SLOTS+2)-1:0] write_data_i,

    input logic issue_i,
    input logic skip_i,
    input logic input_waits_i,

    output logic [64*(eccel_cfg::SLOTS+1)-1:0] operations_o,  // the tester's is the lowest
    output logic [(1<<eccel_isa::STAGE_BITS)-1:0] stages_o,
    output logic [eccel_isa::ADDRESS_BITS-1:0] counter_o,
    output logic [eccel_cfg::BANK_BITS-1:0] bank_o,
    output logic last_bank_o
);
  localparam int PC_BITS = $clog2(eccel_cfg::INSTRUCTIONS);
  localparam int WIDTH = 64 * (eccel_cfg::SLOTS + 2);
  localparam int STAGES = 1 << eccel_isa::STAGE_BITS;
  localparam int LEVELS = 1 << eccel_isa::LEVEL_BITS;
  localparam int SPAN_BITS = eccel_isa::SPAN_BITS;

  /* verilator lint_off UNUSEDSIGNAL */  // the control word has spare bits
  logic [WIDTH-1:0] instruction_q;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [WIDTH-1:0] fetched;
  logic [PC_BITS-1:0] pc_q, pc_d;
  logic [eccel_cfg::BANK_BITS-1:0] bank_q;
  logic [STAGES-1:0] stages_q, live;
  logic [LEVELS*SPAN_BITS-1:0] counters_q;
  logic [SPAN_BITS-1:0] counter, next_counter;
  logic [eccel_isa::FLOW_BITS-1:0] flow;
  logic [eccel_isa::LEVEL_BITS-1:0] level;
  logic ends, turns, more, jumps;

  assign flow = instruction_q[eccel_isa::FLOW_AT+:eccel_isa::FLOW_BITS];
  assign level = instruction_q[eccel_isa::LEVEL_AT+:eccel_isa::LEVEL_BITS];
  assign counter = counters_q[level*SPAN_BITS+:SPAN_BITS];

  assign ends = issue_i && last_bank_o;
  assign turns = ends && flow != eccel_isa::FLOW_NEXT;
  assign more = flow == eccel_isa::FLOW_LOOP
      ? stages_q[0] && counter != instruction_q[eccel_isa::SPAN_AT+:SPAN_BITS] : input_waits_i;
  assign live = {stages_q[STAGES-2:0], more}
      & ~(STAGES'(~1) << instruction_q[eccel_isa::LAST_STAGE_AT+:eccel_isa::LAST_STAGE_BITS]);
  assign jumps = flow == eccel_isa::FLOW_NEXT ? skip_i : live != '0 || flow != eccel_isa::FLOW_LOOP;
  assign next_counter = counter + SPAN_BITS'(instruction_q[eccel_isa::STEP_AT+:eccel_isa::STEP_BITS]);

  // The next instruction is fetched while this one waits, so that issue_i only enables registers.
  assign pc_d = rst_i ? '0 : jumps ? instruction_q[eccel_isa::TARGET_AT+:PC_BITS] : pc_q + 1'b1;

  eccel_ram #(
      .WIDTH   (WIDTH),
      .DEPTH   (eccel_cfg::INSTRUCTIONS),
      .CONTENTS(1),
      .UNIT    (UNIT)
  ) u_code (
      .clk_i,
      .write_i,
      .write_address_i,
      .write_data_i,
      .address_i(pc_d),
      .data_o   (fetched)
  );

  always_ff @(posedge clk_i) begin
    if (rst_i || ends) begin
      pc_q <= pc_d;
      instruction_q <= fetched;
      bank_q <= '0;
    end else if (issue_i) begin
      bank_q <= bank_q + 1'b1;
    end
    if (rst_i || turns) stages_q <= rst_i || live == '0 ? STAGES'(1) : live;
  end

  for (genvar i = 0; i < LEVELS; i++) begin : g_counter
    always_ff @(posedge clk_i)
      if (rst_i || (turns && level == i))
        counters_q[i*SPAN_BITS+:SPAN_BITS] <= rst_i || live == '0 ? '0 : next_counter;
  end

  assign operations_o = instruction_q[WIDTH-1:64];
  assign stages_o = stages_q;
  assign counter_o = counter[eccel_isa::ADDRESS_BITS-1:0];
  assign bank_o = eccel_cfg::BATCH == 1 ? '0 : bank_q;
  assign last_bank_o = eccel_cfg::BATCH == 1 || 32'(bank_q) == eccel_cfg::BATCH - 1;
endmodule
