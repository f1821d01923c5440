// A little more than W bits modulo MODULUS = 2^W - c, a cycle later. c has at most 65 bits, and
// c (2^EXCESS + 1) must not exceed 2^W, so that one fold leaves less than twice MODULUS.
module eccel_fold #(
    parameter int         W       = 8,
    parameter logic [W:0] MODULUS = 253,
    parameter int         EXCESS  = 2
) (
    input  logic                clk_i,
    input  logic [W+EXCESS-1:0] a_i,
    output logic [       W-1:0] r_o
);
  localparam logic [W-1:0] Negated = -MODULUS[W-1:0];
  localparam logic [64:0] C = 65'(Negated);
  localparam int ScaledW = EXCESS + $clog2(C);

  logic [2*ScaledW-1:0] scaled;

  eccel_scale #(.A_W(EXCESS), .W(ScaledW), .FACTOR(C)) u_scale (
      .a_i   (a_i[W+:EXCESS]),
      .rows_o(scaled)
  );

  eccel_mod_sum #(.W(W), .MODULUS(MODULUS), .ROWS(3)) u_sum (
      .clk_i,
      .rows_i({(W + 1)'(scaled[ScaledW+:ScaledW]), (W + 1)'(scaled[0+:ScaledW]), 1'b0, a_i[W-1:0]}),
      .r_o
  );
endmodule
