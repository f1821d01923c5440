// The back half of the rotating multiplier and squarer: an accumulator for each limb's column, and
// the reduction of their total modulo MODULUS = 2^W - c.
//
// The first terms come two cycles after start_i. Four cycles after any terms, r_o has the sum of
// those and all before them.
module eccel_accumulator #(
    parameter int         W        = 64,
    parameter logic [W:0] MODULUS  = {1'b0, -64'd3},
    parameter int         DIGIT    = 16,
    parameter int         COLUMN_W = 36                // enough for a column's total
) (
    input  logic                        clk_i,
    input  logic                        start_i,
    input  logic [W/DIGIT*COLUMN_W-1:0] terms_i,
    output logic [               W-1:0] r_o
);
  localparam int N = W / DIGIT;
  localparam int Excess = COLUMN_W - DIGIT + 1;

  logic started_q;
  logic [N*COLUMN_W-1:0] columns_d, columns_q;
  logic [3*(W+Excess)-1:0] rows;
  logic [W+Excess-1:0] total_d, total_q;

  always_comb begin
    for (int k = 0; k < N; k++) begin
      columns_d[k*COLUMN_W+:COLUMN_W] = columns_q[k*COLUMN_W+:COLUMN_W] +
                                        terms_i[k*COLUMN_W+:COLUMN_W];
    end
  end

  always_ff @(posedge clk_i) begin
    started_q <= start_i;
    columns_q <= started_q ? '0 : columns_d;
    total_q   <= total_d;
  end

  eccel_column_rows #(.N(N), .LIMB_W(DIGIT), .COLUMN_W(COLUMN_W), .W(W + Excess)) u_rows (
      .columns_i(columns_q),
      .rows_o   (rows)
  );
  eccel_wide_sum #(.W(W + Excess), .ROWS(3)) u_total (.clk_i, .rows_i(rows), .sum_o(total_d));
  eccel_fold #(.W(W), .MODULUS(MODULUS), .EXCESS(Excess)) u_fold (.clk_i, .a_i(total_q), .r_o);
endmodule
