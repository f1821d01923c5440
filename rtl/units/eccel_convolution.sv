// The columns of the product of two integers of N limbs: column k is the sum of a[i] b[k - i].
//
// This is Karatsuba's method on the limbs, in two ways or three, with no carry from one limb or
// column to the next. So no adder is wider than a column, however long the operands are. The
// columns come after two cycles, and one more for each bit set in CUTS.
module eccel_convolution #(
    parameter int         N        = 1,     // with no prime factor but 2 and 3
    parameter int         LIMB_W   = 16,
    parameter int         COLUMN_W = 32,    // columns are taken modulo 2^COLUMN_W
    parameter logic [1:0] CUTS     = 2'b00  // bit d puts a register after the level d from the top
) (
    input  logic                        clk_i,
    input  logic [        N*LIMB_W-1:0] a_i,
    input  logic [        N*LIMB_W-1:0] b_i,
    output logic [(2*N-1)*COLUMN_W-1:0] columns_o
);
  logic [(2*N-1)*COLUMN_W-1:0] columns;

  if (N == 1) begin : g_limb
    logic [2*LIMB_W-1:0] product;
    logic unused_excess;
    eccel_limb_product #(.W(LIMB_W)) u_product (.clk_i, .a_i, .b_i, .p_o(product));
    assign columns = COLUMN_W'(product);
    assign unused_excess = ^product;
  end else begin : g_parts
    localparam int Ways = N % 2 == 0 ? 2 : 3;
    localparam int Part = N / Ways;

    // For each pair of parts i >= j, `own` is a_i b_i if they are the same, and otherwise
    // (a_i + a_j)(b_i + b_j).
    for (genvar i = 0; i < Ways; i++) begin : g_i
      for (genvar j = 0; j <= i; j++) begin : g_j
        localparam int LimbW = i == j ? LIMB_W : LIMB_W + 1;
        logic [Part*LimbW-1:0] a, b;
        logic [(2*Part-1)*COLUMN_W-1:0] own;

        if (i == j) begin : g_same
          assign a = a_i[i*Part*LIMB_W+:Part*LIMB_W];
          assign b = b_i[i*Part*LIMB_W+:Part*LIMB_W];
        end else begin : g_sum
          always_comb begin
            for (int k = 0; k < Part; k++) begin
              a[k*LimbW+:LimbW] = {1'b0, a_i[(i*Part+k)*LIMB_W+:LIMB_W]} +
                                  {1'b0, a_i[(j*Part+k)*LIMB_W+:LIMB_W]};
              b[k*LimbW+:LimbW] = {1'b0, b_i[(i*Part+k)*LIMB_W+:LIMB_W]} +
                                  {1'b0, b_i[(j*Part+k)*LIMB_W+:LIMB_W]};
            end
          end
        end

        eccel_convolution #(
            .N       (Part),
            .LIMB_W  (LimbW),
            .COLUMN_W(COLUMN_W),
            .CUTS    (CUTS >> 1)
        ) u_part (
            .clk_i,
            .a_i      (a),
            .b_i      (b),
            .columns_o(own)
        );
      end
    end

    // Pair (i, j) adds its share to the columns from (i + j) Part on.
    for (genvar c = 0; c < 2 * N - 1; c++) begin : g_column
      for (genvar pair = 0; pair < Ways * (Ways + 1) / 2; pair++) begin : g_pair
        localparam int I = pair >= 3 ? 2 : pair >= 1 ? 1 : 0;
        localparam int J = pair - I * (I + 1) / 2;
        localparam int K = c - (I + J) * Part;
        logic [COLUMN_W-1:0] share, sum;

        if (K < 0 || K > 2 * Part - 2) begin : g_none
          assign share = '0;
        end else if (I == J) begin : g_same
          assign share = g_i[I].g_j[I].own[K*COLUMN_W+:COLUMN_W];
        end else begin : g_cross
          assign share = g_i[I].g_j[J].own[K*COLUMN_W+:COLUMN_W] -
                         g_i[I].g_j[I].own[K*COLUMN_W+:COLUMN_W] -
                         g_i[J].g_j[J].own[K*COLUMN_W+:COLUMN_W];
        end

        if (pair == 0) begin : g_first
          assign sum = share;
        end else begin : g_next
          assign sum = g_pair[pair-1].sum + share;
        end
      end
      assign columns[c*COLUMN_W+:COLUMN_W] = g_pair[Ways*(Ways+1)/2-1].sum;
    end
  end

  eccel_delay #(.W((2 * N - 1) * COLUMN_W), .STAGES(CUTS[0] ? 1 : 0)) u_cut (
      .clk_i,
      .d_i(columns),
      .q_o(columns_o)
  );
endmodule
