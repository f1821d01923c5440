// Two rows whose sum is FACTOR a_i, by a row for each bit that is set in FACTOR. Combinational.
module eccel_scale #(
    parameter int          A_W    = 1,
    parameter int          W      = 2,  // enough for the product
    parameter logic [64:0] FACTOR = 3
) (
    input  logic [A_W-1:0] a_i,
    output logic [2*W-1:0] rows_o
);
  function automatic int ones_below(input int position);
    ones_below = 0;
    for (int i = 0; i < position; i++) if (FACTOR[i]) ones_below = ones_below + 1;
  endfunction

  localparam int Rows = ones_below(65);

  logic [Rows*W-1:0] rows;

  for (genvar i = 0; i < 65; i++) begin : g_bit
    if (FACTOR[i]) begin : g_row
      localparam int Row = ones_below(i);
      assign rows[Row*W+:W] = W'(a_i) << i;
    end
  end

  eccel_compress #(.W(W), .ROWS(Rows)) u_compress (.rows_i(rows), .rows_o);
endmodule
