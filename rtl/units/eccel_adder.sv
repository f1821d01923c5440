// a_i + b_i or a_i - b_i, in GF(2^W) or modulo an integer. It takes an operation every cycle, and
// has the result on r_o LATENCY - 1 cycles later. Operands and results are fully reduced.
module eccel_adder #(
    parameter bit         BINARY  = 1,
    parameter int         W       = 3,
    parameter logic [W:0] MODULUS = 'b1011,
    parameter int         LATENCY = 1        // at least 1 if BINARY, and 3 if not
) (
    input  logic         clk_i,
    input  logic         subtract_i,
    input  logic [W-1:0] a_i,
    input  logic [W-1:0] b_i,
    output logic [W-1:0] r_o
);
  localparam int Least = BINARY ? 1 : 3;

  logic [W-1:0] r;

  if (MODULUS[W] != BINARY) begin : g_bad_modulus
    $error("eccel_adder: MODULUS must be a polynomial of degree W, or an integer below 2^W");
  end else if (LATENCY < Least) begin : g_bad_latency
    $error("eccel_adder: LATENCY must be at least 1 for polynomials, and 3 for integers");
  end else if (BINARY) begin : g_binary
    logic unused_subtract;
    assign unused_subtract = subtract_i;
    assign r = a_i ^ b_i;
  end else begin : g_integer
    // a - b is ~(~a + b), and adding MODULUS to that gives ~(~a + b - MODULUS). So a sum and a
    // difference choose between the same two totals.
    localparam logic [W:0] Negated = -MODULUS;
    logic [W:0] a_q, b_q, total, less;
    logic subtract_q, negate_q, corrects;

    always_ff @(posedge clk_i) begin
      a_q        <= {1'b0, subtract_i ? ~a_i : a_i};
      b_q        <= {1'b0, b_i};
      subtract_q <= subtract_i;
      negate_q   <= subtract_q;
    end

    eccel_wide_sum #(.W(W + 1), .ROWS(2)) u_total (.clk_i, .rows_i({b_q, a_q}), .sum_o(total));
    eccel_wide_sum #(.W(W + 1), .ROWS(3)) u_less (
        .clk_i,
        .rows_i({Negated, b_q, a_q}),
        .sum_o (less)
    );

    assign corrects = negate_q ? total[W] : !less[W];
    assign r = (corrects ? less[W-1:0] : total[W-1:0]) ^ {W{negate_q}};
  end

  eccel_delay #(.W(W), .STAGES(LATENCY - Least)) u_padding (.clk_i, .d_i(r), .q_o(r_o));
endmodule
