// Two rows whose sum is that of ROWS rows, modulo 2^W: a tree of carry-save adders. Combinational.
module eccel_compress #(
    parameter int W    = 2,
    parameter int ROWS = 3
) (
    input  logic [ROWS*W-1:0] rows_i,
    output logic [   2*W-1:0] rows_o
);
  if (ROWS <= 2) begin : g_done
    assign rows_o = (2 * W)'(rows_i);
  end else begin : g_tree
    // The rows form a queue. Each adder takes three from its front, and puts two at its back.
    for (genvar i = 0; i < 3 * ROWS - 4; i++) begin : g_queue
      localparam int From = (i - ROWS) / 2 * 3;
      logic [W-1:0] row;
      if (i < ROWS) begin : g_given
        assign row = rows_i[i*W+:W];
      end else if ((i - ROWS) % 2 == 0) begin : g_sum
        assign row = g_queue[From].row ^ g_queue[From+1].row ^ g_queue[From+2].row;
      end else begin : g_carry
        assign row = (g_queue[From].row & g_queue[From+1].row |
                      (g_queue[From].row | g_queue[From+1].row) & g_queue[From+2].row) << 1;
      end
    end
    assign rows_o = {g_queue[3*ROWS-5].row, g_queue[3*ROWS-6].row};
  end
endmodule
