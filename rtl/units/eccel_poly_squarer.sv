// a_i^(2^times_i) in GF(2^W), for times_i from 1 to CHAIN. Combinational.
module eccel_poly_squarer #(
    parameter int         W       = 3,
    parameter logic [W:0] MODULUS = 'b1011,
    parameter int         CHAIN   = 1
) (
    input  logic [W-1:0] a_i,
    input  logic [  3:0] times_i,
    output logic [W-1:0] r_o
);
  localparam int Words = (W + 31) / 32;

  // Moves bit i to bit 2i. This is only wiring, written by words so that it simulates quickly.
  function automatic logic [63:0] spread(input logic [31:0] word);
    spread = 64'(word);
    spread = (spread | spread << 16) & {2{32'h0000ffff}};
    spread = (spread | spread << 8) & {4{16'h00ff}};
    spread = (spread | spread << 4) & {8{8'h0f}};
    spread = (spread | spread << 2) & {16{4'h3}};
    spread = (spread | spread << 1) & {32{2'h1}};
  endfunction

  for (genvar i = 0; i < CHAIN; i++) begin : g_square
    logic [32*Words-1:0] operand;
    logic [64*Words-1:0] square;
    logic [W-1:0] power, chosen;

    always_comb for (int k = 0; k < Words; k++) square[64*k+:64] = spread(operand[32*k+:32]);

    eccel_poly_reduce #(.W(W), .MODULUS(MODULUS), .SQUARE(1)) u_reduce (
        .p_i(square[2*W-2:0]),
        .r_o(power)
    );

    if (i == 0) begin : g_first
      assign operand = (32 * Words)'(a_i);
      assign chosen  = power;
    end else begin : g_next
      // The low bits of times_i tell the counts apart, and make a smaller multiplexer.
      localparam int Bits = $clog2(CHAIN);
      assign operand = (32 * Words)'(g_square[i-1].power);
      assign chosen  = times_i[Bits-1:0] == Bits'(i + 1) ? power : g_square[i-1].chosen;
    end

    logic unused_bits;
    assign unused_bits = ^{square[64*Words-1:2*W-1], times_i};
  end

  assign r_o = g_square[CHAIN-1].chosen;
endmodule
