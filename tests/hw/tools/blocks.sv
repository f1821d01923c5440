// A lane with a synchronous memory of 512 words, which takes two block RAMs. It gives zeros after a
// reset, and keeps its word without step_i.
module lane (
    input  logic         clk_i,
    input  logic         rst_i,
    input  logic         write_i,
    input  logic [ 31:0] load_i,
    input  logic         step_i,
    input  logic [ 63:0] word_i,
    output logic [191:0] word_o
);
  (* no_rw_check *) logic [63:0] words_q[512];
  logic [63:0] word_q = 0;

  initial for (int i = 0; i < 512; i++) words_q[i] = 64'(i) * 64'h9e3779b97f4a7c15;

  always_ff @(posedge clk_i) begin
    if (write_i) words_q[load_i[8:0]] <= word_i;
    if (step_i) word_q <= rst_i ? '0 : words_q[load_i[17:9]];
  end
  assign word_o = 192'(word_q);
endmodule
