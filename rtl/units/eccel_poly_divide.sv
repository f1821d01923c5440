// a_i / D(x^STRIDE) modulo x^W, for a polynomial D over GF(2) that ends in 1. Combinational.
//
// D times some F(x) is D(x^Radix), so one product with F leaves the same problem at a longer stride.
// Each is an instance of its own: flattened, the network keeps a logic optimiser busy for minutes.
module eccel_poly_divide #(
    parameter int         W      = 2,
    parameter logic [7:0] D      = 8'b11,
    parameter int         STRIDE = 1
) (
    input  logic [W-1:0] a_i,
    output logic [W-1:0] q_o
);
  // F = D always serves. For x + 1 there is one that fills a six-input LUT.
  localparam int Radix = D == 8'b11 ? 6 : 2;
  localparam logic [7:0] F = D == 8'b11 ? 8'b111111 : D;

  if (D == 1 || STRIDE >= W) begin : g_done
    assign q_o = a_i;
  end else begin : g_step
    logic [W-1:0] product;
    always_comb begin
      product = '0;
      for (int k = 0; k < 8; k++) if (F[k]) product = product ^ (a_i << (k * STRIDE));
    end
    eccel_poly_divide #(.W(W), .D(D), .STRIDE(Radix * STRIDE)) u_rest (.a_i(product), .q_o);
  end
endmodule
