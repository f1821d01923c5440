// A memory with one write port and one asynchronous read port, which LUTs can be made into.
module eccel_ram #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2,
    parameter int CONTENTS = 0,  // at power-up: 0 for none, 1 for the code, 2 for the constants
    parameter int UNIT = 0
) (
    input  logic                     clk_i,
    input  logic                     write_i,
    input  logic [$clog2(DEPTH)-1:0] write_address_i,
    input  logic [        WIDTH-1:0] write_data_i,
    input  logic [$clog2(DEPTH)-1:0] address_i,
    output logic [        WIDTH-1:0] data_o
);
  (* ram_style = "distributed" *) logic [WIDTH-1:0] words_q[DEPTH];

  always_ff @(posedge clk_i) if (write_i) words_q[write_address_i] <= write_data_i;
  assign data_o = words_q[address_i];

  if (eccel_cfg::PRELOADED && CONTENTS == 1) begin : g_code
    initial $readmemh(UNIT == 0 ? "code0.hex" : "code1.hex", words_q);
  end
  if (eccel_cfg::PRELOADED && CONTENTS == 2) begin : g_constants
    initial $readmemh(UNIT == 0 ? "constants0.hex" : "constants1.hex", words_q);
  end
endmodule
