// a_i^2 modulo 2^128 - 3 or 2^192 - 2^64 - 1, with each product of two limbs taken once. With
// N = W/DIGIT limbs, the result is on r_o N/2 + 6 cycles after start_i, for that cycle alone.
//
// Two copies of a rotate in opposite directions. Multiplier k takes a[j] a[k - j] for j from
// ceil(k/2) to k, which is column k, and then a[j] a[k + N - j] up to the middle of column k + N.
module eccel_rotating_squarer #(
    parameter int         W       = 128,
    parameter logic [W:0] MODULUS = {1'b0, -128'd3},
    parameter int         DIGIT   = 64
) (
    input  logic         clk_i,
    input  logic         start_i,
    input  logic [W-1:0] a_i,
    output logic [W-1:0] r_o
);
  localparam logic [W-1:0] C = -MODULUS[W-1:0];
  localparam int N = W / DIGIT;
  localparam int Steps = N / 2 + 1;
  localparam int ColumnW = 2 * DIGIT + 2 + $clog2(N);

  logic [W-1:0] up_q, down_q;
  logic [Steps:0] step_q;  // bit s + 1 is set while the products are those of step s

  always_ff @(posedge clk_i) begin
    up_q   <= start_i ? a_i : {up_q[W-DIGIT-1:0], up_q[W-1-:DIGIT]};
    down_q <= start_i ? a_i : {down_q[DIGIT-1:0], down_q[W-1:DIGIT]};
    step_q <= start_i ? (Steps + 1)'(1) : step_q << 1;
  end

  // The steps at which multiplier k works on column k + wraps N, with unequal limbs or equal ones.
  function automatic logic [Steps:0] steps(input int k, input bit wraps, input bit equal);
    steps = '0;
    for (int j = (k + 1) / 2; 2 * j <= k + N; j++) begin
      if ((j > k) == wraps && (2 * j == k || 2 * j == k + N) == equal) steps[j-(k+1)/2+1] = 1'b1;
    end
  endfunction

  for (genvar k = 0; k < N; k++) begin : g_multiplier
    logic [2*DIGIT-1:0] product_q;
    always_ff @(posedge clk_i) begin
      product_q <= up_q[k/2*DIGIT+:DIGIT] * down_q[(k+1)/2*DIGIT+:DIGIT];
    end
  end

  // Column k + N is folded onto the columns from k on, times the limbs of c = 2^W - MODULUS. Both
  // moduli have a limb of 1 or 3 at the bottom, and P-192's has another 1 at bit 64.
  localparam int Second = 64 / DIGIT;

  logic [N*ColumnW-1:0] terms;

  for (genvar k = 0; k < 2 * N; k++) begin : g_column
    localparam logic [Steps:0] Once = steps(k % N, k >= N, 1'b1);
    localparam logic [Steps:0] Twice = steps(k % N, k >= N, 1'b0);
    logic [ColumnW-1:0] product, own, first, second, term;

    assign product = ColumnW'(g_multiplier[k%N].product_q);
    assign own = |(step_q & Twice) ? product << 1 : |(step_q & Once) ? product : '0;

    if (k < N) begin : g_first
      assign first = g_column[k+N].term + (C[1] ? g_column[k+N].term << 1 : '0);
      assign terms[k*ColumnW+:ColumnW] = term;
    end else begin : g_no_first
      assign first = '0;
    end

    if (C[64] && k >= Second && k < N + Second) begin : g_second
      assign second = g_column[k+N-Second].term;
    end else begin : g_no_second
      assign second = '0;
    end

    assign term = own + first + second;
  end

  eccel_accumulator #(.W(W), .MODULUS(MODULUS), .DIGIT(DIGIT), .COLUMN_W(ColumnW)) u_accumulator (
      .clk_i,
      .start_i,
      .terms_i(terms),
      .r_o
  );
endmodule
