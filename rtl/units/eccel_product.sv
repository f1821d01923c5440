// The product of two integers modulo 2^P_W, as three rows to be added, STAGES cycles later.
module eccel_product #(
    parameter int W      = 2,
    parameter int P_W    = 4,
    parameter int STAGES = 3   // 3, or 4 to keep the logic as shallow above 192 bits
) (
    input  logic             clk_i,
    input  logic [    W-1:0] a_i,
    input  logic [    W-1:0] b_i,
    output logic [3*P_W-1:0] rows_o
);
  localparam int LimbW = 16;

  // The least count from `needed` on that is 1, 3 or 9 times a power of two.
  function automatic int limbs(input int needed);
    limbs = needed;
    while (9 * 64 % limbs != 0) limbs = limbs + 1;
  endfunction

  localparam int N = limbs((W + LimbW - 1) / LimbW);
  localparam int ColumnW = 2 * LimbW + $clog2(N);

  logic [(2*N-1)*ColumnW-1:0] columns;

  eccel_convolution #(
      .N       (N),
      .LIMB_W  (LimbW),
      .COLUMN_W(ColumnW),
      .CUTS    (STAGES == 4 ? 2'b11 : 2'b01)
  ) u_convolution (
      .clk_i,
      .a_i      ((N * LimbW)'(a_i)),
      .b_i      ((N * LimbW)'(b_i)),
      .columns_o(columns)
  );

  eccel_column_rows #(.N(2 * N - 1), .LIMB_W(LimbW), .COLUMN_W(ColumnW), .W(P_W)) u_rows (
      .columns_i(columns),
      .rows_o
  );
endmodule
