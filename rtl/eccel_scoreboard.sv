// The cells of one file that results are on their way to. It says which read ports want one of
// them, and which cell is written in this cycle.
module eccel_scoreboard #(
    parameter int LATENCY = 2,
    parameter int PORTS = 1
) (
    input logic clk_i,
    input logic rst_i,

    input logic                            issue_i,
    input logic [eccel_cfg::CELL_BITS-1:0] cell_i,

    input  logic [PORTS*eccel_cfg::CELL_BITS-1:0] wanted_i,
    output logic [                     PORTS-1:0] pending_o,

    output logic                            write_o,
    output logic [eccel_cfg::CELL_BITS-1:0] write_cell_o
);
  localparam int BITS = eccel_cfg::CELL_BITS;
  localparam int STAGES = LATENCY - 1;

  logic [STAGES-1:0] valid_q;
  logic [STAGES*BITS-1:0] cells_q;

  always_ff @(posedge clk_i) begin
    valid_q <= rst_i ? '0 : STAGES'({valid_q, issue_i});
    cells_q <= (STAGES * BITS)'({cells_q, cell_i});
  end

  assign write_o = valid_q[STAGES-1];
  assign write_cell_o = cells_q[(STAGES-1)*BITS+:BITS];

  for (genvar port = 0; port < PORTS; port++) begin : g_port
    logic [STAGES-1:0] same;
    for (genvar i = 0; i < STAGES; i++) begin : g_stage
      assign same[i] = cells_q[i*BITS+:BITS] == wanted_i[port*BITS+:BITS];
    end
    assign pending_o[port] = |(same & valid_q);
  end
endmodule
