// The sum of ROWS rows modulo MODULUS, a cycle later. Taken modulo 2^(W + 1), the sum must be less
// than twice MODULUS.
module eccel_mod_sum #(
    parameter int         W       = 2,
    parameter logic [W:0] MODULUS = 3,
    parameter int         ROWS    = 2
) (
    input  logic                  clk_i,
    input  logic [ROWS*(W+1)-1:0] rows_i,
    output logic [         W-1:0] r_o
);
  localparam logic [W:0] Negated = -MODULUS;

  logic [2*W+1:0] pair;
  logic [W-1:0] sum;
  logic [W:0] difference;

  eccel_compress #(.W(W + 1), .ROWS(ROWS)) u_compress (.rows_i, .rows_o(pair));

  eccel_wide_sum #(.W(W), .ROWS(2)) u_sum (
      .clk_i,
      .rows_i({pair[W+1+:W], pair[0+:W]}),
      .sum_o (sum)
  );

  eccel_wide_sum #(.W(W + 1), .ROWS(3)) u_difference (
      .clk_i,
      .rows_i({Negated, pair}),
      .sum_o (difference)
  );

  assign r_o = difference[W] ? sum : difference[W-1:0];
endmodule
