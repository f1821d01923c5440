// A queue whose handshakes come straight from registers.
module eccel_fifo #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 2
) (
    input  logic             clk_i,
    input  logic             rst_i,
    input  logic             s_valid_i,
    output logic             s_ready_o,
    input  logic [WIDTH-1:0] s_data_i,
    output logic             m_valid_o,
    input  logic             m_ready_i,
    output logic [WIDTH-1:0] m_data_o
);
  localparam int BITS = $clog2(DEPTH);

  logic [BITS-1:0] head_q, tail_q;
  logic [BITS:0] count_q;
  logic push, pop;

  assign s_ready_o = count_q != (BITS + 1)'(DEPTH);
  assign m_valid_o = count_q != '0;
  assign push = s_valid_i && s_ready_o;
  assign pop = m_valid_o && m_ready_i;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      head_q  <= '0;
      tail_q  <= '0;
      count_q <= '0;
    end else begin
      if (push) tail_q <= tail_q + 1'b1;
      if (pop) head_q <= head_q + 1'b1;
      if (push != pop) count_q <= push ? count_q + 1'b1 : count_q - 1'b1;
    end
  end

  // The slot at the tail is free whenever there is room, so it can be written without waiting.
  eccel_ram #(
      .WIDTH(WIDTH),
      .DEPTH(1 << BITS)
  ) u_ram (
      .clk_i,
      .write_i        (s_ready_o),
      .write_address_i(tail_q),
      .write_data_i   (s_data_i),
      .address_i      (head_q),
      .data_o         (m_data_o)
  );
endmodule
