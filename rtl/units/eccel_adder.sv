// a_i + b_i or a_i - b_i, in GF(2^W) or modulo an integer. It takes an operation every cycle, and
// has the result on r_o LATENCY - 1 cycles later. Operands and results are fully reduced.
module eccel_adder #(
    parameter bit         BINARY  = 1,
    parameter int         W       = 3,
    parameter logic [W:0] MODULUS = 'b1011,
    parameter int         LATENCY = 1        // at least 1 if BINARY, and 2 if not
) (
    input  logic         clk_i,
    input  logic         subtract_i,
    input  logic [W-1:0] a_i,
    input  logic [W-1:0] b_i,
    output logic [W-1:0] r_o
);
  localparam int Least = BINARY ? 1 : 2;

  logic [W-1:0] r;

  if (MODULUS[W] != BINARY) begin : g_bad_modulus
    $error("eccel_adder: MODULUS must be a polynomial of degree W, or an integer below 2^W");
  end else if (LATENCY < Least) begin : g_bad_latency
    $error("eccel_adder: LATENCY must be at least 1 for polynomials, and 2 for integers");
  end else if (BINARY) begin : g_binary
    logic unused_subtract;
    assign unused_subtract = subtract_i;
    assign r = a_i ^ b_i;
  end else begin : g_integer
    // A difference is a + (MODULUS - b), and -b is ~b + 1.
    localparam logic [W:0] Offset = MODULUS + 1'b1;
    logic [W:0] b, offset;
    assign b = subtract_i ? ~{1'b0, b_i} : {1'b0, b_i};
    assign offset = subtract_i ? Offset : '0;

    eccel_mod_sum #(.W(W), .MODULUS(MODULUS), .ROWS(3)) u_sum (
        .clk_i,
        .rows_i({offset, b, 1'b0, a_i}),
        .r_o   (r)
    );
  end

  eccel_delay #(.W(W), .STAGES(LATENCY - Least)) u_padding (.clk_i, .d_i(r), .q_o(r_o));
endmodule
