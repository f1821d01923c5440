// The sum of ROWS rows modulo 2^W, a cycle later.
//
// No carry chain is longer than a chunk. Before the register the chunks are added, and one short
// addition finds the carry into each. After it they are incremented. The chunks of a long sum lie far
// apart, and so the wires from them and those back to them have a cycle each.
module eccel_wide_sum #(
    parameter int W    = 2,
    parameter int ROWS = 2
) (
    input  logic              clk_i,
    input  logic [ROWS*W-1:0] rows_i,
    output logic [     W-1:0] sum_o
);
  localparam int Chunk = 32;
  localparam int Chunks = (W + Chunk - 1) / Chunk;
  localparam int Padded = Chunks * Chunk;

  logic [2*W-1:0] pair;
  logic [Padded-1:0] x, y, partial_d, partial_q, sum;
  logic [Chunks-1:0] makes, passes, carries_q;

  eccel_compress #(.W(W), .ROWS(ROWS)) u_compress (.rows_i, .rows_o(pair));
  assign x = Padded'(pair[0+:W]);
  assign y = Padded'(pair[W+:W]);

  always_comb begin
    for (int i = 0; i < Chunks; i++) begin
      {makes[i], partial_d[i*Chunk+:Chunk]} = {1'b0, x[i*Chunk+:Chunk]} + y[i*Chunk+:Chunk];
      passes[i] = &(x[i*Chunk+:Chunk] ^ y[i*Chunk+:Chunk]);
    end
  end

  always_ff @(posedge clk_i) begin
    partial_q <= partial_d;
    // Bit i of this addition makes and passes a carry exactly where chunk i does.
    carries_q <= (makes + (makes | passes)) ^ passes;
  end

  always_comb begin
    for (int i = 0; i < Chunks; i++) begin
      sum[i*Chunk+:Chunk] = partial_q[i*Chunk+:Chunk] + Chunk'(carries_q[i]);
    end
  end

  assign sum_o = sum[W-1:0];

  logic unused_padding;
  assign unused_padding = ^sum;
endmodule
