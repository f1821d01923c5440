// The product of two polynomials over GF(2), one bit of b_i a cycle from the top. It is on p_o
// W - 1 cycles after start_i, for that cycle alone.
module eccel_poly_serial #(
    parameter int W = 2  // 2 or more
) (
    input  logic           clk_i,
    input  logic           start_i,
    input  logic [  W-1:0] a_i,
    input  logic [  W-1:0] b_i,
    output logic [2*W-2:0] p_o
);
  logic [  W-1:0] a_q;
  logic [  W-2:0] b_q;
  logic [2*W-3:0] sum_q;

  assign p_o = {sum_q, 1'b0} ^ (b_q[W-2] ? (2 * W - 1)'(a_q) : '0);

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      a_q   <= a_i;
      b_q   <= b_i[W-2:0];
      sum_q <= b_i[W-1] ? (2 * W - 2)'(a_i) : '0;
    end else begin
      b_q   <= b_q << 1;
      sum_q <= p_o[2*W-3:0];
    end
  end
endmodule
