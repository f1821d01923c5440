// The processor: a sequencer, up to four issue slots, and a tester. eccel_isa is its instruction set.
//
// Each slot writes a file of its own, in which every bank has its registers, and reads any file. An
// instruction issues when no operand is on the scoreboard and the streams allow it.
module eccel_core #(
    parameter int UNIT = 0  // which microcode it takes
) (
    input logic clk_i,
    input logic rst_i,
    /* verilator lint_off UNUSEDSIGNAL */  // the address has spare bits
    input logic [32+eccel_cfg::PACKET_BITS:0] load_i,  // {valid, address, data}
    /* verilator lint_on UNUSEDSIGNAL */

    input  logic                    s_valid_i,
    output logic                    s_ready_o,
    input  logic [eccel_cfg::W-1:0] s_data_i,
    output logic                    m_valid_o,
    input  logic                    m_ready_i,
    output logic                    m_last_o,
    output logic [eccel_cfg::W-1:0] m_data_o
);
  localparam int W = eccel_cfg::W;
  localparam int SLOTS = eccel_cfg::SLOTS;
  localparam int CELL_BITS = eccel_cfg::CELL_BITS;
  localparam int SHIFT = $clog2(eccel_cfg::BATCH);
  localparam int ADDRESS_BITS = eccel_isa::ADDRESS_BITS;
  localparam int OPCODE_BITS = eccel_isa::OPCODE_BITS;
  localparam int FILE_BITS = eccel_isa::FILE_BITS;
  localparam int INDEX_BITS = eccel_isa::INDEX_BITS;
  localparam int VIA_BITS = eccel_isa::VIA_BITS;

  // Operation 0 is the tester's, and operation i + 1 is slot i's. Each has a port for its a, and
  // the multiplier's and the adder's slots have one for b as well.
  localparam int PORTS = SLOTS + 2 + eccel_cfg::ADDER_SLOT;

  // Loading

  localparam int LOAD_AT = eccel_cfg::PACKET_BITS;
  logic [eccel_isa::LOAD_BITS-1:0] load_kind;
  logic load_is_mine;

  assign load_kind = load_i[LOAD_AT+eccel_isa::LOAD_AT+:eccel_isa::LOAD_BITS];
  assign load_is_mine = load_i[LOAD_AT+32] && load_i[LOAD_AT+eccel_isa::UNIT_AT] == 1'(UNIT);

  // Fetch and decode

  logic [64*(SLOTS+1)-1:0] operations;
  logic [(1<<eccel_isa::STAGE_BITS)-1:0] stages;
  logic [ADDRESS_BITS-1:0] counter;
  logic [eccel_cfg::BANK_BITS-1:0] bank;
  logic last_bank, ready, issue, skip;

  eccel_sequencer #(
      .UNIT(UNIT)
  ) u_sequencer (
      .clk_i,
      .rst_i,
      .write_i        (load_is_mine && load_kind == eccel_isa::LOAD_CODE),
      .write_address_i(load_i[LOAD_AT+eccel_isa::ENTRY_AT+:$clog2(eccel_cfg::INSTRUCTIONS)]),
      .write_data_i   (load_i[0+:64*(SLOTS+2)]),
      .issue_i        (issue),
      .skip_i         (skip),
      .input_waits_i  (s_valid_i),
      .operations_o   (operations),
      .stages_o       (stages),
      .counter_o      (counter),
      .bank_o         (bank),
      .last_bank_o    (last_bank)
  );

  logic [(SLOTS+1)*OPCODE_BITS-1:0] opcodes;
  logic [(SLOTS+1)*eccel_isa::COUNT_BITS-1:0] counts;
  logic [(SLOTS+3)*INDEX_BITS-1:0] indices;  // the tester's a and b, and then each operation's via
  /* verilator lint_off UNUSEDSIGNAL */  // not every operation has every operand
  logic [(SLOTS+1)*2*FILE_BITS-1:0] files;
  logic [(SLOTS+1)*3*ADDRESS_BITS-1:0] addresses;
  /* verilator lint_on UNUSEDSIGNAL */
  logic [INDEX_BITS-1:0] verdict;
  logic [OPCODE_BITS-1:0] test;

  assign test = opcodes[0+:OPCODE_BITS];

  for (genvar i = 0; i <= SLOTS; i++) begin : g_decoder
    eccel_decoder u_decoder (
        .operation_i(operations[64*i+:64]),
        .stages_i   (stages),
        .counter_i  (counter),
        .via_i      (indices[(i+2)*INDEX_BITS+:INDEX_BITS]),
        .opcode_o   (opcodes[i*OPCODE_BITS+:OPCODE_BITS]),
        .count_o    (counts[i*eccel_isa::COUNT_BITS+:eccel_isa::COUNT_BITS]),
        .files_o    (files[i*2*FILE_BITS+:2*FILE_BITS]),
        .addresses_o(addresses[i*3*ADDRESS_BITS+:3*ADDRESS_BITS])
    );
  end

  for (genvar i = 0; i < SLOTS + 3; i++) begin : g_index
    localparam int AT = i == 0 ? eccel_isa::A_AT : i == 1 ? eccel_isa::B_AT : 64 * (i - 2) + eccel_isa::VIA_AT;
    eccel_ram #(
        .WIDTH(INDEX_BITS),
        .DEPTH(1 << (VIA_BITS + SHIFT))
    ) u_ram (
        .clk_i,
        .write_i        (issue && eccel_isa::WRITES[test]),
        .write_address_i((VIA_BITS + SHIFT)'({bank, operations[eccel_isa::D_AT+:VIA_BITS]})),
        .write_data_i   (verdict),
        .address_i      ((VIA_BITS + SHIFT)'({bank, operations[AT+:VIA_BITS]})),
        .data_o         (indices[i*INDEX_BITS+:INDEX_BITS])
    );
  end

  // Read

  logic [SLOTS-1:0] writes;
  logic [SLOTS*CELL_BITS-1:0] write_cells;
  logic [SLOTS*W-1:0] results;
  logic [PORTS*CELL_BITS-1:0] cells;
  logic [PORTS*W-1:0] operands;
  logic [SLOTS*PORTS-1:0] pending;
  logic [PORTS-1:0] waits;

  for (genvar i = 0; i < PORTS; i++) begin : g_port
    localparam int IS_B = i > SLOTS ? 1 : 0;
    localparam int OPERATION = i - IS_B * SLOTS;
    logic [OPCODE_BITS-1:0] opcode;
    logic [FILE_BITS-1:0] file;
    logic [SLOTS-1:0] in_flight;

    assign opcode = opcodes[OPERATION*OPCODE_BITS+:OPCODE_BITS];
    assign file = files[(2*OPERATION+IS_B)*FILE_BITS+:FILE_BITS];
    assign cells[i*CELL_BITS+:CELL_BITS] =
        CELL_BITS'(addresses[(3*OPERATION+IS_B)*ADDRESS_BITS+:CELL_BITS-SHIFT]) << SHIFT | CELL_BITS'(bank);
    for (genvar s = 0; s < SLOTS; s++) begin : g_file
      assign in_flight[s] = file == s && pending[s*PORTS+i];
    end
    assign waits[i] = (IS_B == 1 ? eccel_isa::READS_B[opcode] : eccel_isa::READS_A[opcode]) && in_flight != '0;

    eccel_port #(
        .UNIT(UNIT)
    ) u_port (
        .clk_i,
        .write_i       (writes),
        .write_cell_i  (write_cells),
        .write_data_i  (results),
        .load_i        (load_is_mine && load_kind == eccel_isa::LOAD_CONSTANT),
        .load_address_i(load_i[LOAD_AT+eccel_isa::ENTRY_AT+:$clog2(eccel_cfg::CONSTANTS)]),
        .load_data_i   (load_i[0+:W]),
        .file_i        (file),
        .cell_i        (cells[i*CELL_BITS+:CELL_BITS]),
        .data_o        (operands[i*W+:W])
    );
  end

  // Issue. An instruction is held for the issue interval, or for as long as a serial unit works.

  logic [SLOTS-1:0] takes;
  logic [OPCODE_BITS-1:0] first_opcode, last_opcode;
  logic [$clog2(eccel_cfg::MUL_HOLD+eccel_cfg::SQR_HOLD+eccel_cfg::INTERVAL)-1:0] timer_q;
  logic emits, has_room;

  assign first_opcode = opcodes[OPCODE_BITS+:OPCODE_BITS];
  assign last_opcode = opcodes[SLOTS*OPCODE_BITS+:OPCODE_BITS];
  assign emits = last_opcode == eccel_isa::OP_OUT
      || (last_opcode == eccel_isa::OP_EMIT && indices[(SLOTS+2)*INDEX_BITS+:INDEX_BITS] != '0);
  assign ready = waits == '0 && (takes == '0 || s_valid_i) && (!emits || has_room);
  assign issue = ready && 32'(timer_q) == (first_opcode == eccel_isa::OP_MUL ? eccel_cfg::MUL_HOLD - 1
      : first_opcode == eccel_isa::OP_SQR ? eccel_cfg::SQR_HOLD - 1 : eccel_cfg::INTERVAL - 1);
  assign s_ready_o = issue && takes != '0;

  always_ff @(posedge clk_i) timer_q <= ready && !issue && !rst_i ? timer_q + 1'b1 : '0;

  // Execute and write

  for (genvar i = 0; i < SLOTS; i++) begin : g_slot
    localparam int LATENCY = eccel_cfg::LATENCIES[32*i+:32];
    localparam int B_PORT = i <= eccel_cfg::ADDER_SLOT ? SLOTS + 1 + i : i + 1;
    logic [OPCODE_BITS-1:0] opcode;
    logic [CELL_BITS-1:0] target;

    assign opcode = opcodes[(i+1)*OPCODE_BITS+:OPCODE_BITS];
    assign takes[i] = opcode == eccel_isa::OP_IN;
    assign target = CELL_BITS'(addresses[(3*i+5)*ADDRESS_BITS+:CELL_BITS-SHIFT]) << SHIFT | CELL_BITS'(bank);

    eccel_slot #(
        .SLOT(i)
    ) u_slot (
        .clk_i,
        .first_i (ready && timer_q == '0),
        .opcode_i(opcode),
        .count_i (counts[(i+1)*eccel_isa::COUNT_BITS+:eccel_isa::COUNT_BITS]),
        .via_i   (indices[(i+3)*INDEX_BITS+:INDEX_BITS] != '0),
        .a_i     (operands[(i+1)*W+:W]),
        .b_i     (operands[B_PORT*W+:W]),
        .input_i (s_data_i),
        .result_o(results[i*W+:W])
    );

    if (LATENCY == 1) begin : g_at_once
      assign writes[i] = issue && eccel_isa::WRITES[opcode];
      assign write_cells[i*CELL_BITS+:CELL_BITS] = target;
      assign pending[i*PORTS+:PORTS] = '0;
    end else begin : g_later
      eccel_scoreboard #(
          .LATENCY(LATENCY),
          .PORTS  (PORTS)
      ) u_scoreboard (
          .clk_i,
          .rst_i,
          .issue_i     (issue && eccel_isa::WRITES[opcode]),
          .cell_i      (target),
          .wanted_i    (cells),
          .pending_o   (pending[i*PORTS+:PORTS]),
          .write_o     (writes[i]),
          .write_cell_o(write_cells[i*CELL_BITS+:CELL_BITS])
      );
    end
  end

  eccel_tester u_tester (
      .opcode_i  (test),
      .count_i   (counts[0+:eccel_isa::COUNT_BITS]),
      .position_i(addresses[ADDRESS_BITS+:ADDRESS_BITS]),
      .element_i (operands[0+:W]),
      .a_i       (indices[0+:INDEX_BITS]),
      .b_i       (indices[INDEX_BITS+:INDEX_BITS]),
      .index_o   (verdict)
  );
  assign skip = test == eccel_isa::OP_SKIP && indices[0+:INDEX_BITS] == '0;

  eccel_fifo #(
      .WIDTH(W + 1),
      .DEPTH(eccel_isa::OUTPUT_DEPTH)
  ) u_output (
      .clk_i,
      .rst_i,
      .s_valid_i(issue && emits),
      .s_ready_o(has_room),
      .s_data_i ({counts[SLOTS*eccel_isa::COUNT_BITS] && last_bank, operands[SLOTS*W+:W]}),
      .m_valid_o,
      .m_ready_i,
      .m_data_o ({m_last_o, m_data_o})
  );
endmodule
