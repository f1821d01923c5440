// The product of two limbs, on one DSP. It is on p_o two cycles later.
module eccel_limb_product #(
    parameter int W = 16  // up to 24
) (
    input  logic           clk_i,
    input  logic [  W-1:0] a_i,
    input  logic [  W-1:0] b_i,
    output logic [2*W-1:0] p_o
);
  // A DSP multiplies 24 unsigned bits by 17. Each further bit of b is a row of LUTs.
  localparam int Narrow = W < 17 ? W : 17;

  logic [W-1:0] a_q, b_q;
  logic [2*W-1:0] rest;

  always_comb begin
    rest = '0;
    for (int i = Narrow; i < W; i++) rest = rest + (b_q[i] ? (2 * W)'(a_q) << (i - Narrow) : '0);
  end

  always_ff @(posedge clk_i) begin
    a_q <= a_i;
    b_q <= b_i;
    p_o <= a_q * b_q[Narrow-1:0] + (rest << Narrow);
  end
endmodule
