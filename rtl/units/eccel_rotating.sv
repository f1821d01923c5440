// a_i b_i modulo 2^128 - 3 or 2^192 - 2^64 - 1, one limb of b_i a cycle. The result is on r_o
// W/DIGIT + 5 cycles after start_i, for that cycle alone.
//
// a rotates by a limb a cycle. What leaves its top comes back times c = 2^W - MODULUS, so every
// product falls in one of W/DIGIT columns. With these moduli a limb grows at most threefold.
module eccel_rotating #(
    parameter int         W       = 128,
    parameter logic [W:0] MODULUS = {1'b0, -128'd3},
    parameter int         DIGIT   = 64
) (
    input  logic         clk_i,
    input  logic         start_i,
    input  logic [W-1:0] a_i,
    input  logic [W-1:0] b_i,
    output logic [W-1:0] r_o
);
  localparam logic [W-1:0] C = -MODULUS[W-1:0];
  localparam int N = W / DIGIT;
  localparam int LimbW = DIGIT + 2;
  localparam int ColumnW = LimbW + DIGIT + $clog2(N);

  logic [W-1:0] b_q;
  logic [N*ColumnW-1:0] terms;

  always_ff @(posedge clk_i) b_q <= start_i ? b_i : b_q >> DIGIT;

  for (genvar k = 0; k < N; k++) begin : g_limb
    localparam logic [1:0] Weight = C[k*DIGIT+:2];
    logic [LimbW-1:0] a_q, below, top, folded;
    logic [LimbW+DIGIT-1:0] product_q;

    if (k == 0) begin : g_first
      assign below = '0;
    end else begin : g_next
      assign below = g_limb[k-1].a_q;
    end
    assign top = g_limb[N-1].a_q;
    assign folded = (Weight[0] ? top : '0) + (Weight[1] ? top << 1 : '0);

    always_ff @(posedge clk_i) begin
      a_q       <= start_i ? LimbW'(a_i[k*DIGIT+:DIGIT]) : below + folded;
      product_q <= a_q * b_q[DIGIT-1:0];
    end
    assign terms[k*ColumnW+:ColumnW] = ColumnW'(product_q);
  end

  eccel_accumulator #(.W(W), .MODULUS(MODULUS), .DIGIT(DIGIT), .COLUMN_W(ColumnW)) u_accumulator (
      .clk_i,
      .start_i,
      .terms_i(terms),
      .r_o
  );
endmodule
