// Makes indices: a few bits of an element, a zero test, or logic on two other indices.
module eccel_tester (
    input logic [eccel_isa::OPCODE_BITS-1:0] opcode_i,
    input logic [eccel_isa::COUNT_BITS-1:0] count_i,
    input logic [eccel_isa::ADDRESS_BITS-1:0] position_i,
    input logic [eccel_cfg::W-1:0] element_i,
    input logic [eccel_isa::INDEX_BITS-1:0] a_i,
    input logic [eccel_isa::INDEX_BITS-1:0] b_i,
    output logic [eccel_isa::INDEX_BITS-1:0] index_o
);
  localparam int BITS = eccel_isa::INDEX_BITS;

  logic [BITS-1:0] digit;
  logic is_zero;

  assign digit = BITS'({{BITS{1'b0}}, element_i} >> position_i) & ~({BITS{1'b1}} << count_i);
  assign is_zero = (element_i & ~({eccel_cfg::W{1'b1}} << position_i)) == '0;

  always_comb begin
    case (opcode_i)
      eccel_isa::OP_BITS: index_o = digit;
      eccel_isa::OP_ZERO: index_o = BITS'(is_zero);
      eccel_isa::OP_AND: index_o = a_i & b_i;
      eccel_isa::OP_OR: index_o = a_i | b_i;
      eccel_isa::OP_XOR: index_o = a_i ^ b_i;
      default: index_o = BITS'(a_i == '0);
    endcase
  end
endmodule
