// The product of two polynomials over GF(2) by Toom and Cook's method, on bit-serial multipliers.
// One way is the schoolbook product, and two ways are Karatsuba's.
//
// Each operand is cut into WAYS parts, the coefficients of a polynomial in Y = x^Part. Both are
// evaluated at the first 2 WAYS - 1 of the points Y = 0, infinity, 1, x, x + 1, 1/x and 1/(x + 1),
// the values are multiplied, and Lagrange's formula interpolates. The product is on p_o STEPS - 1
// cycles after start_i, for that cycle alone.
module eccel_poly_toom #(
    parameter int W     = 3,
    parameter int WAYS  = 1,  // 1 to 4
    parameter int STEPS = 3   // the bits in a value: a part's, and WAYS - 1 more from three ways on
) (
    input  logic           clk_i,
    input  logic           start_i,
    input  logic [  W-1:0] a_i,
    input  logic [  W-1:0] b_i,
    output logic [2*W-2:0] p_o
);
  localparam int Part = (W + WAYS - 1) / WAYS;
  localparam int Points = 2 * WAYS - 1;

  // Point i is U[i]/V[i], where a hexadecimal digit is a polynomial in x.
  localparam logic [27:0] U = 28'h1132110;
  localparam logic [27:0] V = 28'h3211101;

  // Lagrange's denominators all divide x^Zeros Divisor, which is x (x + 1) for three ways and
  // x^3 (x + 1)^3 (x^2 + x + 1) for four.
  localparam int Zeros = WAYS == 4 ? 3 : WAYS == 3 ? 1 : 0;
  localparam logic [7:0] Divisor = WAYS == 4 ? 8'b101101 : WAYS == 3 ? 8'b11 : 8'b1;

  // The constants are polynomials of up to eight bits.
  function automatic logic [7:0] times(input logic [7:0] a, input logic [3:0] b);
    times = '0;
    for (int i = 0; i < 4; i++) if (b[i]) times = times ^ (a << i);
  endfunction

  // Byte j is the weight of part j in the value at point i: U^j V^(WAYS - 1 - j).
  function automatic logic [31:0] powers(input int i);
    logic [7:0] power;
    powers = '0;
    for (int j = 0; j < WAYS; j++) begin
      power = 8'd1;
      for (int k = 0; k < WAYS - 1; k++) power = times(power, k < j ? U[4*i+:4] : V[4*i+:4]);
      powers[8*j+:8] = power;
    end
  endfunction

  // Byte j is the coefficient of Y^j in the product of V Y + U over the points other than i.
  function automatic logic [55:0] basis(input int i);
    logic [63:0] last;
    basis = 56'd1;
    for (int k = 0; k < Points; k++) begin
      last = {basis, 8'd0};
      for (int j = 0; j < Points && k != i; j++) begin
        basis[8*j+:8] = times(last[8*j+:8], V[4*k+:4]) ^ times(last[8*j+8+:8], U[4*k+:4]);
      end
    end
  endfunction

  // x^Zeros Divisor, divided by the value of that basis polynomial at point i.
  function automatic logic [7:0] cofactor(input int i);
    logic [7:0] value;
    logic [15:0] rest;
    value = 8'd1;
    for (int k = 0; k < Points; k++) begin
      if (k != i) begin
        value = times(value, 4'(times(8'(U[4*i+:4]), V[4*k+:4]) ^ times(8'(U[4*k+:4]), V[4*i+:4])));
      end
    end
    rest = 16'(Divisor) << Zeros;
    for (int k = 7; k >= 0; k--) begin
      cofactor[k] = (rest ^ (16'(value) << k)) < rest;
      if (cofactor[k]) rest = rest ^ (16'(value) << k);
    end
  endfunction

  localparam int TermW = 2 * STEPS - 1 + 14;  // a product of values, times two constants
  localparam int SumW = (Points - 1) * Part + TermW;

  logic [WAYS*Part-1:0] a, b;
  assign a = (WAYS * Part)'(a_i);
  assign b = (WAYS * Part)'(b_i);

  for (genvar i = 0; i < Points; i++) begin : g_point
    localparam logic [31:0] Powers = powers(i);
    localparam logic [55:0] Basis = basis(i);
    localparam logic [7:0] Cofactor = cofactor(i);
    logic [STEPS-1:0] a_value, b_value;
    logic [2*STEPS-2:0] product;
    logic [TermW-1:0] scaled;
    logic [SumW-1:0] term, sum;

    always_comb begin
      a_value = '0;
      b_value = '0;
      for (int k = 0; k < 8 * WAYS; k++) begin
        if (Powers[k]) begin
          a_value = a_value ^ (STEPS'(a[k/8*Part+:Part]) << (k % 8));
          b_value = b_value ^ (STEPS'(b[k/8*Part+:Part]) << (k % 8));
        end
      end
    end

    eccel_poly_serial #(.W(STEPS)) u_serial (
        .clk_i,
        .start_i,
        .a_i(a_value),
        .b_i(b_value),
        .p_o(product)
    );

    always_comb begin
      scaled = '0;
      for (int k = 0; k < 8; k++) if (Cofactor[k]) scaled = scaled ^ (TermW'(product) << k);
      term = '0;
      for (int k = 0; k < 8 * Points; k++) begin
        if (Basis[k]) term[k/8*Part+:TermW] = term[k/8*Part+:TermW] ^ (scaled << (k % 8));
      end
    end

    if (i == 0) begin : g_first
      assign sum = term;
    end else begin : g_next
      assign sum = g_point[i-1].sum ^ term;
    end
  end

  // The division is exact, so it can be done modulo a power of x.
  eccel_poly_divide #(.W(2 * W - 1), .D(Divisor)) u_divide (
      .a_i(g_point[Points-1].sum[Zeros+:2*W-1]),
      .q_o(p_o)
  );

  logic unused_zeros;
  assign unused_zeros = ^g_point[Points-1].sum;
endmodule
