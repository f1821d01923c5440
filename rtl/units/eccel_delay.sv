// q_o is what d_i was STAGES cycles ago. STAGES may be 0.
module eccel_delay #(
    parameter int W      = 1,
    parameter int STAGES = 1
) (
    input  logic         clk_i,
    input  logic [W-1:0] d_i,
    output logic [W-1:0] q_o
);
  if (STAGES < 0) begin : g_refused
    $error("eccel_delay: STAGES is negative, so some unit's LATENCY is below its least");
  end else if (STAGES == 0) begin : g_wire
    logic unused_clk;
    assign unused_clk = clk_i;
    assign q_o = d_i;
  end else begin : g_registers
    for (genvar i = 0; i < STAGES; i++) begin : g_stage
      logic [W-1:0] stage_q;
      if (i == 0) begin : g_first
        always_ff @(posedge clk_i) stage_q <= d_i;
      end else begin : g_next
        always_ff @(posedge clk_i) stage_q <= g_stage[i-1].stage_q;
      end
    end
    assign q_o = g_stage[STAGES-1].stage_q;
  end
endmodule
