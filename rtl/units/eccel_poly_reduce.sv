// A polynomial over GF(2) of 2W - 1 bits, modulo one of degree W. Combinational.
//
// This is Barrett's method, which for polynomials is exact. With a NIST modulus both of its
// constants have at most five terms, and it is the usual two folds.
module eccel_poly_reduce #(
    parameter int         W       = 3,
    parameter logic [W:0] MODULUS = 'b1011,
    parameter bit         SQUARE  = 0        // whether p_i is known to have no odd powers
) (
    input  logic [2*W-2:0] p_i,
    output logic [  W-1:0] r_o
);
  // x^(2W - 2) / modulus, without its leading term x^(W - 2).
  function automatic logic [W-1:0] reciprocal(input logic [W:0] modulus);
    logic [W:0] rest;
    reciprocal = '0;
    rest = {modulus[W-1:0], 1'b0};
    for (int i = W - 3; i >= 0; i--) begin
      reciprocal[i] = rest[W];
      if (rest[W]) rest = rest ^ modulus;
      rest = rest << 1;
    end
  endfunction

  function automatic int length(input logic [W-1:0] polynomial);
    length = 0;
    for (int i = 0; i < W; i++) if (polynomial[i]) length = i + 1;
  endfunction

  localparam logic [W-1:0] Reciprocal = reciprocal(MODULUS);
  localparam logic [W-1:0] Tail = MODULUS[W-1:0];
  localparam int ReciprocalLength = length(Reciprocal);
  localparam int TailLength = length(Tail);

  // Synthesis keeps the hierarchy, so it cannot see the caller's zeros for itself.
  logic [2*W-2:0] p;
  assign p = SQUARE ? p_i & {1'b1, {(W - 1) {2'b01}}} : p_i;

  logic [W-1:0] high, quotient;
  assign high = {1'b0, p[2*W-2:W]};

  always_comb begin
    quotient = high;
    for (int i = 0; i < ReciprocalLength; i++) begin
      if (Reciprocal[i]) quotient = quotient ^ (high >> (W - 2 - i));
    end
    r_o = p[W-1:0];
    for (int i = 0; i < TailLength; i++) begin
      if (Tail[i]) r_o = r_o ^ (quotient << i);
    end
  end
endmodule
