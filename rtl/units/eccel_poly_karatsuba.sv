// The product of two polynomials over GF(2): Karatsuba's method, down to the size at which the
// schoolbook product takes fewer LUTs. Combinational.
module eccel_poly_karatsuba #(
    parameter int W = 3
) (
    input  logic [  W-1:0] a_i,
    input  logic [  W-1:0] b_i,
    output logic [2*W-2:0] p_o
);
  localparam int SchoolbookUpTo = 24;
  localparam int PW = 2 * W - 1;

  if (W <= SchoolbookUpTo) begin : g_schoolbook
    eccel_poly_product #(.A_W(W), .B_W(W)) u_product (.a_i, .b_i, .p_o);
  end else begin : g_halves
    localparam int Low = (W + 1) / 2;
    localparam int High = W - Low;
    logic [2*Low-2:0] low, both, middle;
    logic [2*High-2:0] high;

    eccel_poly_karatsuba #(.W(Low)) u_low (.a_i(a_i[Low-1:0]), .b_i(b_i[Low-1:0]), .p_o(low));
    eccel_poly_karatsuba #(.W(High)) u_high (.a_i(a_i[W-1:Low]), .b_i(b_i[W-1:Low]), .p_o(high));
    eccel_poly_karatsuba #(.W(Low)) u_both (
        .a_i(a_i[Low-1:0] ^ Low'(a_i[W-1:Low])),
        .b_i(b_i[Low-1:0] ^ Low'(b_i[W-1:Low])),
        .p_o(both)
    );

    assign middle = both ^ low ^ (2 * Low - 1)'(high);
    assign p_o = {high, 1'b0, low} ^ (PW'(middle) << Low);
  end
endmodule
