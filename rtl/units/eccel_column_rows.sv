// Lays N columns, of which column k weighs 2^(k LIMB_W), out as three rows with the same sum modulo
// 2^W. This is only wiring.
module eccel_column_rows #(
    parameter int N        = 1,
    parameter int LIMB_W   = 1,
    parameter int COLUMN_W = 3,  // up to three limbs
    parameter int W        = 3
) (
    input  logic [N*COLUMN_W-1:0] columns_i,
    output logic [       3*W-1:0] rows_o
);
  localparam int Full = (N + 2) * LIMB_W > W ? (N + 2) * LIMB_W : W;

  for (genvar r = 0; r < 3; r++) begin : g_row
    logic [Full-1:0] row;
    logic unused_excess;
    always_comb begin
      row = '0;
      for (int k = r; k < N; k = k + 3) row[k*LIMB_W+:COLUMN_W] = columns_i[k*COLUMN_W+:COLUMN_W];
    end
    assign rows_o[r*W+:W] = row[W-1:0];
    assign unused_excess  = ^row;
  end
endmodule
